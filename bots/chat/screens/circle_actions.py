"""What a circle's buttons do besides asking something of the host.

Circle 0 is the group's own, or in private whichever they have. A page is both what a button asks
for and the notice that answers it.
"""

from dataclasses import dataclass
from enum import StrEnum

from bots.host.circle_requests import InCircle


class CirclePart(StrEnum):
    """With what a page of it is `about`."""

    SCREEN = "screen"
    LIST = "list"  # the draft of an evening that waits for a circle, if any
    MENU = "menu"
    INVITE = "invite"
    MEMBERS = "members"
    TABLES = "tables"
    USUAL = "usual"
    HOUSE_RULES = "house-rules"
    EVENING = "evening"
    CALENDAR = "calendar"
    NO_CALENDAR = "no-calendar"  # its file could not be sent
    CHRONICLE = "chronicle"
    KEEPSAKE = "keepsake"  # a gathering's page of the chronicle
    DEALS = "deals"
    HANDED = "handed"  # a shared deal
    STORY = "story"  # the ordinal of a day
    KEEPER = "keeper"
    RENAME = "rename"
    REMOVE = "remove"
    LET_BACK = "let-back"
    GROUPS = "groups"
    JOIN_TO = "join-to"  # the person whose circles a group is offered
    PROPOSAL = "proposal"
    ASK_END = "ask-end"
    ASK_LEAVE = "ask-leave"
    ASK_CANCEL = "ask-cancel"
    ASK_SKIP = "ask-skip"
    ASK_REMOVE = "ask-remove"  # a member
    ASK_PART = "ask-part"  # a group
    ASK_JOIN = "ask-join"  # the circle that this group's is to become part of


@dataclass(frozen=True)
class CirclePage(InCircle):
    what: CirclePart = CirclePart.SCREEN
    about: int = 0
    page: int = 0


class PlanStep(StrEnum):
    DAY = "day"
    TIME = "time"
    SURE = "sure"
    ZONE = "zone"
    REZONE = "set"  # the planner has picked their zone
    ASSUMED = "note"  # which zone was taken for a typed time


@dataclass(frozen=True)
class Planning(InCircle):
    """An evening so far. All of it is in the button, so nothing is kept for one left unfinished."""

    step: PlanStep = PlanStep.DAY
    day: int | None = None  # its ordinal
    minute: int | None = None  # of the day
    page: int = 0
    game: str | None = None  # None for the usual one
    zone: str | None = None  # None until it is known who plans


@dataclass(frozen=True)
class PlanAt(InCircle):
    at: int
    weekly: bool
    is_warned: bool  # that it replaces another
    game: str | None
    zone: str


@dataclass(frozen=True)
class PlanDraft(InCircle):
    """An evening that was typed before its circle was chosen. Circle 0 founds one."""

    draft: int


@dataclass(frozen=True)
class StartCircle(InCircle):
    """A new one, to be named later."""


@dataclass(frozen=True)
class PickUsual(InCircle):
    game: str
    option: str | None = None
    value: int = 0
    page: int = 0


@dataclass(frozen=True)
class GetCircleLink(InCircle):
    """One that opens its page as this person."""
