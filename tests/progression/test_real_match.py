"""Matches that are really played: their payout, repeats of their events, and the erasure of a player."""

import json

from quizkeep.api.accounts.v1.account_pb2 import (
    EraseAccountRequest,
    ExportAccountRequest,
    UpdateAccountRequest,
)
from quizkeep.api.accounts.v1.account_pb2_grpc import AccountServiceStub
from quizkeep.api.bus.v1 import table_pb2 as bus
from quizkeep.api.progression.v1.history_pb2 import WatchEarningsRequest
from quizkeep.api.progression.v1.history_pb2_grpc import HistoryServiceStub
from quizkeep.api.progression.v1.ledger_pb2 import ASSET_LIVES
from tests.progression.match_events import BOT, Match
from tests.support.live_table import table
from tests.support.stack import eventually, new_id

NAME = "Zamfira Unica"


async def earnings_of(player, match_id):
    return [
        each
        async for each in HistoryServiceStub(player.channel).WatchEarnings(
            WatchEarningsRequest(match_id=match_id)
        )
    ][-1]


async def tables_that_hold(admin, text):
    """In every service's schema, as text or inside a stored message."""
    tables = await admin.fetch("SELECT relid::regclass::text FROM pg_stat_user_tables")
    holds = "SELECT true FROM {} AS row WHERE strpos(row::text, $1) > 0 OR strpos(row::text, $2) > 0"
    return [name for (name,) in tables if await admin.fetchval(holds.format(name), text, text.encode().hex())]


async def events_of(admin, match_id):
    rows = await admin.fetch(
        "SELECT kind, payload FROM match.outbox WHERE position($1 IN payload) > 0 ORDER BY position",
        match_id.encode(),
    )
    return [getattr(bus, kind).FromString(payload) for kind, payload in rows]


async def counts_after(admin, match_id, player_ids):
    """These players' votes and ledgers, once both consumers have come as far as that match's end."""
    counted = "SELECT true FROM questions.ended_matches JOIN progression.matches USING (match_id)"
    await eventually(lambda: admin.fetchval(f"{counted} WHERE match_id = $1", match_id))
    # Other tests' matches may end meanwhile, so the questions that they asked are left out.
    votes = await admin.fetch(
        "SELECT question_id, answers FROM questions.questions JOIN questions.seen USING (question_id)"
        " WHERE seen_at > (SELECT min(seen_at) - interval '10 s' FROM questions.seen WHERE player_id = ANY($1))"
        " GROUP BY 1 HAVING every(player_id = ANY($1))",
        player_ids,
    )
    ledger = "SELECT * FROM progression.entries WHERE player_id = ANY($1) ORDER BY id"
    return dict(votes), await admin.fetch(ledger, player_ids)


async def test_a_real_matchs_events_sent_again_backwards_change_no_experience_coins_or_votes(stack):
    async with table(stack) as game, stack.database() as admin:
        await game.finish()
        player_ids = [player.id for player in game.players]
        votes, ledger = await counts_after(admin, game.id, player_ids)

        events = await events_of(admin, game.id)
        for event in reversed(events):
            for cause in (game.id, new_id()):
                await stack.publish(event, cause)
        marker = Match(new_id(), BOT, BOT, origin="practice")
        await stack.publish(marker.finished, marker.id)
        votes_now, ledger_now = await counts_after(admin, marker.id, player_ids)

    assert {bus.MatchStarted, bus.MatchFinished} <= set(map(type, events))
    assert any(votes_now.values())
    assert votes_now.items() <= votes.items()
    assert {"xp", "coins"} <= {entry["asset"] for entry in ledger}
    assert ledger_now == ledger


async def test_a_match_is_paid_by_its_standings_and_still_replays_when_a_player_is_erased(stack):
    async with table(stack) as game:
        standings = await game.finish()
        for standing in standings:
            earnings = await earnings_of(game.players[standing.seat], game.id)
            whole = 20 + 5 * standing.right_answers + (50, 25, 10)[standing.place - 1] + 50
            assert (earnings.match.place, earnings.progress.xp) == (standing.place, whole // 2)
            assert [line.amount for line in earnings.entries if line.asset == ASSET_LIVES] == [-1]

        erased, rival, _ = game.players
        account = AccountServiceStub(erased.channel)
        await account.UpdateAccount(UpdateAccountRequest(name=NAME))
        export = json.loads((await account.ExportAccount(ExportAccountRequest())).json)
        assert [played["match_id"] for played in export["progression"]["matches"]] == [game.id]
        assert NAME in stack.run("replay", game.id).stdout

        async with stack.database() as admin:
            assert await tables_that_hold(admin, NAME) == ["accounts.players"]
            await account.EraseAccount(EraseAccountRequest(player_id=erased.id))
            query = "SELECT erased FROM progression.players WHERE player_id = $1"
            await eventually(lambda: admin.fetchval(query, erased.id))
            assert await tables_that_hold(admin, NAME) == []

        assert NAME not in stack.run("replay", game.id).stdout
        stack.run("replay", game.id, "--verify")
        assert (await earnings_of(rival, game.id)).match.standings == standings
