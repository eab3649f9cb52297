"""Builds the bus's events for a match that was never really played."""

from datetime import datetime

from quizkeep.api.bus.v1 import table_pb2 as bus
from quizkeep.api.game.v1 import result_pb2, setup_pb2
from tests.support.stack import new_id

MINUTE = 60_000
HOUR = 60 * MINUTE
DAY = 24 * HOUR
BOT = None
ANA, BORIS, CORA, DAN = (f"00000000-0000-4000-8000-00000000000{digit}" for digit in "abcd")


def moscow(when):
    return int(datetime.fromisoformat(f"{when}+03:00").timestamp() * 1000)


# A Wednesday.
NOON = moscow("2027-03-10 12:00")


class Match:
    """`players` are in the order of their places. `first` changes the winner's standing."""

    def __init__(
        self, *players, at=NOON, mode="short", origin="queue", war=True, questions=(), left=(), **first
    ):
        self.id = new_id()
        self.players = players
        table = bus.Table(
            match_id=self.id,
            mode=f"MODE_{mode.upper()}",
            origin=f"ORIGIN_{origin.upper()}",
            seats=[
                setup_pb2.Seat(player_id=player) if player else setup_pb2.Seat(bot_level="BOT_LEVEL_EASY")
                for player in players
            ],
        )
        standings = [
            {"seat": seat, "player_id": player or "", "place": seat + 1, "score": 3000 - 1000 * seat}
            | {"status": "SEAT_STATUS_LEFT" if player in left else "SEAT_STATUS_PLAYING"}
            | (first if seat == 0 else {})
            for seat, player in enumerate(players)
        ]
        self.started = bus.MatchStarted(table=table, started_at_ms=at)
        self.finished = bus.MatchFinished(
            table=table,
            started_at_ms=at,
            ended_at_ms=at + 10 * MINUTE,
            standings=[result_pb2.Standing(**standing) for standing in standings],
            reached_war=war,
            questions=questions,
            log_hash=self.id.encode(),
        )
        self.aborted = bus.MatchAborted(table=table, ended_at_ms=at + MINUTE, log_hash=self.id.encode())
        self.voided = bus.MatchVoided(table=table)

    def out(self, player):
        return bus.PlayerOut(
            table=self.started.table, player_id=player, started_at_ms=self.started.started_at_ms
        )


def asked(category, right):
    """A question that the winner was asked."""
    return bus.AskedQuestion(category=category, answers=[result_pb2.Answer(seat=0, right=right)])
