from bots.playground.flood import Pace, Window


def passed(limit, times):
    through = []
    for now in times:
        if limit.wait(now) <= 0:
            limit.count(now)
            through.append(now)
    return through


def test_a_pace_lets_a_burst_through_and_then_one_a_second():
    assert passed(Pace(burst=3), [5, 5, 5, 5, 5.5, 6, 6, 7]) == [5, 5, 5, 6, 7]


def test_a_window_slides():
    assert passed(Window(2, 60), [0, 30, 59, 60, 61, 90]) == [0, 30, 60, 90]
