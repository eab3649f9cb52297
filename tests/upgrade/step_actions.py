"""What players and staff do at each step of the upgrade, so that each release meets what the other one wrote."""

import re

import httpx

from quizkeep.api.accounts.v1.moderation_pb2 import BanPlayerRequest, ErasePlayerRequest
from quizkeep.api.accounts.v1.moderation_pb2_grpc import ModerationServiceStub
from quizkeep.api.game.v1.setup_pb2 import MODE_ONE_ON_ONE
from quizkeep.api.match.v1.archive_pb2 import VoidMatchRequest
from quizkeep.api.match.v1.archive_pb2_grpc import ArchiveServiceStub
from quizkeep.client.channel import open_channel
from quizkeep.proto_registry import SERVICE_HEADER
from quizkeep.runtime.clock import now_ms
from tests.support.live_table import table
from tests.support.stack import TIMEOUT_S, eventually
from tests.upgrade.releases import OLD_RECORD

_READS = re.findall(r"^route GET (\S+)(?<!:watch) ", (OLD_RECORD / "names.txt").read_text(), re.MULTILINE)
_WHY = "To see it done during an upgrade."


class StepActions:
    def __init__(self, deployment):
        self._deployment = deployment
        self._last = None
        self.voided = []

    async def run(self):
        """Play a whole match and return its id. Then read and void the previous one, and ban and erase its players."""
        async with table(self._deployment, MODE_ONE_ON_ONE) as match:
            await match.finish()
        await eventually(lambda: self._is_paid(match))
        earlier, self._last = self._last, match
        if earlier:
            await self._read_every_route(earlier)
            await self._void_ban_and_erase(earlier)
        return match.id

    async def _is_paid(self, match):
        async with self._deployment.database() as db:
            return await db.fetchval("SELECT true FROM progression.matches WHERE match_id = $1", match.id)

    async def _read_every_route(self, match):
        """Call each GET route of 0.1.0 that needs only the id of the match or of a player."""
        player = match.players[0]
        paths = [route.replace("{match_id}", match.id).replace("{player_id}", player.id) for route in _READS]
        staff_token = self._deployment.staff_token()
        async with httpx.AsyncClient(
            base_url=self._deployment.url, timeout=TIMEOUT_S, trust_env=False
        ) as web:
            for path in (path for path in paths if "{" not in path):
                token = staff_token if "/staff/" in path else player.session.access_token

                async def answer(path=path, token=token):
                    headers = {"authorization": f"Bearer {token}", SERVICE_HEADER: "match"}
                    response = await web.get(path, headers=headers)
                    return response.status_code != httpx.codes.SERVICE_UNAVAILABLE and response

                response = await eventually(answer)
                # Some need an argument, which is not given.
                assert response.status_code in (200, 400), f"{path}: {response.status_code} {response.text}"

    async def _void_ban_and_erase(self, match):
        banned, erased = match.players
        async with open_channel(self._deployment.url, self._deployment.staff_token()) as channel:
            moderation, until_ms = ModerationServiceStub(channel), now_ms() + 3_600_000
            await ArchiveServiceStub(channel).VoidMatch(VoidMatchRequest(match_id=match.id, why=_WHY))
            await moderation.BanPlayer(BanPlayerRequest(player_id=banned.id, until_ms=until_ms, why=_WHY))
            await moderation.ErasePlayer(ErasePlayerRequest(player_id=erased.id, why=_WHY))
        self.voided.append(match.id)
