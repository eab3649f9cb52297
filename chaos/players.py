"""Parties of new players who meet, play through the gateway with the Python SDK, and keep diaries."""

import asyncio
import contextlib
import random
from collections.abc import AsyncIterator, Awaitable, Callable

from chaos.observations import Diary, Evidence
from quizkeep.api.game.v1 import setup_pb2 as setup
from quizkeep.api.game.v1.prompt_pb2 import Move, Prompt
from quizkeep.client import Match, Player, Refused, Unseated
from quizkeep.client.guessing import LATE_MOVE_REASONS, guess
from quizkeep.game import rules

_MODES = (setup.MODE_SHORT, setup.MODE_LONG, setup.MODE_ONE_ON_ONE, setup.MODE_CAMPAIGN)
_WAYS = ("room", "queue", "room", "queue", "queue alone", "practice")
_AT_ONCE_AFTERWARDS = 8
_THINKING_S = 0.3
_SILENCE_CHANCE = 0.01
_HINT_CHANCE = _REPEAT_CHANCE = 0.1


class Crowd:
    def __init__(self, url: str, seed: int, evidence: Evidence) -> None:
        self._url, self._seed, self._evidence = url, seed, evidence
        self._is_leaving = False
        self._device_secrets: dict[str, str] = {}
        self.pairs: list[asyncio.Task[bool]] = []

    def go_home(self) -> None:
        """Begin no more matches, and hurry through those under way."""
        self._is_leaving = True

    async def keep_table_busy(self, number: int) -> None:
        chance, way = random.Random(f"{self._seed}/table {number}"), _WAYS[number % len(_WAYS)]
        while not self._is_leaving:
            try:
                await self._visit(way, chance.choice(_MODES), chance)
            except Exception as error:
                self._evidence.mishaps.append(f"a party could not reach its match: {error!r}")
                return

    def send_hasty_pair(self, before_seating: Callable[[str], Awaitable[None]]) -> asyncio.Task[bool]:
        """Two players meet in a room, and its guest resigns at once. The task says whether they got a match.

        `before_seating` is given the host's id.
        """

        async def visit() -> bool:
            try:
                async with self._new_player() as host, self._new_player() as guest:
                    await before_seating(host.id)
                    await guest.join_room((await host.open_room(setup.MODE_ONE_ON_ONE)).code)
                    match_ids = await asyncio.gather(
                        _match_of(host.next_match()), _match_of(guest.next_match())
                    )
                    await asyncio.gather(
                        self._play(host, match_ids[0], random.Random(self._seed)),
                        self._play(guest, match_ids[1], random.Random(self._seed), resigns=True),
                    )
                    return any(match_ids)
            except Exception as error:
                self._evidence.mishaps.append(f"a pair could not reach its match: {error!r}")
                return False

        self.pairs.append(asyncio.create_task(visit()))
        return self.pairs[-1]

    async def come_back(self) -> None:
        """Everyone who ever signed in waits to be free, starts a practice match, and resigns it."""
        room = asyncio.Semaphore(_AT_ONCE_AFTERWARDS)

        async def visit(device_secret: str) -> None:
            async with room, Player.guest(self._url, device_secret=device_secret) as player:
                async with contextlib.aclosing(player.places()) as places:
                    while not (await anext(places)).HasField("idle"):
                        pass
                match_id = await player.practice(setup.MODE_ONE_ON_ONE)
                self._evidence.seated_again.add(player.id)
                await self._play(player, match_id, random.Random(self._seed), resigns=True)

        for error in await asyncio.gather(*map(visit, self._device_secrets.values()), return_exceptions=True):
            if error:
                self._evidence.mishaps.append(f"a player could not come back: {error!r}")

    @contextlib.asynccontextmanager
    async def _new_player(self) -> AsyncIterator[Player]:
        async with Player.guest(self._url) as player:
            self._evidence.player_ids.append(player.id)
            self._device_secrets[player.id] = player.device_secret
            yield player

    async def _visit(self, way: str, mode: setup.Mode.ValueType, chance: random.Random) -> None:
        size = 1 if way in ("queue alone", "practice") else rules.seat_count(mode)
        async with contextlib.AsyncExitStack() as exits:
            party = [await exits.enter_async_context(self._new_player()) for _ in range(size)]
            if way == "room":
                code = (await party[0].open_room(mode)).code
                for guest in party[1:]:
                    await guest.join_room(code)
            async with asyncio.TaskGroup() as group:
                for player in party:
                    group.create_task(self._take_part(player, way, mode, random.Random(chance.random())))

    async def _take_part(
        self, player: Player, way: str, mode: setup.Mode.ValueType, chance: random.Random
    ) -> None:
        if way == "room":
            seating = player.next_match()
        else:
            seating = player.practice(mode) if way == "practice" else player.queue(mode)
        await self._play(player, await _match_of(seating), chance)

    async def _play(
        self, player: Player, match_id: str | None, chance: random.Random, resigns: bool = False
    ) -> None:
        if not match_id:
            return
        diary = Diary(player.id, match_id)
        self._evidence.diaries.append(diary)
        try:
            async with player.play(
                match_id, two_way=chance.random() < 0.6, on_update=diary.updates.append
            ) as match:
                async for prompt in match.prompts():
                    if resigns:
                        await _send(match, [Move(resign=Move.Resign())], diary)
                    else:
                        await self._respond(match, prompt, diary, chance)
        except Exception as error:
            self._evidence.mishaps.append(f"a player was stopped in match {match_id}: {error!r}")

    async def _respond(self, match: Match, prompt: Prompt, diary: Diary, chance: random.Random) -> None:
        moves = [guess(prompt, chance)]
        if prompt.hints and chance.random() < _HINT_CHANCE:
            moves.insert(0, Move(prompt_id=prompt.id, hint=chance.choice(prompt.hints)))
        if chance.random() < _REPEAT_CHANCE:
            moves.append(moves[-1])
        if not self._is_leaving:
            if chance.random() < _SILENCE_CHANCE:
                return
            await asyncio.sleep(chance.uniform(0, _THINKING_S))
        elif any(seat.bot_level for seat in match.view.setup.seats):  # Bots cannot be hurried.
            moves = [Move(resign=Move.Resign())]
        await _send(match, moves, diary)


async def _match_of(seating: Awaitable[str]) -> str | None:
    try:
        return await seating
    except Unseated:
        return None


async def _send(match: Match, moves: list[Move], diary: Diary) -> None:
    try:
        for move in moves:
            diary.sent.append(move)
            diary.receipts.append((move, (await match.send(move)).sequence))
    except Refused as refusal:
        if refusal.reason not in LATE_MOVE_REASONS:
            raise
