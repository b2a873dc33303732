"""Positions of Hearts, written as text."""

from engine.cards import in_order, read_cards
from engine.hearts.game import Hearts
from engine.hearts.rules import Deal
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


def whole_suit(suit):
    return " ".join(rank + suit for rank in "23456789TJQKA")


def cards(text):
    return in_order(read_cards(text))


def dealt(hands=MIXED, number=NO_PASSING):
    deck = read_cards(" ".join(hands))
    return HEARTS.deal(HEARTS.options({}), 4, deck, [(0, 0, 0, 0)] * number)


def ending(*hands, leader=0, broken=False, taken=(0, 0, 0, 0)):
    """The last tricks of a deal. The earlier ones are blanks."""
    earlier = (Trick(0),) * (13 - len(hands[0].split()))
    return Deal(
        HEARTS.options({}),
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
