from random import Random

import pytest

from engine.company.figures import Amounts, DealScore, Drift, Figures, Measure

# As often as a deal of Hearts gives them, roughly.
POINTS = [0] * 6 + [1, 1, 2, 3, 3, 4, 4, 5, 6, 8, 13, 14, 16, 17, 20, 26]


def trend(points, shares=None):
    shares = shares or [390] * len(points)
    latest = [DealScore(0, *each) for each in zip(points, shares, strict=True)]
    return Figures("hearts", Amounts(), latest).trend


@pytest.mark.parametrize(("scores", "deals"), [(POINTS, 40), (POINTS, 200), ([0, 0, 0, 1], 40)])
def test_luck_alone_is_seldom_called_a_trend(scores, deals):
    rng = Random(1)
    drifts = [trend(rng.choices(scores, k=deals)).drift for _ in range(300)]
    assert drifts.count(Drift.UNCLEAR) >= 291


def test_a_clear_change_is_called_either_way():
    points = Random(1).choices(POINTS, k=100)
    halved = [each // 2 for each in points]
    assert trend(points + halved).drift is Drift.BETTER
    assert trend(halved + points).drift is Drift.WORSE


def test_a_house_rule_that_lowers_everyones_points_is_no_trend():
    points = Random(1).choices(POINTS, k=100)
    assert (
        trend(points + [each - 4 for each in points], [390] * 100 + [150] * 100).drift == "unclear"
    )


def test_nor_is_a_smaller_table_at_which_one_still_never_loses():
    assert trend([0] * 40, [15] * 20 + [30] * 20).drift is Drift.UNCLEAR


def test_the_stretches_end_with_the_latest_deal():
    assert trend([0] * 39) is None
    found = trend([99] * 5 + [0] * 30 + [8] * 10)
    assert (found.stretch, found.stretches, found.half) == (10, [0, 0, 0, 8], 22)


@pytest.mark.parametrize(
    ("judged", "times", "named"), [(50, 3, "late-queen"), (49, 9, None), (50, 2, None)]
)
def test_a_slip_is_the_commonest_only_with_enough_behind_it(judged, times, named):
    amounts = {("verdict", "good"): judged, ("slip", "high-lead"): 1, ("slip", "late-queen"): times}
    own = Amounts({(Measure(measure), kind): n for (measure, kind), n in amounts.items()})
    assert Figures("hearts", own, []).commonest_slip == named
