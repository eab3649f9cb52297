"""Who sits at a table."""

from collections.abc import Iterable

from quizkeep.api.game.v1.setup_pb2 import Seat


def humans(seats: Iterable[Seat]) -> dict[str, int]:
    """Return each human's player id with their seat's number, in the order of the seats. Bots are left out."""
    return {seat.player_id: number for number, seat in enumerate(seats) if seat.player_id}
