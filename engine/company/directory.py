"""People and tables as an admin is shown them. Nothing here holds a card or an invite."""

from typing import NamedTuple

from engine.table.model import Pace, Phase


class TableEntry(NamedTuple):
    id: int
    game: str
    name: int
    pace: Pace
    phase: Phase
    touched_at: float
    people: list[tuple[int, str]]  # each one's number and name


class PersonEntry(NamedTuple):
    id: int
    name: str
    is_forgotten: bool
    is_banned: bool
    ways: list[str]  # the providers of their accounts
    tables: list[int]
    reports: int
