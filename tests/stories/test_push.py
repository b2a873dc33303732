"""People whom the club calls in their browsers. It is Monday noon."""

import asyncio
import base64
import json
import re
import sqlite3

import pytest
from aiohttp import web

from bots.host import circle_requests as c
from bots.host.requests import Caller
from bots.host.subscribing import MOST_BROWSERS
from bots.post import outcomes
from bots.push import sender
from storage import subscriptions
from tests.evening import CARD, DAY, HOUR, NOON, web_settings
from tests.faults.test_accidents import restore
from tests.push_service import to_text
from tests.stories.test_being_called import cut_off
from tests.stories.test_mail import waiting_for, with_address
from tests.stories.test_moderation import ban, with_admin
from tests.stories.test_restoring import backed_up
from tests.visitors import Visitor, heard
from tests.ways_in import by_email, in_app


@pytest.fixture
def club(pushing_club):
    return pushing_club


async def subscribed(club, visitor):
    visitor.browser = await club.pushes.subscribe(visitor)
    return visitor


@pytest.fixture
async def anna(club, arrive):
    """A guest with nothing but a browser."""
    return await subscribed(club, await arrive("Anna"))


@pytest.fixture
async def mailed(club, http):
    """She has an address too."""
    return await subscribed(club, await with_address(club, http, "Anna"))


async def elsewhere(club, http):
    """The one with an address, in another browser."""
    other = Visitor(http, club.url)
    other.token = (await by_email(other, club, "anna@example.org"))["token"]
    club.mail.messages.clear()
    return other


def has_worked(club):
    """As if every browser had had a push on some earlier day."""
    club.sql("UPDATE subscriptions SET has_worked = 1")


async def can_be_called(visitor, code):
    """At a table and in a circle, which must agree."""
    at_table = (await visitor.get(f"tables/{code}"))["can_be_called"]
    assert (await visitor.get("me/calls"))["can_be_called"] is at_table
    return at_table


def is_callable(club):
    return club.stored_table().seats[1].can_be_called


def stopped_clocks(club):
    return club.sql("SELECT messenger FROM outages WHERE ended IS NULL AND messenger GLOB '*:*'")


async def pass_time(club, seconds, step=HOUR):
    for _ in range(round(seconds / step)):
        await club.skip(step)


async def live_table(club, arrive, visitor):
    """They are to move, in seat 1, and have left the page."""
    friend = await arrive("Friend")
    code = await friend.open("hearts", visitor, pace="live")
    await club.skip(4)
    await friend.post(f"tables/{code}/start")
    await friend.move(code, club.rng)
    return code


async def test_a_guest_plays_a_game_by_days_to_its_end_called_only_by_push(club, arrive):
    anna = await subscribed(club, await arrive("Анна", **{"Accept-Language": "ru"}))
    boris = await arrive("Борис")
    code = await boris.open("hearts", anna, pace="days", options={"deals": 1})
    await club.skip(4)
    await boris.post(f"tables/{code}/start")
    await boris.post(f"tables/{code}/talk", line="Тайна")
    told, moves = [], 0
    while not club.stored_table().finished_at:
        assert club.clock.now() < NOON + 20 * DAY
        await boris.move(code, club.rng)
        await club.skip(2 * HOUR)
        await club.skip(61)
        for push in anna.browser.take():
            told.append(push)
            if not push.silent:  # she comes only then, and only where it leads
                assert push.url == f"{club.url}t/{code}" and push.badge == 1
                assert 8 <= (club.clock.now() / HOUR + 3) % 24 < 23  # in Moscow
                while await anna.move(push.url.rpartition("/")[2], club.rng):
                    moves += 1
        await club.skip(4)
    await pass_time(club, 10 * HOUR)
    *turns, result = told + anna.browser.take()
    assert len(turns) >= 5 and moves >= len(turns) and 1 not in club.timed_out()
    assert all(re.fullmatch(r"Ваш ход · ⏳.до \w\w \d\d:\d\d", push.body) for push in turns)
    assert {(push.lang, push.urgency, push.tag) for push in turns} == {("ru", "high", "table-1")}
    assert (result.silent, result.badge, result.urgency) == (True, 0, "normal")
    words = json.dumps([push.data for push in (*turns, result)], ensure_ascii=False)
    assert not CARD.search(words) and "Тайна" not in words and club.mail.messages == []


