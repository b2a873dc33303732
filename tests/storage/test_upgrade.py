"""A club of format 1 is stopped in mid-evening and upgraded, with its messages left in the chats.

The first release wrote both files, and they stand for what operators and players have: never write
them again. The chats' file holds each message that had buttons.
"""

import json
import re
import shutil
import signal
import sqlite3
import subprocess
import sys
from contextlib import closing
from pathlib import Path

import pytest

from bots.chat.screens.codec import decode
from bots.playground.chats import Button, Message
from engine.record import replay
from storage import health, tables
from storage.file.schema import migrate
from tests.evening import HOUR, Evening, Since, buttons, from_bot, labels
from tests.faults.test_accidents import restore
from tests.stories.test_forgetting import forget

DUMP = Path(__file__).with_name("release_evening.sql")
CHATS = [json.loads(line) for line in DUMP.with_suffix(".jsonl").read_text("utf-8").splitlines()]

# Dies at the given look at SQLite's progress, and says how many there were if it lives.
KILLED = """
import os, signal, sqlite3, sys
from pathlib import Path
from storage.file.schema import migrate

looks, connect = 0, sqlite3.connect

def look():
    global looks
    looks += 1
    if looks == int(sys.argv[2]):
        os.kill(os.getpid(), signal.SIGKILL)

def watched(*args, **named):
    db = connect(*args, **named)
    db.execute("PRAGMA cache_size = 1")  # so that unfinished work reaches the files
    db.set_progress_handler(look, 100)
    return db

sqlite3.connect = watched
migrate(Path(sys.argv[1]))
print(looks)
"""


def write_old(path, journal="WAL"):
    with closing(sqlite3.connect(path)) as db:
        db.executescript(f"{DUMP.read_text('utf-8')} PRAGMA journal_mode = {journal};")


def put_back(evening, kept):
    stand_in = evening.stand_ins[kept["messenger"]]
    if kept["members"] == [kept["id"]]:
        old_app = {"callback_buttons": False} if kept["title"] == "Olga" else {}
        guest = evening.guest(kept["title"], stand_in.name, **old_app)
        chat = guest.chat
    else:
        members = [stand_in.accounts[member] for member in kept["members"]]
        guest, chat = None, stand_in.group("Friends", members, kept["id"] < 0, with_bot=False)
    assert chat.id == kept["id"]
    chat.opened, chat.last_id = True, kept["last_id"]
    for old in kept["messages"]:
        keys = [[Button(*key) for key in row] for row in old["buttons"]]
        where = {"thread": old["thread"], "date": old["date"]}
        chat.messages.append(Message(old["id"], chat, None, old["text"], buttons=keys, **where))
    return guest


@pytest.fixture
async def upgraded(tmp_path, caplog):
    """The club, and its people by their ids."""
    evening = Evening(tmp_path)
    write_old(evening.path)
    ((stopped_at,),) = evening.sql("SELECT max(heartbeat) FROM messengers")
    evening.clock.skip(stopped_at - evening.clock.now())
    ids = dict(evening.sql("SELECT account, id FROM people"))
    guests = {ids.get(str(kept["id"])): put_back(evening, kept) for kept in CHATS}
    await evening.open()
    yield evening, guests
    await evening.close()
    assert [r.getMessage() for r in caplog.get_records("call") if r.levelname == "ERROR"] == []


def test_every_button_in_the_chats_is_still_read_or_does_nothing():
    sent = {
        json.loads(data)["press"] if kept["messenger"] == "vk" else data
        for kept in CHATS
        for message in kept["messages"]
        for row in message["buttons"]
        for _, data, *_ in row
        if data
    }
    assert len(sent) > 80
    # These were written otherwise then, and now only bring the screen afresh.
    former = re.compile(r"gesture |option |menu \d+ to|turn zone \d+ settings")
    assert [data for data in sent if (decode(data) is None) != bool(former.match(data))] == []


@pytest.mark.soak
async def test_every_game_goes_on_from_the_buttons_in_the_chats(upgraded):
    evening, guests = upgraded
    stored = [evening.stored_table(table) for (table,) in evening.sql("SELECT id FROM tables")]
    assert {t.phase for t in stored} == {"lobby", "playing", "interval", "afterword", "closed"}
    for table in (table for table in stored if table.phase == "lobby"):
        await guests[table.author].press("Start")
    for pace in ("live", "days"):
        going = [table for table in stored if table.pace == pace and table.finished_at is None]
        await evening.play([guests[person] for table in going for person in table.people])
        await evening.skip(8 * HOUR)  # the night holds some of the calls to move
    assert evening.timed_out() == []
    with closing(sqlite3.connect(evening.path)) as db:
        assert health.damage(db) is None
        for table in stored:
            assert replay(tables.record(db, tables.load(db, table.id))).finished


