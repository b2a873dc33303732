"""Positions of Hearts, written as text."""

from itertools import product

from engine.cards import in_order, read_cards
from engine.hearts.game import Hearts
from engine.hearts.rules import Deal
from engine.hearts.terms import terms_of
from engine.hearts.tricks import Trick
from tests.engine.moving import after, legal, to_move

HEARTS = Hearts()
LEFT, RIGHT, ACROSS, NO_PASSING = range(4)

MIXED = (
    "2C 6C TC AC 5D 9D KD 4H 8H QH 3S 7S JS",
    "3C 7C JC 2D 6D TD AD 5H 9H KH 4S 8S QS",
    "4C 8C QC 3D 7D JD 2H 6H TH AH 5S 9S KS",
    "5C 9C KC 4D 8D QD 3H 7H JH 2S 6S TS AS",
)

_HOUSE = [option for option in HEARTS.declared if option.is_switch]
# All 32 combinations, as options.
HOUSE_RULES = [
    {option.name: option.house_rule for option, is_on in zip(_HOUSE, ons, strict=True) if is_on}
    for ons in product((False, True), repeat=len(_HOUSE))
]
# Chance seldom deals a moon, or a hand whose leads and first discards are a rule's exception.
RIGGED = [
    read_cards(" ".join(hands))
    for hands in (
        # Seat 0 takes every trick; the others have a suit each.
        [" ".join(rank + suit for rank in "23456789TJQKA") for suit in "CDHS"],
        # Seat 1 has only points for the first trick; seat 0 has few leads until hearts are broken.
        (
            "2C 3C 4C 5C 6C 7C 8C 9C TC JC QC KC 2H",
            "3H 4H 5H 6H 7H 8H 9H TH JH QH KH AH QS",
            "AC 2D 3D 4D 5D 6D 7D 8D 9D TD JD QD KD",
            "AD 2S 3S 4S 5S 6S 7S 8S 9S TS JS KS AS",
        ),
        # Seat 0 takes the first trick, and then has hearts and the queen to lead from.
        (
            "AC QS 4H 5H 6H 7H 8H 9H TH JH QH KH AH",
            "2C 3C 4C 5C 6C 7C 2D 3D 4D 5D 2S 3S 2H",
            "8C 9C TC JC QC KC 6D 7D 8D 4S 5S 6S 3H",
            "9D TD JD QD KD AD 7S 8S 9S TS JS KS AS",
        ),
        # Seat 0 may take every point, and still lose the jack to seat 3.
        (
            "AC KC QC JC AS KS QS AH KH QH JH TH 2D",
            "2C 3C 4C 2S 3S 4S 2H 3H 4H 3D 4D 5D 6D",
            "5C 6C 7C 5S 6S 7S 5H 6H 7H 7D 8D 9D TD",
            "8C 9C TC 8S 9S TS JS 8H 9H JD QD KD AD",
        ),
    )
]


def names_of(options):
    return "+".join(options) or "standard"


def whole_suit(suit):
    return " ".join(rank + suit for rank in "23456789TJQKA")


def cards(text):
    return in_order(read_cards(text))


def dealt(hands=MIXED, number=NO_PASSING, **options):
    deck = read_cards(" ".join(hands))
    return HEARTS.deal(HEARTS.options(options), 4, deck, [(0, 0, 0, 0)] * number)


def ending(*hands, leader=0, broken=False, taken=(0, 0, 0, 0), **options):
    """The last tricks of a deal. The earlier ones are blanks."""
    earlier = (Trick(0),) * (13 - len(hands[0].split()))
    return Deal(
        terms_of(HEARTS.options(options)),
        NO_PASSING,
        totals=(0, 0, 0, 0),
        hands=tuple(map(cards, hands)),
        passing=False,
        trick=Trick(leader),
        tricks=earlier,
        taken=taken,
        broken=broken,
    )


def play(deal, played):
    """The deal after these cards, each from whoever is to move."""
    for card in played.split():
        deal = after(deal, f"{to_move(deal)[0]} play {card}")
    return deal


def may_play(deal):
    return cards(" ".join(action.removeprefix("play ") for action in legal(deal)))
