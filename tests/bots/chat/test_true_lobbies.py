"""Lobbies, invitations and lists say what is so."""

from tests.bots.chat.test_company import finish_game
from tests.evening import HOUR, Since, button, buttons, from_bot, labels


async def partners(evening, two):
    for _ in range(2):
        await finish_game(evening, two, "/vandtia")
    await finish_game(evening, two, "/hearts days")


async def test_by_days_a_lobby_offers_a_weeks_game_until_someone_chooses(evening, messenger):
    anna = evening.guest("Anna", messenger)
    await anna.say("/hearts days")
    assert "Two deals · ≈ a week for four people" in anna.text
    await anna.choose("Live")
    assert "To 100 points\n" in anna.text
    for label in ("To 100", "By days", "Back"):
        await anna.press(label)
    assert "To 100 points · ≈ 5 weeks" in anna.text


async def test_an_invitation_is_to_what_was_last_played_whatever_lobby_is_open(evening):
    anna, boris = two = evening.guests("telegram", "vk")
    await partners(evening, two)
    for command in ("/vandtia", "/hearts days", "/partners"):
        await anna.say(command)
    await anna.press("Invite Boris")
    assert "Hearts" in boris.text and "One deal" in boris.text and "By days" in boris.text
    invitation = boris.screen
    await anna.press("Start")
    assert "has begun" in invitation.text and labels(invitation) == ["Join", "Watch"]


async def test_forget_leaves_no_name_in_open_lobbies_and_invitations(evening):
    anna, boris, clara = three = evening.guests("telegram", "vk", "telegram")
    await finish_game(evening, three, "/hearts days")
    await anna.press("Play again")
    assert "Invited: Boris, Clara" in anna.text and "Anna invites you" in clara.text
    lobby, invitation = anna.screen, clara.screen
    for guest, shown in ((boris, lobby), (anna, invitation)):
        await guest.say("/forget")
        await guest.press("Yes, erase")
        assert guest.name not in shown.text
    assert not any(name in m.text for m in from_bot(clara.chat) for name in ("Anna", "Boris"))


async def test_someone_forgotten_in_mid_game_leaves_no_awkward_name(evening):
    anna, boris = two = evening.guests("telegram", "vk", language="ru")
    await evening.seat_by_code(two)
    await boris.say("/forget")
    await boris.press("Да, стереть")
    assert "Одно место освободилось" in anna.text


async def test_a_player_named_you_is_not_taken_for_the_reader(evening):
    you, boris = evening.guest("you"), evening.guest("Boris")
    await evening.seat_by_code([you, boris])
    assert "“you” 0 · You 0" in boris.text


async def test_two_tables_of_one_name_are_told_apart_in_the_list_and_in_reminders(new_evening):
    evening = await new_evening(pace={"quiet_hours": []})
    anna, boris, clara = evening.guests("telegram", "telegram", "telegram")
    for friend in (boris, clara):
        await evening.seat_by_code([anna, friend], "/hearts days")
    evening.sql("UPDATE tables SET state = json_set(state, '$.name', 1)")
    news = Since(anna.chat)
    await evening.skip(18.1 * HOUR)
    await anna.say("/tables")
    for message in news.messages:
        assert "You 0 · Boris 0" in message.text and "You 0 · Clara 0" in message.text
        assert [key.label[:9] for key in buttons(message)] == ["1. Hearts", "2. Hearts"]
    assert len(news.messages) == 2
    second = anna.text.partition("2. Hearts")[2]
    await anna.press(button(anna.screen, "2. Hearts"))
    assert ("Boris" in anna.text) == ("Boris" in second)
