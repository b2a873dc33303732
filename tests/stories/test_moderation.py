"""An operator's evening: a nuisance, a closed club, an announcement, and a restore."""

import shutil

import pytest

from tests.evening import (
    CARD,
    DAY,
    HOUR,
    Since,
    code_in,
    from_bot,
    labels,
    last,
    live_screens,
    web_settings,
)
from tests.visitors import Visitor, heard
from tests.ways_in import bots_code, by_bot, by_email, in_app, launch_data


async def with_admin(club, messenger="telegram", **keys):
    admin = club.guest("Olga", messenger)
    await admin.say("/start")
    await club.reconfigure(club={"admins": [f"{messenger}:{admin.account.id}"], **keys})
    return admin


async def ban(admin, name):
    await admin.say(f"/admin {name}")
    for label in (name, "Ban", "Yes, ban"):
        await admin.press(label)


def calls(club):
    return len([call for call in club.vk.calls if call.method != "poll"])


async def test_a_nuisance_is_banned_a_table_closed_and_a_scheduled_backup_restored(
    evening, messenger
):
    await evening.reconfigure(backup={"keep": 2})
    olga = await with_admin(evening, messenger)
    anna, boris, clara = evening.guests(messenger, "vk", "telegram")
    await evening.seat_by_code([anna, boris, clara], "/hearts days")
    await boris.say("you all play like goats")
    await boris.press("Say it")
    await anna.say("/tables")
    await anna.press("Hearts")
    for label in ("⋯", "Talk", "Report"):
        await anna.press(label)
    assert "will see it" in (await anna.press("Boris")).text

    await olga.press("Read")
    assert "Report on Boris #3" in olga.text and "💬 you all play like goats" in olga.text
    for label in ("Boris #3", "Ban", "Yes, ban"):
        await olga.press(label)
    assert "Boris #3 · banned" in olga.text and "closed the club to you" in boris.text
    assert evening.stored_table().people == [2, 4] and live_screens(boris.chat) == []
    await boris.say("/hearts")
    assert evening.sql("SELECT count(*) FROM tables") == [(1,)]

    await evening.skip(HOUR)
    await evening.club.watchdog.backups.make_if_due()
    await olga.say(f"/admin {evening.stored_table().code.lower()}")
    for label in ("Table #1", "Close the table", "Yes, close it"):
        await olga.press(label)
    for guest in (anna, clara):
        assert (
            "An admin of the club has closed this table" in guest.text and not guest.screen.buttons
        )
    assert not any(CARD.search(version.text) for version in olga.chat.history)

    await evening.stop()
    (backup,) = (evening.path.parent / "backups").iterdir()
    for ending in ("-wal", "-shm"):
        evening.path.with_name(evening.path.name + ending).unlink(missing_ok=True)
    shutil.copy(backup, evening.path)
    await evening.start()
    await evening.play([anna, clara], until=evening.reached_deal(2))
    await boris.say("/hearts")
    assert evening.stored_table().deals == 2 and "closed the club to you" in boris.text


async def test_nobody_else_gets_an_admins_pages_or_powers(evening):
    olga, anna = await with_admin(evening), evening.guest("Anna")
    await anna.say("/hearts")
    await anna.say("/admin")
    assert f'"telegram:{anna.account.id}"' in anna.text
    for data in ("page reports 0 0", "ban 1", "close 1", "guests 0", "announce 1"):
        assert "for the club's admins" in (await anna.forge(f"admin {data}")).text
    await olga.say("/admin", group := await evening.group([olga, anna]))
    assert "People" not in last(group).text
    assert "private" in (await olga.forge("admin page home 0 0", last(group))).text
    assert "can't be banned" in (await olga.forge("admin ban 1")).text

    await olga.say("/админ")
    assert (
        "All is well" in olga.text and "Open tables: 1\nPeople: 2; active in a day 1" in olga.text
    )


async def test_a_banned_account_costs_five_answers_a_day_and_may_still_be_forgotten(evening):
    olga, boris = await with_admin(evening), evening.guest("Boris", "vk")
    await boris.say("/start")
    await olga.forge("admin ban 2")
    before = calls(evening)
    for _ in range(20):
        await boris.say("/start")
    assert calls(evening) - before == 5

    await boris.say("/forget")
    await boris.press("Yes, erase")
    await evening.skip(40 * DAY)
    await boris.say("/hearts")
    stored = b"".join(file.read_bytes() for file in evening.path.parent.glob("club.db*"))
    assert "closed the club to you" in boris.text
    assert b"Boris" not in stored and str(boris.account.id).encode() not in stored

    await olga.say("/admin")
    for label in ("Bans: 1", "#2", "Lift the ban"):
        await olga.press(label)
    await boris.say("/hearts")
    assert "Start" in labels(boris.screen)


