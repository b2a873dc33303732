"""What the end of a deal costs a seat: its points, and near the end its chance of the game."""

from math import sqrt
from typing import NamedTuple

import numpy as np

from engine.hearts.tricks import ALL_POINTS, PLAYERS
from engine.hearts.view import HeartsView
from engine.search.race import Costs, Ints

# Winning is worth this many points. Points still count, so a lost game is played properly.
THE_GAME = 100
# How far a deal typically moves the leader towards the target, and blurs the standings.
PACE = 9
BLUR = 6
# For letting an obvious moon through: whoever goes so far has better cards than chance deals.
SHAME = 26


class Endings(NamedTuple):
    """How each plan ended in each world, for the seat. What befell it is 1, and the rest 0."""

    scores: Ints  # [plan][seat][world]
    queen: Costs
    jack: Costs
    moon: Costs
    their_moon: Costs


def costs(view: HeartsView, ends: Endings) -> Costs:
    """Against the others' mean, since their 26 for a moon are as good as one's own 26 off.

    Which of the two a moon brings matters only to whether the game ends, and how.
    """
    own = ends.scores[:, view.seat]
    cost: Costs = own - (ends.scores.sum(axis=1) - own) / (PLAYERS - 1)
    if moon_is_obvious(view):
        cost += SHAME * ends.their_moon
    if _near_the_end(view):
        cost -= THE_GAME * chance_to_win(view, ends.scores)
    return cost


def may_end_a_long_game(view: HeartsView) -> bool:
    if view.terms.deals:
        return 1 < view.terms.deals == view.number + 1
    return _near_the_end(view)


def moon_is_obvious(view: HeartsView) -> bool:
    most = max(view.taken)
    hearts = most % 13
    return most == sum(view.taken) and hearts >= 5 and view.taken.index(most) != view.seat


def _near_the_end(view: HeartsView) -> bool:
    if view.terms.deals:
        return view.terms.deals - view.number <= 2
    return max(view.totals) + ALL_POINTS >= view.terms.target


def chance_to_win(view: HeartsView, scores: Ints) -> Costs:
    totals = scores + np.array(view.totals)[:, None]
    if view.terms.deals:
        blur = BLUR * sqrt(view.terms.deals - view.number - 1)
    else:
        short = view.terms.target - totals.max(axis=1, keepdims=True)
        blur = BLUR * np.sqrt(np.ceil(np.maximum(short, 0) / PACE))
    # With the game over there is no blur, and the lowest totals share all the chance.
    behind = totals - totals.min(axis=1, keepdims=True)
    hopes = np.exp(-behind / np.maximum(blur, 0.05))
    chance: Costs = hopes[:, view.seat] / hopes.sum(axis=1)
    return chance
