"""What a seat in a playout notices before it picks a card, and which cards it thinks about."""

from typing import NamedTuple

from engine.hearts.search.board import (
    ABOVE_JACK,
    ABOVE_QUEEN,
    AT_STAKE,
    BARRED,
    BEST,
    CARELESS,
    DECK,
    HAND,
    HEARTS,
    JACK,
    LED,
    LIVE,
    NOBODY,
    PLAYED,
    POT,
    QUEEN,
    SHOOTING,
    SPLIT,
    SUIT,
    TAKER,
    TURN,
    TWOS,
    UNDER_JACK,
    VOIDS,
    WINNER,
    Board,
    bottoms,
    tops,
)
from engine.search.compiled import count, highest, inner

# What playing a card does. Shooting the moon and stopping one each have six more of their own.
LEAD, DUCK, OVERTAKE_SECOND, OVERTAKE_THIRD, TAKE, DISCARD = range(6)
SHOOT, STOP, ACTS = 6, 12, 18
# Where the queen is.
GONE, HELD, OUT = range(3)
# Where the jack of diamonds is while it counts, and whether the seat's diamonds top the others'.
NO_JACK, JACK_LIES, JACK_HELD, JACK_HELD_ON_TOP, JACK_OUT, JACK_OUT_ON_TOP = range(6)


class Outlook(NamedTuple):
    """What is the same for every card that the seat might play."""

    hand: int
    others: int
    queen: int
    aim: int  # 0, SHOOT or STOP
    led: int  # no cards, for the leader
    winning: int  # the cards that beat the trick so far
    winning_act: int
    other_act: int  # of a card that does not follow suit
    voids: int  # suits that a seat yet to play has failed to follow
    moon: int  # 0 none is on, 1 another's may be, 2 the seat's own; for STOP, how the shooter lies
    pot: int  # 0 clean, 1 hearts, 2 the queen
    stage: int  # of the deal, 0 to 2
    exits: int  # cards that are sure to lose the lead, up to 3
    jack: int


@inner
def outlook(board: Board) -> Outlook:
    seat, played, taker = board[TURN] & 3, board[PLAYED], board[TAKER]
    hand, place, shooting = board[HAND + seat], played & 3, board[SHOOTING]
    others = board[LIVE] ^ hand
    queen = HELD * (hand & QUEEN != 0) + OUT * (others & QUEEN != 0)
    led = board[LED] * (place != 0)
    # Good players read the table. That is put simply: a shooter is known by the first point, and
    # anyone who has taken over half the hearts alone is treated as one.
    alarm = (shooting != 0) | (count(board[LIVE] & HEARTS) <= 6)
    one_other = (taker != NOBODY) & (taker != SPLIT) & (taker != seat)
    stopping = alarm & one_other & (~board[CARELESS] >> seat & 1)
    # 0 the shooter is yet to play to this trick, 1 is beaten, 2 is winning it.
    shooter = (seat - taker & 3 <= place) * (1 + (board[WINNER] == taker))
    return Outlook(
        hand,
        others,
        queen,
        SHOOT * (shooting >> seat & 1) + STOP * stopping,
        led,
        led & -1 << (board[BEST] & 63),
        # A first trick that points are barred from is as safe for any card as for the last.
        TAKE if (played < 4) & (board[BARRED] != 0) else DUCK + place,
        DISCARD if place else LEAD,
        _voids_behind(board, seat, place),
        shooter if stopping else (taker != SPLIT) + (taker == seat),
        (board[POT] > 0) + (board[POT] >= 13),
        (played >= 12) + (played >= 28),
        min(count(hand & _under_all(others)), 3),
        jack_for(hand, others) if board[AT_STAKE] & JACK else NO_JACK,
    )


@inner
def jack_for(hand: int, others: int) -> int:
    on_top = hand & (JACK | ABOVE_JACK) > others & (JACK | ABOVE_JACK)
    return JACK_HELD + on_top if hand & JACK else JACK_OUT + on_top if others & JACK else JACK_LIES


@inner
def shortlist(cards: int, seen: Outlook) -> int:
    """Of the playable cards, those worth a thought: a suit's ends, and the nearest to the best."""
    # Only a lead or a moon is a reason to part with a low card.
    low = DECK * ((seen.led == 0) | (seen.aim != 0))
    over = cards & (seen.winning | ABOVE_QUEEN & ~seen.led) & ~QUEEN
    under = cards & ~over & ~QUEEN
    # Those over are all of one suit: the led one, or for a seat that need not follow, spades.
    dearest = over & 1 << highest(over | 1)
    cheapest = over & -over & seen.led * (seen.winning_act != TAKE)
    usual = tops(under) | bottoms(under) & low | dearest | cheapest | cards & QUEEN
    if seen.jack == NO_JACK:
        return usual
    # The jack, and the card that keeps both it and those that may catch it.
    return usual | cards & (JACK | 1 << highest(cards & UNDER_JACK | 1) & UNDER_JACK)


@inner
def _voids_behind(board: Board, seat: int, place: int) -> int:
    first, second = board[VOIDS + (seat + 1 & 3)], board[VOIDS + (seat + 2 & 3)]
    third = board[VOIDS + (seat + 3 & 3)]
    return first * (place < 3) | second * (place < 2) | third * (place < 1)


@inner
def _under_all(others: int) -> int:
    """The cards that must lose if led: some of their suit are out, and all are higher."""
    under = ((others | TWOS << 13) - TWOS) & ~others & DECK
    return under & ~((under >> 12 & TWOS) * SUIT)