async def test_tables_that_are_due_together_make_one_notice_and_wait_for_morning(club, http, anna):
    await club.skip(11.5 * HOUR)
    codes = [await waiting_for(club, http, anna) for _ in range(7)]
    await pass_time(club, 8 * HOUR)
    assert anna.browser.pushes == []
    await anna.move(codes[0], club.rng)
    await club.restart()
    await club.skip(HOUR)
    (push,) = anna.browser.take()
    assert (push.title, push.url, push.badge) == ("Your turn at 6 tables", club.url, 6)
    assert push.body.count("Your turn") == 5 and push.body.endswith("and 1 more")
    assert (await anna.get("tables"))["waiting"] == 6


async def test_nothing_is_pushed_while_the_table_is_in_sight(club, http, anna):
    code = await waiting_for(club, http, anna)
    async with await anna.watch(code) as socket:
        await heard(socket)
        await club.settle()
        await club.skip(61)
        await club.skip(21 * HOUR)
        assert anna.browser.tries == 0


async def test_reminders_and_a_lost_seat_ring_and_a_move_made_for_her_does_not(club, http, anna):
    await club.reconfigure(pace={"quiet_hours": [], "reminder_hours_left": [6]})
    await anna.post("me", forced_moves=False)
    await waiting_for(club, http, anna)
    while not club.stored_table().seats[1].away:
        await club.skip(3 * HOUR)
    await club.skip(61)
    pushes = anna.browser.take()
    assert [push.silent for push in pushes if "⏰" in push.body] == [False, False]
    assert not any(CARD.search(push.body) for push in pushes)
    assert "moved for you" in "".join(push.body for push in pushes)
    assert all(push.silent for push in pushes if push.body.startswith("Time ran out, so"))
    assert "count as away" in pushes[-1].body and not pushes[-1].silent


async def test_a_live_turn_is_pushed_at_once_at_any_hour_and_alone(club, http, arrive, anna):
    await club.skip(13 * HOUR)
    await waiting_for(club, http, anna)
    code = await live_table(club, arrive, anna)
    await club.skip(10)
    assert await can_be_called(anna, code) and anna.browser.pushes == []
    await club.skip(6)
    await club.skip(0)
    (push,) = anna.browser.take()
    assert (push.url, push.ttl, push.urgency) == (f"{club.url}t/{code}", 90, "high")
    await club.skip(45)
    await club.skip(0)
    assert [push.body[0] for push in anna.browser.take()] == ["⏰"]


async def test_an_invitation_and_an_evening_are_pushed(club, arrive, anna):
    boris = await arrive("Boris")
    code = await boris.open("hearts", anna, pace="live")
    await boris.post(f"tables/{code}/start")
    await club.hurry()
    await club.skip(4)
    anna.browser.take()
    again = (await boris.post(f"tables/{code}/again"))["code"]
    await club.skip(0)
    (push,) = anna.browser.take()
    assert "invites you" in push.body and push.url.endswith(again) and not push.silent

    circle = (await boris.post("circles", name="Fridays"))["code"]
    await anna.post(f"circles/{circle}/join")
    await club.club.host.ask(Caller(2), c.PlanEvening(1, NOON + 4 * DAY + 7 * HOUR, True))
    await club.skip(61)
    (push,) = anna.browser.take()
    assert (push.title, push.url, push.silent) == ("Fridays", f"{club.url}c/{circle}", False)
    assert "Will you come?" in push.body and "Friday, 5 March, 19:00" in push.body


async def test_someone_removed_is_not_given_the_new_link(club, arrive, anna):
    boris = await arrive("Boris")
    code = await boris.open("hearts", anna, pace="days")
    await club.skip(4)
    version = (await boris.get(f"tables/{code}"))["version"]
    await boris.post(f"tables/{code}/remove", seat=1, version=version)
    await club.skip(61)
    assert [(push.url, push.silent) for push in anna.browser.take()] == [(club.url, True)]


async def test_a_chat_comes_first_and_push_takes_over_when_it_is_blocked(club, http):
    await (guest := club.guest("Anna")).say("/start")
    anna = await subscribed(club, await in_app(guest, http))
    await waiting_for(club, http, anna)
    await club.skip(61)
    assert anna.browser.tries == 0
    club.telegram.block(guest.account)
    await club.settle()
    await club.skip(61)
    assert [push.body[:9] for push in anna.browser.take()] == ["Your turn"]


