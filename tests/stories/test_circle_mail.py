"""A circle's news for a member whom the club can reach only by email. It is Monday noon."""

import pytest

from bots.host import circle_requests as c
from bots.host.requests import Caller
from engine.circle.model import Coming
from storage import circles
from tests.evening import DAY, HOUR, NOON
from tests.stories.test_mail import one_click, with_address
from tests.stories.test_moderation import ban, with_admin
from tests.ways_in import by_email, in_app

FRIDAY = NOON + 4 * DAY + 7 * HOUR
KEEPER, ANNA = 1, 2


class Fridays:
    """Boris keeps it from Telegram, and Anna has only an address."""

    async def found(self, club, http):
        self.club, self.boris = club, club.guest("Boris")
        await self.boris.say("/start")
        self.anna = await with_address(club, http, "Anna")
        await club.club.host.ask(Caller(KEEPER), c.FoundCircle("Fridays"))
        self.code = (await club.club.host.db.read(lambda db: circles.load(db, 1))).code
        await club.club.host.ask(Caller(ANNA), c.JoinCircle(self.code))
        return self

    async def ask(self, person, request, *details):
        await self.club.club.host.ask(Caller(person), request(1, *details))

    async def letters(self, until=None):
        """The new ones, a minute after that time."""
        await self.club.skip(until - self.club.clock.now() if until else 0)
        await self.club.skip(61)
        self.latest = [*self.club.mail.messages]
        self.club.mail.messages.clear()
        return [message.get_content().replace("\r", "") for message in self.latest]


@pytest.fixture
async def it(full_club, http):
    return await Fridays().found(full_club, http)


async def test_an_evening_is_announced_asked_recalled_and_opened_once_each_in_her_zone(it):
    await it.anna.post("me", zone="Europe/Berlin")
    await it.ask(KEEPER, c.PlanEvening, FRIDAY, True)
    await it.club.restart()
    (planned,) = await it.letters()
    assert it.latest[0]["Subject"] == "Fridays: 📅 An evening is planned. Will you come?"
    for line in ("Friday, 5 March, 17:00", "Every Friday", "Coming: Boris", "stop#"):
        assert line in planned
    assert f"{it.club.url}c/{it.code}#seat\n" in planned
    assert await it.letters(FRIDAY - 2 * DAY - HOUR) == []
    (asked,) = await it.letters(FRIDAY - 2 * DAY)
    await it.ask(ANNA, c.AnswerEvening, Coming.MAYBE)
    assert await it.letters(FRIDAY - HOUR) == []
    (reminded,) = await it.letters(FRIDAY - HOUR / 2)
    (opened,) = await it.letters(FRIDAY)
    assert "is near" in asked and "reminder" in reminded and "We are gathering" in opened
    assert await it.letters(FRIDAY + DAY) == []


async def test_a_night_holds_it_and_the_morning_tells_only_what_is_still_so(it):
    await it.letters(NOON + 12 * HOUR)
    await it.ask(KEEPER, c.PlanEvening, FRIDAY, False)
    await it.ask(KEEPER, c.PlanEvening, FRIDAY + HOUR, False)
    assert await it.letters(NOON + 19 * HOUR) == []
    (letter,) = await it.letters(NOON + 20 * HOUR)
    assert letter.count("Will you come?") == 1 and "20:00" in letter and "19:00" not in letter


async def test_the_news_of_an_evening_and_its_question_make_one_call(it):
    it.club.mail.refusing = True
    await it.ask(KEEPER, c.PlanEvening, FRIDAY, False)
    await it.letters(FRIDAY - 2 * DAY)
    it.club.mail.refusing = False
    (letter,) = await it.letters(FRIDAY - 2 * DAY + HOUR)
    assert letter.count("Will you come?") == 1


@pytest.mark.parametrize(
    "meanwhile",
    [
        (ANNA, c.AnswerEvening, Coming.YES),
        (ANNA, c.MuteCircle, True),
        (ANNA, c.LeaveCircle),
        (KEEPER, c.CancelEvening, False),
    ],
)
async def test_a_call_that_is_no_longer_true_lapses(it, meanwhile):
    await it.ask(KEEPER, c.PlanEvening, FRIDAY, False)
    await it.ask(*meanwhile)
    assert await it.letters() == [] and it.club.sql("SELECT * FROM mail") == []


async def test_whoever_was_coming_hears_that_it_is_off_and_when_the_next_is(it):
    await it.ask(KEEPER, c.PlanEvening, FRIDAY, True)
    await it.ask(ANNA, c.AnswerEvening, Coming.YES)
    await it.ask(KEEPER, c.CancelEvening, True)
    (letter,) = await it.letters()
    assert "is off: Friday, 5 March" in letter and "The next one: Friday, 12 March" in letter


async def test_someone_removed_is_told_so_with_no_link_and_none_of_its_news(it):
    await it.ask(KEEPER, c.PlanEvening, FRIDAY, False)
    await it.ask(KEEPER, c.RemoveMember, ANNA)
    (letter,) = await it.letters()
    assert "removed you" in letter and "/c/" not in letter and "evening" not in letter


async def test_a_name_forgotten_while_the_letter_waits_is_not_in_it(it):
    await it.ask(KEEPER, c.PlanEvening, FRIDAY, False)
    await it.boris.say("/forget")
    await it.boris.press("Yes, erase")
    (letter,) = await it.letters()
    assert "Boris" not in letter and "now the circle's keeper" in letter


async def test_someone_banned_while_the_letter_waits_hears_only_of_that(it):
    admin = await with_admin(it.club)
    await it.ask(KEEPER, c.PlanEvening, FRIDAY, False)
    await ban(admin, "Anna")
    (letter,) = await it.letters()
    assert "closed the club" in letter and "Fridays" not in letter


async def test_the_stop_link_stops_a_circles_letters(it, http):
    await it.ask(KEEPER, c.PlanEvening, FRIDAY, False)
    await it.letters()
    await one_click(http, it.latest[0]["List-Unsubscribe"].strip("<>"))
    assert await it.letters(FRIDAY - 2 * DAY) == []


async def test_someone_whom_a_chat_can_call_gets_no_letter(it, http):
    await by_email(await in_app(it.boris, http), it.club, "boris@example.org")
    await it.letters()
    await it.ask(ANNA, c.PlanEvening, FRIDAY, False)
    assert await it.letters() == []
