"""Times leaderboards of a million players, through the gateway of a stack that it starts and then deletes."""

import argparse
import asyncio
import hashlib
import random
import time
import uuid

from bench.load import servers
from quizkeep.api.progression.v1.leaderboard_pb2 import GetLeaderboardRequest
from quizkeep.api.progression.v1.leaderboard_pb2_grpc import LeaderboardServiceStub
from quizkeep.runtime.clock import now_ms
from quizkeep_progression.data_files import load_config
from quizkeep_progression.economy.days import day_of, monday_of

PAGE_SIZE = 50
BOARDS = {"rating": {"board": "BOARD_RATING", "mode": "MODE_SHORT"}, "week": {"board": "BOARD_WEEK"}}
# Ratings cluster around 1000, thousands to a value. A week's points have a long tail, with few players to a value.
FILL = """
    INSERT INTO balances
    SELECT md5(n::text)::uuid, 'rating', 'short', 400 + (400 * (random() + random() + random()))::integer, 1
    FROM generate_series(1, $1::integer) AS n
    UNION ALL
    SELECT md5(n::text)::uuid, 'week_points', $2::text, 10 * (-3000 * ln(1 - random()))::integer, 1
    FROM generate_series(1, $1::integer) AS n
    ORDER BY 1
"""


async def fill(stack, players):
    monday = monday_of(day_of(now_ms(), load_config().economy.time_zone))
    async with stack.database() as admin:
        await admin.execute("SET search_path TO progression; SELECT setseed(0.5)")
        await admin.execute(FILL, players, monday.isoformat())
        await admin.execute(
            "INSERT INTO rank_counts SELECT * FROM rank_recount; ANALYZE balances, rank_counts"
        )
        print(await admin.fetchval("SELECT version()"))
        for asset, scores in await admin.fetch(
            "SELECT asset, count(*) FROM rank_counts WHERE shift = 0 GROUP BY 1"
        ):
            print(f"{asset}: {players:,} players with {scores:,} different scores")


async def time_calls(stack, stub, player_id, board):
    """Time one player's three calls, in milliseconds. The page after their own is as deep as their rank."""
    metadata = [("authorization", f"Bearer {stack.token(subject_id=player_id)}")]

    async def timed(**fields):
        request = GetLeaderboardRequest(page_size=PAGE_SIZE, **board, **fields)
        start = time.perf_counter()
        response = await stub.GetLeaderboard(request, metadata=metadata)
        return response, (time.perf_counter() - start) * 1000

    top, top_ms = await timed()
    around, around_ms = await timed(slice="SLICE_AROUND_ME")
    _, deep_ms = await timed(page_token=around.next_page_token)
    assert top.rankings[0].rank == 1
    assert around.me in around.rankings
    return {"top page": top_ms, "around me": around_ms, "deep page": deep_ms}, around.me


async def measure(stack, players, calls):
    await fill(stack, players)
    rng = random.Random(1)
    async with stack.channel() as channel, stack.database() as admin:
        stub = LeaderboardServiceStub(channel)
        for name, board in BOARDS.items():
            samples = []
            for number in rng.choices(range(1, players + 1), k=calls):
                player_id = str(uuid.UUID(hashlib.md5(str(number).encode()).hexdigest()))
                times, me = await time_calls(stack, stub, player_id, board)
                samples.append(times)
            query = (
                "SELECT 1 + count(*) FROM progression.balances WHERE starts_with(asset, $1) AND balance > $2"
            )
            assert me.rank == await admin.fetchval(query, name, me.score), "a rank differs from a plain count"
            for call in samples[0]:
                print(f"{name:7}{call:10} {servers.summary([times[call] for times in samples])}")


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--players", type=int, default=1_000_000)
    parser.add_argument("--calls", type=int, default=500, help="how many players look at each board")
    options = parser.parse_args()
    with servers.temporary_stack() as stack:
        asyncio.run(measure(stack, options.players, options.calls))


if __name__ == "__main__":
    main()