@pytest.fixture
async def in_telegram(club, http):
    """It is her only account."""
    await (guest := club.guest("Anna")).say("/start")
    return await subscribed(club, await in_app(guest, http))


async def test_push_takes_over_from_a_messenger_that_is_down(club, http, in_telegram):
    await cut_off(club, club.telegram, 40)
    await waiting_for(club, http, in_telegram)
    await club.skip(61)
    assert [push.body[:9] for push in in_telegram.browser.take()] == ["Your turn"]
    await club.skip(DAY)
    assert 1 in club.timed_out()


async def test_a_turn_is_not_pushed_once_the_chat_is_back(club, http, in_telegram):
    await waiting_for(club, http, in_telegram)
    await club.skip(13 * HOUR)
    await cut_off(club, club.telegram, 40)
    assert club.sql("SELECT count(*) FROM pushes") == [(1,)]
    club.telegram.down = False
    await club.restart()
    await club.club.scheduler.heartbeat()
    await club.skip(8 * HOUR)
    assert in_telegram.browser.tries == 0


async def test_push_comes_before_mail_which_takes_over_from_a_lapsed_one(club, http, mailed):
    await waiting_for(club, http, mailed)
    await club.skip(61)
    assert len(mailed.browser.take()) == 1 and club.mail.messages == []
    mailed.browser.answer = 410
    code = await waiting_for(club, http, mailed)
    await pass_time(club, 183, step=61)
    assert len(club.mail.messages) == 1 and code in club.mail.text
    assert await can_be_called(mailed, code) and (await mailed.get("me/push"))["lapsed"]


async def test_while_push_is_down_mail_tells_her_once_and_her_clock_runs(club, http, mailed):
    club.pushes.answer = 503
    code = await waiting_for(club, http, mailed)
    await pass_time(club, 122, step=61)
    assert len(club.mail.messages) == 1 and code in club.mail.text and not stopped_clocks(club)
    club.pushes.answer = None
    await club.skip(HOUR)
    assert mailed.browser.pushes == [] and (await mailed.get("me/push"))["on"]
    assert club.time_left(1) == pytest.approx(DAY - HOUR - 61, abs=20)


@pytest.mark.parametrize("first_back", ["push", "mail"])
async def test_with_both_down_the_first_to_return_tells_her(club, http, mailed, first_back):
    club.pushes.answer, club.mail.refusing = 503, True
    await waiting_for(club, http, mailed)
    await club.skip(61)
    await pass_time(club, 3 * HOUR)
    club.pushes.answer = None if first_back == "push" else 503
    club.mail.refusing = first_back == "push"
    await club.skip(301)
    assert club.time_left(1) == pytest.approx(DAY - 61, abs=20) and not stopped_clocks(club)
    club.pushes.answer, club.mail.refusing = None, False
    await club.skip(HOUR)
    told = {"push": len(mailed.browser.pushes), "mail": len(club.mail.messages)}
    assert told == {"push": 0, "mail": 0, first_back: 1}


@pytest.mark.parametrize("status", [404, 410])
async def test_a_lapsed_subscription_is_dropped_and_she_learns_of_it(club, http, anna, status):
    anna.browser.answer = status
    code = await waiting_for(club, http, anna)
    await pass_time(club, 122, step=61)
    assert anna.browser.tries == 1 and not await can_be_called(anna, code)
    assert (await anna.get("me/push"))["lapsed"] and not stopped_clocks(club)
    assert not (await anna.get("me/push"))["on"]
    if status == 404:
        assert not (await anna.post("me/push/off"))["lapsed"]
        return
    await subscribed(club, anna)
    await club.skip(61)
    assert await can_be_called(anna, code) and not (await anna.get("me/push"))["lapsed"]
    assert len(anna.browser.pushes) == 1


