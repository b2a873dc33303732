"""A sound means that you are needed, and nothing ends in silence."""

import pytest

from tests.bots.chat.decks import passed
from tests.evening import DAY, HOUR, Since, button, code_in, from_bot, labels, last
from tests.soak import soak


@pytest.fixture
async def evening(new_evening):
    """Days pass here, so messengers refuse to edit or delete old messages."""
    return await new_evening()


async def step_away(guests):
    for guest in guests:
        await guest.press("⋯")
        await guest.press("Step away")


async def test_a_deal_that_ends_at_night_leaves_the_group_quiet_until_morning(evening, messenger):
    four = evening.guests(*[messenger] * 4)
    group = await passed(evening, four, "/hearts days", in_group=True)
    await evening.skip(15 * HOUR)
    news = Since(group)
    await evening.play(four, until=lambda: evening.stored_table().results)
    await evening.skip(4.9 * HOUR)
    assert evening.stored_table().results and news.sounds == []
    await evening.skip(0.2 * HOUR)
    summary, board = from_bot(group)[-2:]
    assert "Deal 1 is over" in summary.text and "Deal 2 of 2" in board.text
    assert len(news.sounds) == (messenger == "vk")


async def test_a_vk_board_that_grows_too_old_at_night_comes_again_in_the_morning(evening):
    anna, boris = guests = evening.guests("vk", "vk")
    group = await evening.seat_in_group(guests, "/vandtia days")
    await evening.skip(20 * HOUR)
    await anna.press("Ready")
    await boris.press("Ready")
    await evening.skip(18 * HOUR)  # 02:00
    news = Since(group)
    await evening.play(guests, until=lambda: evening.moves_made() > 20)
    await evening.skip(5.9 * HOUR)
    assert news.messages == []
    await evening.skip(0.2 * HOUR)
    assert len(news.messages) == 1 and "Stock:" in last(group).text


@pytest.mark.parametrize(
    ("change", "hours"), [("/settings Калининград", 9), ("/settings Омск", 5), ("quiet", 7)]
)
async def test_a_held_notice_is_released_by_the_new_hours(evening, change, hours):
    _, boris, clara, _ = four = evening.guests("telegram", "telegram", "vk", "telegram")
    await passed(evening, four, "/hearts days")
    await evening.skip(12 * HOUR)  # midnight in Moscow
    await boris.press("3♣")
    await (clara.forge("set quiet 22-7") if change == "quiet" else clara.say(change))
    news = Since(clara.chat)
    await evening.skip((hours - 0.1) * HOUR)
    assert news.messages == []
    await evening.skip(0.2 * HOUR)
    assert ["Your turn" in version.text for version in news.messages] == [True]


@pytest.mark.parametrize("level", ["novice", "regular"])
@pytest.mark.soak
async def test_fifty_turns_that_expire_together_make_one_message(new_evening, messenger, level):
    evening = await new_evening(club={"level": level}, pace={"quiet_hours": []})
    anna = evening.guest("Анна", messenger, "ru")
    for _ in range(50):
        await evening.seat_by_code([anna], "/hearts days")
    news = Since(anna.chat)
    await evening.skip(DAY + 600)
    (message,) = news.messages
    assert message.text.count("»: передать") == len(evening.timed_out()) == 50
    assert "Вашего хода ждут" in message.text and not message.silent


async def test_a_move_made_for_you_and_your_next_turn_make_one_sound(new_evening, messenger):
    evening = await new_evening(pace={"quiet_hours": []})
    anna = evening.guest("Anna", messenger)
    await evening.seat_by_code([anna], "/hearts days")
    await evening.skip(23.5 * HOUR)
    news = Since(anna.chat)
    await evening.skip(HOUR)
    note, screen = from_bot(anna.chat)[-2:]
    assert "Time ran out" in note.text and "Your" in screen.text and "⋯" in labels(screen)
    assert len(news.sounds) == 1


