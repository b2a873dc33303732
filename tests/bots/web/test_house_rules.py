"""House rules, through the API."""

from random import Random

import pytest

from tests.circle_of import CircleOf, in_days
from tests.visitors import play_out

ALL = {
    "jack_of_diamonds": True,
    "moon": "subtract",
    "passing": False,
    "queen_breaks_hearts": True,
    "first_trick_points": True,
}


async def test_house_rules_alone_leave_the_length_and_one_that_is_off_is_absent(arrive):
    anna = await arrive("Anna")
    code = await anna.open(pace="days", options=ALL)
    path = f"tables/{code}"

    async def arranged(**body):
        return (await anna.post(f"{path}/arrange", **body))["options"]

    assert (await anna.get(path))["options"] == {"target": 100, "deals": 2, **ALL}
    assert await arranged(pace="live") == {"target": 100, **ALL}
    assert await arranged(pick={"option": "target", "value": 50}) == {"target": 50, **ALL}
    assert await arranged(options={"moon": "add", "passing": False}) == {
        "target": 50,
        "passing": False,
    }
    assert "House rules: no passing" in (await anna.get(f"invites/{code}"))["about"]
    assert await arranged(pick={"option": "passing", "value": 0}) == {"target": 50}
    for pick in ({"option": "moon", "value": -1}, {"option": "two_again", "value": 1}):
        assert (await anna.try_post(f"{path}/arrange", pick=pick)).status == 409
    assert (await anna.get(path))["house_rules"] == ""


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ({"moon": True}, 'moon must be "add" or "subtract"'),
        ({"passing": "no"}, "passing must be true or false"),
        ({"two_again": True}, "unknown option 'two_again'"),
        ({"target": 5000}, "target must be 1000 or less"),
    ],
)
async def test_a_bad_value_is_named_wherever_options_are_taken(club, http, options, cause):
    ours = await CircleOf.found(club, http, "Anna")
    (anna,), at = ours.people, in_days(club, 3).isoformat()
    code = await anna.open()
    for path, body in (
        ("tables", {"game": "hearts"}),
        (f"tables/{code}/arrange", {"pace": "days"}),
        (f"{ours.path}/usual", {}),
        (f"{ours.path}/evening", {"at": at}),
    ):
        answer = await anna.try_post(path, options=options, **body)
        assert answer.status == 422 and cause in answer["error"]
    assert [each["code"] for each in (await anna.get("tables"))["tables"]] == [code]
    assert (await anna.get(f"tables/{code}"))["pace"] == "live"
    assert (await ours.look())["evening"] is None


async def test_nobody_is_matched_into_house_rules(club, arrive):
    anna, boris = await arrive("Anna"), await arrive("Boris")
    await anna.open(options=ALL)
    wanted = {"game": "hearts", "pace": "live"}
    assert (await anna.try_post("find", options=ALL, **wanted)).status == 422
    views = [await each.post("find", **wanted) for each in (boris, anna)]
    assert [view["options"] for view in views] == [{"target": 100}] * 2
    path = f"tables/{views[0]['code']}"
    assert (await boris.try_post(f"{path}/arrange", options=ALL)).status == 403
    await boris.post(f"{path}/start")
    await club.hurry()
    again = await anna.post(f"{path}/again")
    assert again["options"] == {"target": 100}
    arranged = await anna.post(f"tables/{again['code']}/arrange", options=ALL)
    assert arranged["options"] == {"target": 100, **ALL}


async def test_an_evening_keeps_its_rules_when_it_is_moved_and_deals_by_them(club, http):
    ours = await CircleOf.found(club, http, "Anna", "Boris")
    await ours.ask("evening", at=in_days(club, 3).isoformat(), game="hearts", options=ALL)
    moved = await ours.ask("evening", at=in_days(club, 4).isoformat())
    assert moved["evening"]["options"] == {"target": 100, **ALL}
    await ours.come()
    view = await ours.people[0].get(f"tables/{(await ours.ask('deal'))['table']}")
    assert view["options"] == {"target": 100, **ALL} and view["house_rules"] in view["notes"]


async def test_a_company_kept_as_a_circle_keeps_its_house_rules(club, arrive):
    anna, boris = await arrive("Anna"), await arrive("Boris")
    code = await anna.open("hearts", boris, options={"deals": 1, "passing": False})
    await anna.post(f"tables/{code}/start")
    await play_out(code, [anna, boris], Random(1))
    circle = (await anna.post(f"tables/{code}/keep-company"))["circle"]["code"]
    view = await boris.post("tables", game="hearts", circle=circle)
    assert view["options"] == {"target": 100, "passing": False}
