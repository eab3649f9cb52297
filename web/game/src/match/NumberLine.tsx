import type { View } from "@quizkeep/client";
import type { QuestionClosed } from "@quizkeep/client/api/game/v1/event";
import { Shield } from "@quizkeep/shared/board";
import { formatNumber, formatSeconds, t } from "../i18n/index.ts";
import { Icon } from "../ui/Icon.tsx";
import { seatName } from "./descriptions.ts";

/** How far, in percent of the line, the worst guess lies from the middle. */
const MAX_OFFSET_PERCENT = 45;

/** Every guess and its time, best first, on a line with the right answer in its middle. */
export function NumberLine({ view, closed }: { view: View; closed: QuestionClosed }) {
  const right = Number(closed.key.value);
  const misses = closed.answers.map(({ given }) => (given.case ? Number(given.value) - right : undefined));
  const widest = Math.max(1, ...misses.map((miss) => Math.abs(miss ?? 0)));
  return (
    <div class="number-line">
      <p class="right-number">
        <span class="visually-hidden">{t("reveal.right")}</span> {formatNumber(right)}
      </p>
      <ol>
        {closed.answers.map(({ seat, timeMs, right: isRight }, index) => {
          const miss = misses[index];
          const share = (miss ?? 0) / widest;
          // The number goes on the shield's outer side, unless the line ends there.
          const side = share < 0 === Math.abs(share) < 0.5 ? "before" : "after";
          return (
            <li class={`seat-${seat}`} style={{ "--miss": `${MAX_OFFSET_PERCENT * share}%` }}>
              <div class="lane">
                {miss !== undefined && (
                  <span class={`guess-marker ${side}`}>
                    <Shield seat={seat} />
                    <b>{formatNumber(right + miss)}</b>
                  </span>
                )}
              </div>
              <span class="who">
                {isRight && <Icon name="star" />} <bdi>{seatName(view, seat)}</bdi>
              </span>
              <small>
                {miss === undefined
                  ? t("reveal.silent")
                  : `${miss ? t("reveal.off", { n: Math.abs(miss) }) : t("reveal.exact")} · ${formatSeconds(timeMs)}`}
              </small>
            </li>
          );
        })}
      </ol>
    </div>
  );
}
