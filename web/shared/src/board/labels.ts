import type { GameMap, Land } from "@quizkeep/client/api/game/v1/setup";
import type { RefObject } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";

/** Labels this far apart, in the map's units, have room for a castle at its full size. */
const AMPLE_SPACING = 105;
/** With more lands than this, their figures run into each other at full size. */
const AMPLE_LANDS = 18;
/** Below this share of its size, a figure cannot be read on a phone. */
const LEAST_ROOM = 0.7;
const LINE_LENGTH = 11;
/** A figure's height in the map's units, as board.css has it, and the height on the screen at which it reads well. */
const FIGURE_UNITS = 18.5;
const FIGURE_PX = 11;
const [LEAST_ZOOM, MOST_ZOOM] = [1.1, 2.5];

/** Returns how much larger than their own size labels must be drawn, to be read on the board as it is now shown. */
export function useLabelZoom(board: RefObject<SVGSVGElement | null>, map?: GameMap): number {
  const [zoom, setZoom] = useState(LEAST_ZOOM);
  useLayoutEffect(() => {
    const svg = board.current;
    if (!svg) return;
    const measure = () => {
      const needed = FIGURE_PX / (FIGURE_UNITS * (svg.getScreenCTM()?.a ?? 1));
      setZoom(Math.max(LEAST_ZOOM, Math.min(MOST_ZOOM, needed)));
    };
    measure();
    // The parent, because browsers disagree on which box of an SVG element is observed.
    const observer = new ResizeObserver(measure);
    observer.observe(svg.parentElement!);
    return () => observer.disconnect();
  }, [map]);
  return zoom;
}

/** Returns the share of their full size at which labels are drawn, which is less than 1 on a crowded map. */
export function roomForLabels(lands: readonly Land[]): number {
  const distance = (one: Land, other: Land) =>
    one === other ? Infinity : Math.hypot(one.labelX - other.labelX, one.labelY - other.labelY);
  const spacings = lands
    .map((land) => Math.min(...lands.map((other) => distance(land, other))))
    .toSorted((one, other) => one - other);
  // Not the least spacing: one small land should not shrink every label.
  const spacing = spacings[Math.floor(spacings.length / 4)] ?? AMPLE_SPACING;
  const room = Math.min(1, spacing / AMPLE_SPACING, Math.sqrt(AMPLE_LANDS / lands.length));
  return Math.max(LEAST_ROOM, room);
}

/** Breaks a name into short lines, at spaces and after hyphens. */
export function nameLines(name: string): string[] {
  const lines: string[] = [];
  for (const word of name.match(/[^ -]*[ -]|[^ -]+/g) ?? []) {
    const joined = (lines.at(-1) ?? "") + word;
    if (lines.length && joined.trim().length <= LINE_LENGTH) lines[lines.length - 1] = joined;
    else lines.push(word);
  }
  return lines.map((line) => line.trim());
}
