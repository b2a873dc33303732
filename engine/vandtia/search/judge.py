"""What a move cost, as a chance of losing the round."""

from collections.abc import Sequence

import numpy as np

from engine.cards import without
from engine.game import EVEN, Judgement, Move, Reason, Verdict
from engine.search import judging
from engine.search.judging import HARDLY, Standard, Trial, from_log_odds, log_odds
from engine.vandtia import novice
from engine.vandtia import pile as piles
from engine.vandtia.search import memory, player, playout, worlds
from engine.vandtia.search.board import STYLE
from engine.vandtia.search.playout import FORCED, LOST, STUCK, WENT_ON
from engine.vandtia.view import VandtiaView, distinct

_WORTH = {"forced": -0.15, "stuck": 0.15}
STANDARD = Standard("lose", 0.01, 0.025, 0.06, _WORTH, playouts=12_000, worlds=4_000)
# Fitted to rounds that regulars finished. They find ways out that playouts miss, so only this
# much of a gap in log odds comes true, and what happens in every playout or none is not so sure.
TRUST = 0.65
DOUBT = 0.02


def judge(view: VandtiaView, move: Move, seed: int) -> Judgement:
    assert view.seat is not None
    seat, rng = view.seat, np.random.default_rng(seed % 2**64)
    by_plan = {player.plan(each): each for each in (*distinct(view), move)}
    if len(by_plan) == 1:
        return judging.without_a_choice(move)
    lines = [(each, plan + then) for plan, each in by_plan.items() for then in _sequels(view, each)]
    moves, plans = [each for each, _ in lines], np.array([plan for _, plan in lines], np.int64)
    # These settle the seat's fate there and then. A blind card's is settled, but not known.
    final = {each for each in moves if each.verb != "flip"}
    safe = {each for each in moves if each.verb == "play" and view.runs_out(each.cards)}

    def trial(which: Sequence[int], count: int) -> Trial:
        boards = worlds.sample(view, count, rng)
        # Among weaker players than itself a seat's chances would look too good.
        boards[:, STYLE : STYLE + len(view.players)] = boards[:, [STYLE + seat]]
        outcomes = playout.outcomes(plans[which], boards, seat)
        went_on = (outcomes & WENT_ON).any(axis=1)
        final.difference_update({moves[n] for n in np.compress(went_on, which)} - safe)
        outcomes[[moves[n] in safe for n in which]] = 0  # which a whim may have thrown away
        lost, forced, stuck = ((outcomes & bit) / bit for bit in (LOST, FORCED, STUCK))
        return Trial(lost, {"forced": forced, "stuck": stuck})

    def correct(reason: Reason) -> Reason | None:
        if reason.kind == STANDARD.measure:
            return _losing(reason, final)
        # Who picks up next is no question after picking up, drawing, swapping or going out.
        if all(each.verb == "play" and each not in final for each in (reason.better, reason.worse)):
            return _picking_up(reason, view)
        return None

    natural = by_plan[player.plan(novice.choose(view))]
    found = judging.judge(moves, move, natural, trial, correct, STANDARD)[0]
    is_blamed = found.reason is not None and found.reason.better != move
    # These playouts do not plan, so they cannot see the point of a move that begins a plan.
    if is_blamed and player.master_keeps(view, move, found.best, seed):
        return Judgement(move, 0, 0, Verdict.GOOD, Reason(EVEN, move, 0, found.best, 0))
    return found


def _losing(reason: Reason, final: set[Move]) -> Reason:
    seen = (reason.better, reason.figure), (reason.worse, reason.other_figure)
    # Squeezed, not clipped, so that the better of two nearly won positions stays the better.
    ours, theirs = (x if move in final else DOUBT + (1 - 2 * DOUBT) * x for move, x in seen)
    if final.isdisjoint((reason.better, reason.worse)):
        middle = (log_odds(ours) + log_odds(theirs)) / 2
        apart = TRUST * (log_odds(theirs) - middle)
        ours, theirs = from_log_odds(middle - apart), from_log_odds(middle + apart)
    return reason._replace(figure=ours, other_figure=theirs)


def _picking_up(reason: Reason, view: VandtiaView) -> Reason:
    def chance(move: Move, seen: float) -> float:
        if reason.kind == "forced" and _is_answer_known(view, move):
            return seen
        return min(max(seen, HARDLY), 1 - DOUBT)

    return reason._replace(
        figure=chance(reason.better, reason.figure),
        other_figure=chance(reason.worse, reason.other_figure),
    )


def _is_answer_known(view: VandtiaView, move: Move) -> bool:
    """Whether the next player's cards are all known, and leave no choice about picking up."""
    if view.stock or view.terms.voluntary_take or view.keeps_turn(move.cards):
        return False
    later = [*range(move.seat + 1, len(view.players)), *range(move.seat)]
    seat = next(seat for seat in later if view.players[seat].cards_left)
    showing = view.players[seat]
    return not memory.recall(view)[seat].unseen if showing.in_hand else bool(showing.up)


def _sequels(view: VandtiaView, move: Move) -> list[tuple[int, int]]:
    """A play that keeps the turn must not be blamed for a poor next one. The first is as usual."""
    if move.verb != "play" or not view.keeps_turn(move.cards):
        return [(0, 0)]
    hand, up = without(view.hand, move.cards), without(view.up, move.cards)
    if view.stock and not hand:
        return [(0, 0)]
    pile = () if piles.burns(view.pile + move.cards) else view.pile + move.cards
    after = view._replace(hand=hand, up=up, pile=pile, opening=None)
    return [(0, 0), *(player.plan(each) for each in distinct(after) if each.cards)]
