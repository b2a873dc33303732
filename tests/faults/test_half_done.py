"""What a request is answered, and what follows from it, agree with what is on disk."""

import asyncio
import sqlite3
import threading
from contextlib import suppress

import pytest

from bots.host import members
from bots.host import requests as r
from bots.host.requests import Caller, Refused
from bots.web.live.presenter import Presenter
from storage.file.database import undoable
from tests.evening import DAY, web_settings
from tests.faults.conftest import eventually
from tests.visitors import Visitor, heard
from tests.ways_in import bots_code


@pytest.fixture
async def club(new_evening):
    web = web_settings(requests_per_second=1e5)
    return await new_evening(web=web, telegram={"sign_in": True})


def no_room_for(club, change):
    """SQLite's own "database or disk is full". Returns the way to make room."""
    club.sql("CREATE TABLE ballast (weight)")
    club.sql(f"CREATE TRIGGER heavy {change} BEGIN INSERT INTO ballast SELECT zeroblob(1e6); END")
    club.club.host.db.write(lambda db: db.execute("PRAGMA max_page_count = 1").fetchall())
    return lambda: club.sql("DROP TRIGGER heavy")


def seeing(seat):
    return f"AFTER UPDATE ON tables WHEN json_extract(new.state, '$.seats[{seat}].has_seen_table')"


async def test_a_start_that_is_answered_as_not_saved_has_not_dealt(club, arrive):
    anna = await arrive("Anna")
    code = await anna.open()
    make_room = no_room_for(club, seeing(0))
    for path, body in ((f"tables/{code}/start", {}), ("tables", {"game": "hearts", "start": True})):
        answer = await anna.try_post(path, **body)
        assert (answer.status, answer["reason"]) == (503, "not-saved")
        assert club.sql("SELECT * FROM deals") == []
    make_room()
    assert len((await anna.post(f"tables/{code}/start"))["hand"]) == 13


async def test_a_friend_who_cannot_be_shown_their_hand_spoils_nobodys_answer(club, arrive):
    anna, boris = await arrive("Anna"), await arrive("Boris")
    code = await anna.open("hearts", boris)
    async with await boris.watch(code) as socket:
        await heard(socket)
        no_room_for(club, seeing(1))
        assert len((await anna.post(f"tables/{code}/start"))["hand"]) == 13
        last = await heard(socket, lambda message: message.get("phase") != "lobby")
    assert last["reason"] == (await boris.send("GET", f"tables/{code}"))["reason"] == "not-saved"


async def test_what_is_saved_but_cannot_be_read_back_is_called_saved(club, arrive, monkeypatch):
    def broken(*_):
        raise sqlite3.OperationalError("disk I/O error")

    code = await (await arrive("Anna")).open("hearts", boris := await arrive("Boris"))
    monkeypatch.setattr(Presenter, "_read", broken)  # which only a view with no seat needs
    answer = await boris.try_post(f"tables/{code}/leave")
    assert (answer.status, answer["reason"]) == (500, "not-shown") and "is saved" in answer["error"]
    assert club.stored_table().alone


async def test_a_session_that_cannot_be_prolonged_fails_no_request(club, arrive):
    anna = await arrive("Anna")
    await club.skip(2 * DAY)
    no_room_for(club, "AFTER UPDATE ON sessions")
    assert (await anna.post("me", name="Anya"))["name"] == "Anya"


async def test_a_code_whose_use_was_not_saved_can_be_used_again_but_once(club, http):
    code, visitor = await bots_code(club.guest("Anna")), Visitor(http, club.url)
    make_room = no_room_for(club, "AFTER INSERT ON sessions")
    assert (await visitor.try_post("sessions/code", code=code)).status == 503
    make_room()
    assert (await visitor.post("sessions/code", code=code))["token"]
    assert (await visitor.try_post("sessions/code", code=code)).status == 403


async def test_no_room_for_the_file_of_screens_fails_no_write(club):
    anna, db = club.guest("Anna"), club.club.host.db
    grow = "BEGIN INSERT INTO ballast SELECT zeroblob(1e6); END"
    for sql in (
        "CREATE TABLE sent.ballast (weight)",
        f"CREATE TRIGGER sent.heavy AFTER INSERT ON messages {grow}",
        "PRAGMA sent.max_page_count = 1",
    ):
        await db.write(lambda db, sql=sql: db.execute(sql).fetchall())
    club.telegram.say(anna.account, "/hearts")
    await eventually(lambda: club.sql("SELECT 1 FROM screens WHERE message IS NOT NULL"))
    await db.write(lambda db: db.execute("DROP TRIGGER sent.heavy").fetchall())
    noted = await db.write(lambda db: db.execute("SELECT message FROM sent.messages").fetchall())
    assert noted == [(str(anna.screen.id),)]


async def test_work_whose_waiter_is_cancelled_is_still_told_to_everyone(club):
    anna, boris = club.guests("telegram", "vk")
    await anna.say("/hearts")
    await boris.say(club.stored_table().code)
    host, midway, go_on = club.club.host, threading.Event(), threading.Event()
    host.db.write(lambda _: (midway.set(), go_on.wait(30)))
    asking = asyncio.ensure_future(host.run(lambda tx: members.rename(tx, 1, "Anya")))
    await asyncio.to_thread(midway.wait, 30)
    asking.cancel()
    go_on.set()
    await club.settle()
    assert club.sql("SELECT name FROM people WHERE id = 1") == [("Anya",)] and "Anya" in boris.text


async def test_a_forgetting_whose_waiter_is_cancelled_is_still_scrubbed(club, arrive):
    await arrive("Zinaida")
    asking = asyncio.create_task(club.club.host.ask(Caller(1), r.Forget(1)))
    await asyncio.sleep(0)
    asking.cancel()
    await club.settle()
    await club.club.scheduler.heartbeat()
    await club.settle()
    assert not [file for file in club.path.parent.glob("*-wal") if b"Zinaida" in file.read_bytes()]


async def test_a_savepoint_undoes_what_was_left_for_afterwards(club):
    done = []

    def work(tx):
        tx.afterwards.append(lambda: done.append("before"))
        with suppress(Refused), undoable(tx.db):
            with undoable(tx.db):
                tx.afterwards += [lambda: done.append("undone")]
            raise Refused(r.HostRule.NO_TABLE)
        tx.afterwards.append(lambda: done.append("after"))

    await asyncio.gather(club.club.host.run(work), club.club.host.run(work))
    assert done == ["before", "after"] * 2


async def test_one_follow_up_that_fails_stops_no_other(club, caplog):
    done = []
    await club.club.host.run(lambda tx: tx.afterwards.extend([done.pop, lambda: done.append(1)]))
    assert done == [1] and "Following up a transaction failed" in caplog.text


async def test_a_mailed_code_is_not_spent_by_a_sign_in_that_was_not_saved(full_club, http):
    anna = Visitor(http, full_club.url)
    attempt = (await anna.post("attempts/email", address="anna@example.org"))["attempt"]
    given = {"attempt": attempt, "code": full_club.mail.code}
    make_room = no_room_for(full_club, "AFTER INSERT ON sessions")
    assert (await anna.try_post("sessions/email", **given)).status == 503
    make_room()
    assert [(await anna.try_post("sessions/email", **given)).status for _ in range(2)] == [200, 403]
