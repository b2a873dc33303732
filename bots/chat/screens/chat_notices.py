"""The messages that only a chat is sent, as they wait to be worded."""

from dataclasses import dataclass

from pydantic import TypeAdapter

from bots.chat.screens.actions import AdminPage, AdminSection, Page, PageName
from bots.chat.screens.circle_actions import CirclePage, CirclePart, Planning, PlanStep
from bots.chat.screens.deal_actions import CompareWays, PickCircle, Practise
from bots.wording.notice_codec import NEWS, NoticeCodec
from bots.wording.notices import CircleNews, Say, TableNews
from engine.game import Judgement, Move, Rule

_JUDGEMENT = TypeAdapter(Judgement)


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
    CARD_OR_RULE = "card-or-rule"
    PRESS_IT = "press-it"
    SAY_IN_FULL = "say-in-full"
    LIKE_A_COMMAND = "like-a-command"
    NOBODY_YET = "nobody-yet"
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
    TALK_WHEN_HERE = "talk-when-here"
    NOT_FOR_THE_CIRCLE = "not-for-the-circle"
    WHICH_CIRCLE = "which-circle"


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
class OfferToWatch:
    line: Rule  # why they could not sit down
    code: str  # if they came by one


@dataclass(frozen=True)
class InPrivate:
    """A link to the private chat."""

    payload: str


@dataclass(frozen=True)
class ToPassOn:
    """A nudge that its sender must deliver."""


@dataclass(frozen=True)
class RecordPart:
    part: int  # 0 for a file


@dataclass(frozen=True)
class PlayedFor:
    page: int


@dataclass(frozen=True)
class ReviewOf:
    deal: int


@dataclass(frozen=True)
class PracticeAnswer:
    deal: int
    number: int
    move: Move | None = None  # that they tried; None if they gave up
    judged: Judgement | None = None


@dataclass(frozen=True)
class ShownDeal:
    deal: int
    person: int


@dataclass(frozen=True)
class AnnouncementDue:
    number: int


@dataclass(frozen=True)
class ReportsWait:
    pass


@dataclass(frozen=True)
class CallInGroup:
    """To those whom the bot cannot reach in private."""


@dataclass(frozen=True)
class Retire:
    """No message, but the taking away of one whose buttons lead nowhere."""


@dataclass(frozen=True)
class WhichEvening:
    """A typed one that could be taken in several ways."""

    circle: int
    doubt: str  # the key of its question
    moments: list[int]
    weekly: bool
    game: str | None
    zone: str


@dataclass(frozen=True)
class CircleCall(CircleNews):
    """A group's copy, for these people too, whom the bot cannot reach in private."""

    people: list[int]


OfCircle = CirclePage | Planning | WhichEvening

Reply = (
    OfCircle
    | Page
    | Say
    | NotPlayed
    | AskToSay
    | OfferToWatch
    | InPrivate
    | ToPassOn
    | RecordPart
    | PlayedFor
    | ReviewOf
    | ShownDeal
    | CompareWays
    | PickCircle
    | Practise
    | PracticeAnswer
)


OfAdmins = AdminPage | AnnouncementDue | ReportsWait


Notice = Reply | OfAdmins | CallInGroup | Retire | TableNews | CircleNews

CODEC = NoticeCodec[Notice](
    {
        **NEWS.kinds,
        "page": Page,
        "not-played": NotPlayed,
        "ask-to-say": AskToSay,
        "offer-to-watch": OfferToWatch,
        "in-private": InPrivate,
        "to-pass-on": ToPassOn,
        "record": RecordPart,
        "played-for": PlayedFor,
        "review": ReviewOf,
        "shown-deal": ShownDeal,
        "ways": CompareWays,
        "pick-circle": PickCircle,
        "practise": Practise,
        "practice-answer": PracticeAnswer,
        "admin": AdminPage,
        "announcement": AnnouncementDue,
        "reports": ReportsWait,
        "call": CallInGroup,
        "retire": Retire,
        "circle-page": CirclePage,
        "circle-call": CircleCall,
        "planning": Planning,
        "which-evening": WhichEvening,
    },
    name=(str, PageName),
    section=(str, AdminSection),
    what=(str, CirclePart),
    step=(str, PlanStep),
    judged=(lambda judged: _JUDGEMENT.dump_json(judged).decode(), _JUDGEMENT.validate_json),
)


def without_its_file(notice: Notice) -> Notice:
    """One of the same kind, for when a file cannot be sent."""
    if isinstance(notice, CirclePage):
        return CirclePage(notice.circle, CirclePart.NO_CALENDAR)
    return RecordPart(1)
