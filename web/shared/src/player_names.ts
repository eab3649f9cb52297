import type { Player, Staff } from "@quizkeep/client";
import { ProfileService } from "@quizkeep/client/api/accounts/v1/profile";

const MAX_BATCH = 100;

/**
 * Returns a function that fetches a player's name: "" if the player was erased, and undefined if the id is unknown.
 * Names that are requested at the same moment share one call.
 */
export function playerNameFetcher(client: Player | Staff): (playerId: string) => Promise<string | undefined> {
  const service = client.service(ProfileService);
  let batch: { ids: Set<string>; names: Promise<Map<string, string>> } | undefined;
  return async (playerId) => {
    if (!batch || batch.ids.size >= MAX_BATCH) {
      const ids = new Set<string>();
      const names = new Promise((resolve) => setTimeout(resolve)).then(async () => {
        batch = undefined;
        const { profiles } = await service.batchGetProfiles({ playerIds: [...ids] });
        return new Map(profiles.map((profile) => [profile.playerId, profile.name]));
      });
      batch = { ids, names };
    }
    batch.ids.add(playerId);
    return (await batch.names).get(playerId);
  };
}
