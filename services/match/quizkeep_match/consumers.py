"""Turns a seated table into a match: draws its deck, and writes the log's first entry."""

import hashlib
import secrets
from collections.abc import Sequence

from quizkeep.api.bus.v1.table_pb2 import MatchAborted, MatchCreated, Table, TableSeated
from quizkeep.api.common.v1.reason_pb2 import REASON_TRY_AGAIN
from quizkeep.api.game.v1.command_pb2 import Command
from quizkeep.api.game.v1.deck_pb2 import Deck
from quizkeep.api.game.v1.event_pb2 import ABORT_REASON_NO_DECK
from quizkeep.api.game.v1.settings_pb2 import Settings
from quizkeep.api.game.v1.setup_pb2 import GameMap, Setup
from quizkeep.api.match.v1.log_pb2 import Entry
from quizkeep.api.questions.v1.decks_pb2 import DeckNeeds, DrawDeckRequest
from quizkeep.api.questions.v1.decks_pb2_grpc import DeckServiceStub
from quizkeep.game import rules
from quizkeep.refusals import Refused
from quizkeep.runtime import upgrades
from quizkeep.runtime.bus.outbox import Outbox
from quizkeep.runtime.db.database import Connection
from quizkeep.runtime.rpc.peers import Peers
from quizkeep.runtime.telemetry import tracing
from quizkeep_match.clock import steady_ms
from quizkeep_match.store.log import Row

_DECK_PATIENCE_MS = 60_000
_FORGOTTEN_MS = 3_600_000
_RULES_VERSION_OF_FORMAT = {2: 2}
"""The version of the rules that may be used once the upgrade to a format is finished. Before any, it is 1."""

# Only new matches are held back. A replica takes over those of a dead one however many it has.
_IS_FULL = """
    SELECT (SELECT count(*) FROM matches WHERE ended_at IS NULL)
        >= $1::bigint * (SELECT greatest(count(*), 1) FROM replicas WHERE expires_at > clock_timestamp())
"""


class FailedDraws:
    """For how long the draws of each table's deck have been failing. Time spent waiting for room does not count."""

    def __init__(self) -> None:
        self._first_and_last_ms: dict[str, tuple[int, int]] = {}

    def may_retry(self, match_id: str, now_ms: int) -> bool:
        """Note a failure, and return whether the table may still wait for another draw."""
        recent = {
            key: span for key, span in self._first_and_last_ms.items() if now_ms - span[1] < _FORGOTTEN_MS
        }
        first_ms = recent.get(match_id, (now_ms, now_ms))[0]
        self._first_and_last_ms = recent | {match_id: (first_ms, now_ms)}
        return now_ms - first_ms < _DECK_PATIENCE_MS


class MatchCreator:
    def __init__(
        self,
        outbox: Outbox,
        peers: Peers,
        settings: Settings,
        maps: Sequence[GameMap],
        matches_per_replica: int,
    ) -> None:
        self._outbox = outbox
        self._decks = DeckServiceStub(peers.channel("questions"))
        self._settings = settings
        self._maps = maps
        self._matches_per_replica = matches_per_replica
        self._failed_draws = FailedDraws()

    async def on_table_seated(self, db: Connection, seated: TableSeated) -> None:
        """Creating a match claims nothing: it belongs to the replica that its players reach first."""
        table = seated.table
        if await db.fetchval("SELECT true FROM matches WHERE id = $1", table.match_id):
            return
        if await db.fetchval(_IS_FULL, self._matches_per_replica):
            # The inbox tries again, and the matchmaker seats no more tables once enough of them wait.
            raise Refused(REASON_TRY_AGAIN, "Every replica has all the matches that it may: add one.")
        try:
            deck = await self._draw(table)
        except Refused as refusal:
            if refusal.reason == REASON_TRY_AGAIN and self._failed_draws.may_retry(
                table.match_id, steady_ms()
            ):
                raise
            aborted = MatchAborted(table=table, reason=ABORT_REASON_NO_DECK, ended_at_ms=steady_ms())
            await self._outbox.add(db, aborted, table.match_id)
            return
        settings = rules.limited_to(await _usable_rules_version(db), self._settings)
        await db.execute(
            "INSERT INTO matches (id, mode, player_ids, rules_version, seated) VALUES ($1, $2, $3, $4, $5)",
            table.match_id,
            table.mode,
            _humans(table),
            rules.version_needed(settings),
            table.SerializeToString(),
        )
        await db.execute("INSERT INTO log VALUES ($1, $2, $3, $4)", *self._first_row(table, deck, settings))
        await self._outbox.add(db, MatchCreated(table=table), table.match_id)

    async def _draw(self, table: Table) -> Deck:
        size = rules.deck_size(table.mode, self._settings)
        languages = sorted({seat.language for seat in table.seats if seat.language})
        needs = DeckNeeds(languages=languages, choice=size.choice, numeric=size.numeric)
        request = DrawDeckRequest(needs=needs, player_ids=_humans(table), match_id=table.match_id)
        return (await self._decks.DrawDeck(request)).deck

    def _first_row(self, table: Table, deck: Deck, settings: Settings) -> Row:
        seed = secrets.token_bytes(32)
        setup = Setup(
            match_id=table.match_id,
            rules_version=rules.version_needed(settings),
            mode=table.mode,
            origin=table.origin,
            seats=table.seats,
            settings=settings,
            map=secrets.choice(self._maps),
            seed_hash=hashlib.sha256(seed).digest(),
            seed=seed,
            deck=deck,
        )
        command = Command(at_ms=steady_ms(), open=Command.Open())
        _, events = rules.open_match(setup, command.at_ms)
        return Row.first(table.match_id, Entry(command=command, events=events, traceparent=tracing.current()))


async def _usable_rules_version(db: Connection) -> int:
    """Return the newest version of the rules that every release which may still run can play."""
    for to_format, version in sorted(_RULES_VERSION_OF_FORMAT.items(), reverse=True):
        if await upgrades.is_finished(db, to_format):
            return version
    return 1


def _humans(table: Table) -> list[str]:
    return [seat.player_id for seat in table.seats if seat.player_id]
