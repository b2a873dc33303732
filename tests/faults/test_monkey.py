import pytest

from tests.faults import monkey


@pytest.mark.parametrize("seed", [1, 2])
async def test_whatever_people_do_the_promises_hold(tmp_path, seed):
    counts = await monkey.run(tmp_path, 200, seed)
    assert all(
        counts[each]
        for each in ("sounds", "timeouts", "cards", "names", "own moves", "slips", "views")
    )