async def test_being_forgotten_is_no_way_out_of_a_report(evening):
    olga, (anna, boris) = await with_admin(evening), evening.guests("telegram", "vk")
    await evening.seat_by_code([anna, boris])
    await anna.forge("report 1 3")
    await boris.say("/forget")
    await boris.press("Yes, erase")
    await boris.say("/start")

    for label in ("Read", "Boris #4", "Ban", "Yes, ban"):
        await olga.press(label)
    assert "closed the club to you" in boris.text


async def test_a_report_outlasts_forget_by_thirty_days_and_feedback_not_at_all(evening):
    anna, boris = evening.guests("telegram", "vk")
    await evening.seat_by_code([anna, boris])
    await boris.say("/feedback Zebras\nare too small")
    await anna.forge("report 1 2")
    assert evening.sql("SELECT name, text FROM reports") == [
        ("", "Zebras\nare too small"),
        ("Boris", ""),
    ]
    await boris.say("/forget")
    await boris.press("Yes, erase")
    assert evening.sql("SELECT name FROM reports") == [("Boris",)]

    await evening.skip(30 * DAY + HOUR)
    await evening.club.scheduler.heartbeat()

    stored = b"".join(file.read_bytes() for file in evening.path.parent.glob("club.db*"))
    assert b"Boris" not in stored and b"Zebras" not in stored
    assert evening.sql("SELECT * FROM marked_accounts") == []


async def test_feedback_is_limited_and_says_how_to_write_it(evening):
    olga, anna = await with_admin(evening), evening.guest("Anna")
    since = Since(olga.chat)
    await anna.say("/feedback")
    assert "in the same message" in anna.text
    await anna.say("/отзыв " + "я" * 901)
    assert "900" in anna.text
    for number in range(11):
        await anna.say(f"/Feedback  <b>Call 555 123 45{number}</b>")
    assert "enough for today" in anna.text and len(since.messages) == 1

    await olga.press("Read")
    await olga.press("Done")
    assert "<b>Call 555 123 451</b>" in olga.text and "More" in labels(olga.screen)


async def test_a_ban_ends_sessions_and_closes_every_way_in(full_club, http):
    club, boris = full_club, full_club.guest("Boris", "vk")
    olga = await with_admin(club)
    await boris.say("/start")
    app, guest = await in_app(boris, http), await Visitor.arrive(http, club.url, "Guest")
    await app.post(
        "me/accounts/join", ticket=(await by_email(app, club, "b@example.org"))["ticket"]
    )
    await heard(socket := await app.watch(await app.open()))
    ticket, code = (await by_bot(guest, boris))["ticket"], await bots_code(boris)

    await ban(olga, "Boris")

    assert (await heard(socket, lambda told: "error" in told))["reason"] == "banned"
    assert (await app.send("GET", "me")).status == 401
    assert (await guest.try_post("me/accounts/join", ticket=ticket)).status == 409
    assert (await Visitor(http, club.url).try_post("sessions/code", code=code))[
        "reason"
    ] == "banned"
    for visitor in (guest, Visitor(http, club.url)):
        assert (await by_email(visitor, club, "b@example.org"))["reason"] == "banned"
    assert (await guest.try_post("sessions/vk", **launch_data(boris)))["reason"] == "banned"


async def test_new_web_guests_can_be_switched_off(club, arrive, http):
    olga, early = await with_admin(club), await arrive("Early")
    await olga.say("/admin")
    await olga.press("Take no new web guests")
    assert (await Visitor(http, club.url).try_post("guests", name="Late")).status == 403
    await early.open()
    await olga.press("Take new web guests")
    await arrive("Late")


async def test_a_closed_club_keeps_its_people_and_whom_they_bring(evening, messenger):
    anna, boris, clara, david = evening.guests(*[messenger] * 4)
    await anna.say("/start")
    await evening.reconfigure(club={"open": False})
    for text in ("/start", "/hearts", "/find", "/join EEEEEEEE"):
        await boris.say(text)
    assert "by invitation" in from_bot(boris.chat)[0].text
    assert evening.sql("SELECT name FROM people") == [("Anna",)]
    assert "by invitation" in (await boris.forge("new hearts")).text

    await anna.say("/hearts", group := await evening.group([anna, clara]))
    await clara.join(lobby := last(group))
    await david.say(code_in(lobby))
    assert len(evening.stored_table().people) == 3
    await david.say("/vandtia")
    assert "Start" in labels(david.screen)


async def test_a_closed_clubs_member_can_join_their_other_messenger(evening):
    anna, her_vk = evening.guests("telegram", "vk")
    await anna.say("/start")
    await evening.reconfigure(club={"open": False})
    await her_vk.say(await bots_code(anna))
    await her_vk.press("Yes, both are me")
    await her_vk.say("/hearts")
    assert "Start" in labels(her_vk.screen)


