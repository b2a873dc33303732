from statistics import mean

import pytest

from bots.games.hearts.story import DAYS_A_DEAL
from tests.benchmarks.lengths import days_until


def test_two_deals_by_days_take_the_week_that_the_lobby_says():
    days = mean(days_until(2, looks=5, seed=seed)[-1] for seed in range(12))
    assert days == pytest.approx(2 * DAYS_A_DEAL, abs=0.4) and round(days) == 7
