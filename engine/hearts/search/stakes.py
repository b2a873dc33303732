"""What the end of a deal costs a seat: its points, and near the end its chance of the game."""

from math import sqrt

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


def costs(view: HeartsView, scores: Ints) -> Costs:
    """From `scores[plan][seat][world]` to a cost for each plan and world."""
    if not _near_the_end(view):
        return points(view, scores)
    return points(view, scores) - THE_GAME * chance_to_win(view, scores)


def points(view: HeartsView, scores: Ints) -> Costs:
    """Against the others' mean, since their 26 for a moon are as good as one's own 26 off."""
    own = scores[:, view.seat]
    behind: Costs = own - (scores.sum(axis=1) - own) / (PLAYERS - 1)
    return behind + SHAME * (own == ALL_POINTS) if moon_is_obvious(view) else behind


def may_end_a_long_game(view: HeartsView) -> bool:
    if "deals" in view.options:
        return 1 < view.options["deals"] == view.number + 1
    return _near_the_end(view)


def moon_is_obvious(view: HeartsView) -> bool:
    most = max(view.taken)
    hearts = most % 13
    return most == sum(view.taken) and hearts >= 5 and view.taken.index(most) != view.seat


def _near_the_end(view: HeartsView) -> bool:
    if "deals" in view.options:
        return view.options["deals"] - view.number <= 2
    return max(view.totals) + ALL_POINTS >= view.options["target"]


def chance_to_win(view: HeartsView, scores: Ints) -> Costs:
    totals = scores + np.array(view.totals)[:, None]
    if "deals" in view.options:
        blur = BLUR * sqrt(view.options["deals"] - view.number - 1)
    else:
        short = view.options["target"] - totals.max(axis=1, keepdims=True)
        blur = BLUR * np.sqrt(np.ceil(np.maximum(short, 0) / PACE))
    # With the game over there is no blur, and the lowest totals share all the chance.
    behind = totals - totals.min(axis=1, keepdims=True)
    hopes = np.exp(-behind / np.maximum(blur, 0.05))
    chance: Costs = hopes[:, view.seat] / hopes.sum(axis=1)
    return chance