@pytest.mark.parametrize("messenger", ["telegram", soak("vk")])
async def test_unblocking_after_ten_finished_games_brings_one_message(evening, messenger):
    anna, _ = guests = evening.guests(messenger, "telegram")
    for _ in range(10):
        await evening.seat_by_code(guests, length="One deal")
        await step_away([anna])
        await evening.hurry()
    anna.stand_in.block(anna.account)
    await evening.settle()
    news = Since(anna.chat)
    anna.stand_in.unblock(anna.account)
    await anna.say("/start")
    assert len(news.messages) == 1 and "Afterword" in anna.text


@pytest.mark.parametrize("label", ["Rules", "Hearts"])
async def test_five_presses_on_a_groups_greeting_bring_one_message(evening, messenger, label):
    anna = evening.guest("Anna", messenger)
    await anna.say("/start")
    group = await evening.group([anna])
    greeting, news = last(group), Since(group)
    answers = [(await anna.press(label, greeting)).text for _ in range(5)]
    assert len(news.messages) == 1 and all("already" in answer for answer in answers[1:])
    await evening.skip(HOUR)
    await anna.press(label, greeting)
    assert len(news.messages) == 2


@pytest.mark.parametrize(("pace", "waited"), [("days", 0), ("live", HOUR)])
async def test_whoever_waits_in_a_lobby_is_told_who_joins(evening, messenger, pace, waited):
    anna, boris = evening.guests(messenger, "telegram")
    await anna.say(f"/hearts {pace}")
    await evening.skip(waited)
    news = Since(anna.chat)
    await boris.say(code_in(anna.screen))
    (told,) = news.sounds
    assert told.text.startswith("👋 Boris joins the table.") and "Start" in labels(anna.screen)


@pytest.mark.parametrize("pace", ["live", "days"])
async def test_play_again_tells_the_others_who_offers_it(evening, messenger, pace):
    anna, boris = guests = evening.guests(messenger, messenger)
    group = await evening.seat_in_group(guests, f"/hearts {pace}", "One deal")
    await evening.hurry()
    result, his = last(group), boris.screen
    await anna.press("Play again", result)
    assert "Anna offers another game" in result.text and "Anna offers another game" in his.text
    await boris.press("Play again", result)
    assert ("Boris joins" in anna.text) == (pace == "days")


async def test_a_lobby_with_people_in_it_warns_before_it_closes(evening, messenger):
    anna, boris = guests = evening.guests(messenger, messenger)
    await evening.skip(2 * HOUR)
    await anna.say("/hearts days")
    await boris.say(code_in(anna.screen))
    for day in ("Tue 14", "Wed 11"):
        news = [Since(guest.chat) for guest in guests]
        await evening.skip(21.1 * HOUR)
        assert all(f"This table closes on {day}:" in each.sounds[0].text for each in news)
        if day == "Tue 14":
            await boris.press("Keep it another day")
            assert "closes" not in anna.text
    await evening.skip(3.1 * HOUR)
    assert anna.text.endswith("This table is closed.")


async def test_a_warning_at_bedtime_leaves_the_next_morning_too(evening):
    anna, boris = evening.guests("telegram", "telegram")
    await evening.skip(13.8 * HOUR)
    await anna.say("/hearts days")
    await boris.say(code_in(anna.screen))
    await evening.skip(21.1 * HOUR)  # 22:54
    assert "This table closes on Wed 11:00" in anna.text


async def test_moves_made_while_the_bot_was_blocked_are_told_on_return(evening, messenger):
    anna, _ = guests = evening.guests(messenger, "telegram")
    await evening.seat_by_code(guests)
    anna.stand_in.block(anna.account)
    await evening.settle()
    await evening.skip(95)
    await evening.restart()
    anna.stand_in.unblock(anna.account)
    await evening.settle()
    assert any("moved for you: pass" in message.text for message in from_bot(anna.chat))


async def test_a_summary_held_overnight_outlasts_a_block(evening):
    four = evening.guests(*["vk"] * 4)
    await passed(evening, four, "/hearts days")
    await evening.skip(15 * HOUR)
    await evening.play(four, until=lambda: evening.stored_table().results)

    def summaries(guest):
        return sum("Deal 1 is over" in message.text for message in from_bot(guest.chat))

    sleeper = next(guest for guest in four if not summaries(guest))
    for act in (sleeper.stand_in.block, sleeper.stand_in.unblock):
        act(sleeper.account)
        await evening.settle()
    await evening.skip(6 * HOUR)
    assert [summaries(guest) for guest in four] == [1] * 4


