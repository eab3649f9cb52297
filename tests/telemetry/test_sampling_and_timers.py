"""A stack that traces half of its matches, and whose timers run out."""

import contextlib
import itertools
import re
import zlib

import pytest

from quizkeep.api.game.v1.setup_pb2 import MODE_LONG
from quizkeep.client import Player
from quizkeep.refusals import Refused
from tests.support.live_table import read_log
from tests.support.stack import Stack, eventually
from tests.telemetry.inspection_client import inspect
from tests.telemetry.otlp_collector import Collector
from tests.telemetry.prometheus import scrape

HANG_COMMITS = """
    CREATE FUNCTION match.hang() RETURNS trigger LANGUAGE plpgsql AS 'BEGIN PERFORM pg_sleep(60); RETURN NEW; END';
    CREATE TRIGGER hang BEFORE INSERT ON match.log FOR EACH ROW EXECUTE FUNCTION match.hang();
"""


@pytest.fixture(scope="module")
def collector():
    with Collector() as collector:
        yield collector


@pytest.fixture(scope="module")
def fast_stack(new_stack_folder, collector):
    with Stack(
        new_stack_folder(),
        "--pace=0.005",
        OTEL_EXPORTER_OTLP_ENDPOINT=collector.url,
        OTEL_BSP_SCHEDULE_DELAY="100",
        OTEL_TRACES_SAMPLER="traceidratio",
        OTEL_TRACES_SAMPLER_ARG="0.5",
    ) as stack:
        yield stack


@contextlib.asynccontextmanager
async def practice(stack, *, sampled):
    """Start matches against bots until one is sampled, or not sampled, as asked. The others are ended first."""
    while True:
        async with Player.guest(stack.url) as player:
            match_id = await player.practice(MODE_LONG)
            async with player.play(match_id) as match:
                if (zlib.crc32(match_id.encode()) < 2**31) == sampled:
                    yield match
                    return
                with contextlib.suppress(Refused):
                    await match.resign()
        await until_no_match_is_live(stack)


async def until_no_match_is_live(stack):
    async with stack.database() as db:
        await eventually(lambda: db.fetchval("SELECT count(*) = 0 FROM match.matches WHERE ended_at IS NULL"))


async def test_a_sampled_match_is_whole_and_another_leaves_no_span_but_can_be_shown(fast_stack, collector):
    async with practice(fast_stack, sampled=False) as unseen:
        await unseen.resign()
    async with practice(fast_stack, sampled=True) as seen:
        await seen.resign()

    for label in (
        "matchmaker: seat table",
        "questions: DeckService/DrawDeck",
        "progression: process MatchFinished",
    ):
        await collector.find(seen.id, label)
    assert all(entry.traceparent for entry in await read_log(fast_stack, seen.id))
    assert not collector.of_match(unseen.id)
    shown = await inspect(fast_stack, unseen.id, replica=1)
    assert (shown.sequence, shown.last_trace_id) == (len(await read_log(fast_stack, unseen.id)), "")


async def test_a_pauses_end_continues_its_moves_trace_and_a_deadline_links_to_its_cause(
    fast_stack, collector
):
    async with practice(fast_stack, sampled=True) as match:
        await match.until(lambda view: view.prompt.id > 6)
        await match.resign()
    await collector.find(match.id, "match: publish MatchFinished")

    spans = {span.attributes.get("match.sequence"): span for span in collector.of_match(match.id)}
    continued = set()
    log = [entry for entry in await read_log(fast_stack, match.id) if not entry.command.HasField("outage")]
    for cause, entry in itertools.pairwise(log[1:-1]):
        span, cause_id = spans[entry.sequence], bytes.fromhex(cause.traceparent.split("-")[2])
        ends_a_pause = any(event.HasField("pause_ended") for event in entry.events)
        links = [link.span_id for link in span.raw.links]
        if cause.command.WhichOneof("kind") in ("act", "tick") and "timer.lateness_ms" in span.attributes:
            assert (span.raw.parent_span_id, links) == ((cause_id, []) if ends_a_pause else (b"", [cause_id]))
            continued.add(ends_a_pause)
    assert continued == {True, False}


async def test_a_match_whose_commit_hangs_is_overdue_and_named_and_its_span_fails(fast_stack, collector):
    async with practice(fast_stack, sampled=True) as match, fast_stack.database() as db:
        assert scrape(fast_stack, "match", "quizkeep_matches_overdue") == 0
        await db.execute(HANG_COMMITS)

        await eventually(lambda: scrape(fast_stack, "match", "quizkeep_matches_overdue") == 1)
        log = fast_stack.folder.logs / "match.log"
        await eventually(lambda: re.search(f"a match is overdue .*{match.id}", log.read_text()))

        await db.execute(
            "CREATE OR REPLACE FUNCTION match.hang() RETURNS trigger LANGUAGE plpgsql AS 'BEGIN RETURN NEW; END';"
        )
        await db.execute(
            "SELECT pg_terminate_backend(pid) FROM pg_stat_activity WHERE wait_event = 'PgSleep'"
        )
        assert (await collector.find(match.id, "match: commit", {"error.type": "ownership_lost"})).has_failed
        assert scrape(fast_stack, "match", "quizkeep_commits_failed_total") >= 1
        await eventually(lambda: scrape(fast_stack, "match", "quizkeep_matches_overdue") == 0)
