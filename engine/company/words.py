"""Warm words after a game, and the Authority that they earn."""

from collections.abc import Collection, Iterable, Sequence
from typing import NamedTuple

from engine.game import Refusal, Rule
from engine.table import offers
from engine.table.model import Table
from engine.table.offers import Offer
from engine.table.refusals import TableRule
from engine.times import DAY

AFTERWORD_PHRASES = ("thanks", "fine-play", "good-company", "again-soon", "likewise")
MAX_LINE_CHARS = 200
MAX_WORDS_A_GAME = 10

GAMES_TO_BE_PARTNERS = 3
GUEST_MEMORY = 30 * DAY


class WordRule(Rule):
    NOBODY_TO_THANK = "nobody-to-thank"
    LINE_TOO_LONG = "line-too-long"
    ALREADY_SAID = "already-said"
    ENOUGH_WORDS = "enough-words"


class Word(NamedTuple):
    """One of the club's phrases, or a line of the sender's own."""

    sender: int
    recipient: int | None  # None for everyone
    phrase: str = ""
    line: str = ""


class Thanks(NamedTuple):
    """One point of Authority."""

    giver: int
    receiver: int
    table: int
    at: float


def check(table: Table, word: Word, said: Sequence[Word], now: float) -> Refusal | None:
    if refusal := offers.check(table, word.sender, Offer.WORDS, now):
        return refusal
    others = set(table.people) - {word.sender}
    if not others or (word.recipient is not None and word.recipient not in others):
        return Refusal(WordRule.NOBODY_TO_THANK)
    if word.line and table.strangers:
        return Refusal(TableRule.PHRASES_ONLY)
    if len(word.line) > MAX_LINE_CHARS:
        return Refusal(WordRule.LINE_TOO_LONG)
    if not word.line and word.phrase not in AFTERWORD_PHRASES:
        return Refusal(TableRule.STALE)
    if word in said:
        return Refusal(WordRule.ALREADY_SAID)
    if sum(old.sender == word.sender for old in said) >= MAX_WORDS_A_GAME:
        return Refusal(WordRule.ENOUGH_WORDS)
    return None


def thanks_earned(
    word: Word, people: Collection[int], table: int, now: float, given: Iterable[Thanks]
) -> list[Thanks]:
    """A point for each partner addressed: from one giver, at most one a game and one a day."""
    had = {
        thanks.receiver
        for thanks in given
        if thanks.giver == word.sender and (thanks.table == table or now - thanks.at < DAY)
    }
    return [
        Thanks(word.sender, person, table, now)
        for person in people
        if person != word.sender and word.recipient in (None, person) and person not in had
    ]
