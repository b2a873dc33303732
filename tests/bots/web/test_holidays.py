"""A holiday through the API."""

import pytest

from tests.evening import DAY, HOUR
from tests.visitors import Visitor


@pytest.mark.parametrize(
    ("until", "reason"),
    [
        ("2027-03-01", "holiday-not-ahead"),
        ("0001-01-01", "holiday-not-ahead"),
        ("2027-03-23", "holiday-too-long"),
        ("9999-12-31", "holiday-too-long"),
        ("2027-02-30", "malformed"),
        ("soon", "malformed"),
        (5, "malformed"),
    ],
)
async def test_a_date_that_will_not_do_changes_nothing(club, http, until, reason):
    anna = await Visitor.arrive(http, club.url, "Anna")
    await anna.post("me", holiday_until="2027-03-08")
    answer = await anna.try_post("me", holiday_until=until, portrait="owl")
    assert (answer.status, answer["reason"]) == (422, reason)
    assert (await anna.post("me", name="Ann"))["holiday_until"] == "2027-03-08"


async def test_it_ends_at_noon_in_their_own_zone_and_the_table_sees_the_date(club, http):
    anna, boris = [await Visitor.arrive(http, club.url, name) for name in ("Anna", "Boris")]
    table = f"tables/{await anna.open('hearts', boris, pace='days')}"
    await anna.post(f"{table}/start")
    await anna.get(table)
    await club.skip(HOUR)
    me = await anna.post("me", zone="Asia/Yekaterinburg", holiday_until="2027-03-03")
    assert me["holiday"]["days_left"] == 40
    hers = (await boris.get(table))["seats"][0]
    assert (hers["holiday_until"], hers["deadline"]) == ("2027-03-03", None)
    assert (await anna.try_post(f"{table}/stand-in", on=True)).status == 409
    await club.skip(2 * DAY - 3 * HOUR - 60)
    assert (await anna.get("me"))["holiday_until"] == "2027-03-03"
    await club.skip(60)
    assert (await anna.get("me"))["holiday_until"] is None
    assert club.time_left(0) == pytest.approx(23 * HOUR, abs=30)
    assert (await anna.post("me", holiday_until=None))["holiday"]["days_left"] == 40
