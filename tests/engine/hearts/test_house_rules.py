"""Worked examples of each house rule."""

import pytest

from engine.cards import read_cards
from engine.record import Record, RecordError, read_record, write_record
from engine.zones import ZoneKind
from tests.engine.hearts.positions import (
    HEARTS,
    LEFT,
    RIGGED,
    cards,
    dealt,
    ending,
    may_play,
    play,
    whole_suit,
)
from tests.engine.moving import refusal, seen, to_move

JACK = {"jack_of_diamonds": True}
SUBTRACT = {"moon": "subtract"}


def taken_zones(deal):
    zones = (zone for zone in HEARTS.zones(seen(deal, None)) if zone.id.kind is ZoneKind.TAKEN)
    return [(zone.points, " ".join(map(str, zone.marked))) for zone in zones]


def banners(deal):
    moments = (
        {shift.moment for shift in event.shifts} for event in HEARTS.events(seen(deal, None))
    )
    return [moment for each in moments for moment in sorted(each) if moment]


def moon_then_the_jack(**options):
    """Seat 0 takes every point, and seat 3 then takes the jack in the last trick."""
    deal = HEARTS.deal(HEARTS.options({"passing": False, **options}), 4, RIGGED[3], [])
    deal = play(deal, "2C 5C 8C AC  KC 3C 6C 9C  QC 4C 7C TC  JC 2H 5H 8H  AS 2S 5S 8S")
    return play(deal, "KS 3S 6S 9S  QS 4S 7S TS  AH 3H 6H 9H  KH 4H 7H JS  QH 3D 7D AD")


THE_LAST_HEARTS, THE_JACK = "JH 4D 8D KD  TH 5D 9D QD", "2D 6D TD JD"


def test_the_jack_takes_ten_off_whoever_wins_it():
    deal = ending("2D", "JD", "AD", "2H", taken=(20, 5, 0, 0), **JACK)
    assert HEARTS.result(play(deal, "2D JD AD 2H")) == (20, 5, -9, 0)


def test_the_jack_may_fall_on_the_first_trick_and_breaks_nothing():
    deal = play(dealt([whole_suit(suit) for suit in "CDHS"], **JACK), "2C JD")
    assert not deal.broken
    assert seen(play(deal, "2H 2S"), None).so_far == (-9, 0, 0, 0)


@pytest.mark.parametrize(
    ("options", "result"),
    [
        ({}, (0, 26, 26, 26)),
        (JACK, (0, 26, 26, 16)),
        (SUBTRACT, (-26, 0, 0, 0)),
        (JACK | SUBTRACT, (-26, 0, 0, -10)),
    ],
)
def test_a_moon_needs_no_jack_and_leaves_its_taker_the_ten(options, result):
    deal = play(moon_then_the_jack(**options), f"{THE_LAST_HEARTS} {THE_JACK}")
    assert HEARTS.result(deal) == result


@pytest.mark.parametrize(("options", "result"), [(JACK, -10), (JACK | SUBTRACT, -36)])
def test_a_shooter_may_take_the_jack_as_well(options, result):
    deal = dealt([whole_suit(suit) for suit in "CDHS"], **options)
    for rank in "23456789TJQKA":
        deal = play(deal, f"{rank}C {rank}D {rank}H {rank}S")
    assert HEARTS.result(deal)[0] == result


def test_with_25_points_nothing_is_subtracted():
    deal = ending("2D", "3D", "AH", "4C", taken=(25, 0, 0, 0), **SUBTRACT)
    assert HEARTS.result(play(deal, "2D 3D AH 4C")) == (25, 1, 0, 0)


def test_a_moon_that_subtracts_ends_no_game_that_one_which_adds_would():
    deal = play(moon_then_the_jack(**SUBTRACT), f"{THE_LAST_HEARTS} {THE_JACK}")
    results = [(80, 90, 20, 18), HEARTS.result(deal)]
    assert not HEARTS.is_over(HEARTS.options(SUBTRACT), results)


def test_a_deal_is_played_on_while_the_jack_is_out():
    for options, is_on in (({}, False), (JACK, True)):
        deal = play(moon_then_the_jack(**options), THE_LAST_HEARTS)
        assert HEARTS.is_in_play(deal, 1) == is_on
        assert HEARTS.events(seen(play(deal, THE_JACK), None))[-1].idle != is_on


def test_the_cloth_shows_the_moon_when_it_is_shot_and_the_jack_by_its_taker():
    deal = play(moon_then_the_jack(**JACK), THE_LAST_HEARTS)
    assert banners(deal)[-1] == "moon"
    deal = play(deal, THE_JACK)
    assert banners(deal) == ["broken", "queen", "moon", "jack"]
    assert taken_zones(deal)[3] == (26 - 10, "JD")


