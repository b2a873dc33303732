import sqlite3
from contextlib import closing

import pytest

from storage import health
from tests.evening import DAY, HOUR, Since, web_settings
from tests.faults.conftest import eventually
from tests.services import MailServer
from tests.visitors import Visitor, heard


async def watch(club, seconds):
    for _ in range(2):
        await club.club.watchdog.check()
        await club.skip(seconds / 2)
        await club.club.scheduler.heartbeat()
    await club.club.watchdog.check()


async def back_up_after(club, seconds):
    await club.skip(seconds)
    await club.club.watchdog.backups.make_if_due()
    return sorted(file.name for file in club.config().backups.glob("*"))


@pytest.fixture
async def admins(club):
    guests = club.guests("telegram", "vk")
    for guest in guests:
        await guest.say("/start")
    await club.reconfigure(club={"admins": [f"{g.stand_in.name}:{g.account.id}" for g in guests]})
    return guests


async def status(http, club):
    async with http.get(f"{club.url}health") as response:
        return response.status, await response.json()


async def test_the_admins_hear_once_by_what_works_and_once_when_it_has_passed(club, admins, http):
    anna, boris = (Since(admin.chat) for admin in admins)
    assert await status(http, club) == (200, {"status": "well"})
    club.telegram.down = True
    await eventually(club.club.chat.connections["telegram"].problem)
    await watch(club, 50)
    assert boris.messages == []

    await watch(club, 20)
    await club.restart()
    await watch(club, HOUR)
    (alarm,) = boris.messages
    assert "needs you" in alarm.text and "Telegram (out of reach" in alarm.text
    assert await status(http, club) == (503, {"status": "unwell"})
    await admins[1].say("/admin")
    assert "⚠️ Trouble with Telegram" in admins[1].text

    club.telegram.down = False
    await club.restart()
    await watch(club, 70)
    await watch(club, HOUR)
    assert [message.text for message in anna.messages] == [boris.messages[-1].text]
    assert "has passed:\nTrouble with Telegram\n✅" in admins[0].text and len(boris.messages) == 3
    assert (await status(http, club))[0] == 200


async def test_a_database_that_cannot_be_written_is_told_of_past_it(new_evening, monkeypatch):
    monkeypatch.setattr("storage.file.database.BUSY_SECONDS", 0.01)
    club = await new_evening()
    await (olga := club.guest("Olga", language="ru")).say("/start")
    await club.reconfigure(club={"admins": [f"telegram:{olga.account.id}"]})
    since = Since(olga.chat)
    with closing(sqlite3.connect(club.path, isolation_level=None)) as other:
        other.execute("BEGIN IMMEDIATE")
        for _ in range(5):
            club.clock.skip(40)
            await club.club.watchdog.check()
    assert ["Ходы не сохраняются" in message.text for message in since.messages] == [True]


async def test_with_no_chat_the_alarm_goes_by_email_and_is_tried_again(new_evening):
    await (mail := MailServer()).start()
    club = await new_evening(mail=mail.settings, club={"admins": ["Email: Olga@example.org"]})
    await club.guest("Anna").say("/hearts")
    club.sql("UPDATE open_tables SET set_aside = 1")
    mail.refusing = True
    await watch(club, 70)
    mail.refusing = False
    await watch(club, 600)
    await mail.stop()
    assert [message["To"] for message in mail.messages] == ["olga@example.org"]
    assert "Some tables cannot be read (1)" in mail.text


async def test_backups_are_made_on_schedule_across_restarts_and_the_last_few_kept(new_evening):
    club = await new_evening(backup={"keep": 2})
    await club.guest("Anna").say("/start")
    assert await back_up_after(club, 60) == []
    (first,) = await back_up_after(club, 600)
    (club.config().backups / "mine.db").write_text("not the club's")
    await club.restart()
    assert await back_up_after(club, 23 * HOUR) == [first, "mine.db"]
    _, second, _ = await back_up_after(club, HOUR)
    *kept, _ = await back_up_after(club, DAY)

    assert kept[0] == second and len(kept) == 2
    file = club.config().backups / kept[1]
    with closing(sqlite3.connect(file)) as db:
        assert db.execute("SELECT name FROM people").fetchall() == [("Anna",)]
    assert file.stat().st_mode & 0o077 == 0


async def test_a_damaged_copy_replaces_no_good_one_and_raises_the_alarm(new_evening):
    club = await new_evening(backup={"keep": 1})
    await (olga := club.guest("Olga")).say("/start")
    await club.reconfigure(club={"admins": [f"telegram:{olga.account.id}"]})
    good = await back_up_after(club, HOUR)
    club.sql("INSERT INTO accounts (provider, subject, person_id) VALUES ('vk', '1', 999)")

    assert await back_up_after(club, DAY) == good
    await watch(club, 70)
    assert "The backup failed" in olga.text and "is damaged" in olga.text
    await club.restart()
    await watch(club, 70)
    with closing(sqlite3.connect(club.path)) as db:
        assert not health.is_well(db, club.clock.now())

    club.sql("DELETE FROM accounts WHERE person_id = 999")
    assert await back_up_after(club, HOUR) != good
    await watch(club, 70)
    assert "has passed" in olga.text


async def test_vks_allowance_is_told_of_but_is_no_illness(club, admins, http):
    await club.club.scheduler.heartbeat()
    club.sql("UPDATE api_calls SET calls = 8000 WHERE messenger = 'vk'")
    await watch(club, 70)
    assert "VK calls are used" in admins[0].text and (await status(http, club))[0] == 200


async def test_a_file_that_only_looks_like_a_backup_is_left_alone(club):
    await club.reconfigure(backup={"keep": 1})
    (folder := club.config().backups).mkdir()
    others = ["20270301-000000.db", "club-20261301-000000.db"]
    for name in others:
        (folder / name).touch()
    assert (await back_up_after(club, HOUR))[:-1] == others


async def test_a_full_page_is_unwell_and_the_admins_are_told(new_evening, http):
    club = await new_evening(web=web_settings())
    await (olga := club.guest("Olga")).say("/start")
    await club.reconfigure(club={"admins": [f"telegram:{olga.account.id}"]})
    club.club.web.site.limits.most_sockets = 1
    anna = await Visitor.arrive(http, club.url, "Anna")
    await heard(socket := await anna.watch(code := await anna.open()))
    assert "full" in (await heard(await anna.watch(code)))["error"]
    await watch(club, 70)
    async with http.get(f"{club.url}health") as response:
        assert response.status == 503 and "The page is full" in olga.text
    await socket.close()