async def test_answers_that_never_got_out_arrive(upgraded):
    _, guests = upgraded
    told = [message.text.partition("\n")[0] for message in from_bot(guests[17].chat)[1:]]
    assert told == [
        "Hearts · In short",
        "Settings",
        "I didn't understand that. What you can do here: /help",
        "You are not at any table. Shall we open one?",
    ]


async def test_news_that_was_held_for_the_night_comes_in_the_morning_with_one_sound(upgraded):
    evening, guests = upgraded
    since = Since(guests[3].chat)
    await evening.skip(6.5 * HOUR)
    assert since.messages == []
    await evening.skip(HOUR)
    assert len(since.sounds) == 1
    assert "Deal 1 is over" in "".join(message.text for message in from_bot(guests[3].chat))


async def test_a_line_that_was_being_written_and_an_open_menu_are_finished(upgraded):
    _, guests = upgraded
    await guests[11].say("A fine round")
    assert "Anna → Boris: A fine round" in guests[12].text
    assert "Likewise!" in labels(guests[12].screen)
    await guests[12].press("Likewise!")
    assert "Boris → Anna: Likewise!" in guests[11].text


async def test_settings_hold_the_forgotten_stay_so_and_no_id_is_used_again(upgraded):
    evening, guests = upgraded
    for person, setting in ((3, "22:00–07:00"), (4, "Omsk"), (7, "Quiet hours: off")):
        await guests[person].say("/settings")
        assert setting in guests[person].text
    await guests[2].say("/history")
    assert "Player #1: 17" in guests[2].text
    assert any(key.data for key in buttons(guests[2].screen))
    await evening.guest("Nina").say("/start")
    assert evening.sql("SELECT id FROM people WHERE forgotten") == [(1,), (18,)]
    assert evening.sql("SELECT max(id), max(person_id) FROM chats") == [(21, 19)]


def contents(path):
    with closing(sqlite3.connect(path)) as db:
        # The club's hash key is drawn at random, and so are the circles' codes.
        drawn = r"X'[0-9A-F]{64}'|\bC[2-9][A-Z2-9]{10}\b"
        return sorted(re.sub(drawn, "DRAWN", line) for line in db.iterdump())


@pytest.mark.parametrize("journal", ["WAL", "DELETE"], ids=["in use", "a restored backup"])
def test_a_kill_in_mid_migration_loses_nothing(tmp_path, journal):
    def run(name, dies_at):
        path = shutil.copy(tmp_path / "old.db", tmp_path / name)
        command = [sys.executable, "-c", KILLED, path, str(dies_at)]
        return path, subprocess.run(command, capture_output=True, text=True)

    write_old(tmp_path / "old.db", journal)
    whole, lived = run("whole.db", 0)
    for fifths in range(1, 5):
        path, killed = run(f"{fifths}.db", int(lived.stdout) * fifths // 5)
        assert killed.returncode == -signal.SIGKILL
        migrate(path)
        assert contents(path) == contents(whole)
        assert contents(f"{path}.format-1") == contents(tmp_path / "old.db")


async def test_finished_games_enter_the_figures_and_are_kept_for_good(upgraded):
    evening, guests = upgraded
    await evening.skip(0)
    for person, figures in ((2, "Hearts\n1 played · 0 won"), (11, "Rounds lost: 1 of 1")):
        await guests[person].say("/profile")
        await guests[person].press("Your figures")
        assert figures in guests[person].text
    await evening.skip(40 * 24 * HOUR)
    await evening.skip(12 * HOUR)
    await guests[12].say("/profile")
    await guests[12].press("Your figures")
    assert "Vändtia\n1 played" in guests[12].text


async def test_its_own_copy_can_be_restored_without_undoing_an_erasure(upgraded):
    evening, guests = upgraded
    await forget(guests[2])
    await restore(evening, Path(f"{evening.path}.format-1"))
    assert evening.sql("SELECT name, forgotten FROM people WHERE id = 2") == [("", 1)]
