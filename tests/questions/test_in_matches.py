"""The starter bank, as players meet it in whole matches."""

import asyncio
import json
from functools import partial

from quizkeep.api.common.v1.access_pb2 import ROLE_SUPPORT
from quizkeep.api.common.v1.export_pb2 import ExportPlayerRequest
from quizkeep.api.common.v1.export_pb2_grpc import PlayerDataServiceStub
from quizkeep.api.game.v1.setup_pb2 import MODE_SHORT
from quizkeep.api.questions.v1.bank_pb2 import GetQuestionRequest
from quizkeep.api.questions.v1.bank_pb2_grpc import BankServiceStub
from quizkeep.client.guessing import guess_to_the_end
from tests.support.live_table import seated
from tests.support.stack import LONG_TIMERS, eventually


async def questions_shown(player, match_id):
    """Play a match to its end, and return the questions that it put before this player, by prompt."""
    shown = {}

    def note(_update):
        if match.view.prompt.question.question_id:
            shown[match.view.prompt.id] = type(asked := match.view.prompt.question).FromString(
                asked.SerializeToString()
            )

    match = player.play(match_id, on_update=note)
    async with match:
        await guess_to_the_end(match)
    return shown


async def exported(stack, player):
    async with stack.inner_channel("questions") as channel:
        export = await PlayerDataServiceStub(channel).ExportPlayer(ExportPlayerRequest(player_id=player.id))
    return json.loads(export.json)


async def has_seen(stack, player, question_ids):
    return set((await exported(stack, player))["questions_seen"]) >= set(question_ids)


async def test_ten_matches_in_a_row_by_the_same_players_repeat_no_question(new_stack):
    stack = new_stack(QUIZKEEP_LIVES="false", **LONG_TIMERS)
    asked = []
    async with seated(stack.url) as (players, match_id):
        for number in range(10):
            if number:
                room = await players[0].open_room(MODE_SHORT)
                for guest in players[1:]:
                    await guest.join_room(room.code)
                match_id, *_ = await asyncio.gather(*(player.next_match() for player in players))
            shown = await asyncio.gather(*(questions_shown(player, match_id) for player in players))
            asked += [question.question_id for question in (shown[0] | shown[1] | shown[2]).values()]
            await eventually(partial(has_seen, stack, players[0], asked))

    assert len(set(asked)) == len(asked) > 100


async def test_three_players_play_one_match_each_in_their_own_language(stack):
    languages = ["en", "ru", "ro"]
    async with seated(stack.url, languages=languages) as (players, match_id):
        assert list((await exported(stack, players[0]))["decks_drawn"]) == [match_id]
        shown = await asyncio.gather(*(questions_shown(player, match_id) for player in players))

    async with stack.channel(stack.token(ROLE_SUPPORT)) as channel:
        for language, questions in zip(languages, shown, strict=True):
            assert len(questions) >= 6
            for question in questions.values():
                request = GetQuestionRequest(question_id=question.question_id)
                wording = (await BankServiceStub(channel).GetQuestion(request)).question.content.wordings[
                    language
                ]
                assert (question.text, set(question.options)) == (wording.text, set(wording.options))