@pytest.mark.parametrize("status", [403, 429, 503])
async def test_an_outage_stops_only_its_own_peoples_clocks(club, http, arrive, anna, status):
    await club.reconfigure(pace={"quiet_hours": []})
    boris = await subscribed(club, await arrive("Boris"))
    has_worked(club)
    anna.browser.answer = status
    await waiting_for(club, http, boris)
    await waiting_for(club, http, anna)
    await club.skip(61)
    await pass_time(club, 20 * HOUR, step=4 * HOUR)
    await club.restart()
    anna.browser.answer = None
    await club.skip(301)
    (push,) = anna.browser.take()
    assert club.time_left(1) == pytest.approx(DAY - 61, abs=20) and "until Wed 08:0" in push.body
    await club.skip(4 * HOUR)
    late = club.sql("SELECT table_id FROM moves WHERE source = 'timeout' AND move LIKE '1 %'")
    assert late == [(1,)]


@pytest.mark.parametrize(("status", "days"), [(403, 1), (503, 3)])
async def test_one_that_keeps_failing_is_given_up_and_the_game_goes_on(
    club, http, anna, status, days
):
    has_worked(club)
    anna.browser.answer = status
    code = await waiting_for(club, http, anna)
    await club.skip(61)
    for _ in range(days):
        await club.skip(DAY - HOUR)
        await club.restart(down_for=HOUR / 2)
    assert await can_be_called(anna, code) and 1 not in club.timed_out()
    await club.skip(4 * HOUR)
    assert not await can_be_called(anna, code) and (await anna.get("me/push"))["lapsed"]
    assert club.time_left(1) == pytest.approx(DAY - 61, abs=30)
    await club.skip(DAY)
    assert 1 in club.timed_out()


async def test_only_an_address_that_has_taken_a_push_is_waited_for_when_it_is_refused(
    club, http, anna
):
    await club.reconfigure(pace={"quiet_hours": []})
    code = await waiting_for(club, http, anna)
    await club.skip(61)
    anna.browser.answer = 403
    await club.skip(18 * HOUR)
    await club.skip(61)
    assert await can_be_called(anna, code) and stopped_clocks(club)
    for _ in range(3):
        await anna.post("me/push/off")
        (await subscribed(club, anna)).browser.answer = 403
        await club.skip(61)
        await club.skip(3 * HOUR)
    assert 1 in club.timed_out()


async def test_every_browser_is_told_and_one_that_fails_troubles_no_other(club, http, mailed):
    laptop = await subscribed(club, await elsewhere(club, http))
    tablet = await subscribed(club, await elsewhere(club, http))
    laptop.browser.answer, tablet.browser.answer = 503, 410
    await waiting_for(club, http, mailed)
    await club.skip(61)
    await pass_time(club, 3 * HOUR)
    laptop.browser.answer = None
    await club.skip(301)
    assert [len(each.browser.pushes) for each in (mailed, laptop)] == [1, 1]
    assert club.time_left(1) == pytest.approx(DAY - 3 * HOUR - 362, abs=20)
    await subscribed(club, tablet)
    await laptop.post("me/push/off")
    await club.skip(61)
    assert len(mailed.browser.pushes) == 1 and club.mail.messages == []


async def test_a_new_browser_is_told_what_the_broken_one_could_not_be(club, http, mailed):
    await mailed.post("me/accounts/mail", on=False)
    has_worked(club)
    mailed.browser.answer = 403
    await waiting_for(club, http, mailed)
    await pass_time(club, 2 * HOUR)
    laptop = await subscribed(club, await elsewhere(club, http))
    await club.skip(61)
    assert len(laptop.browser.pushes) == 1


async def test_a_slow_service_holds_up_nobody_else(club, http, arrive, anna):
    reached, let_go = asyncio.Event(), asyncio.Event()

    async def slowly(request):
        reached.set()
        await let_go.wait()

    boris, anna.browser.answer = await subscribed(club, await arrive("Boris")), slowly
    for visitor in (anna, boris):
        await waiting_for(club, http, visitor)
    club.clock.skip(61)
    async with asyncio.timeout(sender.REQUEST_SECONDS / 2):
        await reached.wait()
        while not boris.browser.pushes:
            await asyncio.sleep(0.01)
    await club.club.scheduler.sweep()
    let_go.set()
    await club.settle()
    assert (anna.browser.tries, len(anna.browser.pushes)) == (1, 1)


