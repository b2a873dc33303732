"""People whom the club can reach only by email."""

import re

import pytest

from storage import outages
from tests.evening import DAY, HOUR
from tests.faults.test_accidents import restore
from tests.stories.test_moderation import ban, with_admin
from tests.stories.test_restoring import backed_up
from tests.visitors import Visitor, heard
from tests.ways_in import by_email

ANNA = "anna@example.org"


@pytest.fixture
def club(full_club):
    return full_club


async def with_address(club, http, name):
    visitor = await Visitor.arrive(http, club.url, name)
    await by_email(visitor, club, f"{name.lower()}@example.org")
    club.mail.messages.clear()
    return visitor


async def waiting_for(club, http, visitor):
    """A game by days in which they are to move, in seat 1, and have left the page."""
    friend = await Visitor.arrive(http, club.url, "Friend")
    code = await friend.open("hearts", visitor, pace="days")
    await club.skip(4)
    await friend.post(f"tables/{code}/start")
    return code


@pytest.fixture
async def anna(club, http):
    """She has had one message, whose List-Unsubscribe address is `stop`."""
    anna = await with_address(club, http, "Anna")
    anna.code = await waiting_for(club, http, anna)
    await club.skip(61)
    anna.stop = club.mail.messages[-1]["List-Unsubscribe"].strip("<>")
    return anna


async def takes_mail(visitor):
    return (await visitor.get("me/accounts"))["mail"]


async def one_click(http, url):
    async with http.post(url, data={"List-Unsubscribe": "One-Click"}) as response:
        return response.status


async def test_an_old_stop_link_works_however_often_mail_was_switched(club, http, anna):
    for _ in range(2):
        assert [await one_click(http, anna.stop) for _ in "12"] == [200, 200]
        assert not await takes_mail(anna)
        assert (await anna.post("me/accounts/mail", on=True))["mail"]


async def test_a_cut_stop_link_is_refused(club, http, anna):
    assert await one_click(http, anna.stop[:-3]) == 404 and await takes_mail(anna)


async def test_opening_the_unsubscribe_address_leads_to_the_page_and_stops_nothing(
    club, http, anna
):
    page = re.search(r"\S+stop#\S+", club.mail.text)[0]
    for method, cut in (("GET", 0), ("HEAD", 0), ("GET", 5), ("GET", 22)):
        url = anna.stop[: -cut or None]
        async with http.request(method, url, allow_redirects=False) as response:
            assert (response.status, response.headers["Location"]) == (303, page[: -cut or None])
    assert await takes_mail(anna)


async def test_giving_the_address_again_resumes_mail_but_signing_in_does_not(club, http, anna):
    await one_click(http, anna.stop)
    await by_email(Visitor(http, club.url), club, ANNA)
    assert not await takes_mail(anna)
    await by_email(anna, club, ANNA)
    assert (await anna.get(f"tables/{anna.code}"))["can_be_called"]
    await club.skip(61)
    assert club.mail.messages[-1]["Subject"].startswith("Your turn")


@pytest.mark.parametrize(
    ("step", "answer", "is_gone", "is_alarming"),
    [
        ("at_recipient", "550 5.7.1 No such user!", True, False),
        ("after_data", "550 Message was not accepted -- invalid mailbox", True, False),
        ("at_recipient", "552 5.2.2 Mailbox size limit exceeded", False, False),
        ("after_data", "554 5.7.1 Not for a reason that anyone has seen", False, True),
    ],
)
async def test_one_addresss_trouble_stops_nobody_elses_clock(
    club, http, anna, step, answer, is_gone, is_alarming
):
    await club.reconfigure(pace={"reminder_hours_left": []})
    boris = await with_address(club, http, "Boris")
    getattr(club.mail, step)["boris@example.org"] = answer
    await waiting_for(club, http, boris)
    await club.skip(61)
    assert await takes_mail(boris) is not is_gone
    assert await club.club.host.db.read(outages.mail_is_down) is is_alarming
    await club.skip(DAY + 200)
    late = club.sql("SELECT table_id FROM moves WHERE source = 'timeout' AND move LIKE '1 %'")
    assert sorted(late) == ([(1,), (2,)] if is_gone else [(1,)])


async def test_a_clock_runs_again_once_nothing_waits_for_a_full_mailbox(club, http):
    anna = await with_address(club, http, "Anna")
    club.mail.at_recipient[ANNA] = "552 5.2.2 Mailbox is full"
    code = await waiting_for(club, http, anna)
    await club.skip(61)
    assert club.sql("SELECT 1 FROM outages WHERE ended IS NULL")
    await anna.move(code, club.rng)
    await club.skip(301)
    await club.club.scheduler.heartbeat()
    assert club.sql("SELECT 1 FROM outages WHERE ended IS NULL") == []


async def test_a_missing_mailbox_leaves_the_calls_to_their_other_address(club, http):
    anna = await with_address(club, http, "Anna")
    ticket = (await by_email(anna, club, "gone@example.org"))["ticket"]
    await anna.post("me/accounts/join", ticket=ticket)
    await club.skip(0)
    club.mail.unknown.add("gone@example.org")
    await waiting_for(club, http, anna)
    for _ in range(2):
        await club.skip(61)
    assert club.mail.messages[-1]["To"] == ANNA and "turn" in club.mail.messages[-1]["Subject"]


