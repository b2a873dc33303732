"""Every message other than a table's screen, as it waits to be worded. Its table is kept beside."""

from dataclasses import dataclass
from enum import StrEnum

from bots.chat.screens.actions import AdminPage, Page
from engine.game import Move, Rule


class Remark(StrEnum):
    SEATED = "seated"
    INVITATION_SENT = "invitation-sent"
    DECLINED = "declined-thanks"
    MUTED = "muted"
    UNMUTED = "unmuted"
    GESTURE_MADE = "gesture-made"
    NOT_SAID = "not-said"
    ZONE_SAVED = "zone-saved"
    ZONE_SKIPPED = "zone-skipped"
    GROUP_NO_TABLES = "group-no-tables"
    ALREADY_HERE = "already-here"
    RESTORED_LOST = "restored-lost"
    REVIEWING = "review-coming"
    REVIEW_DELAYED = "review-delayed"
    DEAL_SHOWN = "deal-shown"
    FEEDBACK_TAKEN = "feedback-taken"
    REPORT_TAKEN = "report-taken"
    BANNED = "you-are-banned"
    UNBANNED = "you-are-unbanned"
    ANNOUNCING = "admin-announcing"
    FORGOTTEN = "forgotten"
    ACCOUNTS_JOINED = "accounts-joined"
    ACCOUNT_REMOVED = "account-removed"


class ChatRule(Rule):
    NO_PAGE = "no-page"
    THIS_CHAT = "this-chat"
    NOT_AN_ADMIN = "not-an-admin"
    NO_FEEDBACK = "no-feedback"
    NO_CODE = "no-code"
    UNKNOWN_PACE = "unknown-pace"
    MOVE_OR_LINE = "move-or-line"
    WHICH_LINE = "which-line"
    HOW_TO_WRITE = "how-to-write"
    TWO_READINGS = "two-readings"
    HOW_MANY = "how-many"
    PRESS_IT = "press-it"
    SAY_IN_FULL = "say-in-full"
    TALK_LATER = "talk-later"
    TEXT_ONLY = "text-only"
    GESTURES_ONLY = "gestures-only"
    DRAFT_GONE = "draft-gone"
    DOUBLE_TAP = "double-tap"
    ANONYMOUS = "anonymous"
    PRIVATE_ONLY = "private-only"
    TOO_LONG = "too-long"
    TOO_FAST = "too-fast"
    NOT_SAVED = "not-saved"
    SET_ASIDE = "set-aside"
    OUR_FAULT = "our-fault"


def key_of(line: Remark | Rule) -> str:
    """Its name in the wording."""
    return f"refused-{line}" if isinstance(line, Rule) else line.value


@dataclass(frozen=True)
class Say:
    line: Remark | Rule


@dataclass(frozen=True)
class NotPlayed:
    """A typed move's refusal, with what would do instead. Among friends it may have been talk."""

    line: Rule
    draft: int | None = None


@dataclass(frozen=True)
class AskToSay:
    draft: int
    like_a_move: bool
    game: str | None  # whose name the line is, so that it may also be a command
    line: Rule | None = None  # why it was not taken for something else that it looks like


@dataclass(frozen=True)
class InPrivate:
    """A link to the private chat."""

    payload: str


@dataclass(frozen=True)
class Record:
    part: int  # 0 for a file


@dataclass(frozen=True)
class PlayedFor:
    page: int


@dataclass(frozen=True)
class Review:
    deal: int


@dataclass(frozen=True)
class ShownDeal:
    deal: int
    person: int


@dataclass(frozen=True)
class Announcement:
    number: int


@dataclass(frozen=True)
class ReportsWait:
    pass


@dataclass(frozen=True)
class Call:
    """To those whom the bot cannot reach in private."""


@dataclass(frozen=True)
class Retire:
    """No message, but the taking away of one whose buttons lead nowhere."""


@dataclass(frozen=True)
class YourTurn:
    decision: int


@dataclass(frozen=True)
class Reminder:
    decision: int


@dataclass(frozen=True)
class Result:
    pass


@dataclass(frozen=True)
class WarmWord:
    pass


@dataclass(frozen=True)
class Talk:
    pass


@dataclass(frozen=True)
class Removed:
    pass


@dataclass(frozen=True)
class Newcomer:
    person: int


@dataclass(frozen=True)
class Closing:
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
class Summary:
    deal: int
    seen: int = 0  # its moves before the reader last played


@dataclass(frozen=True)
class Invitation:
    pass


# These are the table's own screen, sent afresh. Of several, the first gives the headline.
ScreenNews = (
    Stopped
    | Restored
    | Closing
    | Resumed
    | Reminder
    | Newcomer
    | WarmWord
    | YourTurn
    | Result
    | Talk
    | Invitation
    | Removed
    | WelcomeBack
    | BoardBelow
    | BoardDue
)
# These stand apart from it.
Note = MoveMade | Summary | Missed
TableNews = ScreenNews | Note
Answer = Page | Say | NotPlayed | AskToSay | InPrivate | Record | PlayedFor | Review | ShownDeal
OfAdmins = AdminPage | Announcement | ReportsWait
Notice = Answer | OfAdmins | Call | Retire | TableNews
