"""Everything that a person can ask of the club, and how it can end."""

from collections.abc import Mapping
from dataclasses import dataclass
from datetime import date
from enum import Enum, StrEnum, auto
from typing import NamedTuple

from bots.host.circle_requests import OfCircles
from engine.cards import Card
from engine.game import Level, Move, Rule
from engine.quiet import Hours
from engine.table.model import Pace, Table


class Language(StrEnum):
    RU = "ru"
    EN = "en"


@dataclass(frozen=True)
class OpenTable:
    game: str
    pace: Pace | None = None
    afresh: bool = False  # or else bring back a lobby for this game that they already have
    circle: int | None = None  # one of theirs; in a group it is the group's


@dataclass(frozen=True)
class FindTable:
    game: str
    pace: Pace


@dataclass(frozen=True)
class TakeLesson:
    game: str


@dataclass(frozen=True)
class TryDeal:
    shared: int | None = None  # None for today's


@dataclass(frozen=True)
class JoinByCode:
    code: str  # as typed or pasted


@dataclass(frozen=True)
class WatchByCode:
    code: str
    is_next: bool = False


@dataclass(frozen=True)
class Invite:
    people: tuple[int, ...]


@dataclass(frozen=True)
class Mute:
    """A partner's invitations."""

    person: int
    muted: bool


@dataclass(frozen=True)
class SetName:
    name: str


@dataclass(frozen=True)
class SetPortrait:
    portrait: str  # one of `PORTRAITS`


@dataclass(frozen=True)
class MakeProfile:
    pass


@dataclass(frozen=True)
class Forget:
    person: int  # so that an old request cannot erase whoever they have since become


@dataclass(frozen=True)
class Feedback:
    text: str


@dataclass(frozen=True)
class JoinAccounts:
    """The answer to a `JoinQuestion`."""

    ticket: str


@dataclass(frozen=True)
class RemoveAccount:
    account: int


@dataclass(frozen=True)
class SetHome:
    account: int


@dataclass(frozen=True)
class EndSession:
    session: int | None  # None for all


@dataclass(frozen=True)
class SetMail:
    on: bool


@dataclass(frozen=True)
class SetLanguage:
    language: Language


@dataclass(frozen=True)
class SetZone:
    zone: str


@dataclass(frozen=True)
class SetQuiet:
    hours: Hours


@dataclass(frozen=True)
class SetForcedMoves:
    made_for_them: bool | None  # None leaves it to the pace


@dataclass(frozen=True)
class SetPictures:
    on: bool | None


@dataclass(frozen=True)
class SetHoliday:
    back_on: date | None  # None ends it


@dataclass(frozen=True)
class AtTable:
    table: int


@dataclass(frozen=True)
class Join(AtTable):
    """For those invited, its watchers, and its group and circle. Anyone else needs the code."""


@dataclass(frozen=True)
class Watch(AtTable):
    """For the same people."""


@dataclass(frozen=True)
class SetNext(AtTable):
    """They watch until there is a seat that they may take, which may be at once."""

    on: bool


@dataclass(frozen=True)
class PassBy(AtTable):
    """A watcher who has only looked in is named for as long as they look."""


@dataclass(frozen=True)
class StopWatching(AtTable):
    pass


@dataclass(frozen=True)
class SendAway(AtTable):
    """A watcher."""

    person: int


@dataclass(frozen=True)
class CallToTable(AtTable):
    """The others of its circle."""


@dataclass(frozen=True)
class KeepCompany(AtTable):
    """As a circle, with this game as the first in its chronicle."""


@dataclass(frozen=True)
class Decline(AtTable):
    pass


@dataclass(frozen=True)
class See(AtTable):
    """The person has the table before them, so their clock may run."""


@dataclass(frozen=True)
class SetPace(AtTable):
    pace: Pace


@dataclass(frozen=True)
class SetTurnTime(AtTable):
    seconds: float  # one of the pace's `turn_choices`


@dataclass(frozen=True)
class SetLevel(AtTable):
    level: Level