async def test_on_a_closed_clubs_page_a_guest_plays_once_they_are_brought(new_evening, http):
    club = await new_evening(web=web_settings(), club={"open": False})
    olga, anna = club.guest("Olga"), await Visitor.arrive(http, club.url, "Anna")
    await club.reconfigure(club={"admins": [f"telegram:{olga.account.id}"]})
    for path, body in (("tables", {}), ("find", {"pace": "live"})):
        assert (await anna.try_post(path, game="hearts", **body)).status == 403

    await olga.say("/hearts")
    await anna.post(f"tables/{code_in(olga.screen)}/join")
    assert await anna.open()


@pytest.mark.parametrize("hour", [12, 2])
async def test_an_announcement_is_confirmed_paced_and_keeps_quiet_hours(club, arrive, hour):
    olga, guests = await with_admin(club), club.guests("telegram", "vk", "vk")
    for guest in guests:
        await guest.say("/start")
    await club.skip((hour - 12) % 24 * HOUR)
    since = [Since(guest.chat) for guest in guests]
    await olga.say("/admin Announce We move on *Friday*.\nSee you!")
    question = olga.screen
    assert "Telegram 2, VK 2" in olga.text and not any(each.messages for each in since)
    send = question.buttons[0][0]
    await olga.press(send, question)
    await olga.press(send, question)
    assert sum(len(each.messages) for each in since) <= 1

    for _ in range(6):
        await club.skip(1)
    assert [len(each.messages) for each in since] == [1, hour == 12, hour == 12]
    await club.skip(7 * HOUR)
    assert [len(each.messages) for each in since] == [1, 1, 1] and not since[0].sounds
    assert guests[0].text == "📣 From the club\nWe move on *Friday*.\nSee you!"
    assert "Friday" in (await (await arrive("Guest")).get("tables"))["announcement"]


async def test_a_report_that_is_done_still_lets_a_ban_hold_and_without_one_it_is_refused(evening):
    olga, (anna, boris, clara) = await with_admin(evening), evening.guests("telegram", "vk", "vk")
    await evening.seat_by_code([anna, boris, clara])
    await anna.forge("report 1 3")
    for label in ("Read", "Done"):
        await olga.press(label)
    for guest in (boris, clara):
        await guest.say("/forget")
        await guest.press("Yes, erase")

    await olga.forge("admin ban 3")
    await boris.say("/hearts")
    assert "closed the club to you" in boris.text
    for guest, data in ((anna, "report 1 4"), (olga, "admin ban 4")):
        assert "keeps nothing" in (await guest.forge(data)).text


async def test_someone_who_left_a_table_of_two_can_be_reported(evening, messenger):
    anna, boris = evening.guests(messenger, "vk")
    await evening.seat_by_code([anna, boris])
    await boris.forge("quit 1")
    screen = anna.table
    for label in ("⋯", "Report", "Boris"):
        await anna.press(label, screen)
    assert evening.sql("SELECT name FROM reports") == [("Boris",)]


@pytest.mark.parametrize("text", ["/start 🔑", "/start 🔑 123 456 789", "/join", "/admin"])
async def test_nothing_that_an_outsider_sends_gets_more_than_five_answers(evening, text):
    await evening.reconfigure(club={"open": False})
    stranger = evening.guest("Boris", "vk")
    for _ in range(12):
        await stranger.say(text)
    assert len(from_bot(stranger.chat)) == 5
    assert text != "/admin" or f"vk:{stranger.account.id}" in stranger.text


async def test_the_banned_get_no_word_in_a_group_and_can_always_confirm_forget(evening, messenger):
    olga, boris = await with_admin(evening), evening.guest("Boris", messenger)
    await boris.say("/start")
    await olga.forge("admin ban 2")
    await boris.say("/hearts", group := await evening.group([boris]))
    assert from_bot(group) == []

    for _ in range(5):
        await boris.say("/forget")
    await boris.press("Yes, erase")
    assert "forgotten you" in boris.text


async def test_an_admins_search_does_not_keep_a_forgotten_name(evening):
    olga, veronica = await with_admin(evening), evening.guest("Veronica")
    await veronica.say("/start")
    await olga.say("/admin Veronica")
    await veronica.say("/forget")
    await veronica.press("Yes, erase")
    assert not any(b"Veronica" in f.read_bytes() for f in evening.path.parent.glob("club.db*"))


async def test_a_closed_clubs_announcement_is_for_its_members(club, arrive):
    member, stranger = await arrive("Anna"), club.guest("Boris")
    olga = await with_admin(club, open=False)
    outsider = await arrive("Clara")
    await stranger.say("/admin")
    await olga.say("/admin announce Friday")
    await olga.press("Yes")
    for _ in range(3):
        await club.skip(1)
    heard_it = [(await each.get("tables"))["announcement"] for each in (member, outsider)]
    assert heard_it == ["Friday", ""] and "Friday" not in stranger.text
