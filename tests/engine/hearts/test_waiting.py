"""Forced plays, and cards chosen before one's turn."""

from tests.engine.hearts.positions import HEARTS, LEFT, dealt, ending, play
from tests.engine.moving import forced, queued, seen

DEAL = ending("5D 2S 3S", "2D 4S AS", "3D KD 5S", "2H 6S QS")


def choices(deal, seat):
    return list(HEARTS.offers(seen(deal, seat)).queue)


def test_a_play_is_forced_when_one_card_is_legal():
    assert forced(dealt()) == "play 2C"
    assert forced(play(DEAL, "5D")) == "play 2D"
    assert forced(play(DEAL, "5D 2D")) is None


def test_a_pass_is_never_forced_or_queued():
    deal = dealt(number=LEFT)
    assert (forced(deal), choices(deal, 1), queued(deal, "2C")) == (None, [], None)


def test_a_card_may_be_queued_as_soon_as_the_trick_is_led():
    assert choices(DEAL, 2) == []
    assert choices(play(DEAL, "5D"), 2) == ["3D", "KD"]
    assert choices(play(DEAL, "5D"), 3) == ["2H", "6S", "QS"]


def test_nothing_is_queued_by_one_who_has_played_is_to_move_or_only_watches():
    assert [choices(play(DEAL, "5D"), seat) for seat in (0, 1, None)] == [[], [], []]


def test_a_queued_card_is_played_only_if_it_is_legal():
    assert queued(play(DEAL, "5D 2D"), "KD") == "play KD"
    assert queued(play(DEAL, "5D 2D"), "5S") is None


def test_each_kind_of_decision_has_its_name():
    led = play(DEAL, "5D 2D")
    decisions = [(dealt(number=LEFT), 0), (dealt(), 0), (DEAL, 0), (led, 2), (play(led, "3D"), 3)]
    names = [HEARTS.situation(seen(deal, seat)) for deal, seat in decisions]
    assert names == ["pass", "open", "lead", "follow", "discard"]
