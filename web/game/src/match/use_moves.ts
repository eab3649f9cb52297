import type { MoveKind, Match, View } from "@quizkeep/client";
import { useState } from "preact/hooks";
import { showError } from "../state/notices.ts";
import { isAsked } from "./descriptions.ts";

export interface Moves {
  /** Whether the open prompt still waits for the player. */
  mayMove: boolean;
  /** The move that is being sent, so that it can be shown at once. */
  sent?: MoveKind;
  make(choice: MoveKind): void;
}

export function useMoves(view: View, match?: Match): Moves {
  const [last, setLast] = useState<{ promptId: number; choice: MoveKind }>();
  const { prompt } = view;
  const sent = last && last.promptId === prompt?.id ? last.choice : undefined;
  const mayMove = Boolean(match) && isAsked(view) && !view.ownAnswer && !sent;
  const make = (choice: MoveKind) => {
    if (!match || !prompt || !mayMove) return;
    const attempt = { promptId: prompt.id, choice };
    // The player may still answer while a request for a hint is being sent.
    if (!("hint" in choice)) setLast(attempt);
    match.move(prompt, choice).catch((error: unknown) => {
      setLast((current) => (current === attempt ? undefined : current));
      showError(error);
    });
  };
  return { mayMove, sent, make };
}
