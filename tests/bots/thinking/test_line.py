from collections import Counter

import pytest

from bots.thinking.line import Lane, Line


def serve(line, costs, turns):
    """Everyone in `costs` asks again as soon as they are answered. Returns the seconds of each."""
    had = Counter()
    for _ in range(turns):
        (lane, person), turn = line.take()
        line.charge(turn, costs[lane, person])
        had[lane, person] += costs[lane, person]
        line.add(lane, [person], (lane, person))
    return had


def line_of(askers):
    line = Line()
    for lane, person in askers:
        line.add(lane, [person], (lane, person))
    return line


def test_people_get_equal_time_however_many_and_costly_their_questions():
    greedy, modest = (Lane.ADVICE, 1), (Lane.ADVICE, 2)
    had = serve(line_of([greedy] * 50 + [modest]), {greedy: 0.3, modest: 0.02}, 2000)
    assert had[greedy] == pytest.approx(had[modest], abs=0.31)


def test_moves_advice_and_reviews_get_four_two_and_one_parts():
    costs = {(Lane.MOVES, 1): 0.025, (Lane.ADVICE, 1): 0.1, (Lane.REVIEWS, 2): 0.3}
    had = serve(line_of([*costs] * 50), costs, 5000)
    parts = [7 * had[each] / had.total() for each in costs]
    assert parts == pytest.approx([4, 2, 1], abs=0.05)


def test_whoever_was_idle_goes_next_but_has_saved_nothing_up():
    early, late = (Lane.MOVES, 1), (Lane.MOVES, 2)
    line, costs = line_of([early] * 50), {early: 1, late: 1}
    serve(line, costs, 100)
    line.add(Lane.MOVES, [2], late)
    assert serve(line, costs, 1) == {late: 1}
    assert serve(line, costs, 10) == {early: 5, late: 5}


def test_a_table_shared_with_someone_busy_waits_in_the_others_turn():
    line = line_of([(Lane.MOVES, 1)] * 50)
    line.charge(line.take()[1], 1)
    line.add(Lane.MOVES, [1, 2], "shared")
    assert line.take()[0] == "shared"
