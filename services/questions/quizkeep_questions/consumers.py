"""What the bus tells the bank."""

from quizkeep.api.bus.v1.account_pb2 import PlayerErased
from quizkeep.api.bus.v1.table_pb2 import MatchAborted, MatchFinished
from quizkeep.runtime.db.database import Connection
from quizkeep_questions import answers, player_data


async def match_ended(db: Connection, event: MatchFinished | MatchAborted) -> None:
    await answers.count(db, event)


async def player_erased(db: Connection, event: PlayerErased) -> None:
    await player_data.erase(db, event.player_id)
