import type { MessageInitShape } from "@bufbuild/protobuf";
import { Reason } from "./gen/quizkeep/api/common/v1/reason_pb.js";
import type { MoveSchema } from "./gen/quizkeep/api/game/v1/prompt_pb.js";
import type { Outcome, PlayRequestSchema, Receipt } from "./gen/quizkeep/api/match/v1/match_pb.js";
import { Refused } from "./refusal.js";
import { isTemporary } from "./retry.js";
import type { Socket } from "./socket.js";

/** A move that hangs on a dead connection is sent again while its prompt is still open. */
export const MOVE_DEADLINE_MS = 3000;

export type Move = MessageInitShape<typeof MoveSchema>;
export type MatchSocket = Socket<MessageInitShape<typeof PlayRequestSchema>, unknown>;

interface PendingMove {
  move: Move;
  resolve(receipt: Receipt): void;
  reject(error: unknown): void;
  /** Sends the move by a call too, unless that has been done. */
  call(): void;
}

/**
 * Sends a seat's moves until each has an outcome.
 *
 * A move goes over the socket, and again over each new one. It also goes by `Act` if there is no socket, or the socket
 * does not answer. The first outcome counts: the server gives every copy of a move the same receipt.
 */
export class Moves {
  readonly #pending = new Set<PendingMove>();
  #socket: MatchSocket | undefined;
  /** The moves that the socket has not answered, in the order in which it will. */
  #sent: PendingMove[] = [];

  constructor(private readonly act: (move: Move, signal: AbortSignal) => Promise<Receipt>) {}

  send(move: Move): Promise<Receipt> {
    const settled = new AbortController();
    let pending: PendingMove;
    let acting: Promise<void> | undefined;
    const timer = setTimeout(() => pending.call(), MOVE_DEADLINE_MS);
    return new Promise<Receipt>((resolve, reject) => {
      const call = () => void (acting ??= this.act(move, settled.signal).then(resolve, reject));
      pending = { move, resolve, reject, call };
      this.#dispatch(pending);
      this.#pending.add(pending);
    }).finally(() => {
      this.#pending.delete(pending);
      clearTimeout(timer);
      settled.abort();
    });
  }

  /** Sets the socket that is live, or none. */
  use(socket: MatchSocket | undefined): void {
    if (socket === this.#socket) return;
    this.#socket = socket;
    this.#sent = [];
    for (const pending of this.#pending) this.#dispatch(pending);
  }

  /** Takes the socket's next outcome. */
  onOutcome({ kind }: Outcome): void {
    const pending = this.#sent.shift();
    if (!pending) return;
    if (kind.case === "receipt") {
      pending.resolve(kind.value);
    } else {
      const reason = kind.value && kind.value in Reason ? kind.value : Reason.UNSPECIFIED;
      const refusal = new Refused(reason, `The move was refused: ${Reason[reason]}.`);
      if (isTemporary(refusal)) return pending.call();
      pending.reject(refusal);
    }
    this.#pending.delete(pending);
  }

  #dispatch(pending: PendingMove): void {
    if (!this.#socket) return pending.call();
    this.#socket.send({ kind: { case: "move", value: pending.move } });
    this.#sent.push(pending);
  }
}
