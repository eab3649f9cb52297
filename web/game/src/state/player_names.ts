import { signal } from "@preact/signals";
import { playerNameFetcher } from "@quizkeep/shared/player_names";
import { player } from "../api.ts";
import { type Key, t } from "../i18n/index.ts";
import { account } from "./session.ts";

const RETRY_MS = 5000;

const names = signal<Record<string, string | undefined>>({});
const asked = new Set<string>();
const fetchName = playerNameFetcher(player);

/** A player's name. One that is not known yet is fetched, and whatever showed it is drawn again. */
export function playerName(id: string): string {
  if (id === account.value?.playerId) return account.value.name;
  if (!asked.has(id)) void loadName(id);
  return (names.value[id] ?? "…") || t("erasedPlayer");
}

/** The name of whoever has a seat. Each seat's bot has its own. */
export function sitterName(sitter: { playerId: string } | undefined, seat: number): string {
  return sitter?.playerId ? playerName(sitter.playerId) : t(`bot.${seat}` as Key);
}

async function loadName(id: string): Promise<void> {
  asked.add(id);
  try {
    const name = await fetchName(id);
    names.value = { ...names.value, [id]: name };
  } catch {
    setTimeout(() => {
      asked.delete(id);
      names.value = { ...names.value }; // The next render asks again.
    }, RETRY_MS);
  }
}
