"""Each mode from its start to a full map."""

from quizkeep.api.game.v1.event_pb2 import Phase
from quizkeep.api.game.v1.prompt_pb2 import PromptKind, Stake
from quizkeep.game.simulator.referee.event_reader import EventReader, Reading
from quizkeep.game.simulator.referee.violation import require, require_equal

CASTLE, PICK, MARK = PromptKind.PROMPT_KIND_CASTLE, PromptKind.PROMPT_KIND_PICK, PromptKind.PROMPT_KIND_MARK


def three_player_opening(story: EventReader) -> Reading[None]:
    board, seats = story.board, story.facts.seats
    yield from story.phase(Phase.PHASE_CASTLES)
    for seat in (yield from _order_by_lot(story)):
        placed = (yield from story.take("castle_placed")).castle_placed
        require(placed.by_lot and placed.seat == seat, "castles are placed by lot")
        require(placed.land in board.castle_sites(), "castles never touch")
        board.build(seat, placed.land)
    yield from story.phase(Phase.PHASE_EXPANSION)
    while board.free():
        best, second, *_ = yield from story.ranking(Stake.STAKE_PICKS, seats)
        yield from _picks(story, [best, best, second] if len(board.free()) > 3 else [best])


def one_on_one_opening(story: EventReader) -> Reading[None]:
    board, seats = story.board, story.facts.seats
    yield from story.phase(Phase.PHASE_CASTLES)
    ranking = yield from story.ranking(Stake.STAKE_DRAW, seats)
    yield from _awarded(story, ranking)
    yield from _castles(story, ranking)
    yield from story.phase(Phase.PHASE_EXPANSION)
    for _ in range(4):
        winner, loser = yield from story.ranking(Stake.STAKE_PICKS, seats)
        yield from _picks(story, [winner, winner, loser])
    yield from story.phase(Phase.PHASE_DECIDING_ROLL)
    dice = [0, 0]
    while dice[0] == dice[1]:
        dice = list((yield from story.take("dice_rolled")).dice_rolled.dice)
        require(len(dice) == 2 and all(1 <= die <= 6 for die in dice), "each player gets one die")
    higher = dice.index(max(dice))
    board.settle(higher, (yield from story.chosen(PICK, higher, board.free())))


def campaign_opening(story: EventReader) -> Reading[None]:
    board, seats = story.board, story.facts.seats
    yield from story.phase(Phase.PHASE_CASTLES)
    yield from _castles(story, (yield from _order_by_lot(story)))
    orders = yield from story.phase(Phase.PHASE_CONQUEST)
    require(len(orders) == len(set(orders)) == 6, "each of the six rounds of conquest has its own order")
    for order in orders:
        if len(board.free()) >= 3:
            yield from _conquest_round(story, order)
    if board.free():
        yield from story.phase(Phase.PHASE_FREE_LANDS)
    while board.free():
        best, *_ = yield from story.ranking(Stake.STAKE_PICKS, seats)
        yield from _awarded(story, [best])
        board.settle(best, (yield from story.choose(PICK, best, board.free())), worth=300)


def _order_by_lot(story: EventReader) -> Reading[list[int]]:
    order = list((yield from story.take("picks_awarded")).picks_awarded.seats)
    require_equal(sorted(order), list(story.facts.seats), "each player gets one castle")
    return order


def _awarded(story: EventReader, pickers: list[int]) -> Reading[None]:
    awarded = (yield from story.take("picks_awarded")).picks_awarded
    require_equal(list(awarded.seats), pickers, "the picks go by the ranking")


def _castles(story: EventReader, order: list[int]) -> Reading[None]:
    for seat in order:
        story.board.build(seat, (yield from story.choose(CASTLE, seat, story.board.castle_sites())))


def _picks(story: EventReader, pickers: list[int]) -> Reading[None]:
    board = story.board
    yield from _awarded(story, pickers)
    for seat in pickers:
        board.settle(seat, (yield from story.choose(PICK, seat, board.picks(seat, board.free()))))


def _conquest_round(story: EventReader, order: tuple[int, ...]) -> Reading[None]:
    board = story.board
    marks: dict[int, int] = {}
    for seat in order:
        legal = board.picks(seat, board.free() - set(marks.values()))
        if (yield from story.plays(seat)):
            yield from story.prompt(MARK, [seat], legal)
        if (yield from story.plays(seat)):
            marks[seat] = yield from story.chosen(MARK, seat, legal)
    right = yield from story.who_is_right(Stake.STAKE_MARKS, order)
    for seat in sorted(right, key=order.index):
        board.settle(seat, (yield from story.chosen(PICK, seat, {marks[seat]})))
