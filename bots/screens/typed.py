"""Cards as people type them: `дп`, `Д♠`, `дама пик`, `10 черви`, `qs`, `55`."""

import re
from typing import NamedTuple

from engine.cards import Card, Cards

# From the two to the ace. Latin "t" is left out: it could be a ten or the Russian ace.
_RANK_NAMES = (
    r"2|двойк\w*|twos?",
    r"3|тройк\w*|threes?",
    r"4|четверк\w*|fours?",
    r"5|пятерк\w*|fives?",
    r"6|шестерк\w*|six(es)?",
    r"7|семерк\w*|sevens?",
    r"8|восьмерк\w*|eights?",
    r"9|девятк\w*|nines?",
    r"10|десятк\w*|tens?",
    r"в|j|валет\w*|вальт\w*|jacks?",
    r"д|q|дам[аыу]|queens?",
    r"к|k|корол\w+|kings?",
    r"т|a|а|туз\w*|aces?",
)
_SUIT_NAMES = (
    r"♣|♧|т|к|c|с|треф\w*|крест\w*|clubs?",
    r"♦|♢|б|d|буб\w+|diamonds?",
    r"♥|♡|❤|ч|h|черв\w*|hearts?",
    r"♠|♤|п|s|пик\w*|spades?",
)
_FILLERS = frozenset({"of", "and", "и", "play", "pass", "up", "хожу", "играю", "передаю"})
_PIECE = re.compile(r"10|\d|[^\W\d_]+|[♣♧♦♢♥♡❤♠♤]")
_TIMES = re.compile(r"(.+?)\s*[xх×*]\s*([1-4])")


class _Sign(NamedTuple):
    """`т` and `к` can each be a rank or a suit."""

    rank: int | None
    suit: int | None


def plain_words(text: str) -> str:
    """Lower case, single spaces, and none of the marks that people leave off."""
    return " ".join(text.lower().replace("ё", "е").replace("ä", "a").split()).strip(".,! ")


def read_typed_cards(text: str) -> Cards | None:
    signs = _signs(plain_words(text))
    if not signs or len(signs) % 2:
        return None
    cards = []
    for first, second in zip(signs[::2], signs[1::2], strict=True):
        if first.rank and second.suit is not None:
            cards.append(Card(first.rank, second.suit))
        elif second.rank and first.suit is not None:
            cards.append(Card(second.rank, first.suit))
        else:
            return None
    return tuple(cards)


def read_typed_ranks(text: str) -> list[int] | None:
    text, times = plain_words(text), 1
    if counted := _TIMES.fullmatch(text):
        text, times = counted[1], int(counted[2])
    signs = _signs(text)
    ranks = [sign.rank for sign in signs if sign.rank]
    return ranks * times if ranks and len(ranks) == len(signs) else None


def _signs(text: str) -> list[_Sign]:
    """Empty unless every word is about cards."""
    if "?" in text:
        return []
    signs: list[_Sign] = []
    for word in _PIECE.findall(text):
        if word not in _FILLERS:
            whole = _sign(word)
            signs += [whole] if any(n is not None for n in whole) else map(_sign, word)
    return [] if _Sign(None, None) in signs else signs


def _sign(word: str) -> _Sign:
    rank = next((n for n, name in enumerate(_RANK_NAMES, 2) if re.fullmatch(name, word)), None)
    suit = next((n for n, name in enumerate(_SUIT_NAMES) if re.fullmatch(name, word)), None)
    return _Sign(rank, suit)
