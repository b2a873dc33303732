"""A reason's words must agree with the verdict above them."""

import pytest

from bots.games.stories import STORIES
from bots.wording.table import reasons
from bots.wording.translator import translator_for
from engine.game import EVEN, Judgement, Reason, Verdict, read_move
from engine.games import GAMES

HEARTS, VANDTIA = GAMES.values()
TR, BEST, PLAYED = translator_for("en"), read_move("0 play KD"), read_move("0 play 6H")


def why_better(game, loss, kind, figure, other):
    reason = Reason(kind, BEST, figure, PLAYED, other)
    return reasons.why_better(
        TR, STORIES[game.name], Judgement(BEST, loss, 0, Verdict.INACCURACY, reason)
    )


def test_a_move_is_never_the_alternative_to_itself():
    alike = Reason("points", BEST, 3.01, PLAYED, 3.04)
    assert reasons.why(TR, STORIES[HEARTS.name], alike, PLAYED) == "About as good: K♦."
    assert reasons.why(TR, STORIES[HEARTS.name], alike, BEST) == "About as good: 6♥."
    assert why_better(HEARTS, 0.1, "points", 3.01, 3.04) == []


def test_a_chance_of_losing_is_in_the_units_of_its_cost():
    assert why_better(VANDTIA, 0.27, "lose", 0.46, 0.73) == [
        "Chance of losing: K♦ — 46%, 6♥ — 73%."
    ]


@pytest.mark.parametrize(
    ("figure", "other", "shown"),
    [
        (0.001, 0.999, "K♦ — under 1%, 6♥ — over 99%"),
        (0.04, 0.6, "K♦ — 4%, 6♥ — 60%"),
        (0.3, 0.96, "K♦ — 30%, 6♥ — 96%"),
        (0.1, 0.62, "K♦ — 1 in 10, 6♥ — 6 in 10"),
        (0, 1, "K♦ — 0 in 10, 6♥ — 10 in 10"),
    ],
)
def test_only_what_is_forced_is_shown_as_certain(figure, other, shown):
    assert why_better(HEARTS, 5, "queen", figure, other) == [
        f"Chance of taking the queen: {shown}."
    ]


@pytest.mark.parametrize(
    ("game", "kind", "figure", "other", "cost", "shown"),
    [
        (VANDTIA, "lose", 0.464, 0.536, "safer by 8 in 100", "K♦ — 46%, 6♥ — 54%"),
        (HEARTS, "net-points", 3.04, 4.26, "better by 1.3 points", "K♦ — 3, 6♥ — 4.3"),
    ],
)
def test_a_cost_is_just_what_its_figures_differ_by(game, kind, figure, other, cost, shown):
    reason = Reason(kind, BEST, figure, PLAYED, other)
    judged = Judgement(BEST, other - figure, 0, Verdict.INACCURACY, reason)
    assert reasons.cost(TR, STORIES[game.name], reasons.loss_as_shown(judged)) == cost
    assert shown in reasons.why(TR, STORIES[game.name], reason)


def test_a_hint_without_figures_says_why_it_has_none():
    assert "can't work out the odds" in reasons.why(TR, STORIES[HEARTS.name], None)
    assert "no real choice" in reasons.why(TR, STORIES[HEARTS.name], Reason(EVEN, BEST, 0, BEST, 0))
