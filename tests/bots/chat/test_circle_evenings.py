"""Planning an evening in a chat, and its answers and notices."""

import pytest

from bots.playground.faults import WireFault
from tests.bots.chat.circles import (
    UNTIL_FRIDAY_AT_SEVEN,
    circle_in,
    found,
    in_a_group,
    screens_in,
    walk,
)
from tests.evening import DAY, HOUR, Since, buttons, from_bot, labels, last

FRIDAY = "Friday, 5 March, 19:00 (Moscow)"


async def test_four_presses_from_a_groups_greeting_plan_a_weekly_evening(evening, messenger):
    anna, boris = guests = evening.guests(messenger, messenger)
    group = await evening.group(guests)
    await walk(anna, "Plan an evening", "Fri 05.03", "19:00", "Every Friday", chat=group)
    assert f"{FRIDAY}\nEvery Friday · Hearts\n✅ Coming: Anna" in circle_in(group).text
    assert len(from_bot(group)) == 2 and not last(group).silent
    assert (await boris.press("Maybe", last(group))).text == "Noted: maybe."
    assert "🤔 Maybe: Boris" in circle_in(group).text


async def test_one_typed_line_does_too_and_its_assumed_zone_can_be_changed(evening, messenger):
    (anna,) = guests = evening.guests(messenger)
    group = await evening.group(guests)
    await anna.say("/вечер вендтия по пятницам в 7 вечера", group)
    assert f"{FRIDAY}\nEvery Friday · Vändtia" in last(group).text
    note = from_bot(group)[-2]
    assert "I have taken Moscow" in note.text
    for label in ("Another zone", "Omsk", "Every Friday"):
        await anna.press(label, note)
    assert "Friday, 5 March, 19:00 (Omsk)" in circle_in(group).text
    await anna.say("/evening every sat 20:00", group)
    assert not any("I have taken" in message.text for message in from_bot(group))


async def test_an_unreadable_time_gets_examples_and_a_doubtful_one_a_question(evening):
    (anna,) = guests = evening.guests("vk")
    await found(guests)
    await anna.say("/evening whenever")
    assert "fri 19:00" in anna.text.lower() or "7pm" in anna.text
    await anna.say("/evening every friday at 9")
    assert labels(anna.screen)[:2] == ["Fri, 5 March, 21:00", "Fri, 5 March, 09:00"]
    await anna.press("21:00")
    assert "Friday, 5 March, 21:00 (Moscow)\nEvery Friday" in circle_in(anna.chat).text


async def test_half_a_time_is_finished_by_buttons_or_by_typing(evening):
    (anna,) = guests = evening.guests("telegram")
    await found(guests)
    for words in ("/evening friday", "20:15", "only 5 march"):
        await anna.say(words)
    assert "Friday, 5 March, 20:15 (Moscow)\nHearts" in anna.text


async def test_buttons_reach_every_half_hour_from_morning_to_midnight(evening, messenger):
    (anna,) = guests = evening.guests(messenger)
    await found(guests)
    await walk(anna, "Plan an evening", "More", "Fri 12.03")
    reached = set()
    for _ in range(4):
        reached |= {label for label in labels(anna.screen) if ":" in label}
        await anna.press("More")
    assert reached == {f"{hour}:{half}" for hour in range(8, 24) for half in ("00", "30")}


async def test_an_evening_that_others_have_answered_is_not_replaced_unasked(evening):
    anna, boris = guests = evening.guests("telegram", "vk")
    await found(guests)
    await anna.say("/evening fri 19:00")
    await boris.say("yes")
    await anna.say("/evening sat 19:00")
    assert f"answers lost:\n{FRIDAY}" in anna.text and FRIDAY in circle_in(boris.chat).text
    await anna.press("Only 6 March")
    assert "Saturday, 6 March" in circle_in(boris.chat).text


async def test_an_evening_typed_with_no_circle_or_several_asks_for_one(evening):
    (anna,) = evening.guests("telegram")
    await anna.say("/settings Moscow")
    await anna.say("/evening fri 19:00")
    await anna.press("Found a circle")
    assert FRIDAY in circle_in(anna.chat).text
    for words in ("/circle Owls", "/circle Owls", "/evening sat 19:00"):
        await anna.say(words)
    assert [key.label for key in buttons(anna.screen)][:-1] == ["1. Our circle", "2. Owls"]
    await anna.press("Owls")
    assert "Owls" in anna.text and "Saturday, 6 March" in anna.text


