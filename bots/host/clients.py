"""What the host tells its clients, and what they tell it of a person."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from engine.circle.model import Circle
from engine.circle.step import CircleStep
from engine.company.talk import Spoken
from engine.company.words import Word
from engine.game import Judgement, Move
from engine.review import OwnDeal
from engine.table.model import Table
from engine.table.outages import Outage
from engine.table.step import Step
from storage.people import Account, Person
from storage.reviews import Wanted


class Started(NamedTuple):
    from_backup: bool


class ClockSetBack(NamedTuple):
    """Times that a client has stored may now lie in the future."""


class TableOpened(NamedTuple):
    """It comes just before the table's first change."""

    table: Table
    after: Table | None  # the game that it follows


class TableChanged(NamedTuple):
    before: Table
    step: Step
    people: Mapping[int, Person]  # those who sit there, at least


class Invited(NamedTuple):
    table: Table
    people: Sequence[int]
    after: Table | None


class Talked(NamedTuple):
    table: Table
    spoken: Spoken


class CircleChanged(NamedTuple):
    """Also when one of its tables opens, begins or ends, or someone comes or goes there."""

    before: Circle
    step: CircleStep


class CircleAbsorbed(NamedTuple):
    """It comes just before the circle's rows go."""

    circle: int
    into: int


class GatheringTalked(NamedTuple):
    """Each of its tables has its own `Talked`."""

    circle: Circle
    spoken: Spoken


class WordSaid(NamedTuple):
    table: Table
    word: Word


class SettingsChanged(NamedTuple):
    person: int


class Renamed(NamedTuple):
    """Their name has changed, or their portrait."""

    person: int


class Forgetting(NamedTuple):
    """It comes just before the erasure."""

    person: int
    is_news: bool  # False when it is done again, after a restore


class InSight(NamedTuple):
    """A person has a table in sight on the page, or no longer."""

    table: int
    person: int
    is_in_sight: bool


class Launched(NamedTuple):
    """A messenger's person has come by its Mini App, and perhaps never opened the chat."""

    person: int
    account: Account


class MayWrite(NamedTuple):
    """They say that they have let the bot write to them. If not, its first message will tell."""

    account: Account


class HomeChosen(NamedTuple):
    account: Account


class AccountsJoined(NamedTuple):
    person: int
    dropped: int | None  # who they also were, unless the account was new to the club


class RemovingAccount(NamedTuple):
    """It comes just before the removal."""

    account: Account
    is_news: bool


class SessionsEnded(NamedTuple):
    """Some or all of a person's."""

    person: int


class Subscribed(NamedTuple):
    """Another browser of theirs takes push."""

    person: int
    subscription: int


class Reviewed(NamedTuple):
    wanted: Wanted
    was_delayed: bool


class ReviewDelayed(NamedTuple):
    """The worker is down. It comes once for each review."""

    wanted: Wanted


class SecondTry(NamedTuple):
    """A move in the place of the one with this number."""

    person: int
    table: int
    own: OwnDeal
    number: int
    move: Move


class TriedAgain(NamedTuple):
    tried: SecondTry
    judged: Judgement | None  # None if the master is away
    origin: object  # the caller's


class DealShown(NamedTuple):
    table: Table
    deal: int
    person: int


class BanChanged(NamedTuple):
    person: int
    is_banned: bool


class Announced(NamedTuple):
    """The admins have said something to everyone."""


class Reported(NamedTuple):
    """Feedback or a report waits for the admins, where none from the last day did."""


HostEvent = (
    Started
    | ClockSetBack
    | TableOpened
    | TableChanged
    | Invited
    | Talked
    | CircleChanged
    | CircleAbsorbed
    | GatheringTalked
    | WordSaid
    | SettingsChanged
    | Renamed
    | Forgetting
    | InSight
    | Launched
    | MayWrite
    | HomeChosen
    | AccountsJoined
    | RemovingAccount
    | SessionsEnded
    | Subscribed
    | Reviewed
    | ReviewDelayed
    | TriedAgain
    | DealShown
    | BanChanged
    | Announced
    | Reported
)


class Contact(NamedTuple):
    """How a client stands with a person."""

    can_be_called: bool
    is_shown: bool  # it puts their tables before them
    outages: Sequence[Outage] = ()
    is_cut_off: bool = False  # for so long that any other way should be tried

    @property
    def works(self) -> bool:
        return self.can_be_called and not self.is_cut_off
