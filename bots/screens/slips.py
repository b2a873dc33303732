"""Whether a line that is no move may have been meant as one. A wrong yes costs only a press."""

import re
from difflib import get_close_matches

from bots.screens.typed import FILLERS, is_rank_or_suit, plain_words, read_typed_cards

_CARD_WORDS = """двойка тройка четверка пятерка шестерка семерка восьмерка девятка десятка валет
    дама король туз трефы крести бубны буби черви червей пики пик two three four five six seven
    eight nine ten jack queen king ace clubs diamonds hearts spades"""
_MOVE_WORDS = """беру взять забираю стопку тяну тянуть карту открыть открываю пропускаю пропустить
    готово передать take pile draw card flip skip ready"""
# Short words of talk, which would otherwise look like a card with a letter wrong.
_EVERYDAY = """а в к с да ты ах ай ок во вы вот как так кто что все ага тут там ура бы за на то от
    до по со ха где ход нет эта это кек пф ко об она два a as at ah ha ok hi oh so is has had did
    was and the yes bad sad wtf thx aw huh"""
_QWERTY, _JCUKEN = "qwertyuiop[]asdfghjkl;'zxcvbnm,.", "йцукенгшщзхъфывапролджэячсмитьбю"
_OTHER_LAYOUT = str.maketrans(_QWERTY + _JCUKEN, _JCUKEN + _QWERTY)
_NEARLY = 0.75


def looks_like_a_move(text: str) -> bool:
    text = plain_words(text)
    if text == "+1":
        return False
    if read_typed_cards(text) or read_typed_cards(text.translate(_OTHER_LAYOUT)):
        return True
    likeness = [_likeness(word) for word in re.findall(r"\w+|[♣♧♦♢♥♡♠♤]", text)]
    share = sum(likeness) / max(1, len(likeness))
    return share > 0.5 or (share == 0.5 and len(likeness) <= 2)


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
    short = len(word) <= 3 and any(is_rank_or_suit(letter) or letter == "t" for letter in word)
    run_together = read_typed_cards(word[:2]) and read_typed_cards(word[2:4])
    near = get_close_matches(word, f"{_CARD_WORDS} {_MOVE_WORDS}".split(), n=1, cutoff=_NEARLY)
    return _NEARLY if short or run_together or near else 0