@dataclass(frozen=True)
class SetOptions(AtTable):
    options: Mapping[str, object]  # as given: the game checks them


@dataclass(frozen=True)
class PickOption(AtTable):
    """One of those that a lobby offers. The others stay as they are."""

    option: str
    value: int


@dataclass(frozen=True)
class SetClubPlayers(AtTable):
    count: int


@dataclass(frozen=True)
class Remove(AtTable):
    person: int


@dataclass(frozen=True)
class KeepOpen(AtTable):
    pass


@dataclass(frozen=True)
class Start(AtTable):
    pass


@dataclass(frozen=True)
class Cancel(AtTable):
    pass


@dataclass(frozen=True)
class LeaveLobby(AtTable):
    pass


@dataclass(frozen=True)
class Play(AtTable):
    decision: int
    move: Move  # its seat is ignored


@dataclass(frozen=True)
class PlayTyped(AtTable):
    sent_at: float  # in place of a decision
    move: Move


@dataclass(frozen=True)
class Choose(AtTable):
    decision: int
    card: Card
    wanted: bool


@dataclass(frozen=True)
class Queue(AtTable):
    decision: int
    choice: str | None  # one of the game's `queue_choices`; None takes it back


@dataclass(frozen=True)
class AskHint(AtTable):
    decision: int


@dataclass(frozen=True)
class NextDeal(AtTable):
    after: int


@dataclass(frozen=True)
class SetAway(AtTable):
    away: bool


@dataclass(frozen=True)
class SetTeaBreak(AtTable):
    on: bool


@dataclass(frozen=True)
class SendNudge(AtTable):
    """Everyone whom it waits for."""

    moment: int | None  # its `decisions` when they saw who that was; None for whoever it is now


@dataclass(frozen=True)
class VoteToEnd(AtTable):
    wanted: bool


@dataclass(frozen=True)
class VoteForStandIn(AtTable):
    wanted: bool


@dataclass(frozen=True)
class Replace(AtTable):
    person: int


@dataclass(frozen=True)
class Leave(AtTable):
    pass


@dataclass(frozen=True)
class Gesture(AtTable):
    name: str


@dataclass(frozen=True)
class Talk(AtTable):
    """During the game or after it. Unlike a warm word, it earns nobody Authority."""

    line: str


@dataclass(frozen=True)
class MuteTalk(AtTable):
    """Of someone at this table, and from then on at every table."""

    person: int
    muted: bool


@dataclass(frozen=True)
class Report(AtTable):
    """Of someone's name, and their latest lines here."""

    person: int


@dataclass(frozen=True)
class SayPhrase(AtTable):
    recipient: int | None  # None for everyone
    phrase: str


@dataclass(frozen=True)
class SayLine(AtTable):
    recipient: int | None
    line: str


@dataclass(frozen=True)
class PlayAgain(AtTable):
    pass


@dataclass(frozen=True)
class AskReview(AtTable):
    deal: int  # counted from 0


@dataclass(frozen=True)
class TryAgain(AtTable):
    """The master's answer comes later, as an event."""

    deal: int
    number: int  # of the move that this is in the place of
    move: Move


@dataclass(frozen=True)
class GiveUp(AtTable):
    """They are shown the answer to a mistake, which then waits for another day."""

    deal: int
    number: int


@dataclass(frozen=True)
class ShowDeal(AtTable):
    """Its cards, to the table's group."""

    deal: int


@dataclass(frozen=True)
class HandDeal(AtTable):
    deal: int
    circle: int


Setting = SetLanguage | SetZone | SetQuiet | SetForcedMoves | SetPictures | SetHoliday
OfAccounts = JoinAccounts | RemoveAccount | SetHome | EndSession | SetMail
Request = (
    OpenTable
    | FindTable
    | TakeLesson
    | TryDeal
    | JoinByCode
    | WatchByCode
    | Invite
    | Mute
    | SetName
    | SetPortrait
    | MakeProfile
    | Forget
    | Feedback
    | OfAccounts
    | OfCircles
    | Setting
    | AtTable
)


