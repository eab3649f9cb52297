"""Checks the war: its order, turns, duels, sieges and repairs."""

from collections import Counter
from itertools import permutations

from quizkeep.api.game.v1.event_pb2 import Attack, DuelVerdict, Phase
from quizkeep.api.game.v1.prompt_pb2 import PromptKind, Stake
from quizkeep.api.game.v1.setup_pb2 import Mode
from quizkeep.game.simulator.referee.board import TOWERS
from quizkeep.game.simulator.referee.event_reader import EventReader, Parser
from quizkeep.game.simulator.referee.violation import require, require_equal

ATTACKER_WINS, DEFENDER_WINS = DuelVerdict.DUEL_VERDICT_ATTACKER_WINS, DuelVerdict.DUEL_VERDICT_DEFENDER_WINS
NOTHING_CHANGES = DuelVerdict.DUEL_VERDICT_NOTHING_CHANGES


def war(reader: EventReader) -> Parser[None]:
    orders = yield from reader.phase(Phase.PHASE_WAR)
    _check_fairness(reader, orders)
    have_repaired: set[int] = set()
    for order in orders:
        for seat in order:
            if (yield from reader.plays(seat)):
                yield from _turn(reader, seat, have_repaired)


def _check_fairness(reader: EventReader, orders: list[tuple[int, ...]]) -> None:
    mode, seats = reader.facts.setup.mode, reader.facts.seats
    require_equal(len(orders), 9 if mode == Mode.MODE_LONG else 6, "the war has its mode's number of rounds")
    turns = Counter((seat, position) for order in orders for position, seat in enumerate(order))
    require_equal(set(turns.values()), {len(orders) // len(seats)}, "all have each position equally often")
    if mode == Mode.MODE_CAMPAIGN:
        require_equal(set(orders), set(permutations(seats)), "each of the six orders comes once")
    if mode == Mode.MODE_ONE_ON_ONE:
        first, second = (len(reader.board.lands_of(seat)) for seat in orders[0])
        require(first >= second, "the player with more lands opens the war")


def _turn(reader: EventReader, seat: int, have_repaired: set[int]) -> Parser[None]:
    board = reader.board
    targets = board.around(board.lands_of(seat))
    castle = board.castle_of(seat)
    may_repair = board.lands[castle].towers < TOWERS and (reader.facts.campaign or seat not in have_repaired)
    prompt = yield from reader.prompt(PromptKind.PROMPT_KIND_WAR_TURN, [seat], targets)
    require_equal(prompt.may_repair, may_repair, "repair is offered exactly when it is allowed")
    if not (yield from reader.plays(seat)):
        return
    if may_repair and (yield from reader.peek()) == "repair_began":
        began = (yield from reader.take("repair_began")).repair_began
        require_equal((began.seat, began.land, began.by_lot), (seat, castle, False), "a repair is chosen")
        have_repaired.add(seat)
        yield from _repair(reader, seat, castle)
        return
    attack = (yield from reader.take("attack_declared")).attack_declared
    require(attack.land in targets, "an attack is on an enemy land that touches the attacker's")
    require_equal(
        (attack.attacker, attack.defender), (seat, board.lands[attack.land].seat), "the owner defends"
    )
    yield from _attack(reader, attack)


def _repair(reader: EventReader, seat: int, castle: int) -> Parser[None]:
    held = reader.board.lands[castle]
    while held.towers < TOWERS and (yield from reader.plays(seat)):
        if not (yield from reader.who_is_right(Stake.STAKE_REPAIR, [seat])):
            return
        yield from reader.take("tower_repaired")
        held.towers += 1
        reader.feats[seat]["towers_repaired"] += 1


def _attack(reader: EventReader, attack: Attack) -> Parser[None]:
    board, feats = reader.board, reader.feats[attack.attacker]
    held = board.lands[attack.land]
    while (yield from reader.plays(attack.attacker)) and (yield from _duel(reader, attack)):
        if not held.towers:
            board.capture(attack.attacker, attack.land)
            feats["lands_taken"] += 1
            return
        held.towers -= 1
        feats["towers_felled"] += 1
        if not held.towers:
            yield from reader.take("castle_fell")
            board.take_castle(attack.attacker, attack.land)
            feats["castles_taken"] += 1
            return


def _duel(reader: EventReader, attack: Attack) -> Parser[bool]:
    """Read a duel, and return whether the attacker won. A defender's gain is put on the board."""
    pair = (attack.attacker, attack.defender)
    right = yield from reader.who_is_right(Stake.STAKE_DUEL, pair)
    tie_break = len(right) == 2
    winner = min(right, default=None)
    if tie_break:
        best = (yield from reader.question(Stake.STAKE_TIE_BREAK, pair)).answers[0]
        winner = best.seat if best.HasField("number") else None
    elif not right and reader.facts.campaign:
        winner = attack.defender
    verdict = {attack.attacker: ATTACKER_WINS, attack.defender: DEFENDER_WINS, None: NOTHING_CHANGES}[winner]
    decided = (yield from reader.take("duel_decided")).duel_decided
    require_equal(
        DuelVerdict.Name(decided.verdict), DuelVerdict.Name(verdict), "the verdict follows the answers"
    )
    siege = reader.board.lands[attack.land].towers > 0
    require_equal((decided.siege, decided.tie_break), (siege, tie_break), "a duel is told as it was fought")
    if tie_break and winner is not None:
        reader.feats[winner]["tie_breaks_won"] += 1
    if verdict == DEFENDER_WINS:
        reader.board.defend(attack.land, outright=right == {attack.defender})
        reader.feats[attack.defender]["lands_defended"] += attack.defender in right
    return verdict == ATTACKER_WINS
