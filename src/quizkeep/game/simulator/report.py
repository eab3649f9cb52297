"""Tells what a run reached, or how it failed."""

from collections.abc import Iterator

from google.protobuf.message import Message
from google.protobuf.text_format import MessageToString

from quizkeep.game.simulator.coverage import CASES, Coverage
from quizkeep.game.simulator.match import SimulatedMatch


def coverage_lines(tally: Coverage, mode: str, seed: int) -> Iterator[str]:
    played = "1 match" if tally.matches == 1 else f"{tally.matches:,} matches"
    yield f"{played} of {mode} with seed {seed} broke no rule in {tally.commands:,} commands."
    cards = (f"{tally.most_cards[kind]} of {size} {kind}" for kind, size in tally.deck.items())
    yield f"The most cards used: {', '.join(cards)}."
    yield "\nMatches with"
    for case in CASES:
        yield f"  {case:<24}{tally.reached[case]:>7,}{tally.reached[case] / tally.matches:>8.1%}"


def match_lines(match: SimulatedMatch) -> Iterator[str]:
    yield f"Style: {match.style_name}. Map: {match.setup.map.id}."
    for number, seat in enumerate(match.setup.seats):
        yield f"Seat {number}: {_line(seat)}"
    for sequence, (command, events) in enumerate(match.log[1:], 2):
        yield f"{sequence:>4}  {_line(command)}"
        yield from (f"        {_line(event)}" for event in events)
    yield f"Last command: {_line(match.last_command)}"


def _line(message: Message) -> str:
    return MessageToString(message, as_one_line=True, use_short_repeated_primitives=True)
