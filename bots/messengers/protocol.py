"""What the club asks of a messenger, and what it hears from one, in words that fit them all."""

from dataclasses import dataclass
from enum import Enum, StrEnum, auto
from typing import NamedTuple, Protocol

from bots.messengers.screen import Screen
from bots.messengers.traits import MiniApp, Traits

POLL_SECONDS = 20
REQUEST_SECONDS = 10
# What "Add to a group" makes a messenger send there. The bot has already said hello by then.
ADDED_PAYLOAD = "club"


class Sender(NamedTuple):
    account: str
    name: str | None = None  # None where updates carry no names
    language: str | None = None
    plain_buttons: bool | None = None  # their app has no callback buttons


class Place(NamedTuple):
    address: str
    is_group: bool
    thread: int | None = None
    title: str = ""  # of a group, where updates carry it


@dataclass(frozen=True)
class Said:
    id: str
    place: Place
    sender: Sender | None  # None if anonymous
    text: str
    sent_at: float  # in whole seconds by the messenger's clock, until the listener converts it
    reply_to: str | None = None
    link: str = ""  # what the link that they came by carried
    to_bot: bool = True  # False for a group message that is not addressed to the bot
    forwarded: str | None = None  # someone's earlier words, which are not this person's request
    names_bot: bool = False  # anywhere in it


@dataclass(frozen=True)
class Pressed:
    id: str
    place: Place
    sender: Sender
    data: str
    message: str | None
    ticket: str | None  # to answer it by; None for a button that posts a message instead


@dataclass(frozen=True)
class Access:
    """The bot was added to a group or removed, or a person allowed or blocked it."""

    id: str
    place: Place
    allowed: bool
    may_have_moved: bool = False  # a group that gets a new address also looks newly joined
    by: str = ""  # the account that added it to a group


@dataclass(frozen=True)
class Relocated:
    id: str
    place: Place
    address: str


Input = Said | Pressed | Access | Relocated


class BotIdentity(NamedTuple):
    id: str
    name: str  # in links; its owner may change it
    app: MiniApp


class Launch(NamedTuple):
    sender: Sender
    at: float


class Batch(NamedTuple):
    inputs: list[Input]
    cursor: str | None  # to be stored with the inputs, and given to the next poll
    more: bool  # older updates are still waiting


class Post(NamedTuple):
    screen: Screen
    picture: bytes | None = None  # None with a scene: the message already has this picture
    thread: int | None = None
    silent: bool = False
    nonce: int = 0  # the same for every attempt at one message
    plain_buttons: bool = False


class ErrorKind(Enum):
    PASSING = auto()  # try again
    CLOSED = auto()  # the person or group takes no messages from us
    NO_TOPIC = auto()  # the topic is closed or gone
    CANNOT_EDIT = auto()  # send a new message instead
    RELOCATED = auto()  # the group has a new address
    NO_UPLOAD = auto()  # the picture or file failed; text may still work
    BAD_TOKEN = auto()
    SETUP = auto()  # the operator must change something else
    REJECTED = auto()  # our own mistake: never retry
    UNKNOWN = auto()  # a refusal that we have no entry for


class MessengerError(Exception):
    """Its text is for the log: it holds no token, and nothing from a message."""

    def __init__(self, kind: ErrorKind, text: str, wait: float = 0, address: str = "") -> None:
        super().__init__(text)
        self.kind, self.wait, self.address = kind, wait, address

    @property
    def patience(self) -> int:
        """How many times further apart retries may grow: a refusal outlasts a passing fault."""
        return 1 if self.kind is ErrorKind.PASSING else 10


class Grade(StrEnum):
    OK = auto()
    FIXED = auto()
    WARNING = auto()
    PROBLEM = auto()


class Finding(NamedTuple):
    """One line of `cardclub doctor`. Each messenger's `checks` module gives its own."""

    verdict: Grade
    text: str


class Rates(NamedTuple):
    """Messages a second."""

    overall: float
    chat: float
    group: float


class Messenger(Protocol):
    """Translation only. Every method raises MessengerError, and nothing else."""

    name: str
    traits: Traits
    rates: Rates
    frames: tuple[str, ...]  # the origins that show its Mini App; none if it has no app

    def take_calls(self) -> int:
        """How many were made to its API since this was last asked."""

    def launched(self, data: str) -> Launch | None:
        """Who opened the Mini App, unless this messenger did not sign that for our app."""

    async def connect(self) -> BotIdentity:
        """Check the token and set up menus."""

    async def poll(self, cursor: str | None, wait: bool) -> Batch:
        """Calling this again tells the messenger that the last batch is done with."""

    async def peek(self, cursor: str | None) -> Batch:
        """Like a poll that waits, but whatever it reads will still come to the club."""

    async def names(self, accounts: list[str]) -> dict[str, str]:
        """For senders who came without one."""

    async def send(self, address: str, post: Post) -> str:
        """Returns the new message's id."""

    async def edit(self, address: str, message: str, post: Post) -> None: ...

    async def delete(self, address: str, message: str) -> None: ...

    async def blank(self, address: str, message: str, text: str) -> None:
        """Leave only this text and no buttons, whatever kind of message it is."""

    async def answer(self, press: Pressed, text: str, url: str) -> None: ...

    async def close(self) -> None: ...