async def test_a_live_clock_stops_for_a_service_that_never_answers(club, arrive, anna, monkeypatch):
    monkeypatch.setattr(sender, "REQUEST_SECONDS", 0.05)
    anna.browser.answer = lambda request: asyncio.Event().wait()
    await live_table(club, arrive, anna)
    await club.skip(16)
    await club.skip(0)
    await pass_time(club, 600, step=200)
    monkeypatch.undo()
    anna.browser.answer = None
    await club.skip(301)
    assert len(anna.browser.pushes) == 1 and club.time_left(1) == pytest.approx(74, abs=10)


@pytest.mark.parametrize("is_back", [True, False])
async def test_a_failure_before_night_does_not_decide_a_live_turn(
    club, http, arrive, anna, is_back
):
    await club.skip(11 * HOUR - 200)
    anna.browser.answer = 503
    await waiting_for(club, http, anna)
    await club.skip(61)
    await club.skip(HOUR)
    assert stopped_clocks(club)
    anna.browser.answer = None if is_back else 503
    await live_table(club, arrive, anna)
    await club.skip(16)
    await club.skip(0)
    assert [push.ttl for push in anna.browser.take()] == [90] * is_back
    await pass_time(club, 120, step=40)
    assert (1 in club.timed_out()) is is_back


async def test_a_browser_that_subscribes_afresh_is_not_dropped_for_its_old_address(
    club, http, anna
):
    old = anna.browser

    async def replaced_meanwhile(request):
        await subscribed(club, anna)
        return web.Response(status=410)

    old.answer = replaced_meanwhile
    await waiting_for(club, http, anna)
    await pass_time(club, 122, step=61)
    assert len(anna.browser.pushes) == 1 and not (await anna.get("me/push"))["lapsed"]


@pytest.mark.parametrize("how", ["off", "own", "from elsewhere", "all", "account"])
async def test_however_it_ends_the_table_knows_and_a_restore_does_not_undo_it(club, http, how):
    anna = await with_address(club, http, "Anna")
    await anna.post("me/accounts/mail", on=False)
    phone = await subscribed(club, await elsewhere(club, http))
    await waiting_for(club, http, anna)
    own, backup = await phone.get("me/accounts"), backed_up(club)
    session = next(each["id"] for each in own["sessions"] if each["is_this"])
    assert is_callable(club)
    if how == "off":
        await phone.post("me/push/off")
    elif how == "account":
        ticket = (await by_email(anna, club, "other@example.org"))["ticket"]
        await anna.post("me/accounts/join", ticket=ticket)
        await anna.post("me/accounts/mail", on=False)
        backup = backed_up(club)
        await anna.post("me/accounts/remove", account=own["accounts"][0]["id"])
    else:
        by = phone if how == "own" else anna
        await by.post("me/sessions/end", session=None if how == "all" else session)
    await club.skip(61)
    assert not is_callable(club)
    await restore(club, backup)
    await club.skip(61)
    assert not is_callable(club) and phone.browser.tries == 0


async def test_an_endpoint_follows_its_browser_to_another_person(club, http, arrive, anna):
    code, boris = await waiting_for(club, http, anna), await arrive("Boris")
    assert (await boris.post("me/push", **anna.browser.subscription))["on"]
    await club.skip(61)
    assert not await can_be_called(anna, code) and anna.browser.tries == 0


async def test_a_session_outlasts_a_game_in_play_but_no_other_absence(club, http, arrive):
    await club.reconfigure(web={"session_days": 1.5}, pace={"daily_turn_hours": 120})
    anna, boris = [await subscribed(club, await arrive(name)) for name in ("Anna", "Boris")]
    code = await waiting_for(club, http, anna)
    await pass_time(club, 4 * DAY, step=DAY / 2)
    assert await can_be_called(anna, code)
    assert (await boris.send("GET", "me/push")).status == 401
    assert club.sql("SELECT endpoint FROM subscriptions") == [(anna.browser.endpoint,)]


async def test_forgetting_leaves_nothing_of_it_in_the_files(club, http, anna):
    await waiting_for(club, http, anna)
    backup, traces = backed_up(club), (anna.browser.endpoint.encode(), anna.browser.secret)

    def found():
        files = b"".join(file.read_bytes() for file in club.path.parent.glob("club.db*"))
        return [trace in files for trace in traces]

    assert found() == [True, True]
    await anna.post("me/forget")
    await club.skip(61)
    assert found() == [False, False]
    await restore(club, backup)
    await club.skip(61)
    assert found() == [False, False] and anna.browser.tries == 0


