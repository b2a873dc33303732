"""What a person is sent of their own tables, settings and ways in."""

from collections.abc import Sequence
from typing import TypedDict

from bots.web.wire.review import ToPractise
from bots.web.wire.table import Choices, InviteLink
from bots.web.wire.ways import ListedDeal
from engine.game import Level
from engine.table.model import Pace, Phase


class Sitter(TypedDict):
    name: str
    portrait: str
    club: bool


class Invitation(TypedDict):
    title: str
    game: str
    phase: Phase
    pace: Pace
    headline: str
    about: list[str]
    seats: list[Sitter]
    chairs: int  # that would stay empty beside a newcomer's, at a table of the usual size
    may_sit: bool
    may_look: bool
    may_watch: bool
    takes_guests: bool
    has_push: bool  # so a guest can have reminders
    messengers: list[InviteLink]  # where the same seat can be taken


class ListedTable(TypedDict):
    code: str
    game: str
    phase: Phase
    title: str
    your_turn: bool
    standing: list[str]
    company: list[str]
    seats: list[Sitter]


class Tables(TypedDict):
    tables: list[ListedTable]
    watching: list[ListedTable]
    invitations: list[ListedTable]
    announcement: str
    restored: bool
    holiday: str  # in a line, while one is on
    portrait: str
    may_open: bool  # not so a closed club's outsider
    waiting: int  # tables, for the reader's move


class Today(TypedDict):
    new_to: list[str]  # the games whose lesson is on offer
    deals: list[ListedDeal]  # today's, and those handed to their circles that they have yet to play
    practice: list[ToPractise]


class History(TypedDict):
    tables: list[ListedTable]
    more: bool


class Partner(TypedDict):
    id: int
    name: str
    portrait: str
    games: int
    authority: int
    muted: bool


class PlayNow(TypedDict):
    level: Level
    seat_counts: list[int]
    usual_seats: int
    choices: Choices


class Holiday(TypedDict):
    about: list[str]
    dates: list[str]  # that may be chosen
    days_left: int


class Me(TypedDict):
    name: str
    portrait: str
    language: str
    has_account: bool
    has_messenger: bool
    profile: bool
    authority: int
    games: int
    partners: list[Partner]
    games_to_be_partners: int
    backup_days: int
    zone: str
    zones: list[str]
    quiet: tuple[float, float]
    quiet_choices: Sequence[tuple[float, float]]
    forced_moves: bool | None
    holiday_until: str | None  # a date
    holiday: Holiday
    play_now: dict[str, PlayNow]  # by game


class Counts(TypedDict):
    games: int
    won: int  # in which nobody scored less
    deals: int
    points: int
    replayed: int  # of those deals, the ones that `befell` is counted over
    befell: dict[str, int]
    moments: dict[str, int]
    verdicts: dict[str, int]
    slips: dict[str, int]


class Gauge(TypedDict):
    title: str
    figure: str
    detail: str
    yardstick: str
    level: float  # from 0 to 1
    even: float | None
    is_enough: bool


class Stretch(TypedDict):
    figure: str
    level: float
    is_peak: bool


class Course(TypedDict):
    stretches: list[Stretch]
    even: float
    about: str


class Feat(TypedDict):
    sign: str
    times: int
    label: str


class GameFigures(TypedDict):
    game: str
    counts: Counts  # for programs. The rest is the same in words
    title: str
    played: str
    gauges: list[Gauge]
    too_few: str
    course: Course | None
    trend: str
    feats: list[Feat]
    decisions: Gauge | None
    slip: str
    reviewed: list[str]


class OwnFigures(TypedDict):
    games: list[GameFigures]
    uncounted: int  # games of their history that are not in those yet
    partners: list[Partner]


class Account(TypedDict):
    id: int
    name: str
    is_home: bool | None  # None with no chat that could be


class Session(TypedDict):
    id: int
    device: str
    way: str
    began: float
    title: str  # no two alike
    since: str
    is_this: bool


class Accounts(TypedDict):
    accounts: list[Account]
    mail: bool | None  # None with no address
    sessions: list[Session]


class Push(TypedDict):
    key: str | None  # the club's public one, in base64url; None where push is off
    on: bool  # for this session
    endpoint: str | None
    lapsed: bool  # any of the person's


class Ways(TypedDict):
    bots: dict[str, str]
    services: list[str]
    email: bool
    takes_guests: bool  # anyone may come in by giving a name


class Entered(TypedDict, total=False):
    """A token, or the question whether to join two accounts."""

    token: str
    ticket: str
    sides: list[list[str]]
