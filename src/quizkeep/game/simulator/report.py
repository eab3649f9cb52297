"""The text that `quizkeep simulate` prints: what a run covered, or how it failed."""

from collections.abc import Iterator

from google.protobuf.message import Message
from google.protobuf.text_format import MessageToString

from quizkeep.game.simulator.coverage import CASES, Coverage
from quizkeep.game.simulator.match import SimulatedMatch


def coverage_lines(coverage: Coverage, mode: str, seed: int) -> Iterator[str]:
    played = "1 match" if coverage.matches == 1 else f"{coverage.matches:,} matches"
    yield f"{played} of {mode} with seed {seed} broke no rule in {coverage.commands:,} commands."
    cards = (f"{coverage.most_cards[kind]} of {size} {kind}" for kind, size in coverage.deck.items())
    yield f"The most cards used: {', '.join(cards)}."
    yield "\nMatches with"
    for case in CASES:
        yield f"  {case:<24}{coverage.reached[case]:>7,}{coverage.reached[case] / coverage.matches:>8.1%}"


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
