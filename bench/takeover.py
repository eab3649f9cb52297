"""Measures how long one replica takes to take over 1,000 nearly finished matches from another that has frozen."""

import json
import signal
import sys
import time

import uvloop

from bench.load import closed_loop, servers
from bench.load.players import PlayerGroup
from tests.support.stack import Stack, eventually

_OWNED = """
    SELECT matches.id, owner, (SELECT max(sequence) FROM match.log WHERE match_id = matches.id) AS sequence
    FROM match.matches JOIN match.replicas ON replicas.id = owner WHERE ended_at IS NULL AND address = $1
"""
_UNTOUCHED = """
    SELECT count(*) FROM unnest($1::uuid[], $2::integer[]) AS left_at (id, at)
    WHERE NOT EXISTS (SELECT FROM match.log WHERE match_id = id AND sequence = at + 1)
"""


async def take_over(stack: Stack, matches: int) -> dict[str, float]:
    group = PlayerGroup(stack.process("gateway").port)
    # The gateway shares the matches about evenly between the two replicas.
    guests = await closed_loop.sign_in_guests(group, 2 * matches)
    async with closed_loop.seated(group, guests) as players, stack.database() as db:
        await closed_loop.play_to_the_last_round(group)
        ids, owners, sequences = zip(
            *await db.fetch(_OWNED, f"127.0.0.1:{stack.process('match').port}"), strict=True
        )
        survivor = [("match", stack.process("match", 2).pid)]
        stack.kill("match", how=signal.SIGSTOP)
        cpu_before_s = servers.cpu_s(survivor)

        async def have_all_resumed() -> bool:
            return not await db.fetchval(_UNTOUCHED, ids, sequences)

        def are_all_back() -> bool:
            tables = (group.tables[str(each)] for each in ids)
            return all(
                min(table.sequences) > sequence for table, sequence in zip(tables, sequences, strict=True)
            )

        await eventually(have_all_resumed)
        adopted_at = time.time()
        await eventually(are_all_back)
        back_at, cpu_s = time.time(), servers.cpu_s(survivor) - cpu_before_s
        lease_end = await db.fetchval("SELECT expires_at FROM match.replicas WHERE id = $1", owners[0])
        stack.kill("match", how=signal.SIGCONT)
        for player in players:
            player.cancel()
    return {
        "matches": len(ids),
        "adopted_s": round(adopted_at - lease_end.timestamp(), 2),
        "players_back_s": round(back_at - lease_end.timestamp(), 2),
        "survivor_cpu_s": round(cpu_s.total(), 2),
    }


if __name__ == "__main__":
    with servers.running("--replicas", "match=2", timers=closed_loop.TIMERS) as stack:
        print(json.dumps(uvloop.run(take_over(stack, int(sys.argv[1]) if sys.argv[1:] else 1000))))
