"""The club players and the review under the house rules of Hearts."""

import numpy as np
import pytest

from engine.cards import DIAMONDS, read_cards
from engine.game import Level, Verdict, read_move
from engine.hearts.search import player, stakes, worlds
from tests.engine.hearts.positions import HEARTS, LEFT, MIXED, dealt, play
from tests.engine.hearts.test_house_rules import JACK, moon_then_the_jack
from tests.engine.players.test_hearts_judgement import choice, choices, exchanged

FIRST_TRICK = "2C 3C 4C 5C"


def judged(state, move):
    return HEARTS.review.judge(HEARTS.view(state, int(move[0])), read_move(move), 0)


def jack_lying(**options):
    """Seat 1 plays last, with 2♦ 6♦ 10♦ A♦."""
    return play(dealt(**options), "2C 3C QC 5C JD 4D 5D")


def jack_in_hand(**options):
    """Seat 2 plays last, with 3♦ 7♦ J♦."""
    return play(dealt(**options), f"{FIRST_TRICK} 8D 5D 6D")


@pytest.mark.parametrize("level", Level)
def test_playing_last_it_catches_the_jack(level):
    assert choices(jack_lying(**JACK), level) == {"AD"}


@pytest.mark.parametrize("level", Level)
def test_playing_last_it_takes_its_own_jack(level):
    assert choices(jack_in_hand(**JACK), level) == {"JD"}


@pytest.mark.parametrize("level", Level)
def test_it_does_not_throw_the_jack_under_a_king(level):
    played = f"{FIRST_TRICK} 8D KD 6D"
    assert "JD" in choices(play(dealt(), played), level)
    assert "JD" not in choices(play(dealt(**JACK), played), level)


@pytest.mark.parametrize("level", Level)
def test_it_passes_no_diamonds_that_are_sure_to_win_the_jack(level):
    hands = exchanged(MIXED, "5D JD", "9D AD", "4H QD")
    usual, kept = (choice(dealt(hands, LEFT, **options), level) for options in ({}, JACK))
    assert any(card.suit == DIAMONDS for card in usual.cards)
    assert read_cards("JD")[0] not in kept.cards


@pytest.mark.parametrize("level", Level)
def test_it_throws_the_queen_on_the_first_trick_where_it_may(level):
    hands = exchanged(MIXED, "3C 3D", "7C 7D", "JC JD")
    assert choices(play(dealt(hands, first_trick_points=True), "2C"), level) == {"QS"}


def a_moon_for_the_taking(total, **options):
    """Seat 0 leads with a laydown; seat 1 has the lowest total and seat 2 is near the target."""
    hands = (
        "AC KC QC JC TC AS KS QS AH KH QH JH 2D",
        "2C 3C 4C 2S 3S 4S 2H 3H 4H 3D 4D 5D 6D",
        "5C 6C 7C 5S 6S 7S 5H 6H 7H 7D 8D 9D TD",
        "8C 9C 8S 9S TS JS 8H 9H TH JD QD KD AD",
    )
    deck, earlier = read_cards(" ".join(hands)), [(total, 10, 80, 40), *[(0, 0, 0, 0)] * 2]
    return HEARTS.deal(HEARTS.options(options), 4, deck, earlier)


def test_a_moon_is_weighed_by_what_it_does_to_the_game():
    def chance(total, **options):
        view = HEARTS.view(play(a_moon_for_the_taking(total, **options), "2C 5C 8C AC"), 0)
        plans = player.plans_for(view, [read_move("0 play AS")])
        boards = worlds.sample(view, 400, 400, player.WEIGHTS, np.random.default_rng(0))
        ends = player.endings(view, plans, boards)
        return stakes.chance_to_win(view, ends.scores)[ends.moon == 1].mean()

    # Adding 26 ends the game at once, for better or worse. Taking 26 off lets it go on.
    assert chance(30) == pytest.approx(1) and chance(45) == pytest.approx(0)
    assert 0.1 < chance(45, moon="subtract") < chance(30, moon="subtract") < 0.9


def test_letting_the_jack_go_is_a_mistake_of_about_ten_points_and_said_to_be_certain():
    found = judged(jack_lying(**JACK), "1 play 2D")
    assert (found.verdict, found.best) == (Verdict.MISTAKE, read_move("1 play AD"))
    assert found.reason[::2] == ("jack", 1, 0)
    assert 8 < found.loss < 12
    assert judged(jack_lying(), "1 play TD").reason.kind != "jack"


def test_a_choice_is_judged_for_as_long_as_the_jack_is_out():
    def last_choice(**options):
        deal = play(moon_then_the_jack(**options), "JH 4D 8D KD  TH 5D 9D")
        return judged(deal, "3 play JD")

    assert last_choice().verdict is Verdict.GOOD
    found = last_choice(**JACK)
    assert (found.verdict, found.reason.kind) == (Verdict.MISTAKE, "jack")


@pytest.mark.parametrize(("moon", "without_the_jack"), [("add", 26), ("subtract", 0)])
def test_once_a_moon_is_shot_the_figures_are_the_points_on_the_sheet(moon, without_the_jack):
    hands = (
        "TC JC JH JS QC QH QS KC KH KS AC AH AS",
        "2D 3H 4C 4D 4H 5S 6C 7C 7D 8C 9D TD KD",
        "3C 3D 3S 5D 5H 6S 7S 8D 8S 9S TH TS JD",
        "2C 2H 2S 4S 5C 6D 6H 7H 8H 9C 9H QD AD",
    )
    deal = play(
        dealt(hands, moon=moon, **JACK),
        "2C AC 4C 3C  AS 5S 3S 2S  KC 6C 5H 5C  AH 3H TH 2H  KH 4H 3D 6H  QH 2D 5D 7H "
        "JH 4D 6S 8H  KS 7C 7S 4S  QC 8C 8D 9C  QS 7D 8S 9H  JC",
    )
    reason = judged(deal, "1 play KD").reason
    assert (reason.kind, reason.other_figure) == ("points", pytest.approx(without_the_jack, abs=1))


def test_the_way_a_moon_is_scored_changes_no_loss_while_the_game_is_young():
    adding, subtracting = (
        judged(play(dealt(moon=moon), FIRST_TRICK), "3 play AS") for moon in ("add", "subtract")
    )
    assert adding == subtracting and adding.loss > 0
