from engine.options import Option, picked, picks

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


def test_a_lobby_has_a_row_for_each_option_and_a_switch_offers_its_opposite():
    rows = picks(DECLARED, {"target": 100, "deals": 4, "jack": True})
    assert [[(pick.value, pick.is_on) for pick in row] for row in rows] == [
        [(100, False), (50, False)],
        [(4, True)],
        [(0, True)],
    ]
