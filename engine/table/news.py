"""What happened in a step. Who is told of it, and how, is not the table's business."""

from collections.abc import Mapping
from dataclasses import dataclass

from engine.cards import Cards
from engine.game import Move, Scores
from engine.table.holders import Source


class News:
    """One thing that happened."""


@dataclass(frozen=True)
class Joined(News):
    """Someone sat down in a lobby that still waits for more."""

    person: int


@dataclass(frozen=True)
class Removed(News):
    person: int


@dataclass(frozen=True)
class Dealt(News):
    deal: int
    deck: Cards


@dataclass(frozen=True)
class Asked(News):
    """The table has begun to wait for this person."""

    person: int
    decision: int


@dataclass(frozen=True)
class Called(News):
    """A live turn has waited long enough for its person to be looking elsewhere."""

    person: int
    decision: int


@dataclass(frozen=True)
class Reminded(News):
    person: int
    decision: int


@dataclass(frozen=True)
class Nudged(News):
    """By a friend, even if the move is about to be made for them."""

    person: int
    decision: int


@dataclass(frozen=True)
class DeadlineMoved(News):
    person: int | None  # None for every time at the table


@dataclass(frozen=True)
class TimedOut(News):
    person: int
    move: Move  # made for them
    away: bool  # and a club player now keeps their seat


@dataclass(frozen=True)
class Moved(News):
    deal: int
    number: int
    move: Move
    source: Source


@dataclass(frozen=True)
class Scored(News):
    deal: int
    result: Scores


@dataclass(frozen=True)
class DealOver(News):
    """And it was not the last."""

    deal: int
    seen: Mapping[int, int]  # for each person present, its moves before they last played


@dataclass(frozen=True)
class Missed(News):
    """These deals ended while the person was away or out of reach, which they no longer are."""

    person: int
    deals: range
    seen: int  # of the first one's moves


@dataclass(frozen=True)
class Finished(News):
    at: float


@dataclass(frozen=True)
class Warned(News):
    """The table will close unless someone does something."""


@dataclass(frozen=True)
class Resumed(News):
    """Someone has come to a paused game, so club players go on for those who are still away."""


@dataclass(frozen=True)
class WentOnHoliday(News):
    """Or has given it another date."""

    person: int


@dataclass(frozen=True)
class Stopped(News):
    """By an admin."""


@dataclass(frozen=True)
class Restored(News):
    """The table stands as it did at a backup."""
