from bots.wording.scores import as_a_sum, figure, signed
from bots.wording.translator import translator_for
from engine.games import GAMES


def test_a_negative_score_has_a_minus_sign_and_never_a_plus_too():
    assert [figure(n) for n in (-10, 0, 7)] == ["−10", "0", "7"]
    assert [signed(n) for n in (-10, 0, 7)] == ["−10", "0", "+7"]
    assert as_a_sum(-10, 13, -7, 0) == "−10 + 13 − 7 + 0"


def test_so_has_any_number_in_a_message():
    assert translator_for("ru")("number", figure=-2.5) == "−2,5"
    assert translator_for("en")("number", figure=-10) == "−10"


def test_tables_with_the_same_rules_share_their_wording():
    tr, hearts = translator_for("ru"), GAMES["hearts"]
    assert tr.under(hearts, hearts.options({"deals": 2})) is tr
    with_jack = tr.under(hearts, {"jack_of_diamonds": True})
    assert with_jack is tr.under(hearts, {"jack_of_diamonds": True, "target": 50}) is not tr
    assert with_jack.under(hearts, {}) is tr
