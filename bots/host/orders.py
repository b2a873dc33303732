"""Everything that an admin can have done, from a chat or from the command line."""

import json
from dataclasses import dataclass
from typing import Any, get_args


@dataclass(frozen=True)
class Ban:
    person: int


@dataclass(frozen=True)
class Unban:
    person: int


@dataclass(frozen=True)
class Erase:
    """/forget, for someone who cannot ask for it themselves."""

    person: int


@dataclass(frozen=True)
class CloseTable:
    table: int


@dataclass(frozen=True)
class CloseReport:
    report: int


@dataclass(frozen=True)
class TakeGuests:
    on: bool


@dataclass(frozen=True)
class Announce:
    text: str


Order = Ban | Unban | Erase | CloseTable | CloseReport | TakeGuests | Announce

# The names are stored.
_KINDS: dict[str, type[Any]] = {kind.__name__: kind for kind in get_args(Order)}


def encode(order: Order) -> tuple[str, str]:
    return type(order).__name__, json.dumps(vars(order))


def decode(kind: str, details: str) -> Order:
    order: Order = _KINDS[kind](**json.loads(details))
    return order
