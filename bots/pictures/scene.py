"""What a picture shows. A screen describes it; `png.py` draws it."""

from dataclasses import dataclass

from bots.wording.figures import Course, Gauge
from engine.cards import Card


@dataclass(frozen=True)
class Face:
    card: Card | None  # None shows the back
    dimmed: bool = False  # cannot be played now
    raised: bool = False  # chosen or queued


@dataclass(frozen=True)
class Spot:
    """A place on the table: a player's card in the trick, their face-up cards, the pile."""

    label: str
    cards: tuple[Face, ...] = ()  # none leaves an empty outline
    note: str = ""  # a short figure under the label, such as a score or a count
    lit: bool = False  # to move, or the thing to look at
    computer: bool = False


@dataclass(frozen=True)
class Layout:
    """A row of spots above the person's hand."""

    ranks: tuple[str, ...]  # the indices from 2 to ace, in the reader's language
    spots: tuple[Spot, ...]
    hand: tuple[Face, ...]


@dataclass(frozen=True)
class Track:
    label: str
    totals: tuple[int, ...]  # after each deal
    computer: bool = False


@dataclass(frozen=True)
class Chart:
    """How the scores grew over a game. The lowest wins."""

    title: str
    tracks: tuple[Track, ...]
    target: int | None


@dataclass(frozen=True)
class OpenSeat:
    label: str
    groups: tuple[tuple[Face, ...], ...]  # a hand, or the cards on the table beside it
    note: str = ""
    computer: bool = False


@dataclass(frozen=True)
class Hands:
    """Everyone's cards, once the deal is over."""

    ranks: tuple[str, ...]
    headings: tuple[str, ...]  # one for each group
    seats: tuple[OpenSeat, ...]


@dataclass(frozen=True)
class Likeness:
    label: str
    portrait: str  # a person's or a club player's; any other name gives a silhouette


@dataclass(frozen=True)
class GameTold:
    title: str
    players: tuple[Likeness, ...]
    result: str


@dataclass(frozen=True)
class Keepsake:
    """A gathering's page of the chronicle. Its lines hold each name between U+2068 and U+2069."""

    ranks: tuple[str, ...]
    title: str
    date: str
    people: tuple[Likeness, ...]
    cards: tuple[Card, ...]  # a few, to lie on the table
    games: tuple[GameTold, ...]  # each makes the picture longer
    more: str  # of the games that are left out
    moments: tuple[str, ...]


@dataclass(frozen=True)
class Gauges:
    """A person's own figures for one game."""

    title: str
    played: str
    gauges: tuple[Gauge, ...]
    course: Course | None
    ends: tuple[str, str]  # of the course: its earlier and its later


@dataclass(frozen=True)
class Stride:
    """One move of a way."""

    cards: tuple[Card, ...]  # none shows a back
    cost: str
    is_shared: bool  # with the reader's way
    is_parting: bool


@dataclass(frozen=True)
class WayDrawn:
    label: str
    computer: bool
    score: str
    chosen: tuple[Stride, ...]  # before the play, if the deal has that
    plays: tuple[Stride, ...]


@dataclass(frozen=True)
class WaysTaken:
    """Through one deal, each below the last, so that a trick lies under the same trick."""

    ranks: tuple[str, ...]
    chosen_heading: str
    ways: tuple[WayDrawn, ...]


Scene = Layout | Chart | Hands | Keepsake | Gauges | WaysTaken
