/** What every screen knows of the signed-in player, kept current. */

import { batch, computed, effect, signal, untracked } from "@preact/signals";
import { isRefused, Reason } from "@quizkeep/client";
import type { Account } from "@quizkeep/client/api/accounts/v1/account";
import type { Maintenance } from "@quizkeep/client/api/accounts/v1/server";
import { IdleReason, type Place } from "@quizkeep/client/api/matchmaker/v1/lobby";
import type { Progress } from "@quizkeep/client/api/progression/v1/progress";
import { queryClient } from "@quizkeep/shared/queries";
import { api, player } from "../api.ts";
import { type Key, language, spoken, t } from "../i18n/index.ts";
import { complain, tell } from "./notices.ts";

const MINUTE_MS = 60_000;
/** A stream that is back this soon was never missed. */
const BLINK_MS = 2000;
const UNSEATED: Partial<Record<IdleReason, Key>> = {
  [IdleReason.ABSENT]: "idle.ABSENT",
  [IdleReason.MAINTENANCE]: "refusal.MAINTENANCE",
  [IdleReason.REMOVED]: "idle.REMOVED",
  [IdleReason.ROOM_EXPIRED]: "idle.ROOM_EXPIRED",
  [IdleReason.MATCH_ABORTED]: "result.aborted",
};

export const playerId = signal(player.id);
export const account = signal<Account>();
export const progress = signal<Progress>();
export const place = signal<Place>();
export const maintenance = signal<Maintenance>();
export const friendRequests = signal(0);
/** Whether a stream has been down for long enough to say so. */
export const offline = signal(false);
/** Why the player can do nothing at all, as in a ban. */
export const barred = signal<unknown>();
/** The matches that have ended for the player. Their place learns of that a moment later. */
export const doneWith = signal(new Set<string>());
/** The walls of the castles in the shop, for those that an operator has added. */
export const castleColours = signal<Record<string, string>>({});

/** The table that the player is due at. */
export const table = computed(() => {
  const kind = place.value?.kind;
  return kind?.case === "match" && !doneWith.value.has(kind.value.matchId) ? kind.value : undefined;
});

let blink: ReturnType<typeof setTimeout> | undefined;

export function streamLost(): void {
  blink ??= setTimeout(() => (offline.value = true), BLINK_MS);
}

export function streamBack(): void {
  clearTimeout(blink);
  blink = undefined;
  offline.value = false;
}

export async function refreshProgress(): Promise<void> {
  progress.value = (await api.progress.getProgress({})).progress;
}

export async function countFriendRequests(): Promise<void> {
  friendRequests.value = (await api.friends.stayOnline({})).requestsWaiting;
}

/** Keeps all of the above current, for whoever is signed in. */
export function followSession(): void {
  player.onSession(() => {
    queryClient.clear();
    playerId.value = player.id;
  });
  effect(() => void (player.language = document.documentElement.lang = language.value));
  effect(() => (playerId.value ? untracked(follow) : undefined));
}

function follow(): () => void {
  const stopWatching = player.watchPlace({ onPlace, onLost: streamLost, onError });
  const timer = setInterval(() => document.hidden || catchUp(), MINUTE_MS);
  catchUp();
  return () => {
    stopWatching();
    clearInterval(timer);
    batch(() => {
      account.value = progress.value = place.value = barred.value = undefined;
      doneWith.value = new Set();
      streamBack();
    });
  };
}

function onPlace(next: Place): void {
  const before = place.value?.kind;
  const wasWaiting = before && before.case !== "idle" && !(before.case === "match" && before.value.matchId);
  const why = next.kind.case === "idle" && wasWaiting && UNSEATED[next.kind.value.reason];
  if (why) tell(t(why), true);
  if (offline.value) catchUp();
  streamBack();
  place.value = next;
}

function onError(error: unknown): void {
  streamBack();
  if (isRefused(error, Reason.SESSION_ENDED, Reason.TOKEN_MISSING)) complain(error);
  else barred.value = error;
}

/** A failure here is not worth a message: the stream of places reports outages, and the next minute tries again. */
function catchUp(): void {
  void Promise.allSettled([
    account.value ?? introduce(),
    refreshProgress(),
    countFriendRequests(),
    api.server.getServerInfo({}).then((info) => (maintenance.value = info.maintenance)),
  ]);
}

async function introduce(): Promise<void> {
  const [own, { items }] = await Promise.all([
    api.account.getAccount({}),
    api.shop.listItems({ pageSize: 200 }),
  ]);
  account.value = own.account;
  language.value = spoken(own.account?.language ?? "") ?? language.value;
  castleColours.value = Object.fromEntries(items.map((item) => [item.itemId, item.colour]));
}
