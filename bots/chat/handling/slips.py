"""Whether a line that is no move may have been meant as one. A wrong yes costs only a press."""

import re
from difflib import get_close_matches
from itertools import pairwise

from bots.wording.typed import FILLERS, is_rank_or_suit, plain_words, read_typed_cards
from engine.cards import Card

_CARD_WORDS = """двойка тройка четверка пятерка шестерка семерка восьмерка девятка десятка валет
    дама король туз трефы крести бубны буби черви червей пики пик two three four five six seven
    eight nine ten jack queen king ace clubs diamonds hearts spades"""
_MOVE_WORDS = """беру взять забираю стопку тяну тянуть карту открыть открываю пропускаю пропустить
    готово передать take pile draw card flip skip ready"""
# Short words of talk, which would otherwise look like a card with a letter wrong.
_EVERYDAY = """а в к с да ты ах ай ок во вы вот как так кто что все ага тут там ура бы за на то от
    до по со ха где ход нет эта это кек пф ко об она два a as at ah ha ok hi oh so is has had did
    was and the yes bad sad wtf thx aw huh your"""
_QWERTY, _JCUKEN = "qwertyuiop[]asdfghjkl;'zxcvbnm,.", "йцукенгшщзхъфывапролджэячсмитьбю"
_OTHER_LAYOUT = str.maketrans(_QWERTY + _JCUKEN, _JCUKEN + _QWERTY)
_SOUNDS = str.maketrans("abvgdezijklmnoprstufy", "абвгдезийклмнопрстуфы")
_NEARLY = 0.75


def looks_like_a_move(text: str) -> bool:
    text = plain_words(text)
    if text == "+1":
        return False
    for retyped in (text.translate(_OTHER_LAYOUT), text.replace("ch", "ч").translate(_SOUNDS)):
        if retyped != text and (read_typed_cards(retyped) or retyped in _CARD_WORDS.split()):
            return True
    words = _words(text)
    likeness = [_likeness(word) for word in words]
    if len(words) == 2 and sorted(likeness) == [0, 1]:
        return min(map(len, words)) <= 3  # "дама пмк", but not "пять минут"
    return sum(likeness) > len(words) / 2


def cards_named(text: str) -> set[Card]:
    """Anywhere in a line."""
    words = [word for word in _words(plain_words(text)) if word not in ("of", *_EVERYDAY.split())]
    found = map(read_typed_cards, [*words, *map(" ".join, pairwise(words))])
    return {card for cards in found for card in cards or ()}


def _words(text: str) -> list[str]:
    return re.findall(r"\w+|[♣♧♦♢♥♡♠♤]", text)


def _likeness(word: str) -> float:
    if word in _EVERYDAY.split():
        return 0
    if (
        is_rank_or_suit(word)
        or word in FILLERS
        or word in _MOVE_WORDS.split()
        or re.search(r"\d", word)
    ):
        return 1
    short = len(word) == 2 and any(is_rank_or_suit(c) or c == "t" for c in word.replace("а", ""))
    begins_as_a_card = "а" not in word[:4] and all(
        read_typed_cards(word[n : n + 2]) for n in range(0, min(4, len(word) - 1), 2)
    )
    run_together = any(read_typed_cards(f"{word[:n]} {word[n:]}") for n in range(3, len(word) - 2))
    near = get_close_matches(word, f"{_CARD_WORDS} {_MOVE_WORDS}".split(), n=1, cutoff=_NEARLY)
    return _NEARLY if short or (len(word) > 2 and begins_as_a_card) or run_together or near else 0
