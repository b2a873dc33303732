"""A move of Vändtia as it is typed."""

import re
from collections.abc import Iterable, Sequence

from bots.wording.table.story_data import StoryData
from bots.wording.typed import bare_words, read_typed_cards, read_typed_ranks
from engine.cards import Card, in_order
from engine.game import Move, MoveRule, Refusal
from engine.vandtia.pile import worth
from engine.vandtia.view import VandtiaView, distinct, legal

_VERBS = {
    "take": r"(take|pick up)( (the )?pile| it| them)?"
    r"|(беру|взять|возьму|забираю|забрать)( стопку| карты| все)?",
    "draw": r"draw( a| the)?( chance)?( card)?"
    r"|(тяну|тянуть|вытянуть)( карту)?( на удачу| из колоды)?",
    "skip": r"skip( (my |the |a )?turn)?|пас|(пропускаю|пропустить)( ход)?",
    "flip": r"flip( a| the)?( blind)?( card)?"
    r"|(открываю|открыть|перевернуть)( карту)?( вслепую)?|вслепую",
    "up": r"ready|готов[ао]?",
}
_KEEP = r"keep( these| them| it)?( three)?|остав(ить|ляю|им|ь|ьте)( так| эти| как есть)?"


def read_move(text: str, view: VandtiaView) -> Move | Refusal | None:
    words = bare_words(text)
    verb = next((verb for verb, form in _VERBS.items() if re.fullmatch(form, words)), None)
    if verb == "flip":
        return Move(0, verb, slot=view.slots[0] if view.slots else 0)
    if verb:
        return Move(0, verb)
    if view.swapping and re.fullmatch(_KEEP, words):
        return Move(0, "up")
    if not (readings := read_typed_ranks(text)):
        cards = read_typed_cards(text)
        return None if cards is None else _laying(view, cards)
    if len(set(readings[0].ranks)) > 1 and not view.swapping and words.isalpha():
        return None  # a word that happens to be spelt in ranks
    likely = [_of_ranks(view, reading.ranks) for reading in readings if reading.is_likely]
    return next((move for move in likely if _is_legal(view, move)), likely[0])


def legal_readings(text: str, view: VandtiaView) -> list[Move]:
    read = dict.fromkeys(_of_ranks(view, reading.ranks) for reading in read_typed_ranks(text))
    moves = [move for move in read if isinstance(move, Move) and _is_legal(view, move)]
    return moves if len(moves) > 1 else []


def examples(data: StoryData) -> list[str]:
    view: VandtiaView = data.table.deal
    tr = data.tr
    if view.swapping:
        keep = [tr("typed-keep")] if len(data.table.turn.chosen) == len(view.up) else []
        best = sorted(view.hand + view.up, key=worth)[-len(view.up) :]
        return [*keep, " ".join(tr.rank(card.rank) for card in best)]
    moves = distinct(view)
    plays = sorted((move.cards for move in moves if move.cards), key=lambda c: worth(c[0]))
    lowest = [cards for cards in plays if cards[0].rank == plays[0][0].rank]
    return [
        *(tr.rank(cards[0].rank) * len(cards) for cards in lowest[:2]),
        *(tr.pick("typed-ranks", cards[0].rank - 2) for cards in lowest[:1]),
        *(tr(f"typed-{move.verb}") for move in moves if not move.cards),
    ]


def _laying(view: VandtiaView, cards: Iterable[Card]) -> Move:
    return Move(0, "up" if view.swapping else "play", in_order(cards))


def _of_ranks(view: VandtiaView, ranks: Sequence[int]) -> Move | Refusal:
    # The hand comes first, and within it the lowest suit, as the opening needs.
    left, picked = list(view.hand + view.up), []
    for rank in ranks:
        if (card := next((card for card in left if card.rank == rank), None)) is None:
            return Refusal(MoveRule.NOT_HELD)
        left.remove(card)
        picked.append(card)
    return _laying(view, picked)


def _is_legal(view: VandtiaView, move: Move | Refusal) -> bool:
    return isinstance(move, Move) and any(move.cards == each.cards for each in legal(view))