async def test_five_presses_from_a_vk_app_without_callback_buttons_bring_one_message(evening):
    anna = evening.guest("Anna", "vk", callback_buttons=False)
    group = await evening.group([anna])
    greeting, news = last(group), Since(group)
    for label in ["Rules", "Hearts"] * 5:
        await anna.press(label, greeting)
    assert len(news.messages) == 2


async def test_a_warning_at_night_leaves_the_morning_to_answer_it(evening):
    anna, boris = evening.guests("vk", "vk")
    await evening.skip(15 * HOUR)
    await anna.say("/hearts days")
    await boris.say(code_in(anna.screen))
    await evening.skip(6 * HOUR)
    news = Since(anna.chat)
    await evening.skip(15.5 * HOUR)
    await evening.skip(7 * HOUR)  # 07:30, past the usual end
    assert news.messages == [] and evening.stored_table().phase == "lobby"
    await evening.skip(HOUR)
    assert "This table closes on Wed 11:00" in news.sounds[0].text


@pytest.mark.parametrize("comes_back", [True, False])
async def test_when_everyone_is_away_a_warning_comes_before_the_table_closes(
    evening, messenger, comes_back
):
    anna, _ = guests = evening.guests(messenger, messenger)
    await evening.seat_by_code(guests)
    await step_away(guests)
    made, news = evening.moves_made(), Since(anna.chat)
    await evening.skip(11.9 * DAY)
    assert news.messages == [] and "paused" in anna.text
    await evening.skip(0.1 * DAY + 60)
    assert "This table closes on Mon 12:01" in news.sounds[0].text
    assert evening.moves_made() == made
    if comes_back:
        await anna.press("I'm back")
        assert "closes" not in anna.text
    await evening.skip(2 * DAY + 60)
    assert evening.stored_table().running == comes_back


async def test_downtime_neither_skips_a_warning_nor_uses_up_the_time_to_answer_it(evening):
    anna, boris = evening.guests("telegram", "telegram")
    await anna.say("/hearts")
    await boris.say(code_in(anna.screen))
    for hours in (21.1, 2.5):
        await evening.restart(down_for=3 * DAY)
        await evening.skip(hours * HOUR)
        assert "This table closes on" in anna.text
    await evening.skip(HOUR)
    assert "closed" in anna.text


async def test_whoever_was_shut_out_at_a_warning_hears_it_on_their_return(evening):
    anna, boris = evening.guests("telegram", "telegram")
    await anna.say("/hearts")
    await boris.say(code_in(anna.screen))
    await anna.say("/vandtia")
    evening.telegram.block(anna.account)
    await evening.settle()
    await evening.skip(21.1 * HOUR)
    heard = Since(anna.chat)
    evening.telegram.unblock(anna.account)
    await evening.settle()
    assert any("This table closes on" in version.text for version in heard.sounds)


async def test_the_call_goes_to_the_group_that_one_joined_from_and_is_then_retired(evening):
    anna, boris = evening.guests("telegram", "vk")
    hers, his = await evening.group([anna]), await evening.group([boris])
    await anna.say("/start")
    await anna.say("/hearts", hers)
    lobby = last(hers)
    await boris.say(f"/join {code_in(lobby)}", his)
    await anna.press("Start", lobby)
    call = last(his)
    assert call.calls == (boris.account,) and last(hers) is lobby
    await boris.follow(button(call, "My cards").url)
    assert call.deleted and "Choose three cards" in boris.text


async def test_a_call_names_only_those_who_have_still_not_come(evening, messenger):
    anna, boris, clara = guests = evening.guests(*[messenger] * 3)
    group = await evening.group(guests)
    await anna.say("/start")
    await anna.say("/hearts", group)
    lobby = last(group)
    for guest, label in ((boris, "Join"), (clara, "Join"), (anna, "Start")):
        await guest.press(label, lobby)
    call = last(group)
    await boris.say("/start")
    assert "Clara" in call.text and "Boris" not in call.text
    await anna.press("Replace Clara", call)
    assert call.deleted and last(group) is lobby
