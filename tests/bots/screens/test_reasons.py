"""A reason's words must agree with the verdict above them."""

from bots.screens import reasons
from bots.screens.translator import translator_for
from engine.game import Judgement, Reason, Verdict, read_move
from engine.games import GAMES

HEARTS, VANDTIA = GAMES.values()
TR, BEST, PLAYED = translator_for("en"), read_move("0 play KD"), read_move("0 play 6H")


def why_better(game, loss, kind, figure, other):
    reason = Reason(kind, BEST, figure, PLAYED, other)
    return reasons.why_better(TR, game, Judgement(BEST, loss, 0, Verdict.INACCURACY, reason))


def test_a_move_is_never_the_alternative_to_itself():
    alike = Reason("points", BEST, 3.01, PLAYED, 3.04)
    assert reasons.why(TR, HEARTS, alike, PLAYED) == "About as good: K♦."
    assert reasons.why(TR, HEARTS, alike, BEST) == "About as good: 6♥."
    assert why_better(HEARTS, 0.1, "points", 3.01, 3.04) == []


def test_a_loss_that_the_points_do_not_show_is_put_down_to_the_moon():
    assert len(why_better(HEARTS, 1.2, "points", 3.0, 4.2)) == 1
    assert "moon" in why_better(HEARTS, 1.2, "points", 20.3, 20.6)[1]


def test_a_chance_of_losing_is_in_the_units_of_its_cost():
    assert why_better(VANDTIA, 0.27, "lose", 0.46, 0.73) == [
        "Chance of losing: K♦ — 46%, 6♥ — 73%."
    ]
