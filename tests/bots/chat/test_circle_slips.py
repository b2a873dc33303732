"""A circle as people really treat it: their own words, double taps and old buttons."""

import pytest

from tests.bots.chat.circles import (
    UNTIL_FRIDAY_AT_SEVEN,
    circle_in,
    found,
    in_a_group,
    screens_in,
    walk,
)
from tests.bots.chat.test_talk import heard, know_of_talk
from tests.evening import DAY, Since, button, labels, last


@pytest.mark.parametrize("name", ["Вечер у бабушки", "Черви и друзья", "Компания Ивановых"])
async def test_a_name_may_begin_like_a_command_and_no_is_no_name(evening, name):
    anna = evening.guest("Anna")
    await anna.say("/circle")
    await anna.press("Found a circle")
    await anna.say(name)
    await walk(anna, "Menu", "Keeper", "Rename")
    await anna.say("отмена")
    assert name in circle_in(anna.chat).text


async def test_its_questions_are_answered_in_ones_own_words(evening):
    anna, boris = evening.guests("telegram", "vk")
    await found([anna, boris])
    await anna.say("/evening friday 7pm")
    for words, label in (("буду", "Coming"), ("Не приду.", "Can't"), ("наверное", "Maybe")):
        await boris.say(words)
        assert button(boris.screen, "✓").label == f"✓ {label}"
    await anna.press("Gather now")
    await boris.say("опоздаю минут на десять")
    assert "Nobody has read that" in boris.text
    for words in ("да", "я тут"):
        await boris.say(words)
        assert "Anna, Boris" in boris.text
        await boris.press("I'm off")


async def test_a_time_typed_under_the_screen_is_said_back_and_finished_in_words(evening):
    anna = evening.guest("Anna")
    await anna.say("/circle Owls")
    await anna.say("по пятницам в 19:00")
    await anna.say("в 20:00")
    assert "Friday, 5 March, 20:00" in anna.text and "Coming" not in labels(anna.screen)
    await anna.say("каждую неделю")
    assert "Every Friday" in circle_in(anna.chat).text
    await anna.say("/evening отменить")
    await anna.press("Another time")
    await anna.say("в выходные")
    assert "Try “friday 19:00”" in anna.text
    await anna.say("отмена")
    assert anna.screen is circle_in(anna.chat)


async def test_a_line_under_the_circles_screen_goes_to_no_table_unasked(evening):
    anna, boris, zoe = evening.guests("telegram", "telegram", "telegram")
    await found([anna, boris])
    await evening.seat_by_code([boris, zoe], "/hearts days")
    await know_of_talk(evening)
    await anna.press("Gather now")
    for reply_to in (None, circle_in(boris.chat)):
        await boris.say("start without me", reply_to=reply_to)
        assert "only at a gathering" in boris.text and not heard(zoe, "without me")
        await boris.say("no")
    await boris.say("your move", reply_to=boris.table)
    assert heard(zoe, "your move")


async def test_a_double_tap_brings_the_group_one_page(evening, messenger):
    anna, boris = evening.guests(messenger, messenger)
    group = await in_a_group(evening, [anna, boris])
    for label in ("Plan an evening", "Menu"):
        since, screen = Since(group), circle_in(group)
        for guest in (anna, anna, boris):
            await guest.press(label, screen)
        assert len(since.messages) == 1
    await walk(anna, "Back", "Menu", chat=group)
    assert "Members" in labels(last(group))


async def test_yesterdays_question_ends_no_gathering_today(evening):
    anna, boris = evening.guests("telegram", "telegram")
    group = await in_a_group(evening, [anna, boris])
    await walk(anna, "Gather now", "End the gathering", chat=group)
    question = last(group)
    await evening.skip(DAY)
    await anna.press("Gather now", circle_in(group))
    assert "out of date" in (await anna.press("Yes, end it", question)).text
    assert "Deal" in labels(circle_in(group))


async def test_someone_removed_is_not_sent_for_the_link(evening):
    anna, boris = evening.guests("telegram", "telegram")
    await found([anna, boris])
    await boris.press("Menu")
    menu = boris.screen
    await walk(anna, "Menu", "Keeper", "Remove someone", "Boris", "Yes, remove")
    assert "removed" in (await boris.press("Members", menu)).text


@pytest.mark.parametrize("fate", ["delete_topic", "close_topic"])
async def test_a_groups_circle_outlives_its_topic(new_evening, fate):
    evening = await new_evening()
    anna = evening.guest("Anna")
    group = await evening.group([anna], forum=True)
    await anna.say("/evening fridays at 7pm", group, thread=7)
    getattr(evening.telegram, fate)(group, 7)
    await evening.skip(UNTIL_FRIDAY_AT_SEVEN)
    screen = screens_in(group)[-1]
    assert "I'm here" in labels(screen) and screen.thread is None


async def test_a_company_that_is_kept_is_offered_a_name(evening):
    anna, boris = evening.guests("telegram", "vk")
    await evening.seat_by_code([anna, boris], length="One deal")
    await evening.hurry()
    await walk(anna, "Keep this company", "Give it a name")
    await anna.say("/name Owls")
    assert "Owls" in anna.text and "Give it a name" not in labels(anna.screen)


async def test_a_press_on_a_vk_groups_old_screen_disturbs_nobody(new_evening):
    evening = await new_evening()
    anna, boris = evening.guests("vk", "vk")
    group = await in_a_group(evening, [anna, boris])
    await anna.say("/evening friday 7pm", group)
    oldest = circle_in(group)
    for _ in range(2):
        await evening.skip(DAY + 1)
        await anna.say("/circle", group)
    since = Since(group)
    await boris.press("Coming", oldest)
    assert since.messages == [] and "Coming: Anna, Boris" in last(group).text
