"""All that happens to a match from outside: its humans' moves and blunders, their networks, outages."""

import heapq
from itertools import count
from random import Random

from quizkeep.api.game.v1.command_pb2 import Command
from quizkeep.api.game.v1.event_pb2 import AbortReason, OutageCause
from quizkeep.api.game.v1.prompt_pb2 import Hint, Move, Prompt, PromptKind, Stake
from quizkeep.game.simulator.play_styles import Style
from quizkeep.game.simulator.referee import Facts

_LARGEST = 10**15


class InputGenerator:
    """Plans commands ahead, and hands them over in the order of their times."""

    def __init__(self, facts: Facts, style: Style, chance: Random, opened_ms: int) -> None:
        self._facts, self._style, self._chance = facts, style, chance
        self._plans: list[tuple[int, int, Command]] = []
        self._order = count()
        self._now_ms = opened_ms
        self._connected: set[int] = set()
        self._last_prompt = 0
        self._touching = {land.id: set(land.neighbours) for land in facts.setup.map.lands}
        for seat in sorted(facts.humans):
            tardy = chance.random() < style.mishaps
            self._plan(chance.choice((14_999, 40_000, 900_000)) if tardy else 500, Command(connect=seat))
        if chance.random() < style.mishaps:
            self._mishap()

    def next_ms(self) -> int | None:
        return self._plans[0][0] if self._plans else None

    def take(self, now_ms: int) -> Command | None:
        """The next plan, or None if events have overtaken it."""
        at_ms, _, command = heapq.heappop(self._plans)
        command.at_ms = self._now_ms = max(at_ms, now_ms)
        match command.WhichOneof("kind"):
            case "connect":
                if command.connect in self._connected:
                    return None
                self._connected.add(command.connect)
            case "disconnect":
                if command.disconnect not in self._connected:
                    return None
                self._connected.remove(command.disconnect)
            case "outage":
                self._go_down(command)
        return command

    def react(self) -> None:
        """Plans what follows from a new prompt."""
        prompt, chance = self._facts.prompt, self._chance
        if prompt is None or prompt.id == self._last_prompt:
            return
        self._last_prompt, self._now_ms = prompt.id, self._facts.now_ms
        for seat in sorted(self._facts.humans.intersection(prompt.seats)):
            move = self._move(prompt, seat)
            move.prompt_id = prompt.id
            if chance.random() < self._style.blunders:
                self._blunder(prompt, seat, move)
            else:
                # Few distinct times, so that equal answers often fall to the lot.
                self._act(chance.choice((2_000, 2_000, chance.randrange(1_000, 9_000))), seat, move)
            for hint in self._facts.usable_hints(seat):
                if chance.random() < 0.2:  # now and then both, of which only the first may work
                    self._act(chance.randrange(1_000), seat, Move(prompt_id=prompt.id, hint=hint))
        in_final_tie = prompt.stake == Stake.STAKE_FINAL_TIE
        if chance.random() < (self._style.late_mishaps if in_final_tie else self._style.mishaps):
            self._mishap()

    def _plan(self, after_ms: int, command: Command) -> None:
        heapq.heappush(self._plans, (self._now_ms + after_ms, next(self._order), command))

    def _act(self, after_ms: int, seat: int, move: Move) -> None:
        round_trip_ms, send_delay_ms = self._chance.choice(((0, 0), (0, 0), (40, 3), (120, 20), (2_000, 0)))
        act = Command.Act(seat=seat, move=move, round_trip_ms=round_trip_ms, send_delay_ms=send_delay_ms)
        self._plan(after_ms, Command(act=act))

    def _move(self, prompt: Prompt, seat: int) -> Move:
        facts, chance = self._facts, self._chance
        if prompt.kind == PromptKind.PROMPT_KIND_CHOICE:
            miss = chance.randint(1, 3) if self._style.aim(facts, prompt, seat, chance) else 0
            return Move(option=(facts.card.right_option + miss) % 4)
        if prompt.kind == PromptKind.PROMPT_KIND_NUMERIC:
            miss = self._style.aim(facts, prompt, seat, chance) * chance.choice((-1, 1))
            return Move(number=facts.card.right_number + miss)
        castles = [held for held in facts.holdings.values() if held.towers]
        if prompt.may_repair and any(c.seat == seat and c.towers <= self._style.repairs_at for c in castles):
            return Move(repair=Move.Repair())
        lands = list(prompt.lands)
        chance.shuffle(lands)
        if self._style.seeks_castles:
            # The strongest castle, and of those the least defended; before the war, a land beside one.
            rivals = {held.land: (held.towers, -held.bonus) for held in castles if held.seat != seat}
            lands.sort(key=lambda land: (rivals.get(land, (0, 0)), len(self._touching[land] & rivals.keys())))
        elif prompt.kind == PromptKind.PROMPT_KIND_WAR_TURN and chance.random() < 0.6:
            # Fighting over the same lands takes their prices to the cap.
            lands.sort(key=lambda land: 0 if facts.holdings[land].towers else facts.holdings[land].price)
        return Move(land=lands[-1])

    def _blunder(self, prompt: Prompt, seat: int, move: Move) -> None:
        chance = self._chance
        match chance.choice(("silent", "late", "repeated", "stray", "stray")):
            case "late":
                by_ms = chance.choice((-1, 0, 1, 30, 100, 149, 151, 400, 5_000))
                self._act(prompt.deadline_ms - self._now_ms + by_ms, seat, move)
            case "repeated":
                self._act(1_500, seat, move)
                self._act(chance.choice((1_500, 1_600, 6_000)), seat, move)
            case "stray":
                self._act(chance.randrange(1_000, 5_000), seat, move)
                for _ in range(5):
                    anyone = chance.choice(sorted(self._facts.humans))
                    self._act(chance.randrange(3_000), anyone, self._stray_move(prompt))

    def _stray_move(self, prompt: Prompt) -> Move:
        """Any move at all: most are illegal, and the referee knows which."""
        chance = self._chance
        move = chance.choice(
            (
                Move(land=chance.randint(-1, 16)),
                Move(option=chance.randint(-1, 4)),
                Move(number=chance.choice((0, _LARGEST, -_LARGEST, _LARGEST + 1, -(2**63)))),
                Move(hint=chance.choice((*Hint.values(), Hint.ValueType(9)))),
                Move(repair=Move.Repair()),
                Move(),
            )
        )
        move.prompt_id = prompt.id + chance.choice((0, 0, 0, 0, -1, 1))
        return move

    def _mishap(self) -> None:
        chance, humans = self._chance, sorted(self._facts.humans)
        after_ms = chance.randrange(chance.choice((2_000, 7_000, 21_000)))
        match chance.choices(("drop", "drop all", "outage", "resign", "abort"), (35, 15, 35, 14, 1))[0]:
            case "drop":
                self._drop(chance.choice(humans), after_ms, chance.choice((300, 9_000, 119_999, 121_000)))
            case "drop all":
                away_ms = chance.choice((3_000, 3_000, 50_000, 200_000, 590_000, 700_000))
                for seat in humans:
                    self._drop(seat, after_ms + chance.choice((0, 0, 700, 2_000, 2_001)), away_ms)
            case "outage":
                cause = chance.choice((OutageCause.OUTAGE_CAUSE_TAKEOVER, OutageCause.OUTAGE_CAUSE_STALL))
                self._plan(after_ms, Command(outage=Command.Outage(cause=cause)))
            case "resign":
                self._act(after_ms, chance.choice(humans), Move(resign=Move.Resign()))
            case "abort":
                self._plan(after_ms, Command(abort=AbortReason.ABORT_REASON_OPERATOR))

    def _drop(self, seat: int, after_ms: int, away_ms: int) -> None:
        self._plan(after_ms, Command(disconnect=seat))
        self._plan(after_ms + away_ms, Command(connect=seat))

    def _go_down(self, command: Command) -> None:
        command.outage.since_ms = command.at_ms
        command.at_ms = self._now_ms = command.at_ms + self._chance.choice((1_100, 8_000, 130_000, 3_600_000))
        if command.outage.cause == OutageCause.OUTAGE_CAUSE_TAKEOVER:
            for seat in sorted(self._connected):
                self._plan(self._chance.choice((0, 800, 800, 20_000, 150_000)), Command(connect=seat))
            self._connected.clear()