async def test_each_notice_rings_once_in_private_in_its_readers_zone(evening):
    anna, boris, clara = guests = evening.guests("telegram", "telegram", "telegram")
    group = await in_a_group(evening, guests)
    await boris.say("/settings Omsk")
    heard = [Since(chat) for chat in (boris.chat, clara.chat, group)]
    await anna.say("/evening every friday 18:00", group)
    await boris.press("Coming")
    for wait in (UNTIL_FRIDAY_AT_SEVEN - HOUR - 2 * DAY, 2 * DAY - HOUR / 2, HOUR / 2):
        await evening.skip(wait)
        await evening.restart()
    signs = [[version.text[0] for version in each.sounds] for each in heard]
    assert signs == [["📅", "⏰", "🔔"], ["📅", "📅", "🔔"], []]
    assert "Friday, 5 March, 21:00 (Omsk)" in heard[0].sounds[1].text
    assert all(len(screens_in(chat)) == 1 for chat in (boris.chat, clara.chat, group))


async def test_whoever_cannot_be_written_to_is_reminded_in_the_group(evening, messenger):
    anna, boris = guests = evening.guests(messenger, messenger)
    await anna.say("/start")
    group = await evening.group(guests)
    await anna.say("/evening fri 19:00", group)
    await boris.press("Coming", last(group))
    await evening.skip(UNTIL_FRIDAY_AT_SEVEN - HOUR / 2)
    assert last(group).text.startswith("⏰") and last(group).calls == (boris.account,)


async def test_at_night_news_is_silent_or_waits_and_then_makes_one_sound(evening):
    anna, boris, clara = guests = evening.guests("telegram", "telegram", "vk")
    await anna.say("/settings Moscow")
    for name in ("Owls", "Larks", "Rooks"):
        await found(guests, name)
    await evening.skip(12 * HOUR)
    for_boris, for_clara = Since(boris.chat), Since(clara.chat)
    for name in ("Owls", "Larks", "Rooks"):
        await anna.say("/evening fri 19:00")
        await anna.press(name)
    await walk(anna, "Menu", "Evening", "Cancel the evening", "Yes, cancel it")
    assert (len(for_boris.messages), for_boris.sounds, for_clara.messages) == (3, [], [])
    await evening.skip(8 * HOUR)
    assert len(for_clara.messages) == 1 and sorted(labels(clara.screen)) == ["Larks", "Owls"]
    await clara.press("Owls")
    assert "Coming" in labels(clara.screen)


async def test_a_circles_news_and_a_tables_make_one_sound(evening, messenger):
    anna, boris = guests = evening.guests("telegram", messenger)
    await found(guests)
    await boris.say("/settings Moscow")
    await evening.seat_by_code(guests, "/hearts days")
    await evening.skip(12 * HOUR)
    await anna.say("/evening fri 19:00")
    await evening.stop()
    # As at the end of a night: both are due at once.
    evening.sql("DELETE FROM notices")
    (chat,) = evening.sql("SELECT id FROM chats WHERE person_id = 2")[0]
    at, turn = 1804262400, evening.stored_table().seats[1].turn.number
    for kind, details, table in (
        ("circle", f'{{"circle":1,"occasion":"asked","about":{at}}}', None),
        ("reminder", f'{{"decision":{turn}}}', 1),
    ):
        columns = "chat_id, kind, details, table_id, unasked, lasting"
        evening.sql(
            f"INSERT INTO notices ({columns}) VALUES (?, ?, ?, ?, 1, 0)", chat, kind, details, table
        )
    since = Since(boris.chat)
    evening.clock.skip(9 * HOUR)
    await evening.start()
    told = "\n".join(version.text for version in since.messages)
    assert len(since.sounds) == 1 and "Will you come?" in told and "Hearts · " in told


async def test_a_week_is_skipped_and_an_evening_that_rests_is_woken(evening):
    anna, boris = guests = evening.guests("telegram", "telegram")
    await found(guests)
    await anna.say("/evening every friday 19:00")
    await boris.press("Coming")
    old = buttons(boris.screen)[0]
    await walk(anna, "Menu", "Evening", "Skip a week", "Yes, skip it")
    assert f"The evening is off: {FRIDAY}" in boris.text and not boris.screen.silent
    assert "has passed or been moved" in (await boris.press(old)).text
    for _ in range(5):
        await evening.skip(7 * DAY)
    assert "is resting" in boris.text
    await boris.press("Bring it back")
    assert "Friday, 9 April" in anna.text and "Coming: Boris" in anna.text


@pytest.mark.parametrize("uploads", [True, False])
async def test_the_calendar_file_comes_or_its_failure_is_told(evening, uploads):
    (anna,) = guests = evening.guests("vk")
    await found(guests)
    await anna.say("/evening every friday 19:00")
    if not uploads:
        evening.vk.fail("upload", WireFault.BAD_GATEWAY, times=2)
    await anna.press("Calendar file")
    assert FRIDAY in anna.text
    assert b"RRULE:FREQ=WEEKLY" in anna.screen.file[1] if uploads else "could not" in anna.text
