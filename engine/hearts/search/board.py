"""The rules of play once more, on a row of integers, for playouts.

A card is the number 16 * suit + rank - 2, and a set of cards has those bits set.
"""

from collections.abc import Iterable

from engine.cards import Card
from engine.hearts.terms import HeartsTerms, Moon
from engine.hearts.tricks import ALL_POINTS, JACKS_BONUS
from engine.search.compiled import Row, count, inner

Board = Row[int]

# Four places each, one for a seat.
HAND, TAKEN, VOIDS = 0, 4, 8
TURN = 12
PLAYED = 13  # how many cards
LIVE = 14  # the cards still in anyone's hand
LED, BEST, WINNER, POT = 15, 16, 17, 18  # the trick so far; LED is the whole suit
TAKER = 19  # the seat that has taken every point so far, or NOBODY, or SPLIT
HAS_QUEEN, HAS_JACK = 20, 21  # the seat that has taken it; the jack only where it counts
AT_STAKE = 22  # the cards that count, until they are taken
# The house rules.
BREAKERS = 23  # the cards that break hearts
BARRED = 24  # from the first trick
MOON_GIVES = 25  # to each of the others; the shooter gets 26 less
# How the seats are inclined to play, which is no part of the rules.
SHOOTING = 26  # a bit for each seat that is going for the moon
CARELESS = 27  # a bit for each seat that does not guard against one; only in learning
DARING = 28  # four places: how much more readily than usual a seat goes for it
WHIMS = 32  # a bit for each of the deal's plays that is made at random
STEADY = 33  # a bit for each seat that has no whims; nor has a shooter
SIZE = 34

NOBODY, SPLIT = -1, 4

SUIT = 0x1FFF
TWOS = 0x0001_0001_0001_0001
DECK = SUIT * TWOS
DIAMONDS, HEARTS, SPADES = SUIT << 16, SUIT << 32, SUIT << 48
QUEEN = 1 << 58
ABOVE_QUEEN = QUEEN * 6
JACK = 1 << 25
UNDER_JACK, ABOVE_JACK = DIAMONDS & JACK - 1, JACK * 14
POINTS = HEARTS | QUEEN
TWO_OF_CLUBS = 1


def number(card: Card) -> int:
    return 16 * card.suit + card.rank - 2


def bits(cards: Iterable[Card]) -> int:
    return sum(1 << number(card) for card in cards)


def empty_board(terms: HeartsTerms) -> list[int]:
    """With the table's rules, and no cards."""
    board = [0] * SIZE
    board[AT_STAKE] = POINTS | JACK * terms.jack_of_diamonds
    board[BREAKERS] = HEARTS | QUEEN * terms.queen_breaks_hearts
    board[BARRED] = 0 if terms.first_trick_points else POINTS
    board[MOON_GIVES] = ALL_POINTS if terms.moon is Moon.ADD else 0
    return board


@inner
def suit_of(card: int) -> int:
    return SUIT << (card & 48)


@inner
def start(board: Board) -> None:
    """Begin the play, on a board that holds the four hands after the passing."""
    board[LIVE] = DECK
    board[TAKER] = board[HAS_JACK] = NOBODY
    for seat in range(4):
        if board[HAND + seat] & TWO_OF_CLUBS:
            board[TURN] = seat


@inner
def playable(board: Board) -> int:
    hand, played = board[HAND + (board[TURN] & 3)], board[PLAYED]
    if played & 3 == 0:
        allowed = hand if board[BREAKERS] & ~board[LIVE] else hand & ~HEARTS
        allowed = allowed if played else TWO_OF_CLUBS
        return allowed | hand * (allowed == 0)
    # Sums in place of branches, which the processor could not foresee.
    allowed = hand & board[LED]
    allowed |= hand & ~board[BARRED] * (allowed == 0) * (played < 4)
    return allowed | hand * (allowed == 0)


@inner
def play(board: Board, card: int) -> None:
    seat, bit = board[TURN] & 3, 1 << card
    if board[PLAYED] & 3 == 0:
        board[LED], board[BEST], board[POT] = suit_of(card), -1, 0
    follows = board[LED] >> card & 1
    best = board[BEST]
    board[WINNER] += (seat - board[WINNER]) * (card * follows > best)
    board[BEST] = max(best, card * follows)
    board[VOIDS + seat] |= board[LED] * (1 - follows)
    board[POT] += count(bit & HEARTS) + 13 * (bit == QUEEN)
    board[HAND + seat] ^= bit
    board[LIVE] ^= bit
    board[PLAYED] += 1
    board[TURN] = (seat + 1) & 3
    if board[PLAYED] & 3 == 0:
        winner = board[TURN] = board[WINNER]
        board[HAS_JACK] = winner if board[AT_STAKE] & ~board[LIVE] & JACK else board[HAS_JACK]
        board[AT_STAKE] &= board[LIVE]
        if board[POT]:
            board[TAKEN + winner] += board[POT]
            alone = (board[TAKER] == NOBODY) | (board[TAKER] == winner)
            board[TAKER] = winner if alone else SPLIT
            board[HAS_QUEEN] = winner if board[POT] >= 13 else board[HAS_QUEEN]
            board[SHOOTING] &= 1 << winner
            board[POT] = 0


@inner
def is_settled(board: Board) -> bool:
    return board[AT_STAKE] == 0


@inner
def score(board: Board, seat: int) -> int:
    """On a settled board."""
    taken = board[TAKEN + seat]
    points = taken if board[TAKER] == SPLIT else board[MOON_GIVES] - taken
    return points + JACKS_BONUS * (board[HAS_JACK] == seat)


@inner
def bottoms(cards: int) -> int:
    """The lowest of these cards in each suit."""
    return cards & ~((cards | TWOS << 13) - TWOS)


@inner
def tops(cards: int) -> int:
    """The highest of these cards in each suit."""
    under = cards >> 1 & DECK
    under |= under >> 1 & DECK
    under |= under >> 2 & DECK
    under |= under >> 4 & TWOS * 0x1FF
    under |= under >> 8 & TWOS * 0x1F
    return cards & ~under
