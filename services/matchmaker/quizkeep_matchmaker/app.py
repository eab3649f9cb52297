"""The matchmaker service's settings and wiring."""

from functools import partial

from pydantic import Field

from quizkeep.api.accounts.v1.relations_pb2_grpc import RelationsServiceStub
from quizkeep.api.accounts.v1.server_pb2_grpc import ServerServiceStub
from quizkeep.api.bus.v1.account_pb2 import PlayerErased, TokensRevoked
from quizkeep.api.bus.v1.table_pb2 import MatchAborted, MatchCreated, MatchFinished, MatchStarted, PlayerOut
from quizkeep.api.match.v1.table_pb2_grpc import TableServiceStub
from quizkeep.api.progression.v1.admission_pb2_grpc import AdmissionServiceStub
from quizkeep.api.questions.v1.decks_pb2_grpc import DeckServiceStub
from quizkeep.runtime.service import Service
from quizkeep.runtime.settings import RulesSettings
from quizkeep_matchmaker import metrics
from quizkeep_matchmaker.admission import Admission
from quizkeep_matchmaker.consumers import Consumers
from quizkeep_matchmaker.places import expiry
from quizkeep_matchmaker.places.presence import Watchers
from quizkeep_matchmaker.policy import Policy
from quizkeep_matchmaker.queue import pass_
from quizkeep_matchmaker.rooms import room
from quizkeep_matchmaker.rpc.lobby import LobbyService
from quizkeep_matchmaker.rpc.player_data import PlayerDataService
from quizkeep_matchmaker.rpc.queue import QueueService
from quizkeep_matchmaker.rpc.room import RoomService
from quizkeep_matchmaker.store.transaction import Foyer
from quizkeep_matchmaker.tables.reconciliation import Reconciler


class Settings(RulesSettings, Policy):
    matchmaking_pass_s: float = Field(0.25, gt=0, description="The pause between two passes over the queue.")


async def wire(service: Service, settings: Settings) -> None:
    admission = Admission(
        ServerServiceStub(service.peers.channel("accounts")),
        RelationsServiceStub(service.peers.channel("accounts")),
        DeckServiceStub(service.peers.channel("questions")),
        AdmissionServiceStub(service.peers.channel("progression")),
        settings.load_rules(),
    )
    foyer = Foyer(service.database, service.outbox, service.nudges, admission, settings, settings.public_url)
    watchers = Watchers(foyer)
    service.server.expose(
        LobbyService(foyer, watchers), QueueService(foyer), RoomService(foyer), PlayerDataService(foyer)
    )

    metrics.report_to(service.gauges, foyer)

    consumers = Consumers(foyer)
    service.inbox.on(MatchCreated, consumers.match_created)
    service.inbox.on(MatchStarted, consumers.match_started)
    service.inbox.on(PlayerOut, consumers.player_out)
    service.inbox.on(MatchFinished, consumers.match_finished)
    service.inbox.on(MatchAborted, consumers.match_aborted)
    service.inbox.on(TokensRevoked, consumers.tokens_revoked)
    service.inbox.on(PlayerErased, consumers.player_erased)

    async def seat_tables() -> None:
        await watchers.report_gone()
        await room.start_waiting(foyer)
        await pass_.run_pass(foyer)

    service.every(settings.matchmaking_pass_s, seat_tables)
    service.every(settings.presence_s / 4, watchers.vouch)
    service.every(1, expiry.Sweeper(foyer).sweep)
    service.every(2, Reconciler(foyer, TableServiceStub(service.peers.channel("match"))).check_batch)
    service.every(600, partial(expiry.prune, foyer))
