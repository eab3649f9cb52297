/** The game's pictures. */

import { Mode } from "@quizkeep/client";
import { Castle } from "@quizkeep/shared/board";
import { castleColours } from "../state/session.ts";

export function CastlePicture({ look, seat, towers }: { look?: string; seat?: number; towers?: number }) {
  return (
    <svg
      class={seat === undefined ? "picture" : `picture seat-${seat}`}
      viewBox="-52 -94 104 106"
      aria-hidden="true"
    >
      <Castle look={look} towers={towers} colour={castleColours.value[look ?? ""]} />
    </svg>
  );
}

const RIVALS: Record<number, string[]> = {
  [Mode.SHORT]: ["", "", ""],
  [Mode.ONE_ON_ONE]: ["ember", "frost"],
  [Mode.CAMPAIGN]: ["timber", "sandstone", "forest"],
  [Mode.LONG]: ["obsidian", "golden", "obsidian"],
};

export function ModePicture({ mode }: { mode: Mode }) {
  const looks = RIVALS[mode] ?? [];
  const spots = looks.length === 2 ? ["-50 0", "50 0"] : ["-78 2", "0 -8", "78 2"];
  return (
    <svg class="picture" viewBox="-130 -102 260 114" aria-hidden="true">
      <path fill="#5d9150" d="M-130 12q10-28 130-28T130 12z" />
      {looks.map((look, seat) => (
        <g
          class={`seat-${seat}`}
          transform={`translate(${spots[seat]}) scale(${looks.length > 2 && seat !== 1 ? 0.76 : 1})`}
        >
          <Castle look={look} />
        </g>
      ))}
    </svg>
  );
}

const STARS = [
  [30, 40],
  [84, 96],
  [128, 22],
  [196, 58],
  [262, 14],
  [420, 26],
  [478, 84],
  [536, 34],
  [578, 104],
];

/** Three castles on their hills, at dusk. */
export function Landscape() {
  return (
    <svg class="landscape" viewBox="0 0 600 270" aria-hidden="true">
      {STARS.map(([x, y], index) => (
        <circle class="star" cx={x} cy={y} r={1.2 + (index % 3) / 2} />
      ))}
      <circle cx="300" cy="135" r="124" fill="#f4c152" opacity=".1" />
      <circle cx="300" cy="135" r="96" fill="#f4c152" />
      <path fill="#24506b" d="M0 250l50-70 32 22 62-72 66 70h170l78-84 56 76 30-18 56 76z" />
      <path fill="#4a3520" d="M10 252q290 30 580 0l-10-10H20z" />
      <path fill="#3f7445" d="M10 250q40-44 120-44t170 30q90-30 170-30t120 44q-290 18-580 0z" />
      <path fill="#5d9150" d="M130 256q70-62 170-62t170 62q-170 7-340 0z" />
      <path fill="#e6d3a5" d="M291 202h18q-6 22 18 32t14 25h-56q22-16 8-28t-2-29z" />
      <g class="seat-1" transform="translate(118 216) scale(1.05)">
        <Castle look="sandstone" />
      </g>
      <g class="seat-2" transform="translate(482 216) scale(1.05)">
        <Castle look="frost" />
      </g>
      <g class="seat-0" transform="translate(300 203) scale(1.9)">
        <Castle />
      </g>
    </svg>
  );
}

export function ChestPicture({ isOpen }: { isOpen: boolean }) {
  return (
    <svg class={isOpen ? "chest" : "chest shut"} viewBox="0 0 64 56" aria-hidden="true">
      {isOpen && <path fill="#5c3a1e" d="M10 28L6 6h52l-4 22z" />}
      {isOpen && <path fill="#f4c152" d="M12 28q6-9 12-5 8-10 16-1 8-3 12 6z" />}
      <path fill="#a9693a" d={`M6 28h52v24H6z${isOpen ? "" : "m0 0q0-18 12-18h28q12 0 12 18z"}`} />
      <path
        fill="#f4c152"
        d={isOpen ? "M13 28h6v24h-6zm32 0h6v24h-6z" : "M13 12l6-2v42h-6zm32-2l6 2v40h-6z"}
      />
      <path fill="#f4c152" d="M27 25h10v12H27zm5 5v3" />
    </svg>
  );
}
