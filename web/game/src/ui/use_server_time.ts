import { useEffect, useState } from "preact/hooks";
import { player } from "../api.ts";

/** Returns the server's time, and renders the component again every `stepMs`. */
export function useServerTime(stepMs = 1000): number {
  const [, setTicks] = useState(0);
  useEffect(() => {
    const timer = setInterval(() => setTicks((ticks) => ticks + 1), stepMs);
    return () => clearInterval(timer);
  }, [stepMs]);
  return player.serverTimeMs();
}
