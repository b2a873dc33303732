"""What the page is sent of a table. Cards and moves are written as in records, seats as numbers.

`static/wire.js` has the same shapes for the page's type checker.
"""

from typing import Literal, TypedDict

from engine.game import Level, Options, Scores
from engine.table.model import Pace, Phase

# What the reader may do now, beside a move.
May = Literal[
    "join", "decline", "arrange", "start", "keep", "next", "hint", "away", "back", "tea", "end-tea",
    "end", "leave", "gesture", "talk", "words", "again",
    "review",
]  # fmt: skip


class Seat(TypedDict):
    name: str
    club: bool
    former: str  # the person who left this seat, if one did
    authority: int  # in a lobby
    absent: bool  # they have yet to see the table, and may be replaced
    away: bool
    ready: bool
    wants_end: bool
    muted: bool
    deadline: float | None


class Event(TypedDict, total=False):
    """A move as everyone saw it. The first six are always there."""

    number: int
    seat: int
    verb: str
    by: str  # "you", "for-you" or "other"
    cards: list[str]
    name: str  # of whoever really made it
    taker: int  # who then got the trick or the pile
    points: int
    swept: int  # how many cards were taken or burnt
    burnt: bool
    out: bool
    under: str  # the card that a turned one was too low for, or that topped a taken pile
    cause: Literal["unbeaten", "on-top", "last-card"]  # of taking the pile
    moment: Literal["queen", "moon"]
    idle: bool  # played out once nothing was left to play for


class Place(TypedDict):
    """What lies before a seat."""

    held: int
    up: list[str]
    down: list[int]
    points: int


class Lying(TypedDict):
    card: str
    seat: int | None  # whose it was, in a trick


class Board(TypedDict):
    caption: str
    places: list[Place]
    centre: list[Lying]  # the trick, or the top of the pile
    pile: int | None  # None in a game of tricks
    stock: int
    needs: str | None
    passing_to: int | None
    received: list[str]
    events: list[Event]  # since the reader's last move, and at least the latest few


class Turn(TypedDict):
    """The reader's own next decision."""

    ask: str
    notes: list[str]
    choose: int  # how many cards make up the move; 0 unless it is put together card by card
    chosen: list[str]
    hint: list[str]
    may_queue: list[str]
    queued: str
    is_needed: bool  # False too while the move is about to be made for them


class Offer(TypedDict):
    label: str
    on: bool
    options: Options


class Lobby(TypedDict):
    author: int | None
    capacity: int
    club_players: int
    club_player_counts: list[int]
    offers: list[Offer]
    turn_choices: list[float]
    fill_at: float | None
    invited: list[str]
    declined: list[str]


class Link(TypedDict):
    title: str
    url: str


class Said(TypedDict):
    seat: int | None  # None once they have left
    name: str
    text: str
    gesture: bool
    at: float


class Word(TypedDict):
    seat: int | None
    name: str
    to: str
    text: str


class Summary(TypedDict):
    """Of a deal, or of the game."""

    headline: str
    story: list[str]
    moments: list[str]


class View(TypedDict):
    code: str
    version: int
    phase: Phase
    seat: int | None
    decision: int
    hand: list[str]
    legal: list[str]
    scores: Scores
    results: tuple[Scores, ...]
    keeps_tally: bool  # the scores are rounds lost
    losses_of_the_gone: list[tuple[str, int]]
    game: str
    title: str
    pace: Pace
    level: Level
    options: Options
    turn_seconds: float
    now: float
    deal: int  # counted from 1; 0 before the first
    moves: int  # in this deal
    seen: int  # of those, how many came before the reader's own last one
    to_move: tuple[int, ...]
    seats: list[Seat]
    may: list[May]
    notes: list[str]
    announcement: str  # the week's, for someone seated
    announced_at: float  # the same words may be announced again
    talk: list[Said]
    can_be_called: bool
    timed_out: bool  # why the reader is away, if they are
    about: list[str]  # the options and the pace, in a lobby and for an onlooker
    invite: list[Link]  # the page's own first
    invite_note: str
    lobby: Lobby | None
    board: Board | None
    turn: Turn | None
    summary: Summary | None
    next_deal_at: float | None
    words: list[Word]


class OpenPlace(TypedDict):
    groups: list[list[str]]  # the hand, then any face-up and face-down cards
    points: int


class Position(TypedDict):
    """Of a deal whose cards lie open."""

    names: list[str]
    places: list[OpenPlace]
    centre: list[Lying]
    pile: int | None
    stock: int
    to_move: int | None
    told: str  # the move that led here


class Alternative(TypedDict):
    move: str
    cards: list[str]
    label: str


class Retry(TypedDict):
    """Either whole moves, or so many cards to choose for a verb."""

    moves: list[Alternative]
    verb: str
    among: list[str]
    choose: int


class Decision(TypedDict):
    number: int  # of the move, and so of the position before it
    mark: str
    title: str
    faced: str
    played: str
    cards: list[str]
    answer: list[str]
    best: list[str]
    retry: Retry | None


class Review(TypedDict):
    state: Literal["ready", "waiting", "delayed"]
    title: str
    seat: int
    notes: list[str]
    positions: list[Position]
    decisions: list[Decision]
    told: list[int]  # the decisions that are worth a look
    first_play: int  # the moves before it were made in secret
    neighbours: list[int]
    may_show: bool
