"""The deal of the day, handed deals and practice, by buttons alone."""

import os
from pathlib import Path

import pytest
from pydantic import TypeAdapter

from bots.wording.translator import translator_for
from engine.game import Judgement
from tests.evening import CARD, DAY, HOUR, Since, buttons, from_bot, labels, last
from tests.judges import with_a_master


async def play_daily(evening, guest):
    await guest.say("/daily")
    await evening.play([guest])


@pytest.fixture
async def company(evening, messenger):
    """Three who are of one group's circle."""
    guests = evening.guests(*[messenger] * 3)
    group = await evening.group(guests)
    for guest in guests:
        await guest.say("/start")
        await guest.say("/circle", group)
    return group, *guests


async def test_the_deal_of_the_day_is_played_and_compared(evening, company):
    group, anna, boris, clara = company
    quiet = [Since(group), Since(clara.chat)]
    await anna.say("Deal of the day")
    assert "Deal of the day · 1 March" in anna.text
    assert "Hint" not in labels(anna.screen)
    await evening.play([anna])
    await play_daily(evening, boris)
    compare = anna.screen
    await anna.press("Compare ways")
    assert anna.text.index("You ·") < anna.text.index("Boris ·")
    assert "The queen of spades" in anna.text or "moon" in anna.text
    assert [since.messages for since in quiet] == [[], []]
    await anna.say("/daily")
    assert "Boris ·" in anna.text
    key = next(key for key in buttons(compare) if "Compare" in key.label)
    refused = await clara.press(key)
    assert "Only those who have played" in refused.text
    await boris.say("/forget")
    await boris.press(buttons(boris.screen)[0])
    await evening.skip(1)
    assert not any("Boris" in message.text for message in from_bot(anna.chat))


async def test_the_ways_come_as_one_picture(new_evening):
    evening = await new_evening(club={"pictures": True})
    guests = evening.guests(*["telegram"] * 4, language="ru")
    group = await evening.group(guests)
    for guest in guests:
        await guest.say("/start")
        await guest.say("/circle", group)
        await guest.say("раздача дня")
        await evening.play([guest])
    anna = guests[0]
    await anna.press("Сравнить пути")
    assert anna.screen.picture and "Вера" in anna.text and "Глеб" not in anna.text
    if folder := os.environ.get("SCREENSHOTS"):
        Path(folder, "chat-ways.png").write_bytes(anna.screen.picture)
    await anna.press("Ещё")
    assert anna.screen.picture and "Глеб" in anna.text and "Вы ·" in anna.text


async def test_the_groups_story_names_no_card_and_no_result(evening, company):
    group, anna, boris, clara = company
    await play_daily(evening, anna)
    await play_daily(evening, boris)
    await clara.say("/daily", group)
    assert "Nobody in the circle played yesterday's deal" in last(group).text
    await clara.press("Tell it each morning", last(group))
    told = Since(group)
    await evening.skip(21 * HOUR)
    assert told.messages == []
    await evening.skip(HOUR + 60)
    (story,) = told.messages
    assert "Anna played first" in story.text and "Boris" in story.text
    assert not CARD.search(story.text) and "point" not in story.text.partition("Only those")[0]
    assert story.silent or anna.stand_in.name == "vk"
    assert "Only those" in (await clara.press("Compare ways", last(group))).text
    await anna.press("Compare ways", last(group))
    assert "Boris ·" in anna.text
    await evening.restart(down_for=7 * DAY)
    await evening.skip(DAY)
    assert len(told.messages) == 1


async def test_a_deal_is_handed_on_from_its_review(evening, company):
    group, anna, boris, _ = company
    await with_a_master(evening)
    await anna.say("/hearts")
    await anna.choose("One deal")
    await anna.press("Back")
    await anna.press("Start")
    await evening.hurry()
    await anna.press("Review")
    told = Since(group)
    await anna.press("Hand to a circle")
    await anna.press(buttons(anna.screen)[0])
    assert "has been handed" in anna.text
    # VK has no silent messages.
    assert told.sounds == [] and len(told.messages) == (anna.stand_in.name == "telegram")
    assert not any(CARD.search(news.text) for news in told.messages)
    await boris.say("/daily", group)
    assert "Anna asks you" in last(group).text
    await boris.press("Play it", last(group))
    await evening.play([boris])
    await boris.press("Compare ways")
    assert boris.text.index("Anna ·") < boris.text.index("You ·")


