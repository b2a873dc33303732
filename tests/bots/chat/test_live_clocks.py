import pytest

from tests.bots.chat.decks import HEARTS_DECK, passed
from tests.evening import HOUR, Since, button, labels, last


@pytest.fixture
def four(evening, messenger):
    return evening.guests(*[messenger] * 4)


async def test_a_live_turn_calls_once_after_fifteen_seconds(evening, four):
    anna, boris, clara, _ = four
    await passed(evening, four)
    await anna.press("2♣")
    news = [Since(guest.chat) for guest in (boris, clara)]
    for seconds, sounds in ((12, 0), (4, 1), (30, 1)):
        await evening.skip(seconds)
        assert [len(each.sounds) for each in news] == [sounds, 0]
    assert labels(boris.screen) == ["J♣", "7♣", "3♣", "⋯"]


async def test_a_turn_that_came_with_a_sound_is_not_called_again(evening, four):
    anna, boris, *_ = four
    await passed(evening, four)
    await boris.say("/help")
    news = Since(boris.chat)
    await anna.press("2♣")
    await evening.skip(20)
    assert len(news.sounds) == 1


async def test_whoever_is_ticking_cards_is_not_called_until_they_stop(new_evening):
    evening = await new_evening(pace={"live_call_seconds": 20})
    anna, _ = guests = evening.guests("telegram", "vk")
    evening.decks = [HEARTS_DECK]
    await evening.seat_by_code(guests)
    news = Since(anna.chat)
    await evening.skip(15)
    await anna.press("3♠")
    for seconds, sounds in ((15, 0), (6, 1)):
        await evening.skip(seconds)
        assert len(news.sounds) == sounds


async def test_a_tea_break_stops_every_clock_for_ten_minutes_once_a_deal(evening, four):
    anna, boris, clara, _ = four
    group = await passed(evening, four, in_group=True)
    await evening.skip(50)
    await boris.press("⋯")
    tea = button(boris.screen, "Tea break, 10 min")
    await boris.press(tea)
    for screen in (anna.screen, last(group)):
        assert "Boris calls a tea break. The clocks are stopped until Mon 12:1" in screen.text
        assert "⏳" not in screen.text
    assert "Only whoever called" in (await clara.forge("tea 1 0")).text
    news = Since(anna.chat)
    await evening.restart()
    await evening.skip(590)
    assert news.messages == []
    await evening.skip(15)
    assert evening.timed_out() == [] and "90 s" in anna.text and "tea" not in anna.text
    await evening.skip(16)
    assert len(news.sounds) == 1
    assert "one tea break a deal" in (await boris.press(tea)).text


async def test_between_deals_a_break_holds_the_next_until_its_caller_ends_it(evening):
    anna, boris = guests = evening.guests("vk", "telegram")
    await evening.seat_by_code(guests)
    await evening.play(guests, until=lambda: "Next" in labels(anna.screen))
    for label in ("⋯", "Tea break"):
        await anna.press(label)
    await evening.skip(300)
    assert "A new deal once all press Next" in boris.text
    await anna.press("End the break")
    await evening.skip(91)
    assert "Deal 2," in boris.text


@pytest.mark.parametrize(
    ("pace", "usual", "chosen", "seconds"),
    [("live", "90 s", "3 min", 180), ("days", "24 h", "2 days", 48 * HOUR)],
)
async def test_a_table_chooses_its_turn_time_and_a_rematch_keeps_it(
    evening, pace, usual, chosen, seconds
):
    anna, boris = guests = evening.guests("telegram", "telegram")
    await anna.say(f"/hearts {pace}")
    await boris.say(evening.stored_table().code)
    for label in ("Options", "One deal", f"{usual} a move"):
        await anna.press(label)
    assert f"{chosen} a move" in boris.text
    assert "out of date" in (await anna.forge("time 1 1")).text
    await anna.press("Start")
    await evening.skip(seconds - 10)
    assert evening.timed_out() == []
    await evening.skip(11)
    assert sorted(evening.timed_out()) == [0, 1]
    await evening.play(guests)
    await anna.press("Play again")
    assert f"{chosen} a move" in anna.text
