import { onWake } from "./browser_events.js";
import { Reason } from "./gen/quizkeep/api/common/v1/reason_pb.js";
import { isRefused, type Refused } from "./refusal.js";

/** Whether the error is temporary, so that the same call may succeed in a moment. */
export function isTemporary(refusal: Refused): boolean {
  return !("until_ms" in refusal.metadata) && isRefused(refusal, Reason.TRY_AGAIN, Reason.RATE_LIMITED);
}

/** Waits before a retry, longer after each failure in a row. Jitter stops all clients from retrying at once. */
export function backOff(
  failures: number,
  signal: AbortSignal | undefined,
  { firstMs = 50, longestMs = 1000 } = {},
): Promise<void> {
  const waitMs = Math.min(firstMs * 2 ** failures, longestMs) * (1 - Math.random() / 2);
  return new Promise((resolve) => {
    const done = () => {
      clearTimeout(timer);
      stopListening();
      signal?.removeEventListener("abort", done);
      resolve();
    };
    const timer = setTimeout(done, signal?.aborted ? 0 : waitMs);
    const stopListening = onWake(done);
    signal?.addEventListener("abort", done);
  });
}
