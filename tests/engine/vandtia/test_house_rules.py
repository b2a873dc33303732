"""Going out on any card, moving again after a two, and where they meet the other rules."""

import pytest

from engine.game import Level, read_move
from engine.vandtia.rules import Cause, is_stalemate
from tests.engine.moving import after, legal, to_move
from tests.engine.vandtia.positions import ANYONE, VANDTIA, cards, hand, position, swapping

BOTH = {"any_last_card": True, "two_again": True}


def seen(state):
    return VANDTIA.view(state, 0)


def test_a_house_rule_that_is_off_is_left_out_of_the_options():
    assert VANDTIA.options(dict.fromkeys(BOTH, False)) == VANDTIA.options({})
    assert BOTH.keys().isdisjoint(VANDTIA.options({}))


@pytest.mark.parametrize("card", ["2C", "TC", "AC"])
@pytest.mark.parametrize(
    ("place", "move"), [("{}", "play {}"), ("/ {}", "play {}"), ("/ / - {} -", "flip 1")]
)
@pytest.mark.parametrize("two_again", [False, True])
def test_with_any_last_card_one_goes_out_on_a_two_ten_or_ace(card, place, move, two_again):
    players = place.format(card), ANYONE, "KC KH"
    state = position(*players, pile="5S", any_last_card=True, two_again=two_again)
    state = after(state, f"0 {move.format(card)}")
    assert (state.events[-1].out, state.events[-1].again, to_move(state)) == (True, False, (1,))


@pytest.mark.parametrize("pair", ["2C 2H", "TC TH", "AC AH"])
def test_with_any_last_card_every_level_goes_out_on_a_last_pair(pair):
    view = seen(position(pair, "3S", pile="5S", any_last_card=True))
    assert {VANDTIA.suggest(view, level, 0) for level in Level} == {read_move(f"0 play {pair}")}
    assert VANDTIA.queued_move(view, "lowest") == read_move(f"0 play {pair}")


def test_with_any_last_card_a_blind_card_must_still_fit():
    state = after(position("/ / KC - -", pile="AS", any_last_card=True), "0 flip 0")
    assert (hand(state), state.events[-1].cause) == (cards("KC AS"), Cause.TOO_LOW)


def test_with_any_last_card_no_play_strands_and_the_lowest_may_be_queued():
    barred, free = (seen(position("9C 2C", any_last_card=on)) for on in (False, True))
    assert barred.strands(cards("9C")) and not free.strands(cards("9C"))
    assert VANDTIA.queued_move(free, "lowest") == read_move("0 play 9C")


@pytest.mark.parametrize(("is_on", "cause"), [(False, Cause.ON_TOP), (True, Cause.UNBEATEN)])
def test_a_last_card_is_known_to_be_too_low_only_if_it_cannot_be_barred(is_on, cause):
    assert after(position("4C", pile="9S", any_last_card=is_on), "0 take").events[-1].cause == cause


def test_whoever_lays_a_two_refills_and_moves_again_and_the_pile_stays():
    state = position("2C 4C 5C", pile="KS", stock="3S 8S", two_again=True)
    state = after(state, "0 play 2C")
    assert (hand(state), to_move(state), state.events[-1].again) == (cards("3S 4C 5C"), (0,), True)
    assert VANDTIA.retell(read_move("0 play 2C"), state) == "seat 0 plays 2♣, and moves again"
    state = after(state, "0 play 3S")
    assert (len(state.pile), to_move(state), state.events[-1].again) == (3, (1,), False)


@pytest.mark.parametrize(
    ("mine", "stock", "move"),
    [
        ("2C 2H 4C", "", "play 2C 2H"),
        ("/ 2C 4C", "", "play 2C"),
        ("/ / 2C 4C -", "", "flip 0"),
        ("4C 5C 6C", "2C", "draw"),
    ],
)
@pytest.mark.parametrize("is_on", [False, True])
def test_a_two_keeps_the_turn_wherever_it_comes_from(mine, stock, move, is_on):
    state = after(position(mine, pile="KS", stock=stock, two_again=is_on), f"0 {move}")
    assert to_move(state) == ((0,) if is_on else (1,))


def test_a_seven_on_a_two_gives_no_further_move():
    state = after(position("2C 7C 4C", pile="KS", two_again=True), "0 play 2C", "0 play 7C")
    assert to_move(state) == (1,)


def test_four_twos_burn_and_give_one_more_move_not_two():
    state = position("2C 2H 4C 5C", pile="2D 2S", two_again=True)
    state = after(state, "0 play 2C", "0 play 2H")
    assert (state.pile, to_move(state)) == ((), (0,))
    assert to_move(after(state, "0 play 4C")) == (1,)


def test_after_an_opening_two_anything_may_be_played():
    state = swapping("2C TC TD / 3C 4C 5C", "2D 2H TH / 3D 4D 5D", stock="9S")
    state = state._replace(terms=state.terms._replace(two_again=True))
    state = after(state, "0 up 3C 4C 5C", "1 up 3D 4D 5D")
    assert legal(state) == {"play 2C"}
    assert {"play 9S", "play TC"} < legal(after(state, "0 play 2C"))


@pytest.mark.parametrize("last", ["2H", "TC", "AC"])
def test_a_two_that_leaves_a_barred_card_brings_the_pile_at_once_and_is_no_bad_luck(last):
    state = position(f"2C {last}", pile="3S 4S 5S 6S 8S KS", two_again=True)
    assert seen(state).strands(cards("2C"))
    state = after(state, "0 play 2C")
    assert legal(state) == {"take"}
    state = after(state, "0 take")
    assert (state.events[-1].cause, to_move(state)) == (Cause.LAST_CARD, (1,))
    assert not VANDTIA.review.went_badly(state, 0)


def test_a_two_flipped_last_is_taken_and_gives_no_move():
    state = after(position("/ / 2C - -", pile="5S", two_again=True), "0 flip 0")
    assert (hand(state), to_move(state)) == (cards("2C 5S"), (1,))


def test_a_two_is_an_idle_move_like_any_other():
    state = position("2C 4C", two_again=True)._replace(idle_moves=99)
    assert not seen(state).runs_out(cards("2C"))
    assert is_stalemate(after(state, "0 play 2C"))


@pytest.mark.parametrize(
    ("mine", "first", "rules", "is_sure"),
    [
        ("2C 4C 4H", "2C", {}, False),
        ("2C 4C 4H", "2C", {"two_again": True}, True),
        ("TC 2C / 2H 4C", "TC", {"two_again": True}, True),
        ("2C 4C 5C", "2C", {"two_again": True}, False),
        ("2C AC", "2C", {"two_again": True}, False),
        ("2C AC", "2C", BOTH, True),
        ("TC AC", "TC", {"any_last_card": True}, True),
        ("2C AC", "2C", {"any_last_card": True}, False),
    ],
)
def test_a_way_out_before_anyone_answers_follows_the_rules(mine, first, rules, is_sure):
    assert seen(position(mine, pile="KS", **rules)).runs_out(cards(first)) == is_sure
