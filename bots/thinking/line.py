"""Whose question the worker takes next. Its time is shared among kinds of work, then people."""

from collections import deque
from collections.abc import Collection, Hashable, Iterable
from enum import Enum
from typing import Generic, NamedTuple, TypeVar

Key = TypeVar("Key", bound=Hashable)
T = TypeVar("T")


class Lane(Enum):
    """With its parts of the worker's time, while others want it too. A tie goes to the first."""

    MOVES = 4
    ADVICE = 2  # hints and second tries
    REVIEWS = 1


class Served(NamedTuple):
    lane: Lane
    person: int | None
    share: float  # of its lane, among all the questions that waited there


class Line(Generic[T]):
    def __init__(self) -> None:
        self._waiting: dict[Lane, dict[int | None, deque[T]]] = {lane: {} for lane in Lane}
        self._lanes = _Shares[Lane]()
        self._people = {lane: _Shares[int | None]() for lane in Lane}

    def __bool__(self) -> bool:
        return any(self._waiting.values())

    def add(self, lane: Lane, people: Collection[int], question: T) -> None:
        """A table's question waits with the least busy of its people."""
        waiting = self._waiting[lane]
        person = min(people, key=lambda each: len(waiting.get(each, ())), default=None)
        waiting.setdefault(person, deque()).append(question)

    def take(self) -> tuple[T, Served]:
        lane = self._lanes.next(lane for lane in Lane if self._waiting[lane])
        waiting = self._waiting[lane]
        person = self._people[lane].next(waiting)
        share = 1 / (len(waiting) * len(own := waiting[person]))
        question = own.popleft()
        if not own:
            del waiting[person]
        return question, Served(lane, person, share)

    def charge(self, turn: Served, seconds: float) -> None:
        """What the question that was taken last has cost."""
        self._lanes.charge(turn.lane, seconds / turn.lane.value)
        self._people[turn.lane].charge(turn.person, seconds)


class _Shares(Generic[Key]):
    """Start-time fair queueing: whoever has had least goes next, and idling saves nothing up."""

    def __init__(self) -> None:
        self._ahead: dict[Key, float] = {}  # of whoever went last, as they began

    def next(self, waiting: Iterable[Key]) -> Key:
        key = min(waiting, key=lambda each: self._ahead.get(each, 0))
        if least := self._ahead.get(key):
            self._ahead = {k: had - least for k, had in self._ahead.items() if had > least}
        return key

    def charge(self, key: Key, cost: float) -> None:
        self._ahead[key] = cost
