from engine.games import GAMES
from engine.options import Option, house_rules, picked, picks, switches, with_house_rules

DECLARED = (
    Option("target", 100, offered=(100, 50), ousts="deals"),
    Option("deals", None, offered=(4,), ousts="target"),
    Option("jack", False),
)


def test_a_pick_of_a_length_keeps_the_other_options():
    options = {"target": 50, "jack": True}
    options = picked(DECLARED, options, "deals", 4)
    assert options == {"target": 100, "deals": 4, "jack": True}
    assert picked(DECLARED, options, "target", 50) == {"target": 50, "jack": True}


def test_only_what_a_lobby_offers_can_be_picked():
    wanted = [("target", 70), ("jack", 2), ("queen", 1)]
    assert [picked(DECLARED, {}, *each) for each in wanted] == [None] * 3


def test_a_lobby_has_a_row_for_each_number_and_a_switch_offers_its_opposite():
    options = {"target": 100, "deals": 4, "jack": True}
    assert [[(pick.value, pick.is_on) for pick in row] for row in picks(DECLARED, options)] == [
        [(100, False), (50, False)],
        [(4, True)],
    ]
    assert [(pick.value, pick.is_on) for pick in switches(DECLARED, options)] == [(0, True)]


def test_a_usual_switch_that_is_off_is_a_house_rule_and_one_that_is_on_is_not():
    game = GAMES["vandtia"]
    assert house_rules(game.declared, game.options({})) == {}
    given = {"chance_card": False, "two_again": True}
    assert house_rules(game.declared, game.options(given)) == given


def test_house_rules_take_the_place_of_the_old_ones_and_leave_the_length():
    old = {"target": 100, "deals": 2, "jack_of_diamonds": True}
    new = with_house_rules(GAMES["hearts"].declared, old, {"target": 50, "passing": False})
    assert new == {"target": 100, "deals": 2, "passing": False}
