"""Someone goes away, and their games by days wait or go on without them."""

import re

import pytest

from bots.wording.text import rows_taken
from storage import outages
from tests.evening import DAY, HOUR, Since, from_bot, labels, last
from tests.visitors import Visitor

MINUTE = 60


def about(seconds):
    """The club's clock also runs in real time."""
    return pytest.approx(seconds, abs=MINUTE / 2)


def deadlines(evening):
    return [seat.turn.deadline for seat in evening.stored_table().seats]


def days_left(guest):
    return int(guest.text.split("You have ")[1].split()[0])


async def agree(guest):
    await guest.press("⋯", guest.table)
    await guest.press("Play on meanwhile")
    await guest.press("Yes, play on")


async def test_holidays_that_overlap_and_span_a_restart_and_an_outage_keep_every_minute(
    new_evening,
):
    """It begins on 1 March at noon, with all three to pass."""
    evening = await new_evening()
    anna, boris, _ = guests = evening.guests("telegram", "vk", "telegram")
    await evening.seat_by_code(guests, "/hearts days")

    await evening.skip(3 * HOUR)
    await evening.restart(down_for=HOUR)  # not yet given back to a turn that is about to stop
    await evening.skip(2 * HOUR)
    await anna.say("/holiday 15 March")
    assert deadlines(evening)[0] is None and days_left(anna) == 28
    await evening.skip(4 * HOUR)
    await boris.say("/holiday for a week")
    assert evening.time_left(2) == about(15 * HOUR)
    await evening.play(guests[2:])
    heard = [Since(anna.chat), Since(boris.chat)]

    await evening.skip(2 * DAY)
    await evening.restart(down_for=5 * HOUR)
    evening.telegram.down = True
    await evening.club.host.run(lambda tx: outages.begin_for_messenger(tx.db, "telegram", tx.now))
    await evening.skip(DAY)
    evening.telegram.down = False
    await evening.restart()
    await evening.skip(DAY - HOUR)
    assert deadlines(evening)[:2] == [None, None] and not (heard[0].sounds or heard[1].messages)

    await anna.say("/holiday")
    await anna.press("End the holiday")
    assert evening.time_left(0) == about(19 * HOUR) and deadlines(evening)[1] is None
    await anna.say("/holiday")
    assert days_left(anna) == 42 - 4
    await anna.say("/holiday 20 March")
    await evening.skip(HOUR)
    await anna.say("/holiday off")
    assert evening.time_left(0) == about(19 * HOUR)
    await evening.play([anna])

    # His ends while the club is down, so his clock waits until he can be told.
    await evening.restart(down_for=4 * DAY - 14 * HOUR)
    await evening.skip(0)
    assert evening.time_left(1) == about(15 * HOUR)
    assert len(heard[1].sounds) == 1 and "Choose" in boris.text
    await evening.skip(15 * HOUR - MINUTE)
    assert not evening.timed_out()
    await evening.skip(2 * MINUTE)
    assert evening.timed_out() == [1]


async def test_the_table_is_told_the_date_and_waits_as_long_as_it_takes(new_evening):
    evening = await new_evening()
    anna, boris = guests = evening.guests("telegram", "telegram")
    group = await evening.seat_in_group(guests, "/hearts days")
    await evening.play([boris])
    told = Since(boris.chat)
    await anna.say("/holiday 22.03")
    assert "22 March at 12:00 (Moscow" in anna.text
    for message in (boris.screen, last(group)):
        assert "Anna is on holiday until 22 March" in message.text and "⏳" not in message.text
    assert len(told.messages) == 1 and not told.sounds
    heard = Since(anna.chat)
    for _ in range(20):
        await evening.skip(DAY)
    assert evening.stored_table().running and not (heard.messages or told.sounds)
    await evening.skip(DAY)
    assert len(heard.sounds) == 1 and evening.time_left(0) == about(DAY)
    assert "holiday" not in boris.table.text + last(group).text


async def test_they_can_move_while_away_and_nothing_rings(new_evening, messenger):
    evening = await new_evening()
    anna, boris = guests = evening.guests(messenger, "telegram")
    await evening.seat_by_code(guests, "/hearts days")
    await anna.say("/holiday 3 weeks")
    for _ in range(4):
        await anna.say("/tables")
        await anna.press("Hearts")
        await evening.play([anna])
        heard = Since(anna.chat)
        await evening.play([boris])
        await evening.skip(15 * MINUTE)
        assert not heard.sounds and deadlines(evening)[0] is None
    assert len(evening.sql("SELECT 1 FROM moves WHERE move LIKE '0 %' AND source = 'pressed'")) > 2


async def test_no_forced_move_gives_away_the_hand_of_someone_on_holiday(new_evening):
    evening = await new_evening()
    anna, _ = guests = evening.guests("telegram", "telegram")
    await evening.seat_by_code(guests, "/hearts days")
    await evening.hurry(lambda table: table.seats[0].turn.lands_at is not None)
    made = evening.moves_made()
    await anna.say("/holiday 3 days")
    await evening.skip(DAY)
    assert evening.moves_made() == made and evening.stored_table().needed == [0]
    await anna.say("/holiday off")
    await evening.skip(15 * MINUTE)
    assert evening.moves_made() > made


