"""A small language for positions and moves. Every test is played on this map:

     1   2   3   4   5
     6   7   8   9  10
    11  12  13  14  15

Lands touch those beside, above and below them.
"""

import contextlib
import re
from contextlib import contextmanager
from typing import NamedTuple

import pytest

from quizkeep.api.common.v1.reason_pb2 import Reason
from quizkeep.api.game.v1.command_pb2 import Command
from quizkeep.api.game.v1.deck_pb2 import Card, Deck, Wording
from quizkeep.api.game.v1.event_pb2 import PHASE_WAR, Event, Holding, OutageCause
from quizkeep.api.game.v1.prompt_pb2 import PROMPT_KIND_CHOICE, Move
from quizkeep.api.game.v1.setup_pb2 import MODE_CAMPAIGN, MODE_ONE_ON_ONE, MODE_SHORT, GameMap, Seat, Setup
from quizkeep.api.game.v1.view_pb2 import Update, View
from quizkeep.game.rulebook import load_settings
from quizkeep.game.rules import (
    IllegalCommand,
    Seated,
    Secrecy,
    advance,
    deck_size,
    due_at_ms,
    fold,
    open_match,
    seat_count,
    step,
)
from quizkeep.game.rules.bots import next_command

RED, BLUE, GREEN = 0, 1, 2
SEATS = {"red": RED, "blue": BLUE, "green": GREEN}
RIGHT, WRONG = 2, 0  # options of every choice question
EXACT = 100  # the answer to every numeric question
T0 = 1_000_000
SETTINGS = load_settings()


