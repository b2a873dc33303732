import pytest

from tests.bots.chat.test_talk import heard, know_of_talk
from tests.evening import HOUR, Since, code_in, labels, last


@pytest.fixture
async def two(evening):
    """In Anna's lobby."""
    anna, boris = guests = evening.guests("telegram", "vk")
    await anna.say("/hearts")
    await boris.say(code_in(anna.screen))
    return guests


async def test_friends_talk_in_a_lobby_and_can_mute_each_other_there(evening, two):
    anna, boris = two
    news = Since(anna.chat)
    await boris.say("shall we wait for Clara?")
    assert "To be read by Anna" in boris.text
    await boris.say("yes")
    assert "💬 Boris: shall we wait for Clara?" in anna.text and news.messages == []
    await boris.press("Talk")
    await boris.press("Mute Anna")
    await boris.press("Back")
    await know_of_talk(evening)
    await anna.say("five more minutes")
    assert "You: five more" in anna.text and not heard(boris, "five more")
    assert "Start" in labels(boris.screen)


async def test_a_line_calls_whoever_has_long_been_waiting_once(evening, two):
    anna, boris = two
    await know_of_talk(evening)
    await evening.skip(HOUR / 6)
    news = Since(anna.chat)
    await boris.say("are you there?")
    await boris.say("I am")
    assert len(news.sounds) == 1 and "Boris: I am" in anna.text


async def test_talk_in_a_groups_lobby_stays_out_of_the_group(evening):
    anna, boris = two = evening.guests("telegram", "telegram")
    group = await evening.group(two)
    await anna.say("/start")
    await anna.say("/hearts", group)
    await boris.join(lobby := last(group))
    await know_of_talk(evening)
    await boris.say("between ourselves")
    await anna.forge("menu 1 talk 0", lobby)
    assert "Boris: between ourselves" in anna.text
    assert not any("ourselves" in version.text for version in group.history)


async def test_a_command_a_code_or_a_move_is_not_said_in_the_lobby(evening, two):
    anna, boris = two
    clara = evening.guest("Clara")
    await know_of_talk(evening)
    await clara.say("/vandtia")
    for text, answer in (
        ("rules", "Which game"),
        ("feedback it is slow", "If that is a command"),
        (f"Come and play! {code_in(anna.screen)}", "2. Boris"),
        (code_in(clara.screen), "1. Clara"),
    ):
        await boris.say(text)
        assert answer in boris.text
    await clara.press("Start")
    await boris.say("keep")
    assert evening.moves_made() == 1
    await boris.say("qx")
    assert not heard(anna, "💬 Boris")


async def test_talk_runs_from_an_afterword_into_its_rematch_with_no_question(evening):
    anna, boris, clara = three = evening.guests("telegram", "vk", "telegram")
    await evening.seat_by_code(three, length="One deal")
    await know_of_talk(evening)
    await evening.hurry()
    for guest in (anna, boris):
        await guest.press("Play again")
    await boris.say("come on, Clara")
    assert "come on" in clara.text and heard(anna, "come on")
    await clara.press("Play again")
    await clara.say("here I am")
    assert "here I am" in clara.text and "Start" in labels(clara.screen)
