import { onWake } from "./browser_events.js";
import { Reason } from "./gen/quizkeep/api/common/v1/reason_pb.js";
import { isRefused, Refused } from "./refusal.js";
import { backOff, isTemporary } from "./retry.js";

const LATE_MS = 1000;

export interface ResumableStream<Response> {
  /** Opens the stream at the position that its reader has reached. */
  open(signal: AbortSignal): AsyncIterable<Response>;
  /** Handles a message. Returns "end" after the last one, and "reopen" to continue on a new stream. */
  onMessage(response: Response): "more" | "reopen" | "end";
  /** Called when the stream has stopped and another will be opened. */
  onLost(): void;
  /** The time between the server's heartbeats. A stream is dead after three are missed. */
  heartbeatMs: number;
}

/** Reads a stream and reopens it after interruptions, until its last message, a permanent error or the signal. */
export async function readWithResume<Response>(
  stream: ResumableStream<Response>,
  signal: AbortSignal,
): Promise<void> {
  for (let failures = 0; !signal.aborted; failures++) {
    const watchdog = startWatchdog(stream.heartbeatMs, signal);
    try {
      for await (const response of stream.open(watchdog.signal)) {
        if (watchdog.signal.aborted) break;
        const next = stream.onMessage(response);
        if (next === "end") return;
        if (next === "reopen") break;
        watchdog.reset();
        failures = 0;
      }
    } catch (error) {
      if (!watchdog.signal.aborted && !isWorthReopening(error)) throw error;
    } finally {
      watchdog.stop();
    }
    if (signal.aborted) return;
    stream.onLost();
    await backOff(failures, signal);
  }
}

function isWorthReopening(error: unknown): boolean {
  // Reopening shows whether the token only needs a refresh or the session has ended. The server closes half-open
  // streams by itself.
  const reasons = [Reason.TOKEN_EXPIRED, Reason.TOKEN_REVOKED, Reason.TOO_MANY_STREAMS];
  return error instanceof Refused && (isTemporary(error) || isRefused(error, ...reasons));
}

/** Returns a signal that fires when the stream has been silent for too long, or its reader has stopped. */
function startWatchdog(heartbeatMs: number, reader: AbortSignal) {
  const controller = new AbortController();
  const abort = () => controller.abort();
  let timer = setTimeout(abort, 3 * heartbeatMs);
  let lastMessageAtMs = Date.now();
  // Timers stop while a phone is locked, so compare with the wall clock.
  const stopListening = onWake(() => Date.now() - lastMessageAtMs > heartbeatMs + LATE_MS && abort());
  reader.addEventListener("abort", abort);
  return {
    signal: controller.signal,
    reset() {
      clearTimeout(timer);
      timer = setTimeout(abort, 3 * heartbeatMs);
      lastMessageAtMs = Date.now();
    },
    stop() {
      clearTimeout(timer);
      stopListening();
      reader.removeEventListener("abort", abort);
      abort();
    },
  };
}

/** Calls a listener. Its error is reported as uncaught, so that it cannot break the stream for other listeners. */
export function notify<Args extends unknown[]>(listener: (...args: Args) => void, ...args: Args): void {
  try {
    listener(...args);
  } catch (error) {
    queueMicrotask(() => {
      throw error;
    });
  }
}