@pytest.mark.parametrize("game", ["hearts", "vandtia"])
async def test_a_mistake_is_tried_again_with_the_hands_hidden(evening, messenger, game):
    await with_a_master(evening)
    (anna,) = evening.guests(messenger)
    await anna.say("/practice")
    assert "Nothing to try again" in anna.text
    for _ in range(3):
        await anna.say(f"/{game}")
        if game == "hearts":
            await anna.choose("One deal")
            await anna.press("Back")
        await anna.press("Start")
        await evening.play([anna])
        await evening.skip(180)
        await anna.say("тренировка")
        if "Nothing" not in anna.text:
            break
    assert "What would you play now?" in anna.text
    position = anna.screen
    for _ in range(40):
        keys = [key for key in buttons(anna.screen) if "retry" in key.data]
        ticks = [k for k in buttons(anna.screen) if CARD.fullmatch(k.label) and "drill" in k.data]
        await anna.press((keys or ticks)[0])
        if keys:
            break
    assert anna.screen is not position
    assert {"Next one", "Show the answer"} & set(labels(anna.screen))
    await anna.say("/practice")
    if "Show the answer" in labels(anna.screen):
        await anna.press("Show the answer")
        assert "Next one" in labels(anna.screen)
    assert evening.sql("SELECT count(*) FROM decisions WHERE due_at > 0") != [(0,)]


async def test_a_morning_that_was_slept_through_is_not_told_twice(evening, company):
    group, anna, boris, _ = company
    await anna.say("/daily", group)
    await anna.press("Tell it each morning", last(group))
    await evening.skip(20 * HOUR)
    await play_daily(evening, anna)
    await play_daily(evening, boris)
    told = Since(group)
    await evening.restart(down_for=19 * HOUR)
    for _ in range(8):
        await evening.skip(HOUR)
    assert len(told.messages) == 1


async def test_the_deals_of_two_joined_circles_fit_a_keyboard(evening):
    anna = evening.guest("Anna", "vk")
    group = await evening.group([anna])
    await anna.say("/daily")
    await anna.say("/circle", group)
    for _ in range(8):
        evening.sql(
            """INSERT INTO shared_deals (game, options, players, seat, deck, at, circle_id)
               SELECT game, options, players, seat, deck, at, 1 FROM shared_deals WHERE id = 1"""
        )
    await anna.say("/daily", group)
    await anna.press("More", last(group))
    assert "8. Play it" in labels(last(group))


async def test_a_typed_hint_is_told_that_hints_are_off(evening):
    anna = evening.guest("Anna")
    await anna.say("/daily")
    await anna.say("hint")
    assert "without hints" in anna.text


async def test_a_card_typed_under_a_mistake_is_never_played_at_a_table(evening, messenger):
    await with_a_master(evening)
    anna, boris = evening.guests(messenger, messenger)
    await play_daily(evening, anna)
    await evening.skip(180)
    await evening.seat_by_code([anna, boris])
    await evening.hurry(lambda table: table.moves > 8 and table.awaited == [0])
    live = evening.stored_table()
    card = live.game.legal(live.view(0))[0].cards[0]
    typed = translator_for("en").card(card)
    await anna.say("/practice")
    question = anna.screen
    await anna.say(typed)
    await anna.say("/tables")
    await anna.say(typed, reply_to=question)
    assert evening.stored_table().moves == live.moves

    await anna.say("/practice")
    (judgement,) = evening.sql(
        """SELECT judgement FROM judgements JOIN decisions USING (table_id, deal, number)
           WHERE verdict != 'good' ORDER BY verdict DESC, at DESC"""
    )[0]
    best = TypeAdapter(Judgement).validate_json(judgement).best
    await anna.say(translator_for("en").cards(best.cards))
    assert "Next one" in labels(anna.screen)
    assert evening.stored_table().moves == live.moves
