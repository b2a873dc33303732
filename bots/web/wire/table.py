"""A table, as the page is sent it."""

from collections.abc import Sequence
from typing import TypedDict

from bots.wording.table.story import Glyph
from engine.game import Level, Scores
from engine.options import Options, OptionValue
from engine.table.model import Pace, Phase, Purpose
from engine.table.offers import Offer
from engine.zones import ShiftKind, ZoneKind


class Seat(TypedDict):
    name: str
    portrait: str
    club: bool
    former: str  # the person who left this seat, if one did
    authority: int  # in a lobby
    absent: bool  # they have yet to see the table, and may be replaced
    away: bool
    ready: bool
    wants_end: bool
    holiday_until: str | None  # a date
    has_stand_in: bool  # until then
    wants_stand_in: bool
    nudged: bool  # in this turn
    deadline: float | None


class Bystander(TypedDict):
    """Someone with no seat here."""

    person: int
    name: str
    portrait: str


class TableWatcher(Bystander):
    next: bool


class Zone(TypedDict):
    kind: ZoneKind
    seat: int | None
    size: int
    cards: list[str]
    slots: tuple[int, ...]
    points: int
    marked: list[str]


class Shift(TypedDict):
    kind: ShiftKind
    source: str  # zones, by their keys
    target: str
    size: int
    cards: list[str]
    slot: int | None
    points: int
    moment: str
    banner: str


class Event(TypedDict):
    number: int
    seat: int
    shifts: list[Shift]
    told: str
    outcome: str
    out: bool
    idle: bool
    swing: Scores  # points beyond its shifts', as for a moon; mostly empty


class Sign(TypedDict):
    glyph: Glyph
    text: str


class Board(TypedDict):
    """Its zones and events take the place of the common view's, for this reader."""

    zones: dict[str, Zone]
    events: list[Event]
    made_for_you: list[tuple[int, str]]  # since their last move, each with its number
    remarks: list[str]


class Turn(TypedDict):
    """The reader's own next decision."""

    ask: str
    notes: list[str]
    guidance: list[str]
    was_taken_back: bool  # in a lesson, their last try, and the notes say why
    choose: int  # how many cards make up the move; 0 unless it is put together card by card
    chosen: list[str]
    hint: list[str]
    may_queue: list[str]
    queued: str
    habits: dict[str, str]  # the labels of those that are no card
    labels: dict[str, str]  # of the verbs that have a button
    barred: dict[str, list[str]]  # the cards that cannot be played, under why not
    target: str | None  # the zone to which their cards will go
    is_needed: bool  # False too while the move is about to be made for them


class Nudging(TypedDict):
    """For someone who waits for friends, by days."""

    moment: int  # it changes whenever the table may have come to wait for someone else
    label: str  # of the button, while there is someone to nudge
    about: list[str]
    message: str  # to pass on to those who were nudged, if the club cannot call them
    link: str  # the page's, which that message holds


class Pick(TypedDict):
    option: str
    value: int  # to post as a `pick`
    setting: OptionValue  # what that makes the option
    label: str
    about: str  # of a house rule
    on: bool


class Choices(TypedDict):
    lengths: list[list[Pick]]  # options that oust each other share a row
    house_rules: list[Pick]  # each turns its rule the other way


class Lobby(TypedDict):
    author: int | None
    capacity: int
    club_players: int
    club_player_counts: list[int]
    choices: Choices
    picks_note: str
    turn_choices: list[float]
    fill_at: float | None
    invited: list[str]
    declined: list[str]


class InviteLink(TypedDict):
    title: str
    url: str


class TalkLine(TypedDict):
    seat: int | None
    person: int | None  # a bystander's, among friends
    own: bool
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
    laid_out: list[str]


class TablesCircle(TypedDict):
    code: str
    name: str
    may_call: bool
    has_called: bool


class OtherTable(TypedDict):
    code: str
    names: list[str]
    caption: str


class TablesGathering(TypedDict):
    playing: list[OtherTable]  # for a member, once this table has stopped


class CommonView(TypedDict):
    """The same for all who read one language."""

    version: int
    phase: Phase
    scores: Scores
    results: tuple[Scores, ...]
    target: int | None  # the score that ends the game
    keeps_tally: bool  # the scores are rounds lost
    losses_of_the_gone: list[tuple[str, int]]
    game: str
    title: str
    caption: str
    purpose: Purpose | None  # of a set deal
    shared_deal: int | None  # that others play too
    pace: Pace
    level: Level
    options: Options
    house_rules: str  # how they differ from the standard, in a line
    turn_seconds: float
    now: float
    deal: int  # counted from 1; 0 before the first
    moves: int  # in this deal
    to_move: tuple[int, ...]
    seats: list[Seat]
    watchers: list[TableWatcher]  # those who are next will sit down in this order
    zones: dict[str, Zone]
    signs: list[Sign]
    powers: dict[str, Sign]  # by rank, or by card
    first_event: int  # the move from which `events` go
    events: list[Event]
    invite_note: str
    lobby: Lobby | None
    next_deal_at: float | None


class OwnView(TypedDict):
    code: str
    seat: int | None
    decision: int
    hand: list[str]
    legal: list[str]
    may: Sequence[Offer]
    seen: int  # how many of the deal's moves came before the reader's own last one
    has_moved: bool  # in this deal, by their own hand
    notes: list[str]
    announcement: str  # the week's, for someone seated
    announced_at: float  # the same words may be announced again
    talk: list[TalkLine]
    words: list[Word]
    muted: list[int]  # seats
    muted_people: list[int]  # bystanders
    voices: list[Bystander]  # who have been heard here, and neither play nor watch
    watching: TableWatcher | None  # the reader
    place: str  # that they watch, and when they will have a seat
    circle: TablesCircle | None  # for its members
    gathering: TablesGathering | None  # while it is open
    onward: str  # the code of the table to which the reader has gone on
    can_be_called: bool
    timed_out: bool  # why the reader is away, if they are
    about: list[str]  # the length and the pace, in a lobby and for an onlooker
    invite: list[InviteLink]  # the page's own first
    board: Board | None
    turn: Turn | None
    nudging: Nudging | None
    summary: Summary | None


class View(CommonView, OwnView):
    pass


class Deal(TypedDict):
    facts: list[str]
    about: list[str]
    log: list[list[str]]
    summary: Summary | None
    may_review: bool


class Game(TypedDict):
    name: str
    emblem: list[str]
    order: list[str]  # its deck, as a hand is held
    has_lesson: bool