async def test_most_of_the_others_let_a_club_player_stand_in_until_the_holiday_ends(
    new_evening, messenger
):
    evening = await new_evening()
    anna, boris, clara = guests = evening.guests("telegram", messenger, messenger)
    await evening.seat_by_code(guests, "/hearts days")
    await evening.play([boris, clara])
    await anna.say("/holiday 5 March")
    await agree(boris)
    assert evening.stored_table().awaited == [0]
    assert "For playing on meanwhile: Boris" in clara.table.text
    await agree(clara)
    assert "Anna is on holiday until 5 March, and a club player stands in" in clara.table.text
    assert "You are on holiday" in anna.table.text and "I'm back" in labels(anna.table)
    while evening.stored_table().deals < 2:
        await evening.play([boris, clara], until=evening.reached_deal(2))
        await evening.skip(15 * MINUTE)
    await boris.say("/holiday 2 weeks")
    await clara.say("/holiday 2 weeks")
    heard = Since(anna.chat)
    await evening.skip(4 * DAY)
    assert not any(seat.away for seat in evening.stored_table().seats)
    assert any("while you were away" in message.text for message in heard.messages)


async def test_among_strangers_a_club_player_stands_in_at_once_unless_they_come_back(new_evening):
    evening = await new_evening()
    anna, boris = guests = evening.guests("telegram", "telegram")
    for guest in guests:
        await guest.say("/find")
        await guest.forge("find hearts days")
    await evening.skip(10 * MINUTE)
    await anna.say("/holiday 3 days")
    assert evening.stored_table().seats[0].away
    await anna.press("I'm back", anna.table)
    await evening.play([boris])
    assert evening.stored_table().awaited == [0] and deadlines(evening)[0] is None
    await agree(boris)
    assert evening.stored_table().seats[0].away
    await anna.say("/find")
    assert "strangers will not wait" in (await anna.forge("find hearts days")).text


@pytest.mark.parametrize("pace", ["days", "live"])
async def test_a_paused_game_does_not_close_while_someone_is_on_holiday(new_evening, pace):
    evening = await new_evening()
    anna, _ = guests = evening.guests("telegram", "telegram")
    await evening.seat_by_code(guests, f"/hearts {pace}")
    for guest in guests:
        await guest.press("⋯", guest.table)
        await guest.press("Step away")
    await evening.skip(13 * DAY)
    assert evening.stored_table().closes_at
    await anna.say("/holiday 3 weeks")
    for _ in range(21 + 13):
        await evening.skip(DAY)
    assert evening.stored_table().paused
    await evening.skip(3 * DAY)
    assert evening.stored_table().phase == "closed"


async def test_a_lobby_by_days_shows_the_date_and_stays_open(new_evening):
    evening = await new_evening()
    anna, boris = evening.guests("vk", "telegram")
    await anna.say("/hearts days")
    await boris.say(f"/join {evening.stored_table().code}")
    await anna.say("/holiday 4 March")
    assert "Anna is on holiday until 4 March" in boris.text
    await evening.skip(3 * DAY)
    await evening.skip(HOUR)
    assert evening.stored_table().phase == "lobby" and "holiday" not in boris.text


async def test_someone_who_is_called_in_the_group_is_left_in_peace_and_called_afterwards(
    new_evening,
):
    evening = await new_evening()
    anna, boris = guests = evening.guests("telegram", "telegram")
    group = await evening.seat_in_group(guests, "/hearts days")
    await boris.say("/holiday 3 days")
    evening.telegram.block(boris.account)
    await evening.settle()
    heard = Since(group)
    await evening.play([anna])
    await evening.skip(2 * DAY)
    assert not heard.sounds
    await evening.skip(DAY)
    assert [message.text for message in heard.sounds if "Boris" in message.text]


async def test_a_circle_does_not_call_someone_on_holiday(new_evening):
    evening = await new_evening()
    anna, boris, clara = guests = evening.guests("telegram", "telegram", "telegram")
    await evening.seat_in_group(guests, "/hearts")
    await evening.hurry()
    await boris.say("/holiday 2 weeks")
    away, here = Since(boris.chat), Since(clara.chat)
    await anna.say("/evening friday 19:00")
    assert here.sounds and not away.messages


async def test_every_date_is_a_button_and_a_date_that_will_not_do_says_why(new_evening, messenger):
    evening = await new_evening()
    anna = evening.guest("Анна", messenger, "ru")
    await anna.say("/settings")
    await anna.press("Отпуск")
    dates = []
    for _ in range(3):
        dates += [label for label in labels(anna.screen) if "марта" in label]
        await anna.press("Ещё")
    assert [int(label.split()[1]) for label in dates] == list(range(2, 23))
    await anna.press("Пт, 5 марта")
    assert "5 марта в 12:00" in anna.text and "В запасе дней: 38" in anna.text
    await anna.say("отпуск до 23 марта")
    assert "не дольше 21 дня" in from_bot(anna.chat)[-2].text and "✓ Пт, 5 марта" in str(
        anna.screen
    )
    await anna.say("/settings")
    assert "Вы в отпуске до 5 марта" in anna.text
    assert not evening.refusals


