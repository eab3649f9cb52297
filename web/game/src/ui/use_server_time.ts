import { useEffect, useState } from "preact/hooks";
import { player } from "../api.ts";

/** The server's time. The component is drawn again every `stepMs`. */
export function useNow(stepMs = 1000): number {
  const [, setTicks] = useState(0);
  useEffect(() => {
    const timer = setInterval(() => setTicks((ticks) => ticks + 1), stepMs);
    return () => clearInterval(timer);
  }, [stepMs]);
  return player.serverTimeMs();
}
