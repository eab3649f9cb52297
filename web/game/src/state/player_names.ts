import { signal } from "@preact/signals";
import { playerNameFetcher } from "@quizkeep/shared/player_names";
import { player } from "../api.ts";
import { type Key, t } from "../i18n/index.ts";
import { account, table } from "./session.ts";

const RETRY_MS = 5000;
const REFRESH_MS = 60_000;

const names = signal<Record<string, string | undefined>>({});
const requested = new Set<string>();
const fetchName = playerNameFetcher(player);

/** Returns a player's name. An unknown name is fetched, and the components that showed it then render again. */
export function playerName(id: string): string {
  if (id === account.value?.playerId) return account.value.name;
  if (!requested.has(id)) void loadName(id);
  return (names.value[id] ?? "…") || t("erasedPlayer");
}

/** Returns the name of the player or bot in a seat. Each seat's bot has its own name. */
export function occupantName(occupant: { playerId: string } | undefined, seat: number): string {
  return occupant?.playerId ? playerName(occupant.playerId) : t(`bot.${seat}` as Key);
}

export const isErased = (id: string) => names.value[id] === "";

/** Fetches again the names that are on the screen, since players rename themselves and are erased. */
export function refreshNames(): void {
  requested.clear();
  names.value = { ...names.value };
}

setInterval(() => document.hidden || table.value || refreshNames(), REFRESH_MS);

async function loadName(id: string): Promise<void> {
  requested.add(id);
  try {
    const name = await fetchName(id);
    names.value = { ...names.value, [id]: name };
  } catch {
    setTimeout(() => {
      requested.delete(id);
      names.value = { ...names.value }; // The next render asks again.
    }, RETRY_MS);
  }
}
