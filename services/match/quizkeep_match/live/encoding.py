"""Encodes a committed entry for each seat. An event that all seats see is encoded only once.

Protobuf reads joined bytes as one message, and a nested message is its bytes after a prefix. So nothing is copied
from message to message, which costs several times as much.
"""

import functools
from collections.abc import Iterable, Sequence

from quizkeep.api.game.v1.event_pb2 import Event
from quizkeep.api.game.v1.view_pb2 import Update
from quizkeep.api.match.v1.match_pb2 import PlayResponse
from quizkeep.game import rules

_EVENTS, _UPDATES = Update.EVENTS_FIELD_NUMBER, PlayResponse.UPDATES_FIELD_NUMBER


def responses(
    secrecy: rules.Secrecy, seats: Sequence[rules.Seated], sequence: int, at_ms: int, events: Iterable[Event]
) -> list[bytes]:
    """Return for each seat a `PlayResponse` with its update."""
    updates = [Update(sequence=sequence, at_ms=at_ms).SerializeToString()] * len(seats)
    for event in events:
        if rules.is_public(event):
            encoded = _field(_EVENTS, event.SerializeToString())
            updates = [update + encoded for update in updates]
            continue
        for number, seat in enumerate(seats):
            if shown := secrecy.visible(event, seat):
                updates[number] += _field(_EVENTS, shown.SerializeToString())
    return [_field(_UPDATES, update) for update in updates]


def _field(number: int, message: bytes) -> bytes:
    return _prefix(number, len(message)) + message


@functools.lru_cache(maxsize=4096)
def _prefix(number: int, length: int) -> bytes:
    """Return the tag of a field below 16, and then the length, at seven bits a byte with the lowest first."""
    prefix = [number << 3 | 2]
    while length > 127:
        prefix.append(length & 127 | 128)
        length >>= 7
    return bytes([*prefix, length])
