import { useEffect } from "preact/hooks";
import { formatDuration, t } from "../i18n/index.ts";
import { progress, refreshProgress } from "../state/session.ts";
import { Button } from "../ui/controls.tsx";
import { useServerTime } from "../ui/use_server_time.ts";

/** Tells a player who has no lives when they return, and leads to the shop. `text` says what else they can do. */
export function NoLives({ text, openShop }: { text: string; openShop(): void }) {
  const fullInMs = Number(progress.value?.lives?.fullAtMs) - useServerTime();
  const isDue = fullInMs < 0;
  // A failure is retried within a minute.
  useEffect(() => void (isDue && refreshProgress().catch(() => {})), [isDue]);
  return (
    <div class="card offer">
      <p>
        <span role="status">{text}</span>
        <br />
        <small role="timer">{t("lives.fullIn", { time: formatDuration(fullInMs) })}</small>
      </p>
      <Button look="gold small" icon="shop" onClick={openShop}>
        {t("nav.shop")}
      </Button>
    </div>
  );
}