class Group(NamedTuple):
    id: int
    usual_pace: Pace


class Caller(NamedTuple):
    person: int
    group: Group | None = None  # the friends among whom they ask
    limited_as: str = ""  # what outlasts /forget, such as an account; by default the person
    origin: object = None  # the client's own note, which comes back to it with each event
    on_the_page: bool = False  # so they have in sight whichever table they act at


class Seating(Enum):
    OPENED = auto()
    JOINED = auto()
    HAD_A_SEAT = auto()
    WATCHING = auto()


class Outcome(NamedTuple):
    """Within the transaction."""

    table: Table | None = None  # as it now stands, with every hand
    seating: Seating | None = None
    circle: int | None = None


class JoinSide(NamedTuple):
    name: str
    ways: list[tuple[str, str]]  # each provider, and the account's label
    games: int | None  # None for an account that is new to the club
    authority: int


class JoinQuestion(NamedTuple):
    """Whether to join two who may be one."""

    ticket: str
    mine: JoinSide
    other: JoinSide


class HostRule(Rule):
    NO_TABLE = "no-table"
    NO_PERSON = "no-person"
    NO_GAME = "no-game"
    BAD_OPTIONS = "bad-options"
    UNKNOWN_CODE = "unknown-code"
    TOO_MANY_CODES = "too-many-codes"
    TOO_MANY_TABLES = "too-many-tables"
    GROUP_HAS_TOO_MANY_TABLES = "group-has-too-many-tables"
    INVITE_RENEWED = "invite-renewed"
    NOT_BY_CODE = "not-by-code"
    GUESTS_BETWEEN_DEALS = "guests-between-deals"
    NO_NAME = "no-name"
    UNKNOWN_PORTRAIT = "unknown-portrait"
    AFTER_THIS_DEAL = "after-this-deal"
    CANNOT_INVITE = "cannot-invite"
    ALREADY_INVITED = "already-invited"
    UNKNOWN_ZONE = "unknown-zone"
    WRONG_SIGN_IN_CODE = "wrong-sign-in-code"
    OWN_CODE = "own-code"
    OFFER_GONE = "offer-gone"
    SHARE_A_TABLE = "share-a-table"
    LAST_WAY_IN = "last-way-in"
    DEAL_NOT_OVER = "deal-not-over"
    NOT_YOUR_DEAL = "not-your-deal"
    OLD_RULES = "old-rules"
    TOO_MANY_REVIEWS = "too-many-reviews"
    MASTER_AWAY = "master-away"
    NO_GROUP = "no-group"
    ALREADY_SHOWN = "already-shown"
    DEAL_GONE = "deal-gone"
    DAY_IS_OVER = "day-is-over"
    PLAY_IT_FIRST = "play-it-first"
    HAVE_SEEN_IT = "have-seen-it"
    NOT_TO_HAND = "not-to-hand"
    HAND_AFTER_THE_GAME = "hand-after-the-game"
    ALREADY_HANDED = "already-handed"
    TOO_MANY_HANDED = "too-many-handed"
    IS_HANDED = "is-handed"
    BANNED = "banned"
    CLOSED_CLUB = "closed-club"
    NO_NEW_GUESTS = "no-new-guests"
    NO_TEXT = "no-text"
    TEXT_TOO_LONG = "text-too-long"
    TOO_MANY_REPORTS = "too-many-reports"
    NO_SUCH_PERSON = "no-such-person"
    NOTHING_KEPT = "nothing-kept"
    IS_ADMIN = "is-admin"
    NOTHING_TO_DO = "nothing-to-do"
    NOT_UNDERSTOOD = "not-understood"


class Refused(Exception):
    """Ends a request, and undoes what it wrote."""

    def __init__(self, rule: Rule, detail: str = "") -> None:
        super().__init__(rule)
        self.rule, self.detail = rule, detail  # which is for a program's author
