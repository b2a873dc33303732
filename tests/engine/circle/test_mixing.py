from collections import Counter
from itertools import combinations

import pytest

from engine.circle.mixing import mixed, sitting_out, table_sizes
from engine.circle.model import Gathering


@pytest.mark.parametrize(
    ("people", "seats", "sizes"),
    [
        (1, 4, [1]),
        (4, 4, [4]),
        (5, 4, [3, 2]),
        (7, 4, [4, 3]),
        (9, 4, [3, 3, 3]),
        (5, 5, [5]),
        (11, 5, [4, 4, 3]),
        (50, 4, [4] * 11 + [3, 3]),
    ],
)
def test_everyone_sits_at_the_fewest_tables_as_evenly_as_can_be(people, seats, sizes):
    assert table_sizes(people, seats) == sizes


def meetings(people, deals):
    earlier = []
    for _ in range(deals):
        tables = mixed(range(people), 4, earlier)
        assert sorted(person for table in tables for person in table) == [*range(people)]
        earlier += tables
    return Counter(pair for table in earlier for pair in combinations(sorted(table), 2))


@pytest.mark.parametrize(("people", "deals", "pairs"), [(8, 2, 20), (7, 3, 21), (9, 4, 36)])
def test_as_many_meet_as_can(people, deals, pairs):
    assert len(meetings(people, deals)) == pairs


@pytest.mark.parametrize(("people", "deals"), [(5, 4), (6, 5), (8, 3)])
def test_in_a_few_games_everyone_has_met_everyone(people, deals):
    assert len(meetings(people, deals)) == people * (people - 1) // 2


def test_among_fifty_nobody_meets_twice_in_three_games():
    assert max(meetings(50, 3).values()) == 1


def test_five_take_turns_to_sit_out_beginning_with_the_last_to_come():
    gathering, people = Gathering(0, 0), [1, 2, 3, 4, 5]
    for table in range(10):
        gathering.sat_out.append(out := sitting_out(gathering, people))
        gathering.companies[table] = [person for person in people if person != out]
    assert gathering.sat_out == [5, 4, 3, 2, 1] * 2
