/** What the game needs of a phone: a screen that stays on, a quick return from the background, and a page for when there is no network. */

import { computed, effect } from "@preact/signals";
import { queryClient } from "@quizkeep/shared/queries";
import { language } from "../i18n/index.ts";
import { refreshNames } from "./player_names.ts";
import { place, playerId, refreshState, table } from "./session.ts";

interface TrustedTypes {
  createPolicy<Rules>(name: string, rules: Rules): Rules;
}

/** A page that was hidden for less than this is still up to date. */
const BRIEF_ABSENCE_MS = 5000;

/** The screen also stays on in the queue, because a locked phone loses its ticket. */
const isPlayingOrQueued = computed(() => Boolean(table.value) || place.value?.kind.case === "ticket");

/** Keeps the screen on while the player may be asked to move. Browsers allow that only over HTTPS. */
export function keepScreenOn(): void {
  if (!navigator.wakeLock) return;
  effect(() => {
    if (!isPlayingOrQueued.value) return;
    let lock: Promise<WakeLockSentinel | void> | undefined;
    const release = () => void lock?.then((held) => held?.release());
    // The browser takes the lock back from a hidden page, and refuses it when the battery is low.
    const request = () => {
      release();
      if (!document.hidden) lock = navigator.wakeLock.request().catch(() => {});
    };
    request();
    document.addEventListener("visibilitychange", request);
    return () => {
      document.removeEventListener("visibilitychange", request);
      release();
    };
  });
}

/** Loads again what the screen shows when the player comes back to it. The SDK reopens its streams by itself. */
export function refreshOnReturn(): void {
  let hiddenAtMs = Date.now();
  document.addEventListener("visibilitychange", () => {
    if (document.hidden) hiddenAtMs = Date.now();
    else if (playerId.value && Date.now() - hiddenAtMs >= BRIEF_ABSENCE_MS) {
      refreshState();
      refreshNames();
      void queryClient.refetchQueries({ type: "active", stale: true });
    }
  });
}

/** Installs the gateway's service worker, which has the offline page in the player's language. */
export function installOfflinePage(): void {
  if (!navigator.serviceWorker || import.meta.env.DEV) return;
  const rules = {
    createScriptURL: (tag: string) => `/service-worker.js?language=${encodeURIComponent(tag)}`,
  };
  const { trustedTypes } = window as { trustedTypes?: TrustedTypes };
  const policy = trustedTypes?.createPolicy("service-worker", rules) ?? rules;
  effect(
    () => void navigator.serviceWorker.register(policy.createScriptURL(language.value)).catch(console.warn),
  );
}
