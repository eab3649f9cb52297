"""A batch of events, or of admissions, gives what they would give one by one."""

import random

import pytest

from quizkeep.api.bus.v1.account_pb2 import PlayerErased
from quizkeep.api.progression.v1.admission_pb2 import AdmitManyRequest, AdmitRequest
from quizkeep_progression.rpc.admission import AdmissionService
from tests.progression.in_process import DEFAULTS, caller
from tests.progression.match_events import ANA, BORIS, BOT, CORA, DAN, HOUR, NOON, Match
from tests.support.refusals import refused
from tests.support.stack import new_id

CONTENTS = {
    **{table: f"TABLE {table}" for table in ("players", "balances", "days", "seats", "matches")},
    "rank_counts": "SELECT * FROM rank_counts WHERE players > 0",
    "entries": "SELECT player_id, array_agg((asset, scope, amount, balance, cause, match_id) ORDER BY id)"
    " FROM entries GROUP BY 1",
}


async def contents(db):
    return {name: sorted(map(str, map(tuple, await db.fetch(query)))) for name, query in CONTENTS.items()}


@pytest.mark.parametrize("seed", range(3))
async def test_a_batch_stores_what_its_events_would_store_one_by_one(service, seed):
    rng = random.Random(seed)
    service.restart(DEFAULTS)
    matches = []
    for _ in range(20):
        players = rng.sample([ANA, BORIS, CORA, DAN], 3)
        matches.append(
            Match(*players, at=NOON + rng.randrange(30 * HOUR), left=players[rng.randrange(1, 4) :])
        )
    await service.deliver(matches[0].voided, matches[1].aborted, PlayerErased(player_id=DAN))
    matches += rng.choices(matches, k=5)

    async def stored_after(batches):
        async with service.database.transaction() as db:
            await db.execute("SAVEPOINT before")
            for batch in batches:
                await service.consumers.match_started(db, *(match.started for match in batch))
            for batch in batches:
                await service.consumers.match_finished(db, *(match.finished for match in batch))
            stored = await contents(db)
            await db.execute("ROLLBACK TO before")
        return stored

    together = await stored_after([matches])

    assert len(together["matches"]) == 20 and len(together["entries"]) == 3
    assert together == await stored_after([[match] for match in matches])


async def test_many_are_admitted_at_once_except_those_who_need_a_call_of_their_own(service):
    newcomer, late = new_id(), Match(CORA, BOT, BOT)
    played = await service.play(Match(ANA, new_id(), new_id()))
    await service.deliver(*(Match(BORIS, BOT, BOT).started for _ in range(await service.lives(BORIS))))
    await service.deliver(PlayerErased(player_id=DAN))
    previous = {ANA: played.id, BORIS: "", CORA: late.id, DAN: "", newcomer: ""}

    async def admitted(players, origin="ORIGIN_QUEUE"):
        asked = [
            AdmitRequest(player_id=each, mode="MODE_SHORT", origin=origin, previous_match_id=previous[each])
            for each in players
        ]
        reply = await AdmissionService(service.players).AdmitMany(AdmitManyRequest(players=asked), caller(""))
        return dict(reply.admitted)

    assert await admitted(previous) == {each: await service.admit(each) for each in (ANA, newcomer)}
    assert (await admitted([ANA]))[ANA].rating > 1000
    assert list(await admitted([BORIS], "ORIGIN_PRACTICE")) == [BORIS]
    with refused("INVALID_ARGUMENT"):
        await admitted([ANA] * 101)
