"""A circle, as the page is sent it."""

from collections.abc import Sequence
from typing import TypedDict

from bots.web.wire.own import Sitter
from bots.web.wire.table import InviteLink
from bots.web.wire.ways import ListedDeal
from engine.circle.model import Coming
from engine.circle.offers import CircleOffer
from engine.options import Options
from engine.table.model import Phase
from engine.table.offers import Offer


class CircleSign(TypedDict):
    """All that its link shows to someone who has not joined."""

    code: str
    name: str
    size: int


class CircleInvitation(CircleSign):
    is_full: bool
    takes_guests: bool
    messengers: list[InviteLink]  # where it can be joined too


class Fellow(TypedDict):
    id: int
    name: str
    portrait: str


class Member(Fellow):
    muted: bool  # their talk, by the reader


class Answer(Fellow):
    coming: Coming


class Evening(TypedDict):
    at: str
    weekly: bool
    rhythm: str
    game: str
    options: Options
    zone: str
    zone_label: str
    wall_time: str  # in that zone
    local: str  # in the reader's
    resting: bool
    coming: Coming | None  # the reader's answer
    answers: list[Answer]


class GatheringLine(Fellow):
    text: str
    at: float


class Gathering(TypedDict):
    here: list[Fellow]
    waiting: int  # of those, in no game
    playing: int  # tables
    has_dealt: bool
    table_sizes: Sequence[int]  # if Deal were pressed now
    fewest_seats: int  # club players make up the number
    state: str
    expected: str  # in words
    may_share_a_table: bool
    one_table: bool
    watching: str | None  # the table's code
    ends_at: str | None  # in the reader's zone, if nothing happens
    talk: list[GatheringLine]


class CircleTable(TypedDict):
    code: str
    game: str
    phase: Phase
    title: str
    about: list[str]
    seats: list[Sitter]
    watchers: int
    of_gathering: bool
    is_yours: bool  # the reader sits or watches there
    your_turn: bool
    may: Sequence[Offer]


class Group(TypedDict):
    id: int
    messenger: str


class Proposal(TypedDict):
    """To make one circle of this and another."""

    other: int
    name: str
    size: int
    by: str
    is_absorbed: bool  # this one would become part of the other


class Circle(CircleSign):
    link: str
    you: int
    keeper: int | None
    members: list[Member]
    removed: list[Fellow]
    groups: list[Group]
    proposal: Proposal | None
    muted: bool
    mornings: bool  # its groups get the story of yesterday's deal
    deals: list[ListedDeal]  # handed to it
    may: Sequence[CircleOffer]
    game: str
    rules: dict[str, Options]  # for each game, those of its options that are not the defaults
    about: list[str]  # its game and length, and then any house rules
    today: str
    zone_label: str  # the reader's
    evening: Evening | None
    gathering: Gathering | None
    table: str | None
    tables: list[CircleTable]
    games: int  # in its chronicle


class FinishedGame(TypedDict):
    game: str
    at: str
    deals: int


class WholeCircle(Circle):
    chronicle: list[FinishedGame]


class CircleNews(TypedDict):
    mark: str
    circle: Circle | None  # None while it is as the mark that was sent says


class ListedCircle(CircleSign):
    portraits: list[str]  # a few
    groups: list[Group]
    evening: str | None  # in the reader's zone
    coming: Coming | None
    is_asked: bool  # and has yet to answer
    here: int | None  # None with no gathering
    is_here: bool


class Circles(TypedDict):
    circles: list[ListedCircle]


class ChroniclePlayer(TypedDict):
    name: str
    portrait: str
    score: int


class ChronicleGame(TypedDict):
    title: str
    players: list[ChroniclePlayer]
    keeps_tally: bool
    result: str


class ChroniclePage(TypedDict):
    key: int
    date: str  # in the reader's zone
    gathering: int | None
    has_picture: bool
    came: list[Sitter]
    games: list[ChronicleGame]
    moments: Sequence[str]


class TallyRow(Fellow):
    lost: int
    games: int


class Chronicle(TypedDict):
    pages: list[ChroniclePage]
    more: bool
    tallies: dict[str, list[TallyRow]]  # by game
