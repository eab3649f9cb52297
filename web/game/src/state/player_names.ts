import { signal } from "@preact/signals";
import { playerNameFetcher } from "@quizkeep/shared/player_names";
import { player } from "../api.ts";
import { type Key, t } from "../i18n/index.ts";
import { account } from "./session.ts";

const RETRY_MS = 5000;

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
