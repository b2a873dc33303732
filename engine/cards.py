"""The 52 cards, and how a record writes them: `QS`, `TH`, `2C`."""

from collections.abc import Iterable
from typing import NamedTuple

RANKS = "23456789TJQKA"
SUITS = "CDHS"
CLUBS, DIAMONDS, HEARTS, SPADES = range(4)
JACK, QUEEN, KING, ACE = range(11, 15)


class Card(NamedTuple):
    """Cards sort by rank (2 to 14), then suit."""

    rank: int
    suit: int

    def __str__(self) -> str:
        return NAMES[self]

    def __repr__(self) -> str:
        return str(self)


Cards = tuple[Card, ...]

DECK: Cards = tuple(Card(rank, suit) for rank in range(2, ACE + 1) for suit in range(4))
NAMES = {card: RANKS[card.rank - 2] + SUITS[card.suit] for card in DECK}
_BY_NAME = {name: card for card, name in NAMES.items()}
_SIGNS = str.maketrans({"T": "10", "C": "♣", "D": "♦", "H": "♥", "S": "♠"})


def read_card(name: str) -> Card:
    try:
        return _BY_NAME[name.upper().replace("10", "T")]
    except KeyError:
        raise ValueError(
            f"{name[:20]!r} is not a card: write a rank of {RANKS} and a suit of {SUITS}"
        ) from None


def card_named(name: str) -> Card | None:
    """Just as a record writes it."""
    return _BY_NAME.get(name)


def read_cards(names: str) -> Cards:
    return tuple(read_card(name) for name in names.split())


def write_cards(cards: Iterable[Card]) -> str:
    return " ".join([NAMES[card] for card in cards])


def show_cards(cards: Iterable[Card]) -> str:
    """As a person writes them: `10♥ Q♠`."""
    return write_cards(cards).translate(_SIGNS)


def in_order(cards: Iterable[Card]) -> Cards:
    return tuple(sorted(cards))


def without(cards: Cards, gone: Cards) -> Cards:
    return tuple(card for card in cards if card not in gone)
