"""The table `requests`: the result of each call that has a `request_id`, kept so that a retry takes no effect."""

from collections.abc import Awaitable, Callable
from datetime import timedelta
from hashlib import sha256

from quizkeep.api.progression.v1.rewards_pb2 import OpenChestRequest
from quizkeep.api.progression.v1.shop_pb2 import BuyRequest
from quizkeep.api.progression.v1.staff_pb2 import GrantCoinsRequest, RefundLifeRequest
from quizkeep.runtime.db.database import Connection, Database
from quizkeep.runtime.rpc.idempotency import require_same_request

Request = BuyRequest | OpenChestRequest | GrantCoinsRequest | RefundLifeRequest
REQUESTS_KEPT = timedelta(days=30)
_PRUNED_AT_ONCE = 5000


async def run_once(
    db: Connection, key: tuple[str, bool, str], request: Request, act: Callable[[], Awaitable[int]]
) -> int:
    """Run `act` and store its result, or return the result that is stored under `key`. The player must be locked."""
    fingerprint = sha256(request.DESCRIPTOR.name.encode() + request.SerializeToString()).digest()
    query = "SELECT fingerprint, result FROM requests WHERE (player_id, by_staff, request_id) = ($1, $2, $3)"
    if earlier := await db.fetchrow(query, *key):
        require_same_request(earlier["fingerprint"], fingerprint)
        return int(earlier["result"])
    result = await act()
    await db.execute("INSERT INTO requests VALUES ($1, $2, $3, $4, $5)", *key, fingerprint, result)
    return result


async def prune(database: Database) -> None:
    """Delete players' old requests. Those of staff stay, because a remedy can be sent again at any time."""
    status = ""
    while status != "DELETE 0":
        status = await database.execute(
            """DELETE FROM requests WHERE (player_id, by_staff, request_id) IN (
                   SELECT player_id, by_staff, request_id FROM requests
                   WHERE NOT by_staff AND created_at < now() - $1::interval LIMIT $2 FOR UPDATE SKIP LOCKED)""",
            *(REQUESTS_KEPT, _PRUNED_AT_ONCE),
        )