async def test_a_ban_ends_it(club, http, anna):
    olga = await with_admin(club)
    await waiting_for(club, http, anna)
    await ban(olga, "Anna")
    await club.skip(61)
    assert anna.browser.tries == 0 and club.sql("SELECT * FROM subscriptions") == []


async def test_it_follows_her_when_her_accounts_are_joined(club, http, anna):
    other = await with_address(club, http, "Anna")
    await other.post("me/accounts/mail", on=False)
    code = await waiting_for(club, http, other)
    ticket = (await by_email(anna, club, "anna@example.org"))["ticket"]
    await anna.post("me/accounts/join", ticket=ticket)
    await club.skip(61)
    assert await can_be_called(other, code)
    assert [push.url for push in anna.browser.take()] == [f"{club.url}t/{code}"]


async def test_switching_it_off_and_on_keeps_the_key_and_the_tables_true(club, http, anna):
    code, before = await waiting_for(club, http, anna), await anna.get("me/push")
    await club.reconfigure(push={"enabled": False})
    await club.skip(61)
    assert await anna.get("me/push") == {
        "key": None,
        "on": False,
        "endpoint": None,
        "lapsed": False,
    }
    assert not await can_be_called(anna, code) and anna.browser.tries == 0
    assert (await anna.try_post("me/push", **anna.browser.subscription))["reason"] == "push-off"
    await club.reconfigure(push={"enabled": True})
    await club.skip(61)
    assert await anna.get("me/push") == before and await can_be_called(anna, code)
    assert len(anna.browser.pushes) == 1


async def test_it_is_on_by_default_only_with_https_and_each_club_has_its_own_key(new_evening):
    keys = []
    for url in ("https://cards.example", "https://cards.example", "http://cards.example"):
        club = await new_evening(web=web_settings() | {"public_url": url})
        keys.append(await club.club.host.db.read(subscriptions.club_key))
    assert len(keys[0]) == 87 and keys[0] != keys[1] and keys[2] is None


async def test_what_is_no_subscription_is_refused_and_the_old_one_stays(club, anna):
    good, before = anna.browser.subscription, await anna.get("me/push")
    point = base64.urlsafe_b64decode(good["keys"]["p256dh"] + "=")
    for endpoint in ("https://cards.example/a", "", good["endpoint"] + "a" * 2048, club.pushes.url):
        answer = await anna.try_post("me/push", **good | {"endpoint": endpoint})
        assert (answer.status, answer["reason"]) == (422, "unknown-push-service")
    for name, value in (
        ("p256dh", to_text(point[:-1] + bytes([point[-1] ^ 1]))),
        ("p256dh", to_text(bytes([2 + point[-1] % 2]) + point[1:33])),
        *(("p256dh", wrong) for wrong in ("", "a", "ключ", None, 5)),
        ("auth", to_text(b"short")),
    ):
        answer = await anna.try_post("me/push", **good | {"keys": good["keys"] | {name: value}})
        assert answer.status == 422 and f"keys.{name}" in answer["error"]
    assert await anna.get("me/push") == before


async def test_only_the_latest_browsers_are_kept(club, http, mailed):
    await club.reconfigure(mail={"codes_per_day": 1000})
    for _ in range(MOST_BROWSERS):
        await club.skip(600)
        await subscribed(club, await elsewhere(club, http))
    assert len(club.sql("SELECT 1 FROM subscriptions")) == MOST_BROWSERS
    assert not (await mailed.get("me/push"))["on"]


async def test_the_log_has_no_address_and_no_key(club, http, anna, caplog):
    has_worked(club)
    anna.browser.answer = 403
    await waiting_for(club, http, anna)
    await pass_time(club, 122, step=61)
    ((secret,),) = club.sql("SELECT push_secret FROM club")
    assert caplog.text.count("subscription 1 (stand-in: 403)") == 1
    assert not any(each in caplog.text for each in ("/send/", to_text(secret), secret.hex()))


async def test_the_admins_hear_of_a_service_that_stays_down_and_of_its_return(club, http, anna):
    olga, club.pushes.answer = await with_admin(club), 503
    await waiting_for(club, http, anna)

    async def said_after(minutes):
        for _ in range(minutes):
            await club.skip(61)
            await club.club.scheduler.heartbeat()
            await club.club.watchdog.check()
        return olga.text

    assert "browsers" not in await said_after(4)
    assert "do not reach some browsers (push cannot be sent to stand-in" in await said_after(5)
    club.pushes.answer = None
    assert "stand-in" not in (told := await said_after(7)) and "browsers" in told


