"""Read each player's style from their plays in the round.

Every play is put to every style, with the cards that the player is by now known to have held then.
A style that would have played otherwise can only explain it as a whim.
"""

from collections.abc import Iterator

import numpy as np

from engine.cards import Card, Cards
from engine.search.race import Costs, Ints
from engine.vandtia.search import playout, styles, worlds
from engine.vandtia.search.board import HAND, KNOWN, TURN, counts
from engine.vandtia.view import Front, VandtiaView
from engine.zones import Event, ShiftKind, ZoneKind


def read(view: VandtiaView) -> Costs:
    """For each seat, the chance of each of `styles.ALL`."""
    odds = np.tile(styles.PRIOR, (len(view.players), 1))
    past = list(plays_so_far(view))
    picks = playout.picks(styles.STEADY, [board for board, _ in past])
    for (board, played), picked in zip(past, picks, strict=True):
        # A whim might have been any of these plays, or one that no style would make.
        plays = len({*picked.tolist(), played}) + 1
        if plays > 2:
            chances = odds[board[TURN]]
            chances *= (1 - styles.WHIMS) * np.tile(picked == played, 2) + styles.WHIMS / plays
            chances /= chances.sum()
    return odds


def plays_so_far(view: VandtiaView) -> Iterator[tuple[Ints, int]]:
    """The plays of the others who are still in, latest first, each on the table as it stood."""
    turns = [event for event in view.events if event.verb != "up"]
    fronts, stock = list(view.players), view.stock
    rivals = {seat for seat, front in enumerate(fronts) if front.cards_left} - {view.seat}
    # Cards from the deal or the stock that a player has played since, with no refill between.
    later = [0] * len(fronts)
    for event, (pile, seen) in reversed(list(zip(turns, _before(turns, len(fronts)), strict=True))):
        seat = event.seat
        fronts[seat], drawn = _undone(fronts[seat], event)
        stock += drawn + (event.verb == "draw")
        if event.verb == "play" and fronts[seat].in_hand:
            later[seat] = later[seat] * (not drawn) + counts(set(event.cards) - seen[seat])
        elif drawn:
            later[seat] = 0
        # The opening was no choice.
        if event.verb != "play" or seat not in rivals or event is turns[0]:
            continue
        then = view._replace(to_move=(seat,), players=tuple(fronts), pile=pile, stock=stock)
        board = worlds.public_board(then)
        for other, front in enumerate(fronts):
            board[KNOWN + other] = known = counts(seen[other])
            # Of another's unseen cards only the number matters, so threes stand in for them.
            unseen = later[seat] if other == seat else front.in_hand - len(seen[other])
            board[HAND + other] = known + unseen
        yield board, counts(event.cards)


def _before(turns: list[Event], seats: int) -> Iterator[tuple[Cards, list[frozenset[Card]]]]:
    """The pile before each turn, and the picked-up cards in each hand."""
    pile: Cards = ()
    seen: list[frozenset[Card]] = [frozenset()] * seats
    for event in turns:
        yield pile, seen.copy()
        seen[event.seat] = seen[event.seat].difference(event.cards).union(event.taken)
        pile = () if event.taken or event.burnt else pile + event.cards


def _undone(front: Front, event: Event) -> tuple[Front, int]:
    """What lay before a player until this turn, and how many cards refilled their hand in it."""
    in_hand, up, slots, drawn = front.in_hand, front.up, front.slots, 0
    for shift in event.shifts:
        in_hand += shift.size * (shift.source.kind is ZoneKind.HAND)
        in_hand -= shift.size * (shift.target.kind is ZoneKind.HAND)
        up += shift.cards * (shift.source.kind is ZoneKind.UP)
        slots += () if shift.slot is None else (shift.slot,)
        drawn += shift.size * (shift.kind is ShiftKind.DRAWN)
    return Front(in_hand, up, slots), drawn