@pytest.mark.parametrize("typed", [0, 1])
async def test_after_a_second_request_either_messages_code_works_and_once(club, http, typed):
    visitor, attempts, codes = Visitor(http, club.url), [], []
    for _ in range(2):
        attempts.append((await visitor.post("attempts/email", address=ANNA))["attempt"])
        codes.append(club.mail.code)
        await club.skip(240)
    assert await visitor.post("sessions/email", attempt=attempts[-1], code=codes[typed])
    for attempt, code in zip(attempts, codes, strict=True):
        assert (await visitor.try_post("sessions/email", attempt=attempt, code=code)).status == 403


async def test_a_ban_and_its_end_are_mailed_and_can_be_stopped(club, http, anna):
    olga = await with_admin(club)
    await ban(olga, "Anna")
    await club.skip(61)
    assert "closed the club to you" in club.mail.text and "/forget" not in club.mail.text
    await olga.press("Lift the ban")
    await club.skip(61)
    assert f"open to you again: {club.url}" in club.mail.text and "closed" not in club.mail.text
    await ban(olga, "Anna")
    assert await one_click(http, anna.stop) == 200
    club.mail.messages.clear()
    await club.skip(HOUR)
    assert club.mail.messages == []


async def test_an_admin_finds_a_person_by_a_bare_address_or_id(club, http, messenger):
    await by_email(await Visitor.arrive(http, club.url, "Vera"), club, "v.k+1@почта.рф")
    await with_address(club, http, "Anna")
    await (boris := club.guest("Boris", messenger)).say("/start")
    olga = await with_admin(club, messenger)
    for query, name in {
        ANNA: "Anna",
        " Anna@Example.ORG.": "Anna",
        f"mailto:{ANNA}": "Anna",
        f"Her <{ANNA}>": "Anna",
        f"email: {ANNA}": "Anna",
        "v.k+1@почта.рф": "Vera",
        str(boris.account.id): "Boris",
        "nna@example.org": None,
        "anna@example..org": None,
    }.items():
        await olga.say(f"/admin {query}")
        assert re.findall(r"(\w+) #\d", olga.text) == ([name] if name else []), query


async def test_whether_they_can_be_called_follows_the_lobbys_pace(club, http):
    anna, boris = [await with_address(club, http, name) for name in ("Anna", "Boris")]
    code = await anna.open("hearts", boris, pace="live")
    for pace in ("days", "live"):
        views = [await anna.post(f"tables/{code}/arrange", pace=pace)]
        views.append(await boris.get(f"tables/{code}"))
        assert [view["can_be_called"] for view in views] == [pace == "days"] * 2


async def test_a_mailbox_that_stays_full_is_given_up_and_the_game_goes_on(club, http):
    anna = await with_address(club, http, "Anna")
    club.mail.at_recipient[ANNA] = "552 5.2.2 Mailbox is full"
    await waiting_for(club, http, anna)
    for _ in range(3):
        await club.skip(DAY - HOUR)
    assert await takes_mail(anna) and 1 not in club.timed_out()
    for _ in range(4):
        await club.skip(DAY)
    assert not await takes_mail(anna) and 1 in club.timed_out()


async def test_a_mailbox_is_not_blamed_for_the_days_that_the_server_was_down(club, http):
    anna = await with_address(club, http, "Anna")
    club.mail.refusing = True
    await waiting_for(club, http, anna)
    for _ in range(5):
        await club.skip(DAY)
    club.mail.refusing, club.mail.at_recipient[ANNA] = False, "552 5.2.2 Mailbox is full"
    for _ in range(2):
        await club.skip(301)
    assert await takes_mail(anna)


async def test_a_delayed_message_tells_the_deadline_with_the_time_given_back(club, http):
    anna = await with_address(club, http, "Anna")
    club.mail.refusing = True
    await waiting_for(club, http, anna)
    await club.skip(61)
    club.mail.refusing = False
    await club.skip(3 * HOUR)
    assert club.time_left(1) == pytest.approx(DAY, abs=120)
    assert re.search(r"until \w+ 15:0[01]|until \w+ 14:59", club.mail.text)


async def test_mail_that_waits_for_morning_does_not_keep_the_club_unwell(club, http):
    anna = await with_address(club, http, "Anna")
    await club.skip(10.9 * HOUR)
    club.mail.refusing = True
    await waiting_for(club, http, anna)
    for is_down, seconds in ((True, 61), (False, HOUR)):
        await club.skip(seconds)
        await club.club.scheduler.heartbeat()
        assert await club.club.host.db.read(outages.mail_is_down) == is_down


async def test_a_restore_does_not_undo_an_unsubscribe(club, http, anna):
    backup = backed_up(club)
    assert await one_click(http, anna.stop) == 200
    club.mail.messages.clear()
    await restore(club, backup)
    await club.skip(61)
    assert not await takes_mail(anna) and club.mail.messages == []


async def test_a_restore_does_not_tell_of_a_ban_that_was_lifted(club, anna):
    olga = await with_admin(club)
    await ban(olga, "Anna")
    backup = backed_up(club)
    await olga.press("Lift the ban")
    club.mail.messages.clear()
    await restore(club, backup)
    await club.skip(61)
    assert club.mail.messages == []


async def test_someone_who_was_at_the_page_during_the_backup_is_told_of_the_restore(club, anna):
    async with await anna.watch(anna.code) as socket:
        await heard(socket)
        await club.settle()
        backup = backed_up(club)
    await restore(club, backup)
    await club.skip(61)
    assert "restored from a backup" in club.mail.text


async def test_the_end_of_a_game_by_days_is_mailed(club, anna):
    await club.skip(5)  # she is no longer looking
    await club.hurry()
    await club.skip(61)
    assert "The game goes to" in club.mail.text
