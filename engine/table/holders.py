"""Who held a seat when, and who really made a move. All of this is stored, by position."""

from collections.abc import Iterable
from enum import StrEnum
from typing import NamedTuple

from engine.game import Move


class Source(StrEnum):
    """Where a move came from."""

    PRESSED = "pressed"
    QUEUED = "queued"
    FORCED = "forced"
    TIMEOUT = "timeout"
    CLUB = "club"

    @property
    def is_club_players(self) -> bool:
        return self in BY_CLUB_PLAYERS


BY_CLUB_PLAYERS = (Source.TIMEOUT, Source.CLUB)


class Made(NamedTuple):
    move: Move
    source: Source


class Holder(NamedTuple):
    person: int | None
    club_name: int = 0  # which club player it is, when it is no person

    @property
    def key(self) -> str:
        """In a tally."""
        return f"club {self.club_name}" if self.person is None else str(self.person)

    @staticmethod
    def of_key(key: str) -> "Holder":
        return Holder(int(key)) if key.isdigit() else Holder(None, int(key.split()[1]))


class Handover(NamedTuple):
    """The seat was `former`'s until this move of this deal, both counted from 0."""

    deal: int
    move: int
    seat: int
    former: Holder


def former_holder(handovers: Iterable[Handover], seat: int, deal: int, move: int) -> Holder | None:
    """Who had the seat at that move; None if it was whoever has it now."""
    later = (h.former for h in handovers if h.seat == seat and (deal, move) < (h.deal, h.move))
    return next(later, None)
