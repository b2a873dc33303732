"""Circles, through the API."""

import asyncio
import json
from datetime import UTC, datetime, timedelta
from zoneinfo import ZoneInfo

import pytest

from bots.web.api.circle_bodies import CIRCLE_ACTIONS
from bots.web.live import followers
from tests.circle_of import CircleOf, in_days
from tests.evening import web_settings
from tests.faults.conftest import eventually
from tests.visitors import Visitor

READS = ("", "/evening.ics", "/chronicle")
WRITES = (*CIRCLE_ACTIONS, "leave", "poll", "download")


@pytest.fixture
async def ours(club, http):
    return await CircleOf.found(club, http, "Anna", "Boris", "Vera")


async def statuses(visitor, path):
    reads = [await visitor.send("GET", path + end) for end in READS]
    return {a.status for a in reads + [await visitor.try_post(f"{path}/{end}") for end in WRITES]}


async def test_only_a_member_learns_more_than_its_name_and_size(club, http, arrive, ours):
    stranger, nobody, (_, boris, _) = await arrive("Gleb"), Visitor(http, club.url), ours.people
    assert await statuses(stranger, ours.path) == {403}
    assert await statuses(nobody, ours.path) == {401}
    assert await statuses(stranger, "circles/C2AAAAAAAAAA") <= {404, 429}
    left = await boris.post(f"{ours.path}/leave")
    assert left.keys() == (await ours.look()).keys() and left["may"] == []
    assert [member["name"] for member in left["members"]] == ["Anna", "Vera"]
    assert (await boris.get("circles"))["circles"] == []
    assert (await boris.try_post("tables", game="hearts", circle=ours.code)).status in (403, 429)


async def test_the_link_shows_no_names_and_wrong_ones_are_limited(new_evening, http):
    club = await new_evening(web=web_settings("club", wrong_codes_per_hour=2))
    ours, nobody = await CircleOf.found(club, http, "Anna"), Visitor(http, club.url)
    shown = await nobody.get(f"{ours.path}/invitation")
    assert (shown["name"], shown["size"]) == ("Fridays", 1) and "Anna" not in json.dumps(shown)
    wrong = "circles/C2AAAAAAAAAA/invitation"
    assert [(await nobody.send("GET", wrong)).status for _ in range(3)] == [404, 404, 429]
    assert (await nobody.send("GET", f"{ours.path}/invitation")).status == 429
    assert (await ours.look())["name"] == "Fridays"


async def test_a_removal_renews_the_link_but_for_members(arrive, ours):
    anna, boris, vera = ours.people
    his = (await ours.look(boris))["you"]
    assert (await vera.try_post(f"{ours.path}/remove", member=his)).status == 403
    new = (await ours.ask("remove", member=his))["code"]
    assert new != ours.code and (await ours.look(vera))["code"] == new
    assert (await (await arrive("Gleb")).try_post(f"{ours.path}/join")).status == 404
    assert (await boris.try_post(f"circles/{new}/join"))["reason"] == "removed-from-circle"
    assert (await ours.look(vera))["removed"] == []
    await anna.post(f"circles/{new}/let-back", member=his)
    assert (await boris.post(f"circles/{new}/join"))["size"] == 3


async def test_an_evening_is_shown_in_each_ones_zone_and_has_a_calendar_file(club, http, ours):
    anna, boris, _ = ours.people
    assert (await anna.send("GET", f"{ours.path}/evening.ics")).status == 409
    await boris.post("me", zone="Asia/Omsk")
    day = in_days(club, 5).date()
    await ours.ask("evening", local=f"{day}T19:00", zone="Europe/Moscow", weekly=True)
    evening = (await ours.ask("answer", boris, coming="maybe"))["evening"]
    assert (evening["at"], evening["local"]) == (f"{day}T19:00:00+03:00", f"{day}T22:00")
    assert {a["name"]: a["coming"] for a in evening["answers"]} == {"Anna": "yes", "Boris": "maybe"}
    async with http.get(club.url + (await ours.ask("download"))["path"]) as file:
        assert file.content_type == "text/calendar" and "Fridays" in await file.text()
    skipped = (await ours.ask("skip", at=evening["at"]))["evening"]
    assert skipped["at"] == f"{day + timedelta(7)}T19:00:00+03:00"
    for action, more in (("skip", {}), ("answer", {"coming": "no"})):
        stale = await anna.try_post(f"{ours.path}/{action}", at=evening["at"], **more)
        assert stale["reason"] == "evening-changed"


async def test_a_bad_plan_changes_nothing(club, ours):
    at = in_days(club, 3).astimezone(ZoneInfo("Asia/Omsk"))
    good = {"at": at.isoformat(), "weekly": False, "game": "vandtia"}
    before = await ours.look()
    for bad in (
        {"at": at.replace(tzinfo=None).isoformat()},
        {"at": "Friday"},
        {"at": None},
        {"at": str(int(at.timestamp()))},
        {"at": datetime(1, 1, 1, tzinfo=UTC).isoformat()},
        {"at": "9999-12-31T23:59:59-12:00"},
        {"zone": "Mars/Olympus"},
        {"game": "poker"},
        {"options": {"jokers": True}},
    ):
        answer = await ours.people[0].try_post(f"{ours.path}/evening", **good | bad)
        assert answer.status == 422 and answer["error"], bad
    assert await ours.look() == before
    evening = (await ours.ask("evening", **good))["evening"]
    assert datetime.fromisoformat(evening["at"]) == at and evening["game"] == "vandtia"
    for spelt in (f" {at:%Y-%m-%d %H:%M:%S}+06", f"{at.astimezone(UTC):%Y%m%dt%H%M%Sz}"):
        assert (await ours.ask("evening", **good | {"at": spelt}))["evening"] == evening


