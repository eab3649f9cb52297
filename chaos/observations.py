"""What the players and the saboteur wrote down for themselves. The checker holds the services' records against it."""

from dataclasses import dataclass, field

from quizkeep.api.game.v1.prompt_pb2 import Move
from quizkeep.api.game.v1.view_pb2 import Update


@dataclass
class Diary:
    """One player's match."""

    player_id: str
    match_id: str
    sent: list[Move] = field(default_factory=list)
    receipts: list[tuple[Move, int]] = field(default_factory=list)
    updates: list[Update] = field(default_factory=list)


@dataclass
class Blow:
    """A fault that was dealt. It certainly lasted from `began_ms` to `ended_ms`, in Unix milliseconds."""

    kind: str
    target: str
    began_ms: int = 0
    ended_ms: int = 0
    recovered_ms: int = 0
    match_ids: list[str] = field(default_factory=list)
    """What its target owned, if that was a replica of the match service."""
    lag_ms: int = 0
    """The longest that the links, which share a process with the players, stood still meanwhile."""
    discarded: str = ""
    """The kind of event."""


@dataclass
class Evidence:
    diaries: list[Diary] = field(default_factory=list)
    player_ids: list[str] = field(default_factory=list)
    seated_again: set[str] = field(default_factory=set)
    """Those who got a new match after the last fault."""
    blows: list[Blow] = field(default_factory=list)
    mishaps: list[str] = field(default_factory=list)
    """What no fault excuses: a player who was stopped, or a process that died by itself."""
