"""Choose a pass or a card by racing the plans through sampled worlds."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from engine.cards import Card
from engine.game import Level, Move
from engine.hearts.search import stakes, worlds
from engine.hearts.search.board import SIZE, SPLIT, bits
from engine.hearts.search.playout import JACK_ROW, MOON_ROW, QUEEN_ROW, ROWS, like_plans, try_plans
from engine.hearts.search.weights import JACK_TENTHS, TENTHS
from engine.hearts.tricks import PLAYERS, counts_for
from engine.hearts.view import HeartsView, legal
from engine.search.race import Costs, Ints, race, worlds_needed

WEIGHTS = np.array((TENTHS + JACK_TENTHS).split(), np.float32) / 10
# In points, for each unit by which the habits like a plan less than their favourite. It counts
# against a sum of playouts, so fewer of them take a smaller one.
HANDICAPS = {Level.REGULAR: 2.5, Level.MASTER: 8}
GREATEST_HANDICAP = 80


class Budget(NamedTuple):
    pass_playouts: int
    play_playouts: int
    worlds_tried: int  # for a play, to find those that explain the deal so far


# However busy the club, nobody thinks less than this, which is just clear of blunders.
LEAST = Budget(600, 40, 40)
BUDGETS = {Level.REGULAR: LEAST, Level.MASTER: Budget(60_000, 16_000, 6_000)}


def choose(view: HeartsView, level: Level, seed: int, effort: float) -> Move:
    assert view.seat is not None
    seat, moves = view.seat, distinct(view)
    if len(moves) == 1:
        return moves[0]
    if stakes.moon_is_obvious(view):
        # The few worlds in which it would get through must not be missed.
        level, effort = Level.MASTER, 1.0
    for_pass, for_play, tried = (
        max(int(effort * usual), least) for usual, least in zip(BUDGETS[level], LEAST, strict=True)
    )
    playouts = for_pass if view.passing else for_play
    offset = view.pass_offset if view.passing else 0
    plans = plans_for(view, moves)
    rng = np.random.default_rng(seed % 2**64)
    boards = worlds.sample(view, worlds_needed(len(plans), playouts), tried, WEIGHTS, rng)

    scratch, likings = np.empty(SIZE, np.int64), np.zeros(len(plans)).reshape(-1, len(moves))
    like_plans(plans, boards[:8], seat, offset, WEIGHTS, scratch, likings.reshape(-1))
    dislikes = likings.max(axis=1, keepdims=True) - likings
    handicaps = np.minimum(HANDICAPS[level] * dislikes, GREATEST_HANDICAP).reshape(-1)

    def cost(running: Ints, heat: Ints) -> Costs:
        total: Costs = stakes.costs(view, endings(view, running, heat)).sum(axis=1)
        return total

    return moves[race(plans, handicaps, boards, playouts, cost) % len(moves)]


def plans_for(view: HeartsView, moves: Sequence[Move]) -> Ints:
    """Each move played safe, and then each for the moon, while that is possible."""
    assert view.seat is not None
    aims = (False, True) if sum(view.taken) == view.taken[view.seat] else (False,)
    return np.array([(bits(move.cards), moon) for moon in aims for move in moves], np.int64)


def endings(view: HeartsView, plans: Ints, boards: Ints) -> stakes.Endings:
    filled = np.empty((len(plans), ROWS, len(boards)), np.int64)
    offset = view.pass_offset if view.passing else 0
    try_plans(plans, boards, view.seat, offset, WEIGHTS, np.empty(SIZE, np.int64), filled)
    queen, jack, moon = (
        (filled[:, row] == view.seat).astype(float) for row in (QUEEN_ROW, JACK_ROW, MOON_ROW)
    )
    their_moon = (filled[:, MOON_ROW] != SPLIT) - moon
    return stakes.Endings(filled[:, :PLAYERS], queen, jack, moon, their_moon)


def distinct(view: HeartsView) -> list[Move]:
    """Of cards that cost the same and have none of the others' between them, only the highest."""
    if view.passing:
        return legal(view)
    terms, gone = view.terms, {card for trick in view.tricks for card in trick.cards}

    def repeats(card: Card) -> bool:
        above = Card(card.rank + 1, card.suit)
        while above in gone:
            above = Card(above.rank + 1, card.suit)
        return above in view.playable and counts_for(above, terms) == counts_for(card, terms)

    return [move for move in legal(view) if not repeats(move.cards[0])]
