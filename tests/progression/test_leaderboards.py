import random

from quizkeep.api.progression.v1.leaderboard_pb2 import GetLeaderboardRequest
from tests.progression.in_process import all_pages, caller
from tests.progression.match_events import ANA, BORIS, BOT, CORA, DAN, DAY, NOON, Match, moscow
from tests.support.refusals import refusal
from tests.support.stack import new_id


def rows(rankings):
    return [(each.rank, each.player_id, each.score) for each in rankings]


async def test_every_page_and_the_rows_around_every_player_agree_with_a_plain_sort(service):
    # Ties, and scores on both sides of the edges of the buckets in which ranks are counted.
    choices = random.Random(1).choices(
        [0, 1, 255, 256, 257, 511, 512, 3000, 65_535, 65_536, 65_800, 200_000], k=30
    )
    scores = {new_id(): score for score in choices}
    for player, score in scores.items():
        await service.deliver(Match(player, BOT, BOT, score=score).finished)
    order = sorted(scores, key=lambda player: (scores[player], player), reverse=True)
    expected = [(1 + sum(other > scores[each] for other in choices), each, scores[each]) for each in order]

    request = GetLeaderboardRequest(board="BOARD_WEEK", page_size=4)
    pages = await all_pages(service.boards.GetLeaderboard, request, caller(ANA))

    assert [row for page in pages for row in rows(page.rankings)] == expected
    assert {page.players for page in pages} == {30}
    for place, player in enumerate(order):
        around = await service.board(player, slice="SLICE_AROUND_ME", page_size=5)
        first = max(0, place - 2)
        assert rows(around.rankings) == expected[first : first + 5]
        assert rows([around.me]) == [expected[place]]
        if around.next_page_token:
            after = await service.board(
                player, slice="SLICE_AROUND_ME", page_size=1, page_token=around.next_page_token
            )
            assert rows(after.rankings) == [expected[first + 5]]


async def test_friends_are_ranked_among_themselves(service):
    await service.play(Match(ANA, BORIS, CORA))
    service.friends[CORA] = [ANA, DAN]

    request = GetLeaderboardRequest(
        board="BOARD_RATING", mode="MODE_SHORT", slice="SLICE_FRIENDS", page_size=1
    )
    pages = await all_pages(service.boards.GetLeaderboard, request, caller(CORA))

    assert [[row[:2] for row in rows(page.rankings)] for page in pages] == [[(1, ANA)], [(2, CORA)]]
    assert (pages[0].me.rank, pages[0].players) == (2, 2)


async def test_the_weeks_points_add_up_until_monday_in_moscow(service):
    await service.play(Match(ANA, BORIS, BOT))
    await service.play(Match(BORIS, CORA, ANA, at=NOON + DAY, mode="long"))
    monday = moscow("2027-03-15 00:00")

    service.now = monday - 1
    board = await service.board(DAN)
    assert rows(board.rankings) == [(1, BORIS, 5000), (2, ANA, 4000), (3, CORA, 2000)]
    assert (board.ends_at_ms, board.HasField("me")) == (monday, False)
    assert not (await service.board(DAN, slice="SLICE_AROUND_ME")).rankings
    service.now = monday
    assert not (await service.board(DAN)).rankings
    assert await service.board(DAN, weeks_ago=1) == board


async def test_a_request_for_no_known_board_is_refused(service):
    for fields in [
        {"board": 0},
        {"board": "BOARD_RATING"},
        {"weeks_ago": 10**9},
        {"slice": 9},
        {"page_size": -1},
        {"page_token": "nonsense"},
        {"page_token": "WzEsICJ4Il0="},  # [1, "x"]
    ]:
        assert await refusal(service.board(ANA, **fields)) == "INVALID_ARGUMENT", fields
