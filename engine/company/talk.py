"""Talk at a table: lines among invited friends, and gestures from anyone at the table."""

from collections.abc import Collection, Iterable, Sequence
from typing import NamedTuple

from engine.company.words import MAX_LINE_CHARS, WordRule
from engine.game import Refusal, Rule
from engine.table import offers
from engine.table.model import Table
from engine.table.offers import Offer
from engine.table.refusals import TableRule
from engine.times import HOUR

GESTURES = ("clap", "gasp", "laugh", "shake", "smile")
DEAL_PHRASES = ("well-played", "close-one")
MOST_A_MINUTE = 15  # from one person at one table
MOST_KEPT = 5 * MOST_A_MINUTE  # of a table's: the limit is counted from them


class TalkRule(Rule):
    TOO_MUCH_TALK = "too-much-talk"


class Spoken(NamedTuple):
    """A gesture or a line."""

    sender: int
    gesture: str
    line: str
    version: int  # the table's, at the time
    at: float


def check(table: Table, spoken: Spoken, this_minute: int) -> Refusal | None:
    offer = Offer.TALK if spoken.line else Offer.GESTURE
    if refusal := offers.check(table, spoken.sender, offer, spoken.at):
        return refusal
    if not spoken.line and spoken.gesture not in GESTURES + DEAL_PHRASES:
        return Refusal(TableRule.STALE)
    return check_limits(spoken, this_minute)


def check_limits(spoken: Spoken, this_minute: int) -> Refusal | None:
    if len(spoken.line) > MAX_LINE_CHARS:
        return Refusal(WordRule.LINE_TOO_LONG)
    return Refusal(TalkRule.TOO_MUCH_TALK) if this_minute >= MOST_A_MINUTE else None


def opens_a_conversation(heard: Sequence[Spoken], hearer: int) -> bool:
    """Whether the last line is the first from others in an hour, and so worth a sound."""
    opener = None
    for spoken in (spoken for spoken in heard if spoken.line and spoken.sender != hearer):
        if opener is None or not 0 <= spoken.at - opener.at < HOUR:
            opener = spoken
    return bool(heard) and opener is heard[-1]


def heard_by(
    table: Table, person: int | None, talk: Iterable[Spoken], muted: Collection[int]
) -> list[Spoken]:
    """Onlookers get only the gestures, and a latecomer nothing from before they came."""
    if (since := table.came_at(person)) is None:
        return [spoken for spoken in talk if not spoken.line]
    return [spoken for spoken in talk if spoken.version >= since and spoken.sender not in muted]
