"""Checks each mode from its start until the map is full."""

from quizkeep.api.game.v1.event_pb2 import Phase
from quizkeep.api.game.v1.prompt_pb2 import PromptKind, Stake
from quizkeep.game.simulator.referee.event_reader import EventReader, Parser
from quizkeep.game.simulator.referee.violation import require, require_equal

CASTLE, PICK, MARK = PromptKind.PROMPT_KIND_CASTLE, PromptKind.PROMPT_KIND_PICK, PromptKind.PROMPT_KIND_MARK


def three_player_opening(reader: EventReader) -> Parser[None]:
    board, seats = reader.board, reader.facts.seats
    yield from reader.phase(Phase.PHASE_CASTLES)
    for seat in (yield from _order_by_lot(reader)):
        placed = (yield from reader.take("castle_placed")).castle_placed
        require(placed.by_lot and placed.seat == seat, "castles are placed by lot")
        require(placed.land in board.castle_sites(), "castles never touch")
        board.build(seat, placed.land)
    yield from reader.phase(Phase.PHASE_EXPANSION)
    while board.free():
        best, second, *_ = yield from reader.ranking(Stake.STAKE_PICKS, seats)
        yield from _picks(reader, [best, best, second] if len(board.free()) > 3 else [best])


def one_on_one_opening(reader: EventReader) -> Parser[None]:
    board, seats = reader.board, reader.facts.seats
    yield from reader.phase(Phase.PHASE_CASTLES)
    ranking = yield from reader.ranking(Stake.STAKE_DRAW, seats)
    yield from _awarded(reader, ranking)
    yield from _castles(reader, ranking)
    yield from reader.phase(Phase.PHASE_EXPANSION)
    while len(board.free()) > 2:
        winner, loser = yield from reader.ranking(Stake.STAKE_PICKS, seats)
        yield from _picks(reader, [winner, winner, loser])
    if board.free():
        yield from reader.phase(Phase.PHASE_DECIDING_ROLL)
    while board.free():
        dice = list((yield from reader.take("dice_rolled")).dice_rolled.dice)
        require(len(dice) == 2 and all(1 <= die <= 6 for die in dice), "each player gets one die")
        if dice[0] != dice[1]:
            higher = dice.index(max(dice))
            board.occupy(higher, (yield from reader.chosen(PICK, higher, board.free())))


def campaign_opening(reader: EventReader) -> Parser[None]:
    board, seats = reader.board, reader.facts.seats
    yield from reader.phase(Phase.PHASE_CASTLES)
    yield from _castles(reader, (yield from _order_by_lot(reader)))
    orders = yield from reader.phase(Phase.PHASE_CONQUEST)
    require_equal(len(orders), (len(board.free()) + 1) // 2, "a round of conquest for every two free lands")
    for six in (orders[:6], orders[6:]):
        require(len(six) == len(set(six)), "no order of conquest comes again until all six have come")
    for order in orders:
        if len(board.free()) >= 3:
            yield from _conquest_round(reader, order)
    if board.free():
        yield from reader.phase(Phase.PHASE_FREE_LANDS)
    while board.free():
        best, *_ = yield from reader.ranking(Stake.STAKE_PICKS, seats)
        yield from _awarded(reader, [best])
        board.occupy(best, (yield from reader.choose(PICK, best, board.free())), worth=300)


def _order_by_lot(reader: EventReader) -> Parser[list[int]]:
    order = list((yield from reader.take("picks_awarded")).picks_awarded.seats)
    require_equal(sorted(order), list(reader.facts.seats), "each player gets one castle")
    return order


def _awarded(reader: EventReader, pickers: list[int]) -> Parser[None]:
    awarded = (yield from reader.take("picks_awarded")).picks_awarded
    require_equal(list(awarded.seats), pickers, "the picks go by the ranking")


def _castles(reader: EventReader, order: list[int]) -> Parser[None]:
    for seat in order:
        reader.board.build(seat, (yield from reader.choose(CASTLE, seat, reader.board.castle_sites())))


def _picks(reader: EventReader, pickers: list[int]) -> Parser[None]:
    board = reader.board
    yield from _awarded(reader, pickers)
    for seat in pickers:
        board.occupy(seat, (yield from reader.choose(PICK, seat, board.picks(seat, board.free()))))


def _conquest_round(reader: EventReader, order: tuple[int, ...]) -> Parser[None]:
    board = reader.board
    marks: dict[int, int] = {}
    for seat in order:
        legal = board.picks(seat, board.free() - set(marks.values()))
        if (yield from reader.plays(seat)):
            yield from reader.prompt(MARK, [seat], legal)
        if (yield from reader.plays(seat)):
            marks[seat] = yield from reader.chosen(MARK, seat, legal)
    right = yield from reader.who_is_right(Stake.STAKE_MARKS, order)
    for seat in sorted(right, key=order.index):
        board.occupy(seat, (yield from reader.chosen(PICK, seat, {marks[seat]})))
