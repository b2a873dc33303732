"""A club from before push, holidays and nudges, stopped on a Monday with three letters unsent."""

import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from bots.host import circle_requests as cr
from bots.host.requests import Caller
from engine.circle.model import Coming
from storage import chronicle, circles, health
from tests.evening import DAY, HOUR, NOON, Evening, web_settings
from tests.services import MailServer
from tests.visitors import Visitor

# It stands for the databases that operators have: never write it again.
DUMP = Path(__file__).with_name("format_5.sql")
# David has only an address, and is to move. Emma is a guest, and Clara watches.
ANNA, BORIS, CLARA, DAVID, EMMA = range(1, 6)
EMMAS_SESSION = "zwElU72Qj5bGvtM0YSSGD0p8oGZpGzyg01qJHBfeM3Q"
FRIDAY = NOON + 4 * DAY + 7 * HOUR


@pytest.fixture
async def old(tmp_path):
    await (mail := MailServer()).start()
    evening = Evening(tmp_path, web=web_settings(), mail=mail.settings)
    evening.mail = mail
    with closing(sqlite3.connect(evening.path)) as db:
        db.executescript(DUMP.read_text(encoding="utf-8"))
    evening.clock.skip(evening.sql("SELECT seen_at FROM club")[0][0] - evening.clock.now())
    await evening.open()
    with closing(sqlite3.connect(evening.path)) as db:
        yield evening, db
    await evening.close()
    await mail.stop()


async def test_it_opens_whole(old, http):
    evening, db = old
    circle, table = circles.load(db, 1), evening.stored_table()
    assert circle.people == [ANNA, BORIS, CLARA, DAVID] and circle.gathering.here == [BORIS]
    assert (circle.evening.at, circle.evening.may_come) == (FRIDAY, [ANNA, BORIS])
    assert (table.people, table.company[-1], table.needed) == ([DAVID, EMMA, ANNA], CLARA, [0])
    assert evening.time_left(0) == pytest.approx(DAY, abs=60)
    view = await Visitor(http, evening.url, EMMAS_SESSION).get(f"tables/{table.code}")
    assert (view["seat"], view["moves"], len(view["hand"])) == (1, 15, 10)
    assert health.damage(db) is None


async def test_the_mail_that_waited_goes_once_as_one_letter(old):
    evening, _ = old
    for _ in range(2):
        await evening.skip(61)
    (letter,) = evening.mail.messages
    assert letter["To"] == "david@example.org" and letter["Subject"].startswith("Your turn")
    assert "Will you come?" in evening.mail.text and "We are gathering" in evening.mail.text


async def test_the_turns_clock_runs_on_and_the_game_is_played_out(old):
    evening, db = old
    await evening.skip(DAY - HOUR)
    assert evening.timed_out() == []
    await evening.skip(2 * HOUR)
    assert evening.timed_out() == [0]
    await evening.hurry()
    assert len(evening.stored_table().results) == 2 and health.damage(db) is None


async def test_the_gathering_deals_and_its_game_enters_the_chronicle(old):
    evening, db = old
    ask = evening.club.host.ask
    await ask(Caller(CLARA), cr.AnswerEvening(1, Coming.YES))
    await ask(Caller(CLARA), cr.SetHere(1, True))
    await ask(Caller(BORIS), cr.DealGathering(1, None))
    assert sorted(evening.stored_table(2).people) == [BORIS, CLARA]
    await evening.hurry()
    assert chronicle.games_of(db, 1) == [2]
    assert CLARA in circles.load(db, 1).evening.may_come
