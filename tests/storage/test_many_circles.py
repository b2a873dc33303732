"""The work of a press or a sweep does not grow with the club. It is counted, not timed."""

from tests.benchmarks.circles import costs, counting_steps

CHORES = {"Start-up, with its housekeeping", "The hourly housekeeping"}


async def test_only_the_hourly_chores_read_every_circle(tmp_path):
    steps = []
    with counting_steps() as meter:
        for size in (2, 300):
            (folder := tmp_path / str(size)).mkdir()
            steps.append(await costs(folder, size, meter, rounds=1, due=2, past=1))
    few, many = steps
    # The least of scans would take two steps for each circle.
    assert {title for title in few if many[title] > few[title] + 300} == CHORES
    assert max(many[title] for title in CHORES) < 300 * 1000, "they read each about once"
