import { signal } from "@preact/signals";
import { api } from "../api.ts";
import { account } from "./session.ts";
import { type Key, t } from "../i18n/index.ts";

const BATCH = 100;
const RETRY_MS = 5000;

const names = signal<Record<string, string>>({});
const asked = new Set<string>();
const waiting: string[] = [];

/** A player's name. One that is not known yet is fetched, and whatever showed it is drawn again. */
export function playerName(id: string): string {
  if (id === account.value?.playerId) return account.value.name;
  if (!asked.has(id)) {
    asked.add(id);
    if (waiting.push(id) === 1) setTimeout(fetchNames);
  }
  return (names.value[id] ?? "…") || t("erasedPlayer");
}

/** The name of whoever has a seat. Each seat's bot has its own. */
export function sitterName(sitter: { playerId: string } | undefined, seat: number): string {
  return sitter?.playerId ? playerName(sitter.playerId) : t(`bot.${seat}` as Key);
}

async function fetchNames(): Promise<void> {
  const playerIds = waiting.splice(0, BATCH);
  if (waiting.length) setTimeout(fetchNames);
  try {
    const { profiles } = await api.profiles.batchGetProfiles({ playerIds });
    names.value = {
      ...names.value,
      ...Object.fromEntries(profiles.map((each) => [each.playerId, each.name])),
    };
  } catch {
    setTimeout(() => {
      for (const id of playerIds) asked.delete(id);
      names.value = { ...names.value };
    }, RETRY_MS);
  }
}
