"""The rules of play once more, on a row of integers, for playouts.

A card is the number 16 * suit + rank - 2, and a set of cards has those bits set.
"""

from collections.abc import Iterable

from engine.cards import Card
from engine.search.compiled import Row, count, inner

Board = Row[int]

# Four places each, one for a seat.
HAND, TAKEN, VOIDS = 0, 4, 8
TURN = 12
PLAYED = 13  # how many cards
LIVE = 14  # the cards still in anyone's hand
LED, BEST, WINNER, POT = 15, 16, 17, 18  # the trick so far; LED is the whole suit
TAKER = 19  # the seat that has taken every point so far, or NOBODY, or SPLIT
HAS_QUEEN = 20  # the seat that has taken her
# How the seats are inclined to play, which is no part of the rules.
SHOOTING = 21  # a bit for each seat that is going for the moon
CARELESS = 22  # a bit for each seat that does not guard against one; only in learning
DARING = 23  # four places: how much more readily than usual a seat goes for it
WHIMS = 27  # a bit for each of the deal's plays that is made at random
STEADY = 28  # a bit for each seat that has no whims; nor has a shooter
SIZE = 29

NOBODY, SPLIT = -1, 4

SUIT = 0x1FFF
TWOS = 0x0001_0001_0001_0001
DECK = SUIT * TWOS
HEARTS, SPADES = SUIT << 32, SUIT << 48
QUEEN = 1 << 58
ABOVE_QUEEN = QUEEN * 6
POINTS = HEARTS | QUEEN
TWO_OF_CLUBS = 1


def number(card: Card) -> int:
    return 16 * card.suit + card.rank - 2


def bits(cards: Iterable[Card]) -> int:
    return sum(1 << number(card) for card in cards)


@inner
def suit_of(card: int) -> int:
    return SUIT << (card & 48)


@inner
def start(board: Board) -> None:
    """Begin the play, on a board that holds the four hands after the passing."""
    board[LIVE] = DECK
    board[TAKER] = NOBODY
    for seat in range(4):
        if board[HAND + seat] & TWO_OF_CLUBS:
            board[TURN] = seat


@inner
def playable(board: Board) -> int:
    hand, played = board[HAND + (board[TURN] & 3)], board[PLAYED]
    if played & 3 == 0:
        allowed = hand if HEARTS & ~board[LIVE] else hand & ~HEARTS
        allowed = allowed if played else TWO_OF_CLUBS
        return allowed | hand * (allowed == 0)
    # Sums in place of branches, which the processor could not foresee.
    allowed = hand & board[LED]
    allowed |= hand & ~POINTS * (allowed == 0) * (played < 4)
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
        if board[POT]:
            board[TAKEN + winner] += board[POT]
            alone = (board[TAKER] == NOBODY) | (board[TAKER] == winner)
            board[TAKER] = winner if alone else SPLIT
            board[HAS_QUEEN] = winner if board[POT] >= 13 else board[HAS_QUEEN]
            board[SHOOTING] &= 1 << winner
            board[POT] = 0


@inner
def is_settled(board: Board) -> bool:
    return board[LIVE] & POINTS == 0 and board[POT] == 0


@inner
def score(board: Board, seat: int) -> int:
    """On a settled board."""
    taken = board[TAKEN + seat]
    return taken if board[TAKER] == SPLIT else 26 - taken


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
