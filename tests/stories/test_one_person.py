"""Two accounts turn out to be one person."""

import os
import re
import sqlite3
from contextlib import closing
from random import Random

import pytest

from engine.game import Level
from engine.games import GAMES
from engine.table.closing import close
from engine.table.holders import Handover, Holder
from engine.table.lobby import new_table
from engine.table.model import Pace, Seat, TeaBreak
from storage import company
from tests.evening import DAY, from_bot, labels, live_screens, web_settings
from tests.faults.monkey import COMMANDS, Monkey
from tests.visitors import Visitor, heard
from tests.ways_in import bots_code, by_bot, join_in_chats

SHARED = """SELECT table_id FROM seatings WHERE person_id IN (?, ?) AND until IS NULL
    GROUP BY 1 HAVING count(*) = 2"""
# So that no other number in the database could be taken for a person's.
FIRST_ID = 7_654_320


async def a_game(club, guests):
    await club.seat_by_code(guests, length="One deal")
    await club.hurry()
    for guest in guests:
        await guest.press("Thank everyone")
    await club.skip(2 * DAY + 60)


def traces(club, person):
    with closing(sqlite3.connect(club.path)) as db:
        lines = [line for line in db.iterdump() if "sqlite_sequence" not in line]
    return [line[:200] for line in lines if re.search(rf"(?<![\d.]){person}(?!\d)", line)]


async def test_every_game_partner_and_point_is_kept_less_what_they_gave_each_other(new_evening):
    evening = await new_evening()
    anna, her_vk, boris = evening.guests("telegram", "vk", "telegram")
    for guests in ([anna, boris], [her_vk, boris], [anna, her_vk, boris]):
        await a_game(evening, guests)
    await her_vk.say(await bots_code(anna))
    assert "Boris\nVK · Boris\nGames: 2 · Authority 3" in her_vk.text
    assert "Anna\nTelegram · Anna\nGames: 2 · Authority 3" in her_vk.text
    await her_vk.press("Yes, both are me")
    for guest in (anna, her_vk):
        assert any("accounts are joined" in message.text for message in from_bot(guest.chat))
        await guest.say("/profile")
        assert "Anna · profile\nAuthority: 4\nGames finished: 3\nRegular partners: 1" in guest.text
        await guest.say("/history")
        assert "3. Hearts" in guest.text
    await boris.say("/profile")
    assert "Authority: 4\nGames finished: 3\nRegular partners: 1" in boris.text


async def test_it_waits_while_both_sit_at_one_table(evening):
    anna, her_vk = evening.guests("telegram", "vk")
    await evening.seat_by_code([anna, her_vk], length="One deal")
    assert "once it has closed" in (await join_in_chats(anna, her_vk)).text
    question = her_vk.screen
    for guest in (anna, her_vk):
        await guest.say("/tables")
        await guest.press("Hearts")
    await evening.play([anna, her_vk])
    await her_vk.press("Yes, both are me", question)
    assert len(evening.sql("SELECT * FROM people")) == 1


async def test_a_code_is_never_talk_and_its_question_is_for_one_person(evening):
    anna, her_vk, boris = evening.guests("telegram", "vk", "vk")
    await evening.seat_by_code([her_vk, boris])
    await her_vk.say("hello")
    await her_vk.press("Say it")
    code = await bots_code(anna)
    await anna.say(code)
    assert "already yours" in anna.text
    await her_vk.say("000 000 000")
    assert "won't do" in her_vk.text
    evening.vk.say(her_vk.account, from_bot(anna.chat)[0].text)
    await evening.settle()
    assert "lapsed" in (await boris.press(her_vk.screen.buttons[0][0], boris.screen)).text
    assert [line for (line,) in evening.sql("SELECT line FROM talk")] == ["hello"]


async def test_home_is_chosen_and_a_way_in_removed_from_a_chat(evening):
    anna, her_vk, boris = evening.guests("telegram", "vk", "telegram")
    await join_in_chats(anna, her_vk)
    await evening.seat_by_code([anna, boris], "/hearts days")
    await anna.say("/accounts")
    await anna.press("Call me in 2. VK", page := anna.screen)
    assert "2. VK · Boris — your turns call you here" in page.text
    assert "Choose three cards" in her_vk.text
    await anna.press("✕ 2. VK", page)
    await anna.press("Yes, remove", page)
    assert "VK" not in page.text and "Choose three cards" in anna.text
    await her_vk.say(f"/join {evening.stored_table().code}")
    table = evening.stored_table()
    assert len(table.people) == 2 and len(table.next_in_line) == 1  # she has seen this deal


async def test_a_guest_keeps_their_seat_on_joining_their_chat(full_club, http):
    guest, anna = await Visitor.arrive(http, full_club.url, "Guest"), full_club.guest("Anna")
    view = await guest.post("tables", game="hearts", pace="days", start=True)
    await heard(socket := await guest.watch(view["code"]))
    await guest.post("me/accounts/join", ticket=(await by_bot(guest, anna))["ticket"])
    assert (await heard(socket, lambda told: "error" in told))["reason"] == "joined"
    after = await heard(await guest.watch(view["code"]))
    assert (after["hand"], after["seats"][0]["name"]) == (view["hand"], "Anna")
    assert after["can_be_called"]