async def test_a_full_disk_does_not_make_it_ring_again(club, http, anna, monkeypatch):
    await waiting_for(club, http, anna)
    note, failures = outcomes.note, [sqlite3.OperationalError("database or disk is full")]

    def unless_full(*details):
        if failures:
            raise failures.pop()
        note(*details)

    monkeypatch.setattr(outcomes, "note", unless_full)
    await pass_time(club, 122, step=61)
    assert not failures and len(anna.browser.pushes) == 1


async def test_a_nudge_rings(club, arrive, anna):
    boris = await arrive("Boris")
    code = await boris.open("hearts", anna, pace="days")
    await club.skip(4)
    await boris.post(f"tables/{code}/start")
    await boris.move(code, club.rng)
    await pass_time(club, 8 * HOUR)
    anna.browser.take()
    await boris.post(f"tables/{code}/nudge")
    await club.skip(61)
    (push,) = anna.browser.take()
    assert "Boris" in push.body and "until Tue" in push.body and not push.silent


async def test_a_holiday_holds_it_until_she_is_back(club, http, anna):
    await waiting_for(club, http, anna)
    await anna.post("me", holiday_until="2027-03-10")
    await pass_time(club, 3 * DAY, step=DAY)
    assert anna.browser.tries == 0
    await anna.post("me", holiday_until=None)
    await club.skip(61)
    assert [push.body[:9] for push in anna.browser.take()] == ["Your turn"]


async def test_a_holiday_is_not_counted_as_days_of_failure(club, http, anna):
    anna.browser.answer = 503
    await waiting_for(club, http, anna)
    await club.skip(61)
    await anna.post("me", holiday_until="2027-03-10")
    await pass_time(club, 5 * DAY, step=DAY)
    await anna.post("me", holiday_until=None)
    await club.skip(61)
    assert anna.browser.tries == 2 and (await anna.get("me/push"))["on"]


async def test_the_longest_names_still_fit_a_push(club, arrive, anna):
    wide, boris = "🃏" * 40, await arrive("👨‍👩‍👧‍👦" * 12)
    for number in range(1, 8):
        circle = (await boris.post("circles", name=f"{number}{wide}"[:30]))["code"]
        await anna.post(f"circles/{circle}/join")
        await club.club.host.ask(Caller(2), c.PlanEvening(number, NOON + 4 * DAY, True))
    await club.skip(61)
    (push,) = anna.browser.take()
    assert push.body.count("Will you come?") == 5 and push.url == club.url


async def test_a_rematch_does_not_ring_for_someone_who_is_looking_at_the_result(club, arrive, anna):
    boris = await arrive("Boris")
    code = await boris.open("hearts", anna, pace="live")
    await boris.post(f"tables/{code}/start")
    async with await anna.watch(code) as socket:
        await heard(socket)
        await club.hurry()
        await boris.post(f"tables/{code}/again")
        await club.skip(61)
    assert anna.browser.tries == 0


async def test_a_friends_holiday_does_not_replace_the_call_to_a_turn(club, arrive, anna):
    boris = await arrive("Boris")
    code = await boris.open("hearts", anna, pace="days")
    await club.skip(4)
    await boris.post(f"tables/{code}/start")
    await club.skip(61)
    await boris.post("me", holiday_until="2027-03-10")
    await club.skip(61)
    turn, holiday = anna.browser.take()
    assert holiday.silent and holiday.tag != turn.tag and holiday.topic != turn.topic


async def test_becoming_keeper_does_not_replace_the_call_to_an_evening(club, arrive, anna):
    boris = await arrive("Boris")
    circle = (await boris.post("circles", name="Fridays"))["code"]
    await anna.post(f"circles/{circle}/join")
    await club.club.host.ask(Caller(2), c.PlanEvening(1, NOON + 4 * DAY, True))
    await club.skip(61)
    await boris.post(f"circles/{circle}/leave")
    await club.skip(61)
    evening, keeper = anna.browser.take()
    assert keeper.silent and keeper.tag != evening.tag and keeper.topic != evening.topic
