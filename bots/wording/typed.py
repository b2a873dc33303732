"""Cards as people type them: `дп`, `Д♠`, `дама пик`, `10 черви`, `qs`, `55`, `две пятёрки`."""

import re
from typing import NamedTuple

from engine.cards import Card, Cards

# From the two to the ace. Latin "t" is left out: it could be a ten or the Russian ace.
_RANK_NAMES = (
    r"2|два|дво(йк\w*|ек)|twos?",
    r"3|три|тро(йк\w*|ек)|threes?",
    r"4|четыре|четверо?к\w*|fours?",
    r"5|пять|пятеро?к\w*|fives?",
    r"6|шесть|шестеро?к\w*|six(es)?",
    r"7|семь|семеро?к\w*|sevens?",
    r"8|восемь|восьмеро?к\w*|eights?",
    r"9|девять|девято?к\w*|nines?",
    r"10|десять|десято?к\w*|tens?",
    r"в|j|валет\w*|вальт\w*|jacks?",
    r"д|q|дам([аыу]|ой)|queens?",
    r"к|k|корол\w+|kings?",
    r"т|a|а|туз\w*|aces?",
)
_SUIT_NAMES = (
    r"♣|♧|т|к|c|с|треф\w*|крест\w*|clubs?",
    r"♦|♢|б|d|буб\w+|diamonds?",
    r"♥|♡|❤|ч|h|черв\w*|hearts?",
    r"♠|♤|п|s|пик\w*|spades?",
)
_COUNTS = (
    r"1|од(ин|н[ау]|ного)|one|an?",
    r"2|дв[ае]|двух|пар[ау]|two|pair",
    r"3|три|трех|three",
    r"4|четыре|четырех|four",
)
# After a number, a plural makes a count of it. «Туза» all but does: it is also «кладу туза».
_PLURAL = re.compile(r"\w+(ки|ли|[ео]к|ы|ов|ей|s)")
_AFTER_A_COUNT = re.compile(r"туза|короля|валета|вальта")
_MOST_WORDS = 16
FILLERS = frozenset(
    {"of", "and", "и", "the", "play", "pass", "up", "хожу", "играю", "кладу", "передаю"}
)
# Everyday words whose letters happen to be ranks.
_NOT_CARDS = frozenset({"да", "так", "как", "дак", "ад", "дада"})
# What makes a remark of it: a smiley, an emoji, a question, a trailing off, a cry, a lone "а".
_REMARK = re.compile(r"[^\w\s,.!*×♣♧♦♢♥♡❤♠♤\ufe0e\ufe0f]|\.\.|!!|\bа+\b(?![♣♦♥♠])", re.I)
_LEAD_IN = re.compile(r"^((за)?хожу с|хожу|кладу|играю|play) ")
_PIECE = re.compile(r"10|\d|[^\W\d_]+|[♣♧♦♢♥♡❤♠♤]")
_TIMES = re.compile(r"(?<!si)[xх×*]\s*([1-4])\b")


class _Sign(NamedTuple):
    """`т` and `к` can each be a rank or a suit."""

    rank: int | None
    suit: int | None


class Reading(NamedTuple):
    ranks: tuple[int, ...]
    is_likely: bool = True  # an unlikely one is worth a question, and is never played unasked


def plain_words(text: str) -> str:
    """Lower case, single spaces, and none of the marks that people leave off."""
    return " ".join(text.lower().replace("ё", "е").replace("ä", "a").split()).strip(".,! ")


def bare_words(text: str) -> str:
    """Also without a button's emoji in front, and with one kind of apostrophe."""
    return re.sub(r"^\W+", "", plain_words(text)).replace("’", "'")


def is_rank_or_suit(word: str) -> bool:
    return _sign(word) != (None, None)


def read_typed_cards(text: str) -> Cards | None:
    signs = _signs(_bare_move(text))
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
    return tuple(cards) if len(set(cards)) == len(cards) else None  # "hahaha" is no three aces


def read_typed_ranks(text: str) -> list[Reading]:
    """Every way to take it, counts first: in «2 туза и король» the 2 may also be a card."""
    text = re.sub(r"\b(пар[ау]) дам\b", r"\1 дамы", _bare_move(text).replace("a pair", "pair"))
    words = re.findall(rf"×[1-4]|,|{_PIECE.pattern}", _TIMES.sub(r" ×\1", text))
    words = ["," if word in FILLERS else word for word in words if word != "of"]
    if text in _NOT_CARDS or len(words) > _MOST_WORDS:
        return []
    return [reading for reading in _readings(words) if reading.ranks]


def read_count(text: str) -> int | None:
    """The answer to "How many?"."""
    return _count(re.sub(r"^[xх×*] ?| (карт[ауы]|cards?)$", "", plain_words(text)))


def _readings(words: list[str]) -> list[Reading]:
    if not words:
        return [Reading(())]
    return [
        Reading(first.ranks + rest.ranks, first.is_likely and rest.is_likely)
        for first, used in _beginnings(*words, "")
        for rest in _readings(words[used:])
    ]


def _beginnings(word: str, following: str, *_: str) -> list[tuple[Reading, int]]:
    """What the first word may mean, and how many words that takes."""
    if word == ",":
        return [(Reading(()), 1)]
    signs = _signs(word)
    ranks = tuple(sign.rank for sign in signs if sign.rank)
    ranks = ranks if len(ranks) == len(signs) else ()
    if following.startswith("×"):
        return [(Reading(ranks * int(following[1])), 2)] if ranks else []
    count, rank = _count(word), _sign(following).rank
    # "2 5" and "2 к" are two cards each.
    if not (count and rank) or (ranks and word.isdigit() and len(following) <= 2):
        return [(Reading(ranks), 1)] if ranks else []
    counted = (Reading((rank,) * count), 2)
    if not ranks or _PLURAL.fullmatch(following):
        return [counted]
    return [counted, (Reading(ranks, not _AFTER_A_COUNT.fullmatch(following)), 1)]


def _count(word: str) -> int | None:
    return next((n for n, form in enumerate(_COUNTS, 1) if re.fullmatch(form, word)), None)


def _bare_move(text: str) -> str:
    return "" if _REMARK.search(text) else _LEAD_IN.sub("", plain_words(text))


def _signs(text: str) -> list[_Sign]:
    """Empty unless every word is about cards."""
    if text in _NOT_CARDS:
        return []
    signs: list[_Sign] = []
    for word in _PIECE.findall(text):
        if word not in FILLERS:
            signs += [_sign(word)] if is_rank_or_suit(word) else map(_sign, word)
    return [] if _Sign(None, None) in signs else signs


def _sign(word: str) -> _Sign:
    rank = next((n for n, name in enumerate(_RANK_NAMES, 2) if re.fullmatch(name, word)), None)
    suit = next((n for n, name in enumerate(_SUIT_NAMES) if re.fullmatch(name, word)), None)
    return _Sign(rank, suit)