@pytest.mark.parametrize("seed", range(int(os.environ.get("SEEDS", "2"))))
@pytest.mark.soak
async def test_whatever_they_did_no_trace_of_the_dropped_one_is_left(
    new_evening, http, monkeypatch, seed
):
    club = await new_evening(seed=seed, limits={"presses_per_second": 1e6}, web=web_settings())
    club.sql("UPDATE sqlite_sequence SET seq = ? WHERE name = 'people'", FIRST_ID)
    anna, her_vk, boris, clara = guests = club.guests("telegram", "vk", "telegram", "vk")
    for guest in guests:
        await guest.say("/start")
    kept, dropped = FIRST_ID + 1, FIRST_ID + 2
    # A tally that is carried on names people who no longer sit there.
    await club.seat_by_code([her_vk, boris, clara], "/vandtia")
    await club.play(guests)
    await boris.press("Play again")
    await club.skip(3 * DAY)
    groups = {
        on: await club.group([g for g in guests if g.stand_in.name == on]) for on in club.stand_ins
    }
    monkey = Monkey(club, guests, groups, Random(seed), http)
    monkey.promises.check = lambda *_, **__: None
    monkeypatch.setattr("tests.faults.monkey.COMMANDS", [c for c in COMMANDS if c != "/forget"])
    for act in monkey.rng.choices([monkey.act, monkey.play_on], (20, 1), k=120):
        await act()
    for table in club.sql(SHARED, kept, dropped):
        await club.club.host.run(lambda tx, n=table[0]: tx.act(tx.table(n), None, close))

    def figures():
        with closing(sqlite3.connect(club.path)) as db:
            games = {*company.history(db, kept), *company.history(db, dropped)}
        mutual = f"giver IN {kept, dropped} AND receiver IN {kept, dropped}"
        return games, club.sql(f"SELECT count(*) FROM thanks WHERE NOT ({mutual})")

    before = figures()
    assert len(traces(club, dropped)) > 10
    await anna.say("/start")
    await her_vk.say("/start")
    await join_in_chats(anna, her_vk)
    assert traces(club, dropped) == [] and figures() == before
    assert club.sql("PRAGMA foreign_key_check") == []
    await club.restart()
    for command in ("/tables", "/history", "/profile"):
        await her_vk.say(command)
    assert her_vk.text.startswith("Anna · ")


def test_every_field_of_a_table_that_holds_a_person_is_replaced():
    old, table = 77, new_table(1, "E", 0, GAMES["vandtia"], Pace.LIVE, Level.NOVICE, 77, 0)
    table.seats.append(Seat(former=old))
    table.invited, table.declined, table.have_sat, table.leavers = [old, 5], [old], [old], [old]
    table.removed, table.inviter, table.rematch_by, table.tea = [old], old, old, TeaBreak(old, 0)
    table.tally, table.handovers = {"77": 2, "5": 1}, [Handover(0, 0, 1, Holder(old))]
    table.replace_person(old, 5)
    assert "77" not in repr(table) and (table.tally, table.invited) == ({"5": 3}, [5])


@pytest.mark.parametrize("form", ["here is the code {}", "{}, right?", "code:{} (10 minutes)"])
async def test_a_code_among_words_is_no_talk_but_another_number_is(evening, form):
    anna, her_vk, boris = evening.guests("telegram", "vk", "vk")
    await evening.seat_by_code([her_vk, boris])
    await her_vk.say("call me on 555 123 456")
    await her_vk.press("Say it")

    await her_vk.say(form.format(await bots_code(anna)))

    assert "Yes, both are me" in labels(her_vk.screen)
    assert evening.sql("SELECT line FROM talk") == [("call me on 555 123 456",)]


async def test_a_table_that_leaves_one_chat_comes_to_the_other(evening):
    anna, her_vk, boris = evening.guests("telegram", "vk", "vk")
    await anna.say("/start")
    await evening.seat_by_code([her_vk, boris], "/hearts days")
    while await her_vk.move():
        pass

    await join_in_chats(her_vk, anna)

    assert live_screens(anna.chat) + live_screens(her_vk.chat)


@pytest.mark.parametrize(
    ("command", "presses", "told"),
    [
        ("/accounts", ["✕ 2. VK", "Yes, remove"], "has been removed"),
        ("/forget", ["Yes, erase"], "has forgotten you"),
    ],
)
async def test_a_chat_that_is_parted_with_is_told_and_keeps_no_screen(
    evening, command, presses, told
):
    anna, her_vk, boris = evening.guests("telegram", "vk", "vk")
    await join_in_chats(anna, her_vk)
    await evening.seat_by_code([her_vk, boris])
    assert live_screens(her_vk.chat)

    await anna.say(command)
    page = anna.screen
    for label in presses:
        await anna.press(label, page)

    assert told in her_vk.text and live_screens(her_vk.chat) == []