async def test_a_gathering_deals_once_and_ends_in_a_page_with_a_picture(club, http, ours):
    await ours.ask("usual", game="hearts", options={"deals": 1})
    for _ in range(2):
        assert (await ours.ask("gather"))["gathering"]["here"] == []
    await ours.come()
    await ours.ask("talk", line="Tea?")
    waiting = (await ours.look(ours.people[1]))["gathering"]
    assert waiting["table_sizes"] == [3]
    assert [(line["name"], line["text"]) for line in waiting["talk"]] == [("Anna", "Tea?")]
    dealt = [await ours.ask("deal", each) for each in ours.people]
    assert {each["table"] for each in dealt} == {table["code"] for table in dealt[-1]["tables"]}
    assert len(dealt[-1]["tables"]) == 1
    await club.hurry()
    ended = await ours.ask("end")
    assert (ended["table"], [game["game"] for game in ended["chronicle"]]) == (None, ["hearts"])
    (page,) = (await ours.people[0].get(f"{ours.path}/chronicle"))["pages"]
    assert [each["name"] for each in page["came"]] == ["Anna", "Boris", "Vera"]
    assert not page["has_picture"]
    await club.reconfigure(club={"pictures": True})
    path = (await ours.ask("download", gathering=page["gathering"]))["path"]
    async with http.get(club.url + path) as picture:
        assert (await picture.read()).startswith(b"\x89PNG")

    other = await CircleOf.found(club, http, "Gleb")
    asked = await other.people[0].try_post(f"{other.path}/download", gathering=page["gathering"])
    assert asked.status == 404
    await ours.people[1].post("me/forget")
    assert "Boris" not in json.dumps(await ours.people[0].get(f"{ours.path}/chronicle"))


async def test_the_chronicle_comes_by_pages_the_latest_first(club, ours, monkeypatch):
    monkeypatch.setattr("bots.web.api.chronicle.PAGES_AT_ONCE", 1)
    anna, boris, _ = ours.people
    for game, how in (("hearts", {"options": {"deals": 1}}), ("vandtia", {})):
        code = await anna.open(game, boris, circle=ours.code, **how)
        assert [table["code"] for table in (await ours.look())["tables"]] == [code]
        await anna.post(f"tables/{code}/start")
        await club.hurry()
    assert [each["game"] for each in (await ours.look())["chronicle"]] == ["vandtia", "hearts"]
    first, second = [await anna.get(f"{ours.path}/chronicle/{number}") for number in (1, 2)]
    assert (first["more"], second["more"]) == (True, False)
    assert [len(each["pages"][0]["games"][0]["players"]) for each in (first, second)] == [2, 4]
    assert [row["games"] for row in first["tallies"]["vandtia"]] == [1, 1]


async def test_a_request_is_held_until_a_change_and_none_is_lost_in_a_restart(
    club, ours, monkeypatch
):
    boris = ours.people[1]

    async def after(change):
        first = await ours.ask("poll", boris)
        held = asyncio.create_task(boris.try_post(f"{ours.path}/poll", mark=first["mark"]))
        await eventually(lambda: club.club.web.site.limits._all_sockets)
        await change()
        return await held

    monkeypatch.setattr(followers, "HOLD_SECONDS", 600)
    news = await after(lambda: ours.ask("rename", name="Saturdays"))
    assert news["circle"]["name"] == "Saturdays"
    news = await after(lambda: ours.people[2].post("me", name="Verochka"))
    assert news["circle"]["members"][2]["name"] == "Verochka"
    await club.restart()
    monkeypatch.setattr(followers, "HOLD_SECONDS", 0.01)
    assert (await ours.ask("poll", boris, mark=news["mark"]))["circle"] is None
    monkeypatch.setattr(followers, "HOLD_SECONDS", 600)
    news = await after(lambda: ours.ask("remove", member=news["circle"]["you"]))
    assert news["reason"] == "removed-from-circle"


async def test_the_links_preview_names_nobody_and_tells_no_good_code_from_a_bad(club, http, ours):
    async def page(code):
        async with http.get(f"{club.url}c/{code}", headers={"Accept-Language": "en"}) as response:
            assert response.status == 200
            return await response.text()

    shown = await page(ours.code)
    assert 'content="Join our circle"' in shown and shown == await page("C2AAAAAAAAAA")


async def test_an_evening_that_rests_is_woken_and_then_cancelled(club, ours):
    await ours.ask("evening", at=in_days(club, 1).isoformat(), weekly=True)
    await club.skip(16 * 24 * 3600)
    assert (await ours.look())["evening"]["resting"]
    woken = (await ours.ask("wake", ours.people[1]))["evening"]
    assert not woken["resting"] and [each["coming"] for each in woken["answers"]] == ["yes"]
    assert (await ours.ask("cancel", at=woken["at"]))["evening"] is None


async def test_muting_a_circle_or_a_members_talk_is_ones_own_business(ours):
    keeper, friend, *_ = ours.people
    await ours.come()
    talker = (await ours.ask("talk", friend, line="hello"))["you"]
    await ours.ask("mute", on=True)
    await ours.ask("mute-member", member=talker, on=True)
    seen = [await ours.look(who) for who in (keeper, friend)]
    assert [(each["muted"], len(each["gathering"]["talk"])) for each in seen] == [
        (True, 0),
        (False, 1),
    ]


async def test_many_tables_are_told_by_their_sizes_and_not_one_by_one(club, http):
    circle = await CircleOf.found(club, http, *(f"Friend {n}" for n in range(14)))
    await circle.come()
    assert (await circle.look())["gathering"]["state"] == "We will sit at 4 tables: 3–4 at each."
