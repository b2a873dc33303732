"""Deals whose cards lie open: a review, and the rules with their examples."""

from typing import Literal, TypedDict

from bots.web.wire.table import Zone
from engine.zones import ZoneKind


class OpenPosition(TypedDict):
    """Of a deal whose cards lie open."""

    names: list[str]
    portraits: list[str]
    zones: list[Zone]  # those of a trick in the order of play
    headings: dict[ZoneKind, str]  # of the rows before a seat
    to_move: int | None
    told: str  # the move that led here


class Alternative(TypedDict):
    move: str
    cards: list[str]
    label: str


class Fact(TypedDict):
    text: str
    cards: list[str]


class Retry(TypedDict):
    """Either whole moves, or so many cards to choose for a verb; and all that was known then."""

    moves: list[Alternative]
    verb: str
    among: list[str]
    choose: int
    zones: list[Zone]
    passing: list[str]
    background: list[Fact]


class TryReply(TypedDict):
    is_good: bool
    mark: str
    title: str
    lines: list[str]
    principle: str  # only for a good move, since it gives the answer away
    text: str  # all of those


class Decision(TypedDict):
    number: int  # of the move, and so of the position before it
    mark: str
    title: str
    faced: str
    played: str
    cards: list[str]
    answer: list[str]
    principle: str  # part of the answer, and empty if the position shows none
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
    to_hand: list[tuple[str, str]]  # the code and name of each circle that it may be handed to


class ToPractise(TypedDict):
    """A past mistake."""

    code: str
    deal: int  # counted from 1
    number: int
    title: str
    faced: str
    cards: list[str]  # that were played


class Piece(TypedDict):
    kind: Literal["card", "back", "portrait", "sign"]
    name: str
    look: Literal["", "raised", "lesser"]


class PieceGroup(TypedDict):
    pieces: list[Piece]
    caption: str


class RulesPicture(TypedDict):
    title: str
    groups: list[PieceGroup]
    text: str


class RulesPage(TypedDict):
    title: str
    text: str
    example: list[OpenPosition] | None


class RulesTable(TypedDict):
    game: str
    title: str
    differences: str  # empty if it plays the standard rules


class Rules(TypedDict):
    table: RulesTable | None  # whose they are
    pictures: list[RulesPicture]
    pages: list[RulesPage]
