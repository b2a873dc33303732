"""What a pass or a card cost, in points."""

from collections.abc import Sequence
from functools import partial

import numpy as np

from engine.cards import ACE, Card
from engine.game import Judgement, Move, Reason, Verdict
from engine.hearts import novice
from engine.hearts.search import player, stakes, worlds
from engine.hearts.search.board import DARING, HAND
from engine.hearts.tricks import ALL_POINTS, JACKS_BONUS, PLAYERS, QUEEN_OF_SPADES
from engine.hearts.view import HeartsView
from engine.search import judging
from engine.search.judging import Standard, Trial, from_log_odds, log_odds
from engine.search.race import Ints

_WORTH = {"queen": 13, "jack": JACKS_BONUS, "moon": -20, "their-moon": 15}
PASS = Standard("net-points", 0.1, 0.75, 2.0, _WORTH, playouts=40_000, worlds=4_000)
PLAY = PASS._replace(playouts=12_000, worlds=2_500)
WORLDS_TRIED = 5_000
# Fitted to deals among regulars, who stop more of the seat's moons than playouts do, and shoot
# more of their own: the slope and the shift that turn the playouts' log odds into theirs.
_AMONG_REGULARS = {"moon": (0.85, -0.85), "their-moon": (0.8, 0.35)}
# So much of a gap comes true among them, unless the queen or the jack is taken there and then.
TRUST = 0.7
_LEAST_GAIN = 0.002  # in the chance of winning
_FEW_MOONS = 0.01  # too few to set net points apart from plain ones


def judge(view: HeartsView, move: Move, seed: int) -> Judgement:
    moves = player.distinct(view)
    if len(moves) == 1 or view.is_settled:
        return judging.without_a_choice(move)
    natural = _standing_for(novice.choose(view), moves)
    twin = _standing_for(move, moves)
    plans, rng = player.plans_for(view, moves), np.random.default_rng(seed % 2**64)
    natural, *moves = (move if each == twin else each for each in (natural, *moves))
    is_shot = ALL_POINTS in view.taken  # and J♦ is out: the moon is a fact, and no longer a chance

    def trial(which: Sequence[int], count: int) -> Trial:
        boards = worlds.sample(view, count, WORLDS_TRIED, player.WEIGHTS, rng, worlds.REGULARS)
        scores, *chances = player.endings(view, plans[which], boards)
        figures = dict(zip(("queen", "jack", "moon", "their-moon"), chances, strict=True))
        if stakes.may_end_a_long_game(view):
            figures["game"] = stakes.chance_to_win(view, scores)
        # What a moon adds to everyone's score alike changes nobody's standing.
        extra = scores.sum(axis=1) - ALL_POINTS - JACKS_BONUS * view.terms.jack_of_diamonds
        return Trial(
            scores[:, view.seat] - (0 if is_shot else extra / PLAYERS), figures, _kin(boards)
        )

    each_plan, standard = moves * (len(plans) // len(moves)), PASS if view.passing else PLAY
    correct = partial(_correct, view)
    found, measured = judging.judge(each_plan, move, natural, trial, correct, standard)
    assert found.reason
    if found.reason.better != move and (excuse := _excuse(view, move, found.best, measured)):
        return found._replace(verdict=Verdict.GOOD, reason=correct(excuse))
    moons = (measured.figures["moon"] + measured.figures["their-moon"]).mean(axis=1)
    if found.reason.kind == standard.measure and (is_shot or moons.max() < _FEW_MOONS):
        return found._replace(reason=found.reason._replace(kind="points"))
    return found


def _excuse(view: HeartsView, move: Move, best: Move, measured: Trial) -> Reason | None:
    """Points are well spent on winning the game, or on stopping an obvious moon."""
    if (wins := measured.figures.get("game")) is not None:
        gain, error = judging.mean_and_error(wins[1] - wins[0], measured.kin)
        if gain > max(_LEAST_GAIN, error):
            return Reason("game", move, float(wins[1].mean()), best, float(wins[0].mean()))
    if stakes.moon_is_obvious(view):
        moons, costs = measured.figures["their-moon"].mean(axis=1), measured.costs.mean(axis=1)
        # The master counts its shame against the others' mean, where a point is worth more.
        if stakes.SHAME * (moons[0] - moons[1]) * (PLAYERS - 1) / PLAYERS > costs[1] - costs[0]:
            return Reason("their-moon", move, float(moons[1]), best, float(moons[0]))
    return None


def _correct(view: HeartsView, reason: Reason) -> Reason:
    if reason.kind == PLAY.measure:
        both = [_settled(view, move) for move in (reason.better, reason.worse)]
        is_sure = all("queen" in each for each in both) or {e.get("jack") for e in both} == {0, 1}
        gap = (reason.other_figure - reason.figure) * (1 if is_sure else TRUST)
        return reason._replace(figure=reason.other_figure - gap)

    def chance(move: Move, seen: float) -> float:
        slope, shift = _AMONG_REGULARS.get(reason.kind, (1, 0))
        fitted = from_log_odds(slope * log_odds(seen) + shift)
        return _settled(view, move).get(reason.kind, fitted)

    return reason._replace(
        figure=chance(reason.better, reason.figure),
        other_figure=chance(reason.worse, reason.other_figure),
    )


def _settled(view: HeartsView, move: Move) -> dict[str, float]:
    """The chances that this card leaves in no doubt."""
    trick = view.trick._replace(cards=view.trick.cards + move.cards)
    if view.passing:
        return {}
    is_taken = trick.winner == move.seat
    known = {*view.hand, *(card for each in view.tricks for card in each.cards)}
    higher = {Card(rank, trick.best.suit) for rank in range(trick.best.rank + 1, ACE + 1)}
    if is_taken and len(trick.cards) < PLAYERS and not higher <= known:
        return {}
    lying = {"queen": QUEEN_OF_SPADES in trick.cards, "jack": trick.has_jack(view.terms)}
    settled = {kind: float(is_taken) for kind, lies in lying.items() if lies}
    return settled | ({"their-moon" if is_taken else "moon": 0.0} if trick.points else {})


def _standing_for(move: Move, moves: Sequence[Move]) -> Move:
    """Itself, or the nearest card of its suit above it, which is as good."""
    if move in moves:
        return move
    (card,) = move.cards
    return min(each for each in moves if each.cards[0].suit == card.suit and each.cards[0] > card)


def _kin(boards: Ints) -> Ints:
    dealt = np.hstack([boards[:, first : first + PLAYERS] for first in (HAND, DARING)])
    return np.unique(dealt @ (3 ** np.arange(1, 40, 5)), return_inverse=True)[1]
