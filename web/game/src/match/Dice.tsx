import type { View } from "@quizkeep/client";
import { Shield } from "@quizkeep/shared/board";
import { t } from "../i18n/index.ts";
import { seatName } from "./descriptions.ts";

/** For each face, its pips among the nine cells of a square. */
const FACES = [[], [4], [0, 8], [0, 4, 8], [0, 2, 6, 8], [0, 2, 4, 6, 8], [0, 2, 3, 5, 6, 8]];

export function Dice({ view, dice }: { view: View; dice: number[] }) {
  return (
    <>
      <h2>{t("phase.DECIDING_ROLL")}</h2>
      <div class="dice" key={view.round}>
        {dice.map((die, seat) => (
          <figure class={`seat-${seat}`}>
            <svg class="die" viewBox="0 0 60 60" role="img" aria-label={String(die)}>
              <rect x="2" y="2" width="56" height="56" rx="12" />
              {FACES[die]?.map((cell) => (
                <circle cx={16 + 14 * (cell % 3)} cy={16 + 14 * Math.floor(cell / 3)} r="5" />
              ))}
            </svg>
            <figcaption>
              <Shield seat={seat} /> <bdi>{seatName(view, seat)}</bdi>
            </figcaption>
          </figure>
        ))}
      </div>
    </>
  );
}
