import { onWake } from "./browser_events.js";
import { Reason } from "./gen/quizkeep/api/common/v1/reason_pb.js";
import { isRefused, Refused } from "./refusal.js";
import { backOff, isPassing } from "./retry.js";

const LATE_MS = 1000;

export interface Followed<Response> {
  /** Opens the stream from where its reader now is. */
  open(signal: AbortSignal): AsyncIterable<Response>;
  /** Returns "end" after the last message, and "reopen" to start on a new stream. */
  take(response: Response): "more" | "reopen" | "end";
  /** The stream has stopped, and another will be opened. */
  lost(): void;
  /** The server's longest pause. A stream is dead after three of them. */
  beatMs: number;
}

/** Reads a stream through every interruption, until its last message, a lasting refusal or the signal. */
export async function follow<Response>(stream: Followed<Response>, signal: AbortSignal): Promise<void> {
  for (let failures = 0; !signal.aborted; failures++) {
    const watch = watchOver(stream.beatMs, signal);
    try {
      for await (const response of stream.open(watch.signal)) {
        if (watch.signal.aborted) break;
        const next = stream.take(response);
        if (next === "end") return;
        if (next === "reopen") break;
        watch.heard();
        failures = 0;
      }
    } catch (error) {
      if (!watch.signal.aborted && !isWorthReopening(error)) throw error;
    } finally {
      watch.stop();
    }
    if (signal.aborted) return;
    stream.lost();
    await backOff(failures, signal);
  }
}

function isWorthReopening(error: unknown): boolean {
  // Opening again tells a token that needs refreshing from a session that has ended, and the server lets go of
  // half-open streams by itself.
  const reasons = [Reason.TOKEN_EXPIRED, Reason.TOKEN_REVOKED, Reason.TOO_MANY_STREAMS];
  return error instanceof Refused && (isPassing(error) || isRefused(error, ...reasons));
}

/** A signal that fires when a stream has gone silent, or its reader has gone. */
function watchOver(beatMs: number, reader: AbortSignal) {
  const controller = new AbortController();
  const abort = () => controller.abort();
  let timer = setTimeout(abort, 3 * beatMs);
  let heardAtMs = Date.now();
  // Timers stand still in a locked phone, and the wall clock does not.
  const stopListening = onWake(() => Date.now() - heardAtMs > beatMs + LATE_MS && abort());
  reader.addEventListener("abort", abort);
  return {
    signal: controller.signal,
    heard() {
      clearTimeout(timer);
      timer = setTimeout(abort, 3 * beatMs);
      heardAtMs = Date.now();
    },
    stop() {
      clearTimeout(timer);
      stopListening();
      reader.removeEventListener("abort", abort);
      abort();
    },
  };
}

/** Calls a listener. Its fault is reported as uncaught, and does not break the stream that others listen to. */
export function tell<Args extends unknown[]>(listener: (...args: Args) => void, ...args: Args): void {
  try {
    listener(...args);
  } catch (error) {
    queueMicrotask(() => {
      throw error;
    });
  }
}
