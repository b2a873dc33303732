"""What a button can do besides asking something of the host: turn pages and open menus."""

from dataclasses import dataclass
from enum import StrEnum
from typing import NamedTuple

from bots.chat.screens.deal_actions import CompareWays, NextMistake
from bots.host.circle_requests import InCircle
from bots.host.orders import Ban, CloseReport, CloseTable, TakeGuests, Unban
from bots.host.requests import AtTable, Request


class PageName(StrEnum):
    GREETING = "greeting"
    HELP = "help"
    RULES = "rules"
    LESSONS = "lesson"
    FIND = "find"
    TABLES = "tables"
    WHICH_TABLE = "which-table"  # the same list, asking where a typed move belongs
    PROFILE = "profile"
    FIGURES = "figures"
    PARTNERS = "partners"
    HISTORY = "history"
    CHRONICLE = "chronicle"  # a group's history
    SETTINGS = "settings"
    ZONE = "zone"  # the question, asked once
    ZONE_SETTING = "zone-setting"
    ZONE_SAVED = "zone-saved"
    HOLIDAY = "holiday"
    HOLIDAY_DATES = "holiday-dates"
    FORGET = "forget"
    ACCOUNTS = "accounts"
    REMOVE_ACCOUNT = "remove-account"  # the question; its number is the account's


@dataclass(frozen=True)
class Page:
    name: PageName
    number: int = 0
    game: str | None = None  # of the rules, or of the figures
    table: int | None = None  # whose rules they are, if that is settled


class MenuName(StrEnum):
    OPTIONS = "options"
    HOUSE_RULES = "house-rules"
    REMOVE = "remove"
    CANCEL = "cancel"
    MORE = "more"
    DEAL = "deal"
    TALK = "talk"
    REPORT = "report"
    WATCHERS = "watchers"
    WATCHER = "watcher"
    SEND_AWAY = "send-away"
    LEAVE = "leave"
    NUDGE = "nudge"
    STAND_IN = "stand-in"
    COUNTS = "counts"  # how many of a rank to play
    WHOM = "whom"
    PHRASES = "phrases"
    WRITE = "write"


class Menu(NamedTuple):
    """What lies over a table's screen, and which page of its cards is shown."""

    name: MenuName | None = None
    about: int | None = None  # the rank, who is removing, a watcher, or whom a word is for
    page: int = 0


@dataclass(frozen=True)
class PickGame:
    """In a group it joins the lobby that is open there; otherwise it opens one."""

    game: str


@dataclass(frozen=True)
class OpenPage:
    """As a new message."""

    page: Page


@dataclass(frozen=True)
class TurnPage:
    """In place of the message that holds the button."""

    page: Page


@dataclass(frozen=True)
class AnswerZone:
    zone: str | None  # None for "not now"


@dataclass(frozen=True)
class DropDraft:
    draft: int


@dataclass(frozen=True)
class SayAtGathering:
    """A draft, from someone who has no table there."""

    circle: int
    draft: int


@dataclass(frozen=True)
class GetCode:
    """One that proves this chat's account elsewhere."""


@dataclass(frozen=True)
class GetLink(AtTable):
    """One that opens the page as this person."""


@dataclass(frozen=True)
class GetMessage(AtTable):
    """To pass on to those who were nudged, and whom the club cannot call."""


@dataclass(frozen=True)
class SayDraft(AtTable):
    draft: int


@dataclass(frozen=True)
class ShowTable(AtTable):
    pass


@dataclass(frozen=True)
class OpenMenu(AtTable):
    name: MenuName | None
    page: int = 0


@dataclass(frozen=True)
class PickRank(AtTable):
    decision: int
    rank: int


@dataclass(frozen=True)
class PickPerson(AtTable):
    """Among the watchers."""

    person: int
    to_send_away: bool


@dataclass(frozen=True)
class PickRecipient(AtTable):
    recipient: int | None


@dataclass(frozen=True)
class StartWriting(AtTable):
    recipient: int | None


@dataclass(frozen=True)
class GetRecord(AtTable):
    part: int  # 0 for a file


@dataclass(frozen=True)
class ShowMissed(AtTable):
    """What was played for the reader in a finished game."""

    page: int


@dataclass(frozen=True)
class TurnReview(AtTable):
    """To another deal's, in place of the review that holds the button."""

    deal: int


@dataclass(frozen=True)
class ShowCircle(InCircle):
    """Its screen. Circle 0 is the group's own, or in private whichever they have."""


class AdminSection(StrEnum):
    """Of the admin's pages, with what its number is."""

    HOME = "home"
    REPORTS = "reports"
    TABLES = "tables"
    BANS = "bans"
    FOUND = "found"  # the draft that holds what was looked for
    ASK_ANNOUNCE = "announce"  # the draft that holds it
    TABLE = "table"
    ASK_CLOSE = "close"
    PERSON = "person"
    ASK_BAN = "ban"


@dataclass(frozen=True)
class AdminPage:
    section: AdminSection
    number: int = 0
    page: int = 0

    def turned(self, page: int) -> "AdminPage":
        return AdminPage(self.section, self.number, page)


@dataclass(frozen=True)
class SendAnnouncement:
    draft: int


Admin = AdminPage | SendAnnouncement | Ban | Unban | CloseTable | CloseReport | TakeGuests
OfDrafts = DropDraft | SayAtGathering
OfPages = OpenPage | TurnPage | CompareWays | NextMistake
Action = Request | PickGame | OfPages | AnswerZone | OfDrafts | GetCode | Admin
