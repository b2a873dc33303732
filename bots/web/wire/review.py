"""Deals whose cards lie open: a review, and the rules with their examples."""

from typing import Literal, TypedDict

from bots.web.wire.table import Zone
from engine.zones import ZoneKind


class OpenPosition(TypedDict):
    """Of a deal whose cards lie open."""

    names: list[str]
    zones: list[Zone]
    headings: dict[ZoneKind, str]  # of the rows before a seat
    to_move: int | None
    told: str  # the move that led here


class Alternative(TypedDict):
    move: str
    cards: list[str]
    label: str


class Retry(TypedDict):
    """Either whole moves, or so many cards to choose for a verb."""

    moves: list[Alternative]
    verb: str
    among: list[str]
    choose: int


class Decision(TypedDict):
    number: int  # of the move, and so of the position before it
    mark: str
    title: str
    faced: str
    played: str
    cards: list[str]
    answer: list[str]
    best: list[str]
    retry: Retry | None


class ReviewPage(TypedDict):
    state: Literal["ready", "waiting", "delayed"]
    title: str
    seat: int
    notes: list[str]
    positions: list[OpenPosition]
    decisions: list[Decision]
    told: list[int]  # the decisions that are worth a look
    first_play: int  # the moves before it were made in secret
    neighbours: list[int]
    may_show: bool


class RulesPage(TypedDict):
    title: str
    text: str
    example: list[OpenPosition] | None


class Rules(TypedDict):
    pages: list[RulesPage]