def test_catching_anothers_jack_is_a_fine_moment_and_taking_ones_own_is_none():
    def moments(last_trick, **options):
        deal = ending("2D", "JD", last_trick.split()[2], "2H", taken=(20, 5, 0, 0), **options)
        hearts = deal.trick._replace(cards=read_cards("3H 4H 5H 6H"))
        deal = play(deal, last_trick)
        deal = deal._replace(tricks=(hearts, deal.tricks[-1]))
        return [(each.kind, each.seat, each.other) for each in HEARTS.moments(deal)]

    assert moments("2D JD AD 2H", **JACK) == [("jack-caught", 2, 1)]
    assert moments("2D JD 3D 2H", **JACK) == moments("2D JD AD 2H") == []


@pytest.mark.parametrize(
    ("moon", "points"), [("add", (0, 26, 26, 26)), ("subtract", (-26, 0, 0, 0))]
)
def test_a_moon_counts_from_when_it_is_shot(moon, points):
    deal = play(moon_then_the_jack(moon=moon, **JACK), THE_LAST_HEARTS)
    spread = [zone.points for zone in HEARTS.review.spread(deal) if zone.id.kind == "taken"]
    lying = [zone.points for zone in HEARTS.zones(seen(deal, None)) if zone.id.kind == "taken"]
    assert seen(deal, None).so_far == tuple(spread) == tuple(lying) == points
    *earlier, last = HEARTS.events(seen(deal, None))
    assert last.swing == (points[0] - 26, *points[1:]) and not any(e.swing for e in earlier)


def test_a_moon_does_not_hide_a_jack_that_was_caught():
    deal = play(moon_then_the_jack(**JACK), "JH 4D 8D KD  TH 5D 9D JD  2D 6D TD QD")
    found = [(each.kind, each.seat, each.other) for each in HEARTS.moments(deal)]
    assert found == [("moon", 0, None), ("jack-caught", 0, 3)]


@pytest.mark.parametrize("number", range(5))
def test_with_no_passing_each_deal_opens_with_the_two_of_clubs(number):
    deal = dealt(number=number, passing=False)
    assert (to_move(deal), may_play(deal)) == ((0,), cards("2C"))
    assert refusal(deal, "0 pass 2C 6C TC") == "play-one"
    assert to_move(dealt(number=LEFT)) == (0, 1, 2, 3)


def test_the_queen_breaks_hearts_once_she_has_been_played():
    played = "2C 3C 4C 5C 2S 3S QS KS"
    assert refusal(play(dealt(), played), "2 play 2H") == "hearts-unbroken"
    deal = play(dealt(queen_breaks_hearts=True), f"{played} 2H")
    assert banners(deal) == ["queen-breaks"]


def test_hearts_beside_an_unplayed_queen_still_leave_only_her_to_lead():
    deal = ending("2H QS", "2D 3D", "4D 5D", "6D 7D", queen_breaks_hearts=True)
    assert may_play(deal) == cards("QS")


def test_points_may_be_thrown_on_the_first_trick_but_suit_is_followed():
    hands = ("2C " + whole_suit("D")[3:], "2D 2H QS " + whole_suit("C")[9:], "", "")
    hands = (*hands[:2], "2S " + whole_suit("H")[3:], "3C 4C 3S 4S 5S 6S 7S 8S 9S TS JS KS AS")
    deal = play(dealt(hands, first_trick_points=True), "2C")
    assert refusal(deal, "1 play QS") == "follow-suit"
    assert len(may_play(play(deal, "5C"))) == 13
    assert may_play(play(dealt(hands), "2C 5C")) == cards("2S")


def written(options):
    line = write_record(Record(HEARTS, 4, HEARTS.options(options), (), ()))
    return read_record(line).options


def test_a_record_names_only_the_house_rules_that_are_on():
    off = {"jack_of_diamonds": False, "moon": "add", "passing": True, "first_trick_points": False}
    assert written(off) == written({}) == {"target": 100}
    on = {"moon": " Subtract", "passing": False}
    assert written(on) == {"target": 100, "moon": "subtract", "passing": False}


@pytest.mark.parametrize("moon", ['"minus"', "true", "null", "26", "[]"])
def test_another_moon_is_refused_with_those_that_there_are(moon):
    line = f'{{"game": "hearts", "players": 4, "options": {{"moon": {moon}}}, "decks": []}}'
    with pytest.raises(RecordError, match='moon must be "add" or "subtract"'):
        read_record(line)
