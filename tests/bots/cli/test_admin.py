"""A club with no messenger, run from the command line."""

import json
import time

import pytest

from tests.bots.cli.conftest import cardclub
from tests.evening import Evening, web_settings
from tests.process import write_config
from tests.visitors import Visitor, heard, play_out


@pytest.fixture
async def club(tmp_path):
    sections = {"web": web_settings("club"), "club": {"open": False}}
    evening = Evening(tmp_path, telegram={"token": ""}, vk={"token": ""}, **sections)
    evening.clock.skip(time.time() - evening.clock.now())
    await evening.open()
    write_config(tmp_path, [], **sections)
    yield evening
    await evening.close()


async def admin(*arguments):
    status, output = await cardclub("admin", *arguments)
    assert status == 0, output
    return output


async def invited(club, http, name):
    link = (await admin("invite")).split()[0]
    assert link.startswith(f"{club.url}welcome#")
    visitor, body = Visitor(http, club.url), {"invite": link.partition("#")[2], "name": name}
    assert (await visitor.try_post("sessions/invite", **body | {"name": " "})).status == 422
    token = (await visitor.post("sessions/invite", **body))["token"]
    assert (await visitor.try_post("sessions/invite", **body)).status == 403
    return Visitor(http, club.url, token)


async def test_a_first_invite_a_report_a_ban_and_a_closed_table(club, http):
    anna, boris = await invited(club, http, "Анна"), await Visitor.arrive(http, club.url, "Борис")
    code = await anna.open("hearts", boris)
    await anna.post(f"tables/{code}/start")
    await boris.post(f"tables/{code}/talk", line="\x1b[2Jgoats")
    await anna.post(f"tables/{code}/report", seat=1)
    await anna.post("feedback", text="Спасибо")
    socket = await anna.watch(code)

    listed = await admin("reports")
    assert "report 1: on Борис (person 2) at table 1, from Анна (person 1)" in listed
    assert "goats" in listed and "\x1b" not in listed and "> Спасибо" in listed
    assert (
        await admin("find", "бОРИС")
        == "person 2: Борис; a guest on the page; at tables 1; reports: 1\n"
    )
    assert code not in await admin("find") == await admin("find", code)

    assert (await cardclub("admin", "ban", "2"))[0] == 1  # nobody answers its question
    await admin("ban", "2", "--yes")
    await admin("guests", "OFF")
    await admin("done", "1")
    assert (await boris.send("GET", "me")).status == 401 and "banned" in await admin("bans")
    assert (await boris.try_post("guests", name="Again")).status == 403
    assert "Борис" not in await admin("reports") and await invited(club, http, "Вера")

    await admin("close", "1", "--yes")
    assert "admin" in (await heard(socket, lambda view: view["phase"] == "closed"))["notes"][0]
    await admin("announce", "Back at nine", "--yes")
    assert (await anna.get("tables"))["announcement"] == "Back at nine"
    await admin("forget", "2", "--yes")
    assert await admin("find", "Борис") == "None.\n"


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["ban", "7", "--yes"], "nobody with that number"),
        (["unban", "7"], "done already"),
        (["close", "7", "--yes"], "table"),
        (["announce", " ", "--yes"], "no text"),
    ],
)
async def test_what_cannot_be_done_says_why(club, arguments, cause):
    status, output = await cardclub("admin", *arguments)
    assert status == 1 and cause in output


async def test_an_order_to_a_stopped_club_waits_for_its_start(club, http, monkeypatch):
    monkeypatch.setattr("bots.cli.office.WAIT_SECONDS", 0.1)
    anna = await invited(club, http, "Anna")
    await club.stop()
    assert "once it is running" in await admin("ban", "1", "--yes")
    await club.start()
    await club.skip(1)
    assert (await anna.send("GET", "me")).status == 401


async def test_stats_gives_programs_its_figures(club, http):
    anna = await invited(club, http, "Anna")
    await Visitor.arrive(http, club.url, "Outsider")
    await play_out(await anna.open(options={"deals": 1}, start=True), [anna], club.rng)

    status, output = await cardclub("stats", "--json")
    found = json.loads(output)
    assert (status, found["well"], found["people"], found["active_last_day"]) == (0, True, 1, 1)
    assert (found["games_last_day"], found["games_a_day"], found["messengers"]) == (1, 0.1, {})

    club.sql("INSERT INTO ills VALUES ('backup', '', 'no room', 1)")
    status, output = await cardclub("stats", "--json")
    assert (status, json.loads(output)["unwell"]) == (1, ["backup: no room"])


async def test_the_version():
    status, output = await cardclub("--version")
    assert status == 0 and output.split()[0] == "cardclub" and output.count(".") == 2


async def test_an_order_that_cannot_be_read_stops_no_clock(new_evening):
    evening = await new_evening()
    await evening.seat_by_code(evening.guests("telegram", "vk"))
    evening.sql("INSERT INTO orders (kind, details) VALUES ('FromTheFuture', '{}')")
    await evening.skip(95)
    assert evening.timed_out() and evening.sql("SELECT outcome FROM orders") == [("nothing-to-do",)]
