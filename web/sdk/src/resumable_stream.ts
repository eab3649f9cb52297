import { onWake } from "./browser_events.js";
import { Reason } from "./gen/quizkeep/api/common/v1/reason_pb.js";
import { isRefused, isStaleToken, Refused } from "./refusal.js";
import { backOff, isTemporary } from "./retry.js";

/** A silent stream is given up this long before its limit, so that the player is told within the limit. */
const NOTICE_MS = 250;
/** A stream that the server ends sooner than this counts as a failure. Otherwise too many tabs end each other's fast. */
const STEADY_MS = 10_000;

/** What follows a message: "end" after the last one, and "reopen" to continue on a new stream. */
export type Next = "more" | "reopen" | "end";

export interface ResumableStream<Response> {
  /** Opens the stream at the position that its reader has reached. */
  open(signal: AbortSignal): AsyncIterable<Response>;
  onMessage(response: Response): Next;
  /** Called when the stream has stopped and another will be opened. */
  onLost(wasRefused: boolean): void;
  /** Waits before the stream is opened again; `backOff` by default. */
  wait?(failures: number, signal: AbortSignal): Promise<void>;
  /** The silence after which a stream is dead, until one of its messages gives another. */
  silenceLimitMs: number;
  silenceLimitOf?: ((response: Response) => number | undefined) | undefined;
}

/** Reads a stream and reopens it after interruptions, until its last message, a permanent error or the signal. */
export async function readWithResume<Response>(
  stream: ResumableStream<Response>,
  signal: AbortSignal,
): Promise<void> {
  for (let failures = 0; !signal.aborted; failures++) {
    const watchdog = startWatchdog(stream.silenceLimitMs, signal);
    const steadyAtMs = performance.now() + STEADY_MS;
    let next: Next | undefined;
    let wasRefused = false;
    try {
      for await (const response of stream.open(watchdog.signal)) {
        if (watchdog.signal.aborted) break;
        next = stream.onMessage(response);
        if (next === "end") return;
        if (next === "reopen") break;
        watchdog.reset(stream.silenceLimitOf?.(response));
      }
    } catch (error) {
      wasRefused = !watchdog.signal.aborted;
      if (wasRefused && !isWorthReopening(error)) throw error;
    } finally {
      watchdog.stop();
    }
    if (signal.aborted) return;
    if (next === "more" || (next && performance.now() > steadyAtMs)) failures = 0;
    stream.onLost(wasRefused);
    await (stream.wait ?? backOff)(failures, signal);
  }
}

function isWorthReopening(error: unknown): boolean {
  // Reopening shows whether the token only needs a refresh or the session has ended. The server closes half-open
  // streams by itself.
  return (
    error instanceof Refused &&
    (isTemporary(error) || isStaleToken(error) || isRefused(error, Reason.TOO_MANY_STREAMS))
  );
}

/** Returns a signal that fires when the stream is likely to be dead, or its reader has stopped. */
function startWatchdog(limitMs: number, reader: AbortSignal) {
  const controller = new AbortController();
  const abort = () => controller.abort();
  let timer: ReturnType<typeof setTimeout> | undefined;
  let lastMessageAtMs = 0;
  const reset = (newLimitMs = limitMs) => {
    limitMs = newLimitMs;
    clearTimeout(timer);
    timer = setTimeout(abort, limitMs - NOTICE_MS);
    lastMessageAtMs = Date.now();
  };
  const stopListening = onWake((event) => {
    // Timers stop while a phone is locked, so compare with the wall clock. One overdue message is then enough.
    const isOverdue = Date.now() - lastMessageAtMs > limitMs / 3 + 2000;
    if (isOverdue || event.type === "online") abort();
  });
  reader.addEventListener("abort", abort);
  reset();
  return {
    signal: controller.signal,
    reset,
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
