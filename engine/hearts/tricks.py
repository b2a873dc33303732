"""A trick: who takes it, what it costs, and which cards may be played to it."""

from typing import NamedTuple

from engine.cards import CLUBS, DIAMONDS, HEARTS, JACK, QUEEN, SPADES, Card, Cards
from engine.game import Rule
from engine.hearts.terms import HeartsTerms

PLAYERS = 4
ALL_POINTS = 26
QUEEN_OF_SPADES = Card(QUEEN, SPADES)
TWO_OF_CLUBS = Card(2, CLUBS)
JACK_OF_DIAMONDS = Card(JACK, DIAMONDS)
JACKS_BONUS = -10


def points(card: Card) -> int:
    """Of a penalty card. The moon needs all of these, and J♦ is never one."""
    return 13 if card == QUEEN_OF_SPADES else int(card.suit == HEARTS)


def counts_for(card: Card, terms: HeartsTerms) -> int:
    """What it adds to the score of whoever takes it."""
    return JACKS_BONUS if card == JACK_OF_DIAMONDS and terms.jack_of_diamonds else points(card)


def breaks_hearts(card: Card, terms: HeartsTerms) -> bool:
    return card.suit == HEARTS or (card == QUEEN_OF_SPADES and terms.queen_breaks_hearts)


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

    def counts_for(self, terms: HeartsTerms) -> int:
        return sum(counts_for(card, terms) for card in self.cards)

    def has_jack(self, terms: HeartsTerms) -> bool:
        return terms.jack_of_diamonds and JACK_OF_DIAMONDS in self.cards


def is_jack_out(tricks: tuple[Trick, ...], terms: HeartsTerms) -> bool:
    """Whether its bonus is still to be won."""
    return terms.jack_of_diamonds and not any(trick.has_jack(terms) for trick in tricks)


def playable(
    hand: Cards, trick: Trick, first: bool, broken: bool, terms: HeartsTerms
) -> tuple[Cards, HeartsRule]:
    """The cards that may be played, and the rule that bars the others."""
    if not trick.cards:
        if first:
            return (TWO_OF_CLUBS,), HeartsRule.FIRST_LEAD
        others = tuple(card for card in hand if card.suit != HEARTS)
        return (hand if broken else others or hand), HeartsRule.HEARTS_UNBROKEN
    led = trick.cards[0].suit
    if following := tuple(card for card in hand if card.suit == led):
        return following, HeartsRule.FOLLOW_SUIT
    if first and not terms.first_trick_points:
        hand = tuple(card for card in hand if not points(card)) or hand
    return hand, HeartsRule.FIRST_TRICK
