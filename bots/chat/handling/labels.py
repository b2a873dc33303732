"""Whether typed words name a button, or are one of the plain answers."""

import re
from collections.abc import Sequence
from enum import StrEnum
from functools import cache

from bots.games.screens import SCREENS
from bots.messengers.screen import Button
from bots.wording.translator import LANGUAGES, translator_for
from bots.wording.typed import plain_words

# What follows a label's own words: a name, a table, a page's number.
_DETAILS = re.compile(r"(: | · | ≈ ).*| \d+(/\d+)?( ›)?$")
_GAMES = {name: game for game, screens in SCREENS.items() for name in screens.names}


class PlainAnswer(StrEnum):
    """Its words are listed in the wording."""

    YES = "yes"
    NO = "no"
    NEXT = "next"
    BACK = "back"
    START = "start"
    HINT = "hint"
    # To a circle's questions.
    COMING = "coming"
    MAYBE = "maybe"
    NOT_COMING = "not-coming"
    HERE = "here"
    WEEKLY = "weekly"
    ONCE = "once"


def read_answer(text: str) -> PlainAnswer | None:
    """With a smiley or a question mark it is a remark."""
    return _answers().get(plain_words(text))


def is_plain_yes(text: str) -> bool:
    """The first that each language lists."""
    listed = (
        translator_for(language).pick(f"typed-{PlainAnswer.YES}", 0) for language in LANGUAGES
    )
    return plain_words(text) in listed


def named(text: str, buttons: Sequence[Button]) -> list[Button]:
    """Those whose whole label it is, or else whose label it is without the details."""
    if "?" in text or not (words := _words(text)):
        return []
    whole = [key for key in buttons if _words(key.label) == words]
    return whole or [key for key in buttons if _words(_DETAILS.sub("", key.label)) == words]


def is_whole_label(text: str, key: Button) -> bool:
    return _words(text) == _words(key.label)


def _words(text: str) -> str:
    """A label that has none, such as ⋯, is its signs."""
    plain = plain_words(text)
    words = " ".join(re.findall(r"\w+", re.sub("['’]", "", plain)))
    return _GAMES.get(words, words) or plain.replace(" ", "").replace("−", "-")


@cache
def _answers() -> dict[str, PlainAnswer]:
    return {
        plain_words(word): answer
        for language in LANGUAGES
        for answer in PlainAnswer
        for word in translator_for(language)(f"typed-{answer}").split(",")
    }
