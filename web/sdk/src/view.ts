/** Applies one seat's updates to that seat's view. It contains none of the game's rules. */

import { create } from "@bufbuild/protobuf";
import type { Event, Holding } from "./gen/quizkeep/api/game/v1/event_pb.js";
import { PromptKind } from "./gen/quizkeep/api/game/v1/prompt_pb.js";
import { SeatStatus } from "./gen/quizkeep/api/game/v1/result_pb.js";
import {
  RevealSchema,
  type SeatView,
  SeatViewSchema,
  type Update,
  type View,
  ViewSchema,
} from "./gen/quizkeep/api/game/v1/view_pb.js";

type Change = Partial<View> | undefined;

/** Returns the view before the first update. */
export function emptyView(seat: number): View {
  return create(ViewSchema, { seat });
}

/** Returns the view after the next update. The old view is not changed, and shares its unchanged parts. */
export function advance(view: View, update: Update): View {
  return update.events.reduce(applyEvent, { ...view, sequence: update.sequence });
}

function applyEvent(before: View, event: Event): View {
  const view = { ...before, holdings: event.holdings.reduce(withHolding, before.holdings) };
  if (event.scores.length)
    view.seats = view.seats.map((seat, n) => ({ ...seat, score: event.scores[n] ?? seat.score }));
  return { ...view, ...(promptChange(view, event) ?? playChange(view, event) ?? matchChange(view, event)) };
}

function promptChange(view: View, { kind }: Event): Change {
  switch (kind.case) {
    case "promptOpened":
      return { prompt: kind.value, deadlineMs: kind.value.deadlineMs, reveal: undefined, dice: undefined };
    case "answered":
      return {
        seats: seatsWith(view, kind.value.seat, { answered: true }),
        ...(kind.value.seat === view.seat && { ownAnswer: kind.value.answer, ...withoutHints(view) }),
      };
    case "hintUsed":
      return {
        ownHint: kind.value,
        spentHints: [...view.spentHints, kind.value.hint],
        ...withoutHints(view),
      };
    case "questionClosed":
      return {
        reveal: create(RevealSchema, { prompt: view.prompt, closed: kind.value }),
        marks: [],
        ...notWaiting(view),
      };
    case "paused":
      return { deadlineMs: kind.value.untilMs };
    case "pauseEnded":
      return notWaiting(view);
    default:
      return undefined;
  }
}

function playChange(view: View, { kind }: Event): Change {
  switch (kind.case) {
    case "phaseBegan":
      return { phase: kind.value.phase, round: 0, rounds: kind.value.rounds };
    case "roundBegan":
      return { round: kind.value.round };
    case "castlePlaced":
    case "landPicked":
      return notWaiting(view);
    case "landMarked":
      return { marks: [...view.marks, kind.value], ...notWaiting(view) };
    case "diceRolled":
      return { dice: kind.value };
    case "attackDeclared":
      return { attack: kind.value, ...notWaiting(view) };
    case "duelDecided":
      return { reveal: { ...(view.reveal ?? create(RevealSchema)), duel: kind.value } };
    case "repairBegan":
      return { repair: kind.value, ...notWaiting(view) };
    case "turnEnded":
      return { attack: undefined, repair: undefined };
    default:
      return undefined;
  }
}

function matchChange(view: View, { kind }: Event): Change {
  switch (kind.case) {
    case "opened": {
      const { setup, startByMs } = kind.value;
      const seats = (setup?.seats ?? []).map(() => create(SeatViewSchema, { status: SeatStatus.PLAYING }));
      return { setup, seats, deadlineMs: startByMs };
    }
    case "started":
      return notWaiting(view);
    case "presenceChanged":
      return { seats: seatsWith(view, kind.value.seat, { connected: kind.value.connected }) };
    case "seatOut":
      return withSeatOut(view, kind.value.seat, kind.value.status);
    case "clockStopped":
      return { clockStopped: kind.value };
    case "clockResumed": {
      const { deadlineMs } = kind.value;
      return { clockStopped: undefined, deadlineMs, prompt: view.prompt && { ...view.prompt, deadlineMs } };
    }
    case "finished":
      return { finished: kind.value, ...ended(view) };
    case "aborted":
      return { aborted: kind.value, ...ended(view) };
    default:
      return undefined;
  }
}

function withSeatOut(before: View, seat: number, status: SeatStatus): View {
  const view = {
    ...before,
    seats: seatsWith(before, seat, { status }),
    ...(seat === before.seat && withoutHints(before)),
  };
  const isQuestion = view.prompt?.kind === PromptKind.CHOICE || view.prompt?.kind === PromptKind.NUMERIC;
  return view.prompt?.seats.includes(seat) && !isQuestion ? { ...view, ...notWaiting(view) } : view;
}

function withHolding(holdings: Holding[], holding: Holding): Holding[] {
  return [...holdings.filter(({ land }) => land !== holding.land), holding].sort((a, b) => a.land - b.land);
}

function seatsWith(view: View, seat: number, change: Partial<SeatView>): SeatView[] {
  return view.seats.map((seen, n) => (n === seat ? { ...seen, ...change } : seen));
}

function withoutHints(view: View): Change {
  return { prompt: view.prompt && { ...view.prompt, hints: [] } };
}

function notWaiting(view: View): Change {
  const seats = view.seats.map((seat) => ({ ...seat, answered: false }));
  return { seats, deadlineMs: 0n, prompt: undefined, ownAnswer: undefined, ownHint: undefined };
}

function ended(view: View): Change {
  return { ...notWaiting(view), marks: [], attack: undefined, repair: undefined, clockStopped: undefined };
}