async def test_forgetting_someone_on_holiday_frees_the_table_and_erases_the_dates(new_evening):
    evening = await new_evening()
    anna, boris = guests = evening.guests("telegram", "telegram")
    await evening.seat_by_code(guests, "/hearts days")
    await evening.play([boris])
    await anna.say("/holiday 3 weeks")
    await anna.say("/forget")
    await anna.press("Yes")
    await evening.skip(1)
    assert evening.stored_table().awaited == [1]
    assert not any("holiday" in message.text for message in from_bot(boris.chat))
    assert evening.sql("SELECT DISTINCT holidays FROM people") == [("[]",)]


async def test_joining_a_new_account_brings_no_new_allowance(new_evening):
    evening = await new_evening()
    anna, boris, again = evening.guests("telegram", "telegram", "vk")
    for _ in range(2):
        await anna.say("/holiday 20 days")
        await evening.skip(21 * DAY)
    await evening.seat_by_code([anna, boris], "/hearts days")
    await evening.skip(HOUR)
    await again.say("/holiday 3 weeks")
    await anna.say("/code")
    await again.say(re.search(r"\d{3} \d{3} \d{3}", anna.text)[0])
    await again.press("Yes, both are me")
    assert "Anna is on holiday until 14 April" in boris.text
    await evening.skip(2 * DAY)
    assert evening.time_left(0) == about(23 * HOUR)


@pytest.mark.parametrize("line", ["отпуск до 15 марта?", "Каникулы до 9 марта"])
async def test_talk_of_holidays_begins_none(evening, line):
    anna, _ = guests = evening.guests("telegram", "telegram", language="ru")
    await evening.seat_by_code(guests, "/hearts days")
    await anna.say(line)
    assert "Сказать" in labels(anna.screen) and deadlines(evening)[0]


async def test_what_begins_with_no_slash_ends_with_none(evening):
    anna, _ = guests = evening.guests("vk", "telegram", language="ru")
    await evening.seat_by_code(guests, "/hearts days")
    await anna.say("отпуск до 15 марта включительно")
    assert "16 марта в 12:00" in anna.text
    await anna.say("отпуск отменить")
    assert deadlines(evening)[0]


async def test_several_holidays_share_a_line(evening):
    anna, *others = guests = evening.guests(*["telegram"] * 5, language="ru")
    await evening.seat_by_code(guests, "/vandtia days")
    before = rows_taken(anna.table.text)
    for day, guest in enumerate(others, 10):
        await guest.say(f"/holiday {day} марта")
    assert "часы стоят: Борис до 10 марта, Вера до 11 марта, Глеб до 12" in anna.table.text
    assert rows_taken(anna.table.text) <= before + 4
    assert "Вы в отпуске до 10 марта" in others[0].table.text
    screen = anna.table
    for label in ("⋯", "Не ждать", "Да, играем"):
        await anna.press(label, screen)
    assert "клубные игроки: Борис до 10 марта, Вера" in anna.table.text


async def test_a_stand_in_is_not_said_to_play_a_game_that_is_paused(evening):
    anna, boris = guests = evening.guests("telegram", "telegram")
    await evening.seat_by_code(guests, "/hearts days")
    await anna.say("/holiday 2 weeks")
    await agree(boris)
    await boris.press("⋯", screen := boris.table)
    await boris.press("Step away", screen)
    assert "paused" in anna.table.text and "club player" not in anna.table.text


@pytest.mark.parametrize(("hours", "sounds"), [(1, 1), (12, 0)])
async def test_a_friend_in_her_live_lobby_rings_as_ever(evening, messenger, hours, sounds):
    anna, boris = evening.guests(messenger, "telegram")
    await anna.say("/holiday 2 weeks")
    await anna.say("/hearts live")
    await evening.skip(hours * HOUR)
    heard = Since(anna.chat)
    await boris.say(f"/join {evening.stored_table().code}")
    assert len(heard.sounds) == sounds


@pytest.mark.parametrize(("hours", "sounds"), [(1, [True]), (12, [])])
async def test_and_so_does_a_push(pushing_club, http, hours, sounds):
    club = pushing_club
    anna, boris = [await Visitor.arrive(http, club.url, name) for name in ("Anna", "Boris")]
    browser = await club.pushes.subscribe(anna)
    await anna.post("me", holiday_until="2027-03-10")
    code = await anna.open("hearts", pace="live")
    await club.skip(hours * HOUR)
    await boris.post(f"tables/{code}/join")
    await club.skip(1)
    assert [not push.silent for push in browser.take()] == sounds
