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

export function ChestPicture({ isOpen }: { isOpen: boolean }) {
  return (
    <svg class={isOpen ? "chest" : "chest shut"} viewBox="0 0 64 56" aria-hidden="true">
      {isOpen && <path fill="#5c3a1e" d="M10 28L6 6h52l-4 22z" />}
      {isOpen && <path fill="var(--gold)" d="M12 28q6-9 12-5 8-10 16-1 8-3 12 6z" />}
      <path fill="#a9693a" d={`M6 28h52v24H6z${isOpen ? "" : "m0 0q0-18 12-18h28q12 0 12 18z"}`} />
      <path
        fill="var(--gold)"
        d={isOpen ? "M13 28h6v24h-6zm32 0h6v24h-6z" : "M13 12l6-2v42h-6zm32-2l6 2v40h-6z"}
      />
      <path fill="var(--gold)" d="M27 25h10v12H27zm5 5v3" />
    </svg>
  );
}
