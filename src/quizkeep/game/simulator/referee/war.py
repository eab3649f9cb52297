"""The war: its order, turns, duels, sieges and repairs."""

from collections import Counter
from itertools import permutations

from quizkeep.api.game.v1.event_pb2 import Attack, DuelVerdict, Phase
from quizkeep.api.game.v1.prompt_pb2 import PromptKind, Stake
from quizkeep.api.game.v1.setup_pb2 import Mode
from quizkeep.game.simulator.referee.board import TOWERS
from quizkeep.game.simulator.referee.event_reader import EventReader, Reading
from quizkeep.game.simulator.referee.violation import require, require_equal

ATTACKER_WINS, DEFENDER_WINS = DuelVerdict.DUEL_VERDICT_ATTACKER_WINS, DuelVerdict.DUEL_VERDICT_DEFENDER_WINS
NOTHING_CHANGES = DuelVerdict.DUEL_VERDICT_NOTHING_CHANGES


def war(story: EventReader) -> Reading[None]:
    orders = yield from story.phase(Phase.PHASE_WAR)
    _check_fairness(story, orders)
    have_repaired: set[int] = set()
    for order in orders:
        for seat in order:
            if (yield from story.plays(seat)):
                yield from _turn(story, seat, have_repaired)


def _check_fairness(story: EventReader, orders: list[tuple[int, ...]]) -> None:
    mode, seats = story.facts.setup.mode, story.facts.seats
    require_equal(len(orders), 9 if mode == Mode.MODE_LONG else 6, "the war has its mode's number of rounds")
    turns = Counter((seat, position) for order in orders for position, seat in enumerate(order))
    require_equal(set(turns.values()), {len(orders) // len(seats)}, "all have each position equally often")
    if mode == Mode.MODE_CAMPAIGN:
        require_equal(set(orders), set(permutations(seats)), "each of the six orders comes once")
    if mode == Mode.MODE_ONE_ON_ONE:
        larger = max(seats, key=lambda seat: len(story.board.lands_of(seat)))
        require_equal(orders[0][0], larger, "the player with more lands opens the war")


def _turn(story: EventReader, seat: int, have_repaired: set[int]) -> Reading[None]:
    board = story.board
    targets = board.around(board.lands_of(seat))
    castle = board.castle_of(seat)
    may_repair = board.plots[castle].towers < TOWERS and (story.facts.campaign or seat not in have_repaired)
    prompt = yield from story.prompt(PromptKind.PROMPT_KIND_WAR_TURN, [seat], targets)
    require_equal(prompt.may_repair, may_repair, "repair is offered exactly when it is allowed")
    if not (yield from story.plays(seat)):
        return
    if may_repair and (yield from story.peek()) == "repair_began":
        began = (yield from story.take("repair_began")).repair_began
        require_equal((began.seat, began.land, began.by_lot), (seat, castle, False), "a repair is chosen")
        have_repaired.add(seat)
        yield from _repair(story, seat, castle)
        return
    attack = (yield from story.take("attack_declared")).attack_declared
    require(attack.land in targets, "an attack is on an enemy land that touches the attacker's")
    require_equal(
        (attack.attacker, attack.defender), (seat, board.plots[attack.land].seat), "the owner defends"
    )
    yield from _assault(story, attack)


def _repair(story: EventReader, seat: int, castle: int) -> Reading[None]:
    plot = story.board.plots[castle]
    while plot.towers < TOWERS and (yield from story.plays(seat)):
        if not (yield from story.who_is_right(Stake.STAKE_REPAIR, [seat])):
            return
        yield from story.take("tower_repaired")
        plot.towers += 1
        story.feats[seat]["towers_repaired"] += 1


def _assault(story: EventReader, attack: Attack) -> Reading[None]:
    board, feats = story.board, story.feats[attack.attacker]
    plot = board.plots[attack.land]
    while (yield from story.plays(attack.attacker)) and (yield from _duel(story, attack)):
        if not plot.towers:
            board.capture(attack.attacker, attack.land)
            feats["lands_taken"] += 1
            return
        plot.towers -= 1
        feats["towers_felled"] += 1
        if not plot.towers:
            yield from story.take("castle_fell")
            board.sack(attack.attacker, attack.land)
            feats["castles_taken"] += 1
            return


def _duel(story: EventReader, attack: Attack) -> Reading[bool]:
    """Whether the attacker won. A defender's gain is put on the board."""
    pair = (attack.attacker, attack.defender)
    right = yield from story.who_is_right(Stake.STAKE_DUEL, pair)
    tie_break = len(right) == 2
    winner = min(right, default=None)
    if tie_break:
        best = (yield from story.question(Stake.STAKE_TIE_BREAK, pair)).answers[0]
        winner = best.seat if best.HasField("number") else None
    elif not right and story.facts.campaign:
        winner = attack.defender
    verdict = {attack.attacker: ATTACKER_WINS, attack.defender: DEFENDER_WINS, None: NOTHING_CHANGES}[winner]
    decided = (yield from story.take("duel_decided")).duel_decided
    require_equal(
        DuelVerdict.Name(decided.verdict), DuelVerdict.Name(verdict), "the verdict follows the answers"
    )
    siege = story.board.plots[attack.land].towers > 0
    require_equal((decided.siege, decided.tie_break), (siege, tie_break), "a duel is told as it was fought")
    if tie_break and winner is not None:
        story.feats[winner]["tie_breaks_won"] += 1
    if verdict == DEFENDER_WINS:
        story.board.defend(attack.land, outright=right == {attack.defender})
        story.feats[attack.defender]["lands_defended"] += attack.defender in right
    return verdict == ATTACKER_WINS