def grid_of(lands):
    grid = GameMap(id="grid")
    for land in range(1, lands + 1):
        beside = [other for other in (land - 1, land + 1) if (other - 1) // 5 == (land - 1) // 5]
        grid.lands.add(id=land, neighbours=[n for n in (land - 5, *beside, land + 5) if 1 <= n <= lands])
    return grid


def _deck(choice, numeric):
    def card(name, options=(), **key):
        wordings = {tongue: Wording(text=f"{name} in {tongue}?", options=options) for tongue in ("en", "ro")}
        return Card(question_id=name, wordings=wordings, **key)

    votes = [10, 15, 70, 5]
    return Deck(
        choice=[
            card(f"c{n}", list("abcd"), right_option=RIGHT, audience_percents=votes) for n in range(choice)
        ],
        numeric=[card(f"n{n}", right_number=EXACT) for n in range(numeric)],
    )


GRID = grid_of(15)


def setup(mode=MODE_SHORT, *, seed=0, bots=None, lands=15, game_map=None, **changes):
    """`bots` gives levels by seat; `game_map` replaces the grid; `changes` are merged into the settings."""
    bots = bots or {}
    seats = [
        Seat(bot_level=bots[seat]) if seat in bots else Seat(player_id=name, language="ro" if seat else "en")
        for name, seat in list(SEATS.items())[: seat_count(mode)]
    ]
    made = Setup(
        mode=mode,
        seats=seats,
        settings=SETTINGS,
        map=game_map or grid_of(lands),
        seed=f"secret seed {seed}".encode(),
    )
    for key, value in changes.items():
        *table, name = key.split("__")
        setattr(getattr(made.settings, table[0]) if table else made.settings, name, value)
    made.deck.CopyFrom(_deck(*deck_size(mode, made.settings, lands)))
    return made


class Land(NamedTuple):
    seat: int
    worth: int
    price: int


class Game:
    def __init__(self, state, log):
        self.state, self.log, self.now = state, log, T0

    def send(self, **command):
        self.state, self.news = step(self.state, Command(at_ms=self.now, **command))
        self.log += self.news
        return self

    @contextlib.contextmanager
    def changing_the_deck(self):
        yield self.log[0].opened.setup.deck
        self.state = fold(self.log)

    def connect(self, *seats):
        for seat in seats:
            self.send(connect=seat)
        return self

    def disconnect(self, *seats):
        for seat in seats:
            self.send(disconnect=seat)
        return self

    def outage(self, length_ms, cause="STALL", overlap_ms=0):
        outage = {"since_ms": self.now - overlap_ms, "cause": OutageCause.Value(f"OUTAGE_CAUSE_{cause}")}
        self.now += length_ms
        return self.send(outage=outage)

    def wait(self, length_ms):
        """Let time pass, with a tick whenever one is due."""
        until = self.now + length_ms
        while (due := due_at_ms(self.state)) is not None and due <= until:
            self.time_out()
        self.now = until
        return self

    def time_out(self):
        self.now = max(self.now, due_at_ms(self.state))
        return self.send(tick={})

    def skip_pause(self):
        """Wait until any pause has ended."""
        while not self.prompt and not self.state.over:
            self.time_out()
        return self

    def move(self, seat, *, prompt_id=None, round_trip_ms=0, send_delay_ms=0, **move):
        move = Move(prompt_id=prompt_id or self.state.prompt_count, **move)
        act = Command.Act(seat=seat, move=move, round_trip_ms=round_trip_ms, send_delay_ms=send_delay_ms)
        return self.send(act=act)

    def pick(self, land=None):
        """Whoever is asked names a land, by default the first on offer."""
        return self.move(self.mover, land=self.prompt.lands[0] if land is None else land)

    attack = pick

    def repair(self):
        return self.move(self.mover, repair={})

    def resign(self, seat):
        return self.move(seat, resign={})

    def answers(self, **answers):
        """Give these answers, a tenth of a second apart, and play on to the next prompt. The others stay silent."""
        prompt = self.prompt
        field = "option" if prompt.kind == PROMPT_KIND_CHOICE else "number"
        for name, answer in answers.items():
            self.wait(100).move(SEATS[name], **{field: answer})
        while self.prompt == prompt:
            self.time_out()
        return self.skip_pause()

    def pass_turns(self, count=1):
        """Play war turns in which nothing changes."""
        for _ in range(count):
            self.attack().answers()
        return self

    def play_until(self, done=lambda game: False):
        """Play on until the condition holds. Bots move, and humans let every timer run out."""
        while not self.state.over and not done(self):
            command = next_command(self.state)
            if command and command.at_ms <= due_at_ms(self.state):
                self.now = max(self.now, command.at_ms)
                self.send(act=command.act)
            else:
                self.time_out()
        return self

    def play_to(self, phase):
        return self.play_until(lambda game: game.state.phase == phase)

    @property
    def prompt(self):
        return self.state.prompt

    @property
    def mover(self):
        [seat] = self.prompt.seats
        return seat

    @property
    def scores(self):
        return list(self.state.scores)

    @property
    def places(self):
        return [standing.seat for standing in self.last("finished").standings]

    def standing(self, seat):
        return self.last("finished").standings[self.places.index(seat)]

    def holding(self, land):
        return self.state.board.holdings[land]

    def land(self, land):
        holding = self.holding(land)
        return Land(holding.seat, holding.worth, holding.price)

    def lands_of(self, seat):
        return sorted(holding.land for holding in self.state.board.held_by(seat))

    def every(self, kind):
        return [getattr(event, kind) for event in self.log if event.HasField(kind)]

    def last(self, kind):
        return self.every(kind)[-1]

    def ranking(self):
        return [answer.seat for answer in self.last("question_closed").answers]

    def seen_by(self, seat):
        return Secrecy.after(self.log).seen(self.log, Seated(seat))

    def view(self, seat):
        view = View(seat=seat)
        advance(view, Update(events=self.seen_by(seat)))
        return view

    @contextmanager
    def refuses(self, reason):
        with pytest.raises(IllegalCommand) as refusal:
            yield
        assert Reason.Name(refusal.value.reason) == f"REASON_{reason}"


def opened(mode=MODE_SHORT, **options):
    """A match that waits for its players."""
    return Game(*open_match(setup(mode, **options), T0))


def started(mode=MODE_SHORT, **options):
    game = opened(mode, **options)
    return game.connect(*game.state.humans_playing())


def position(phase, mode=MODE_SHORT, *, red, blue, green="", order=(), round=0, rest=None, **options):
    """A match at the start of a round, in which the lands not named are free or belong to the seat `rest`.

    "castle:1/2 2 3@250 ruins:4" is a castle with two towers on land 1, land 2 as it was picked, land 3 at
    250, and ruins on land 4. The position is made of events, as any state is.
    """
    game = opened(mode, **options)
    owned = {
        holding.land: holding
        for seat, lands in enumerate((red, blue, green))
        for holding in (_holding(mode, seat, word) for word in lands.split())
    }
    if rest is not None:
        owned = {land: _holding(mode, rest, str(land)) for land in range(1, 16)} | owned
    scores = [sum(land.worth for land in owned.values() if land.seat == seat) for seat in game.state.seats]
    humans = game.state.humans_playing()
    log = [
        game.log[0],
        *(Event(presence_changed={"seat": seat, "connected": True}) for seat in humans),
        Event(started={}, holdings=owned.values(), scores=scores),
        Event(phase_began={"phase": phase, "rounds": [{"seats": seats} for seats in order]}),
        *([Event(round_began={"round": round})] if round else []),
        Event(paused={"since_ms": T0 - game.state.setup.settings.timers.result_ms, "until_ms": T0}),
    ]
    return Game(fold(log), log).skip_pause()


def war(mode=MODE_SHORT, *, red="castle:1 2 6 7", blue="castle:5 3 4 10", green="castle:13", **options):
    """A war in which red, blue and green move in that order. The last seat has the lands not named."""
    seats = range(seat_count(mode))
    green = "" if mode == MODE_ONE_ON_ONE else green
    options = {"order": [seats] * 6, "round": 1, "rest": seats[-1]} | options
    return position(PHASE_WAR, mode, red=red, blue=blue, green=green, **options)


def _holding(mode, seat, word):
    kind, land, towers, value = re.fullmatch(r"(?:(castle|ruins):)?(\d+)(?:/(\d))?(?:@(\d+))?", word).groups()
    worth = int(value or (1000 if kind else 200))
    price = 400 if mode == MODE_CAMPAIGN and kind != "castle" else worth
    towers = int(towers or 3) if kind == "castle" else 0
    return Holding(land=int(land), seat=seat, worth=worth, price=price, towers=towers, ruins=kind == "ruins")
