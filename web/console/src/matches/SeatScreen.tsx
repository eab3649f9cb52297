import { Hint, PromptKind, type View } from "@quizkeep/client";
import { enumLabel } from "../format.ts";

/** Shows what one seat saw at this step, in that seat's language. */
export function SeatScreen({ view, name }: { view: View; name: string }) {
  const prompt = view.prompt ?? view.reveal?.prompt;
  const own = view.ownAnswer ?? view.reveal?.closed?.answers.find(({ seat }) => seat === view.seat);
  const key = view.prompt ? undefined : view.reveal?.closed?.key.value;
  const { question } = prompt ?? {};
  return (
    <div class="screen">
      <h3>
        On the screen of <bdi>{name}</bdi>
      </h3>
      {view.clockStopped && <p>The clock is stopped by an outage.</p>}
      {question ? (
        <>
          <p dir="auto" lang={view.setup?.seats[view.seat]?.language || undefined}>
            {question.text}
          </p>
          <ul class="options">
            {question.options.map((option, index) => (
              <li class={index === key ? "right" : undefined}>
                <bdi>{view.ownHint?.removedOptions.includes(index) ? <s>{option}</s> : option}</bdi>
                {view.ownHint?.hint === Hint.AUDIENCE && ` · ${view.ownHint.audiencePercents[index]}%`}
                {index === own?.given.value && <strong> · chosen</strong>}
                {index === key && <strong> · right</strong>}
              </li>
            ))}
          </ul>
          {own?.given.case === "number" && <p>They have answered {String(own.given.value)}.</p>}
          {typeof key === "bigint" && <p>The right answer is shown: {String(key)}.</p>}
          {!prompt?.seats.includes(view.seat) && <p>They are only watching.</p>}
        </>
      ) : (
        <p>
          {prompt?.seats.includes(view.seat)
            ? `The map, and their turn: ${enumLabel(PromptKind, prompt.kind).toLowerCase()}.`
            : "The map, with nothing for them to do."}
        </p>
      )}
    </div>
  );
}
