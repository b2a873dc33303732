"""A trick: who takes it, what it costs, and which cards may be played to it."""

from typing import NamedTuple

from engine.cards import CLUBS, HEARTS, QUEEN, SPADES, Card, Cards
from engine.game import Rule

PLAYERS = 4
ALL_POINTS = 26
QUEEN_OF_SPADES = Card(QUEEN, SPADES)
TWO_OF_CLUBS = Card(2, CLUBS)


def points(card: Card) -> int:
    return 13 if card == QUEEN_OF_SPADES else int(card.suit == HEARTS)


class HeartsRule(Rule):
    PASS_THREE = "pass-three"
    PLAY_ONE = "play-one"
    FIRST_LEAD = "first-lead"
    HEARTS_UNBROKEN = "hearts-unbroken"
    FOLLOW_SUIT = "follow-suit"
    FIRST_TRICK = "first-trick"


class Trick(NamedTuple):
    leader: int
    cards: Cards = ()

    @property
    def plays(self) -> list[tuple[int, Card]]:
        return [((self.leader + i) % PLAYERS, card) for i, card in enumerate(self.cards)]

    @property
    def next_seat(self) -> int:
        return (self.leader + len(self.cards)) % PLAYERS

    @property
    def best(self) -> Card:
        led = self.cards[0].suit
        return max(card for card in self.cards if card.suit == led)

    @property
    def winner(self) -> int:
        return (self.leader + self.cards.index(self.best)) % PLAYERS

    @property
    def points(self) -> int:
        return sum(map(points, self.cards))


def playable(hand: Cards, trick: Trick, first: bool, broken: bool) -> tuple[Cards, HeartsRule]:
    """The cards that may be played, and the rule that bars the others."""
    if not trick.cards:
        if first:
            return (TWO_OF_CLUBS,), HeartsRule.FIRST_LEAD
        others = tuple(card for card in hand if card.suit != HEARTS)
        return (hand if broken else others or hand), HeartsRule.HEARTS_UNBROKEN
    led = trick.cards[0].suit
    if following := tuple(card for card in hand if card.suit == led):
        return following, HeartsRule.FOLLOW_SUIT
    clean = tuple(card for card in hand if not points(card)) if first else hand
    return clean or hand, HeartsRule.FIRST_TRICK
