"""What a circle is. These fields are stored by name, so renaming one takes a migration."""

from dataclasses import dataclass, field
from datetime import datetime
from enum import StrEnum
from typing import NamedTuple

from engine.options import Options, OptionValue
from engine.times import MINUTE

MOST_MEMBERS = 50
MOST_CIRCLES = 20  # of one person
MAX_CIRCLE_NAME_CHARS = 40
REMIND_BEFORE = 30 * MINUTE


class Coming(StrEnum):
    YES = "yes"
    MAYBE = "maybe"
    NO = "no"


class Answer(NamedTuple):
    coming: Coming
    at: float
    is_reminded: bool = False


class Proposal(NamedTuple):
    """To make one circle of two. The keeper of one has asked, and waits for the other's."""

    group_circle: int  # which is to become part of the other
    into: int
    by: int


class Mornings(NamedTuple):
    """Its groups have asked for the story of each day's deal."""

    zone: str
    next_at: float


@dataclass
class Membership:
    person: int
    is_muted: bool = False
    called_at: list[float] = field(default_factory=list)  # within the last day


@dataclass
class Evening:
    """The next one. Its wall-clock time is what holds from week to week."""

    wall_time: datetime
    zone: str
    at: float
    weekly: bool
    answers: dict[int, Answer] = field(default_factory=dict)
    is_asked: bool = False
    empty_in_a_row: int = 0
    is_resting: bool = False

    @property
    def may_come(self) -> list[int]:
        return [person for person, answer in self.answers.items() if answer.coming != Coming.NO]

    def who_said(self, coming: Coming) -> list[int]:
        return [person for person, answer in self.answers.items() if answer.coming is coming]

    def not_against(self, people: list[int]) -> list[int]:
        """Those of them who may come, or have not said."""
        return [p for p in people if p not in self.answers or p in self.may_come]


@dataclass
class Gathering:
    began: float
    touched_at: float
    is_evenings: bool = False  # the evening's hour has come during it
    here: list[int] = field(default_factory=list)  # in the order of their coming
    came: list[int] = field(default_factory=list)
    expected: list[int] = field(default_factory=list)  # who said that they were coming
    page: int | None = None  # of the chronicle, from the first Deal
    companies: dict[int, list[int]] = field(default_factory=dict)  # who has played at each table
    one_table: bool = False  # as last chosen, with one person too many for it
    sat_out: list[int] = field(default_factory=list)  # once for each time
    tally: dict[int, int] = field(default_factory=dict)  # in a game that keeps one


@dataclass
class Circle:
    id: int
    code: str
    game: str  # its usual one
    name: str = ""  # a group's has none until someone gives it one
    length: dict[str, OptionValue] | None = None  # None while it goes by the last game played
    # Of each game, as last chosen or played.
    house_rules: dict[str, dict[str, OptionValue]] = field(default_factory=dict)
    members: list[Membership] = field(default_factory=list)  # the oldest first
    removed: list[int] = field(default_factory=list)
    evening: Evening | None = None
    gathering: Gathering | None = None
    proposal: Proposal | None = None  # that waits for this circle's keeper
    groups_called_at: list[float] = field(default_factory=list)
    tables_called_to: list[int] = field(default_factory=list)  # the latest
    mornings: Mornings | None = None
    version: int = 0  # rises with every step

    @property
    def people(self) -> list[int]:
        return [member.person for member in self.members]

    @property
    def keeper(self) -> int | None:
        return self.members[0].person if self.members else None

    @property
    def named(self) -> set[int]:
        """Everyone whom its screens may name."""
        others = [*self.removed, *(self.gathering.came if self.gathering else ())]
        return {*self.people, *others, *([self.proposal.by] if self.proposal else ())}

    @property
    def is_settled(self) -> bool:
        """Its game was chosen, or people have been called to it."""
        return self.length is not None or bool(self.evening or self.gathering)

    def options_for(self, game: str) -> Options:
        length = self.length if game == self.game else None
        return (length or {}) | self.house_rules.get(game, {})

    def membership(self, person: int | None) -> Membership | None:
        return next((member for member in self.members if member.person == person), None)

    def gathering_on(self, page: int | None) -> Gathering | None:
        """The gathering that has this page of the chronicle, while it is open."""
        gathering = self.gathering
        return gathering if gathering and page is not None and gathering.page == page else None
