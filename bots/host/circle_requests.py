"""Everything that a person can ask about a circle."""

from collections.abc import Mapping
from dataclasses import dataclass

from engine.circle.model import Coming


@dataclass(frozen=True)
class FoundCircle:
    name: str


@dataclass(frozen=True)
class JoinCircle:
    code: str  # as typed or pasted


@dataclass(frozen=True)
class EnterGroupCircle:
    """That of the group in which it is asked. The first to ask founds it, and is its keeper."""


@dataclass(frozen=True)
class InCircle:
    """For a member. Anyone who asks in one of its groups becomes one."""

    circle: int


@dataclass(frozen=True)
class OpenCircleTable(InCircle):
    game: str | None = None  # None for its usual one
    by_days: bool = False


@dataclass(frozen=True)
class LeaveCircle(InCircle):
    pass


@dataclass(frozen=True)
class SetMornings(InCircle):
    """Whether its groups get the story of yesterday's deal."""

    on: bool


@dataclass(frozen=True)
class MuteCircle(InCircle):
    muted: bool


@dataclass(frozen=True)
class RenameCircle(InCircle):
    name: str


@dataclass(frozen=True)
class RemoveMember(InCircle):
    person: int


@dataclass(frozen=True)
class LetBack(InCircle):
    person: int


@dataclass(frozen=True)
class SetUsual(InCircle):
    """The game of its evenings and gatherings, and what its lobbies preselect."""

    game: str
    options: Mapping[str, object] | None = None  # as given; None keeps those chosen for this game


@dataclass(frozen=True)
class JoinGroup(InCircle):
    """A group's circle is to become part of this one. It takes the word of both keepers."""

    group_circle: int


@dataclass(frozen=True)
class AnswerProposal(InCircle):
    other: int  # the circle that it is about
    agreed: bool


@dataclass(frozen=True)
class PartWithGroup(InCircle):
    """The chronicle stays with the circle."""

    group: int


@dataclass(frozen=True)
class PlanEvening(InCircle):
    at: float
    weekly: bool
    zone: str | None = None  # None for the planner's


@dataclass(frozen=True)
class AnswerEvening(InCircle):
    coming: Coming
    at: int | None = None  # so that last week's button does not answer for this one


@dataclass(frozen=True)
class CancelEvening(InCircle):
    only_once: bool  # and a weekly one goes on
    at: int | None = None


@dataclass(frozen=True)
class WakeEvening(InCircle):
    pass


@dataclass(frozen=True)
class Gather(InCircle):
    """It does not say that they are here."""


@dataclass(frozen=True)
class SetHere(InCircle):
    on: bool


@dataclass(frozen=True)
class DealGathering(InCircle):
    one_table: bool | None = None  # for one person too many; None for as it was last time


@dataclass(frozen=True)
class EndGathering(InCircle):
    began: int | None = None  # of the one that they were asked about, if that is known


@dataclass(frozen=True)
class TalkAtGathering(InCircle):
    line: str


@dataclass(frozen=True)
class MuteMember(InCircle):
    """Their talk, here and at every table."""

    person: int
    muted: bool


OfCircles = FoundCircle | JoinCircle | EnterGroupCircle | InCircle
