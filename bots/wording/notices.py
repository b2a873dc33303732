"""What a person is to be told, as it waits to be worded. Its table is kept beside it."""

from dataclasses import dataclass
from enum import StrEnum

from engine.circle.step import Occasion
from engine.game import Move, Rule


class Remark(StrEnum):
    SEATED = "seated"
    WATCHING = "watching-in-private"
    NEXT = "next-in-private"
    OTHERS_CALLED = "others-called"
    INVITATION_SENT = "invitation-sent"
    DECLINED = "declined-thanks"
    MUTED = "muted"
    UNMUTED = "unmuted"
    GESTURE_MADE = "gesture-made"
    NUDGE_SENT = "nudge-sent"
    NUDGE_HELD = "nudge-held"
    NUDGE_BY_HAND = "nudge-by-hand"
    NOT_SAID = "not-said"
    ZONE_SAVED = "zone-saved"
    ZONE_SKIPPED = "zone-skipped"
    GROUP_NO_TABLES = "group-no-tables"
    ALREADY_HERE = "already-here"
    RESTORED_LOST = "restored-lost"
    REVIEWING = "review-coming"
    REVIEW_DELAYED = "review-delayed"
    DEAL_SHOWN = "deal-shown"
    NO_PRACTICE = "practice-none"
    DEAL_HANDED = "deal-handed"
    OPENED_IN_PRIVATE = "opened-in-private"
    FEEDBACK_TAKEN = "feedback-taken"
    REPORT_TAKEN = "report-taken"
    BANNED = "you-are-banned"
    UNBANNED = "you-are-unbanned"
    ANNOUNCING = "admin-announcing"
    FORGOTTEN = "forgotten"
    ACCOUNTS_JOINED = "accounts-joined"
    ACCOUNT_REMOVED = "account-removed"
    COMING = "answer-coming"
    MAYBE_COMING = "answer-maybe"
    NOT_COMING = "answer-not-coming"
    LEFT_CIRCLE = "left-circle"
    LINK_RENEWED = "circle-link-renewed"
    LET_BACK = "let-back"
    PROPOSED = "proposal-sent"
    HOLIDAY_ENDED = "holiday-ended"
    NO_HOLIDAY = "holiday-none"


def key_of(line: Remark | Rule) -> str:
    """Its name in the wording."""
    return f"refused-{line}" if isinstance(line, Rule) else line.value


@dataclass(frozen=True)
class Say:
    line: Remark | Rule


@dataclass(frozen=True)
class YourTurn:
    decision: int


@dataclass(frozen=True)
class Reminder:
    decision: int


@dataclass(frozen=True)
class FriendWaits:
    """The turn knows from whom."""

    decision: int


@dataclass(frozen=True)
class GameOver:
    pass


@dataclass(frozen=True)
class WarmWord:
    pass


@dataclass(frozen=True)
class TalkBegun:
    pass


@dataclass(frozen=True)
class Removed:
    pass


@dataclass(frozen=True)
class Newcomer:
    person: int


@dataclass(frozen=True)
class OnHoliday:
    person: int


@dataclass(frozen=True)
class Placed:
    """To play or to watch, and not in answer to a press of the reader's."""


@dataclass(frozen=True)
class ClosingSoon:
    pass


@dataclass(frozen=True)
class Resumed:
    pass


@dataclass(frozen=True)
class Stopped:
    pass


@dataclass(frozen=True)
class Restored:
    pass


@dataclass(frozen=True)
class WelcomeBack:
    pass


@dataclass(frozen=True)
class BoardDue:
    """The group's board could not be edited at night."""


@dataclass(frozen=True)
class BoardBelow:
    """A deal's summary has pushed the group's board up."""


@dataclass(frozen=True)
class Missed:
    first: int
    last: int  # of the deals that ended without the reader
    seen: int


@dataclass(frozen=True)
class MoveMade:
    move: Move
    away: bool


@dataclass(frozen=True)
class DealSummary:
    deal: int
    seen: int = 0  # its moves before the reader last played


@dataclass(frozen=True)
class Invitation:
    pass


@dataclass(frozen=True)
class CircleNews:
    circle: int
    occasion: Occasion
    about: int


# These are the table's own screen, sent afresh. Of several, the first gives the headline.
ScreenNews = (
    Stopped
    | Restored
    | ClosingSoon
    | Resumed
    | FriendWaits
    | Reminder
    | Placed
    | Newcomer
    | WarmWord
    | YourTurn
    | GameOver
    | TalkBegun
    | OnHoliday
    | Invitation
    | Removed
    | WelcomeBack
    | BoardBelow
    | BoardDue
)
# These stand apart from it.
Note = MoveMade | DealSummary | Missed
TableNews = ScreenNews | Note
