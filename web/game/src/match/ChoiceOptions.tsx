import { Hint, type Prompt, type View } from "@quizkeep/client";
import type { QuestionClosed } from "@quizkeep/client/api/game/v1/event";
import { Shield } from "@quizkeep/shared/board";
import { useLayoutEffect } from "preact/hooks";
import { enumName, t } from "../i18n/index.ts";
import { Button } from "../ui/controls.tsx";
import { Icon } from "../ui/Icon.tsx";
import { seatName } from "./descriptions.ts";
import type { Moves } from "./use_moves.ts";

interface ChoiceOptionsProps {
  view: View;
  prompt: Prompt;
  /** Set once the question has closed. */
  closed?: QuestionClosed;
  moves: Moves;
}

/** A choice question's options, and then who chose which. The keys 1 to 4 choose too. */
export function ChoiceOptions({ view, prompt, closed, moves }: ChoiceOptionsProps) {
  const options = prompt.question?.options ?? [];
  const { removedOptions = [], audiencePercents = [] } = view.ownHint ?? {};
  const own =
    view.ownAnswer?.given.value ?? (moves.sent && "option" in moves.sent ? moves.sent.option : undefined);
  // Not `useEffect`, which runs after the paint: a key that is pressed before then would be lost.
  useLayoutEffect(() => {
    const choose = ({ key, repeat, ctrlKey, altKey, metaKey }: KeyboardEvent) => {
      const option = Number(key) - 1;
      const isPlainPress = !(repeat || ctrlKey || altKey || metaKey || document.querySelector("dialog"));
      if (isPlainPress && option in options && !removedOptions.includes(option)) moves.make({ option });
    };
    addEventListener("keydown", choose);
    return () => removeEventListener("keydown", choose);
  });
  return (
    <div id="options" class="options" role="group" aria-labelledby="question" tabIndex={-1}>
      {options.map((text, option) => {
        const choosers = closed?.answers.filter((answer) => answer.given.value === option) ?? [];
        const isRight = closed?.key.value === option;
        const isRemoved = removedOptions.includes(option);
        const percent = audiencePercents[option];
        const look = isRight
          ? "right"
          : choosers.length
            ? "wrong"
            : own === option
              ? "chosen"
              : isRemoved
                ? "removed"
                : "";
        return (
          <button
            class={`option ${look}`}
            disabled={!moves.mayMove || isRemoved}
            onClick={() => moves.make({ option })}
          >
            <kbd aria-hidden={!closed}>
              {isRight ? (
                <Icon name="check" label={t("reveal.right")} />
              ) : choosers.length ? (
                <Icon name="close" label={t("reveal.wrong")} />
              ) : (
                option + 1
              )}
            </kbd>
            <span class="text">
              <bdi>{text}</bdi>
            </span>
            {percent !== undefined && <b>{percent}%</b>}
            {percent !== undefined && <span class="votes" style={{ width: `${percent}%` }} />}
            {choosers.length > 0 && (
              <span class="choosers">
                {" "}
                {choosers.map(({ seat }) => (
                  <span role="img" aria-label={seatName(view, seat)}>
                    <Shield seat={seat} />
                  </span>
                ))}
              </span>
            )}
          </button>
        );
      })}
    </div>
  );
}

export function Hints({ prompt, moves }: { prompt: Prompt; moves: Moves }) {
  if (!prompt.hints.length) return null;
  // The buttons go once a hint is used. The focus moves to the group, where a second Enter cannot answer by accident.
  const use = (hint: Hint) => {
    document.getElementById("options")?.focus({ preventScroll: true });
    moves.make({ hint });
  };
  return (
    <div class="row hints">
      {prompt.hints.map((hint) => (
        <Button look="small" icon={hint === Hint.AUDIENCE ? "votes" : "half"} onClick={() => use(hint)}>
          {t(`hint.${enumName(Hint, hint)}`)}
        </Button>
      ))}
    </div>
  );
}
