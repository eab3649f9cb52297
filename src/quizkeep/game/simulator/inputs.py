"""Generates a simulated match's inputs: its humans' moves and mistakes, their lost connections, and outages."""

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
    """Plans commands ahead, and returns them in the order of their times."""

    def __init__(self, facts: Facts, style: Style, rng: Random, opened_ms: int) -> None:
        self._facts, self._style, self._rng = facts, style, rng
        self._plans: list[tuple[int, int, Command]] = []
        self._order = count()
        self._now_ms = opened_ms
        self._connected: set[int] = set()
        self._last_prompt = 0
        self._touching = {land.id: set(land.neighbours) for land in facts.setup.map.lands}
        for seat in sorted(facts.humans):
            is_late = rng.random() < style.disruptions
            self._plan(rng.choice((14_999, 40_000, 900_000)) if is_late else 500, Command(connect=seat))
        if rng.random() < style.disruptions:
            self._disruption()

    def next_ms(self) -> int | None:
        return self._plans[0][0] if self._plans else None

    def take(self, now_ms: int) -> Command | None:
        """Return the next planned command, or None if it no longer makes sense."""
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
                self._begin_outage(command)
        return command

    def react(self) -> None:
        """Plan the commands that follow from a new prompt."""
        prompt, rng = self._facts.prompt, self._rng
        if prompt is None or prompt.id == self._last_prompt:
            return
        self._last_prompt, self._now_ms = prompt.id, self._facts.now_ms
        for seat in sorted(self._facts.humans.intersection(prompt.seats)):
            move = self._move(prompt, seat)
            move.prompt_id = prompt.id
            if rng.random() < self._style.mistakes:
                self._mistake(prompt, seat, move)
            else:
                # Few distinct times, so that equal answers are often ranked by lot.
                self._act(rng.choice((2_000, 2_000, rng.randrange(1_000, 9_000))), seat, move)
            for hint in self._facts.usable_hints(seat):
                if rng.random() < 0.2:  # now and then both, of which only the first may work
                    self._act(rng.randrange(1_000), seat, Move(prompt_id=prompt.id, hint=hint))
        in_final_tie = prompt.stake == Stake.STAKE_FINAL_TIE
        if rng.random() < (self._style.final_tie_disruptions if in_final_tie else self._style.disruptions):
            self._disruption()

    def _plan(self, after_ms: int, command: Command) -> None:
        heapq.heappush(self._plans, (self._now_ms + after_ms, next(self._order), command))

    def _act(self, after_ms: int, seat: int, move: Move) -> None:
        round_trip_ms, send_delay_ms = self._rng.choice(((0, 0), (0, 0), (40, 3), (120, 20), (2_000, 0)))
        act = Command.Act(seat=seat, move=move, round_trip_ms=round_trip_ms, send_delay_ms=send_delay_ms)
        self._plan(after_ms, Command(act=act))

    def _move(self, prompt: Prompt, seat: int) -> Move:
        facts, rng = self._facts, self._rng
        if prompt.kind == PromptKind.PROMPT_KIND_CHOICE:
            miss = rng.randint(1, 3) if self._style.aim(facts, prompt, seat, rng) else 0
            return Move(option=(facts.card.right_option + miss) % 4)
        if prompt.kind == PromptKind.PROMPT_KIND_NUMERIC:
            miss = self._style.aim(facts, prompt, seat, rng) * rng.choice((-1, 1))
            return Move(number=facts.card.right_number + miss)
        castles = [held for held in facts.holdings.values() if held.towers]
        if prompt.may_repair and any(c.seat == seat and c.towers <= self._style.repairs_at for c in castles):
            return Move(repair=Move.Repair())
        lands = list(prompt.lands)
        rng.shuffle(lands)
        if self._style.seeks_castles:
            # The strongest castle, and of those the least defended; before the war, a land beside one.
            rivals = {held.land: (held.towers, -held.bonus) for held in castles if held.seat != seat}
            lands.sort(key=lambda land: (rivals.get(land, (0, 0)), len(self._touching[land] & rivals.keys())))
        elif prompt.kind == PromptKind.PROMPT_KIND_WAR_TURN and rng.random() < 0.6:
            # Fighting over the same lands takes their prices to the cap.
            lands.sort(key=lambda land: 0 if facts.holdings[land].towers else facts.holdings[land].price)
        return Move(land=lands[-1])

    def _mistake(self, prompt: Prompt, seat: int, move: Move) -> None:
        rng = self._rng
        match rng.choice(("silent", "late", "repeated", "stray", "stray")):
            case "late":
                by_ms = rng.choice((-1, 0, 1, 30, 100, 149, 151, 400, 5_000))
                self._act(prompt.deadline_ms - self._now_ms + by_ms, seat, move)
            case "repeated":
                self._act(1_500, seat, move)
                self._act(rng.choice((1_500, 1_600, 6_000)), seat, move)
            case "stray":
                self._act(rng.randrange(1_000, 5_000), seat, move)
                for _ in range(5):
                    anyone = rng.choice(sorted(self._facts.humans))
                    self._act(rng.randrange(3_000), anyone, self._stray_move(prompt))

    def _stray_move(self, prompt: Prompt) -> Move:
        """Return a random move. Most are illegal, and the referee knows which."""
        rng = self._rng
        move = rng.choice(
            (
                Move(land=rng.randint(-1, 16)),
                Move(option=rng.randint(-1, 4)),
                Move(number=rng.choice((0, _LARGEST, -_LARGEST, _LARGEST + 1, -(2**63)))),
                Move(hint=rng.choice((*Hint.values(), Hint.ValueType(9)))),
                Move(repair=Move.Repair()),
                Move(),
            )
        )
        move.prompt_id = prompt.id + rng.choice((0, 0, 0, 0, -1, 1))
        return move

    def _disruption(self) -> None:
        rng, humans = self._rng, sorted(self._facts.humans)
        after_ms = rng.randrange(rng.choice((2_000, 7_000, 21_000)))
        match rng.choices(("drop", "drop all", "outage", "resign", "abort"), (35, 15, 35, 14, 1))[0]:
            case "drop":
                self._drop(rng.choice(humans), after_ms, rng.choice((300, 9_000, 119_999, 121_000)))
            case "drop all":
                away_ms = rng.choice((3_000, 3_000, 50_000, 200_000, 590_000, 700_000))
                for seat in humans:
                    self._drop(seat, after_ms + rng.choice((0, 0, 700, 2_000, 2_001)), away_ms)
            case "outage":
                cause = rng.choice((OutageCause.OUTAGE_CAUSE_TAKEOVER, OutageCause.OUTAGE_CAUSE_STALL))
                self._plan(after_ms, Command(outage=Command.Outage(cause=cause)))
            case "resign":
                self._act(after_ms, rng.choice(humans), Move(resign=Move.Resign()))
            case "abort":
                self._plan(after_ms, Command(abort=AbortReason.ABORT_REASON_OPERATOR))

    def _drop(self, seat: int, after_ms: int, away_ms: int) -> None:
        self._plan(after_ms, Command(disconnect=seat))
        self._plan(after_ms + away_ms, Command(connect=seat))

    def _begin_outage(self, command: Command) -> None:
        command.outage.since_ms = command.at_ms
        command.at_ms = self._now_ms = command.at_ms + self._rng.choice((1_100, 8_000, 130_000, 3_600_000))
        if command.outage.cause == OutageCause.OUTAGE_CAUSE_TAKEOVER:
            for seat in sorted(self._connected):
                self._plan(self._rng.choice((0, 800, 800, 20_000, 150_000)), Command(connect=seat))
            self._connected.clear()
