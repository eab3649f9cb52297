import type { Update, View } from "@quizkeep/client";
import { pointsOf } from "@quizkeep/shared/board";
import { useEffect, useRef, useState } from "preact/hooks";

const SHOWN_MS = 2800;

export interface ScoreChanges {
  /** What each seat has gained or lost. */
  seats: number[];
  /** By land, what it has brought its owner. */
  lands: Map<number, number>;
}

/** Returns, for a moment, what the last step of play did to the scores. A jump through the match shows nothing. */
export function useScoreChanges(view: View, updates: readonly Update[]): ScoreChanges | undefined {
  const shown = useRef({ view, count: updates.length });
  const [changes, setChanges] = useState<ScoreChanges>();
  useEffect(() => {
    const { view: before, count } = shown.current;
    shown.current = { view, count: updates.length };
    const events = updates.slice(count).flatMap((update) => update.events);
    const prompts = events.filter(({ kind }) => kind.case === "promptOpened");
    if (updates.length < count || prompts.length > 1) setChanges(undefined);
    else if (events.some(({ scores }) => scores.length)) setChanges(changesBetween(before, view));
  }, [updates]);
  useEffect(() => {
    const timer = setTimeout(() => setChanges(undefined), SHOWN_MS);
    return () => clearTimeout(timer);
  }, [changes]);
  return changes;
}

function changesBetween(before: View, after: View): ScoreChanges {
  const lands = new Map<number, number>();
  for (const holding of after.holdings) {
    const old = before.holdings.find(({ land, seat }) => land === holding.land && seat === holding.seat);
    const change = pointsOf(holding) - (old ? pointsOf(old) : 0);
    if (change > 0) lands.set(holding.land, change);
  }
  return { lands, seats: after.seats.map(({ score }, seat) => score - (before.seats[seat]?.score ?? 0)) };
}
