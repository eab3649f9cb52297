/** Services know people by their ids, and only accounts has the names. */

import { to } from "../links.ts";
import { api, may, me, Role } from "../api.ts";
import { shortId } from "../format.ts";
import { useLoad } from "./loading.tsx";

const BATCH = 100;
const KEY_HOLDER = "00000000-0000-0000-0000-000000000000";

let gathering: { ids: Set<string>; names: Promise<Map<string, string>> } | undefined;

/** All who are asked for at one moment share a call. Nothing is kept, as a name may be reset or erased. */
export async function playerName(playerId: string): Promise<string> {
  if (!gathering || gathering.ids.size >= BATCH) {
    const ids = new Set<string>();
    const names = new Promise((resolve) => setTimeout(resolve)).then(async () => {
      gathering = undefined;
      const { profiles } = await api.profiles.batchGetProfiles({ playerIds: [...ids] });
      return new Map(profiles.map((profile) => [profile.playerId, profile.name || "Erased player"]));
    });
    gathering = { ids, names };
  }
  gathering.ids.add(playerId);
  return (await gathering.names).get(playerId) ?? shortId(playerId);
}

export function PlayerName({ id }: { id: string }) {
  const name = useLoad(() => playerName(id), [id]);
  return <>{name.data ?? (name.error ? shortId(id) : "…")}</>;
}

export function PlayerLink({ id }: { id: string }) {
  const name = (
    <bdi>
      <PlayerName id={id} />
    </bdi>
  );
  return may(Role.SUPPORT) ? <a href={to("players", id)}>{name}</a> : name;
}

async function listColleagues() {
  const members = [];
  let pageToken = "";
  do {
    const page = await api.staff.listStaffMembers({ pageSize: 200, pageToken });
    members.push(...page.members);
    pageToken = page.nextPageToken;
  } while (pageToken);
  return members;
}

let colleagues: ReturnType<typeof listColleagues> | undefined;

export function useColleagues() {
  const load = useLoad(() => (colleagues ??= listColleagues()));
  if (load.error) colleagues = undefined;
  return load.data ?? [];
}

export function StaffName({ id }: { id: string }) {
  const name = useColleagues().find((member) => member.staffId === id)?.name;
  if (id === me.value?.staffId) return <>{me.value.name}</>;
  return <>{name ?? (id === KEY_HOLDER ? "Holder of the keys" : shortId(id))}</>;
}
