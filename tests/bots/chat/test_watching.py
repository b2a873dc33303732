import pytest

from tests.bots.chat.test_talk import heard, know_of_talk
from tests.evening import HOUR, Since, button, from_bot, labels, last


async def full_table(evening, watchers="telegram", command="/hearts", length="One deal"):
    """Four at Hearts, and a fifth who has come by the code and pressed Watch."""
    *four, emma = evening.guests("telegram", "vk", "telegram", "vk", watchers)
    await evening.seat_by_code(four, command, length)
    await emma.say(evening.stored_table().code)
    await emma.press("Watch")
    await know_of_talk(evening)
    return four, emma


async def press_all(guest, *path):
    for label in path:
        await guest.press(label, guest.screen)


def edits(guest):
    return sum(version.edited for version in guest.chat.history)


async def test_a_fifth_is_offered_to_watch_and_follows_the_game_in_silence(evening, messenger):
    four, emma = await full_table(evening, messenger)
    assert "the table is full" in from_bot(emma.chat)[0].text
    assert "You are watching" in emma.text
    assert all("👀 Watching: Emma" in guest.text for guest in four)
    news = Since(emma.chat)
    await evening.play(four, until=lambda: evening.moves_made() == 5)
    assert "2♣" in emma.text and "Waiting for: " in emma.text
    await press_all(emma, "👏", "⋯", "This deal")
    assert "2♣" in emma.text and "Emma: 👏" in four[0].text
    await emma.say("bold lead")
    assert "💬 Emma: bold lead" in four[1].text
    await evening.hurry()
    assert "The game goes to" in emma.text and "Play again" not in labels(emma.screen)
    await four[0].press("Thank everyone")
    assert "Anna: Thanks for the game!" in emma.text
    assert len(news.messages) == 1  # below her own line
    assert messenger == "vk" or Since(emma.chat).sounds + news.sounds == []


async def test_a_watcher_has_the_table_in_their_list_and_can_stop_by_typing(evening):
    four, emma = await full_table(evening)
    screen = emma.screen
    await emma.say("/tables")
    assert "You are watching" in emma.text and "Hearts" in labels(emma.screen)[0]
    await emma.press("Hearts")
    assert screen.deleted
    await emma.say("I'm next")
    assert "Next to play: Emma" in four[0].text and "first free seat is yours" in emma.text
    await emma.press("Give up my place")
    assert "Watching: Emma" in four[0].text
    screen = emma.screen
    await press_all(emma, "⋯", "Stop watching")
    assert "no longer at this table" in screen.text and "Emma" not in four[0].text


async def test_the_board_offers_watch_and_leads_to_a_closed_chat_without_seating_anyone(
    evening, messenger
):
    anna, boris, clara = guests = evening.guests(*[messenger] * 3)
    group = await evening.group(guests)
    await anna.say("/start")
    await anna.say("/hearts", group)
    board, told = last(group), Since(group)
    await boris.join(board)
    await anna.press("Start", board)
    await clara.follow((await clara.press("Watch", board)).url)
    assert "Watching: Clara" in board.text and told.messages == []
    assert len(from_bot(clara.chat)) == 1 and "You are watching" in clara.text
    await know_of_talk(evening)
    await clara.say("good luck")
    assert heard(anna, "good luck") and "good luck" not in board.text
    await clara.press("I'm next")
    assert "from this seat" in clara.text and "Watching" not in board.text


async def test_whoever_is_next_is_called_to_their_seat_with_one_sound(evening):
    four, emma = await full_table(evening, length="Two deals")
    await emma.press("I'm next")
    await evening.hurry(until=lambda table: table.phase == "interval")
    assert "Deal 1 is over" in emma.text and "Next" not in labels(emma.screen)
    await press_all(four[3], "⋯", "Leave", "Yes, leave")
    assert "You take a club player's seat" in emma.text
    news = Since(emma.chat)
    for guest in four[:3]:
        await guest.press("Next")
    assert len(news.messages) == len(news.sounds) == 1 and "Choose three cards" in emma.text


async def test_by_days_a_watcher_costs_an_edit_a_trick_and_sees_each_result(evening):
    four, emma = await full_table(evening, "vk", "/hearts days", "Two deals")
    news, before = Since(emma.chat), edits(emma)
    await evening.play(four, until=evening.reached_deal(2))
    assert news.messages == [] and 10 <= edits(emma) - before <= 15
    assert "Deal 1 is over" in emma.text and "Waiting for" not in emma.text
    await evening.skip(HOUR)
    await emma.press("Refresh")
    assert "13:00" in emma.text


async def test_a_watcher_is_muted_reported_and_after_a_question_sent_away(evening, messenger):
    four, emma = await full_table(evening, messenger)
    boris, code = four[1], evening.stored_table().code
    await emma.say("play the queen!")
    await press_all(boris, "⋯", "Talk", "Watchers", "Emma", "Mute Emma", "Report")
    assert "queen!" not in boris.text
    assert evening.sql("SELECT name FROM reports") == [("Emma",)]
    await press_all(boris, "⋯", "Talk", "Watchers", "Emma", "Send away")
    assert evening.stored_table().watchers
    await boris.press("Yes, send away")
    assert "You were removed" in emma.text and not emma.screen.buttons
    await emma.say(code)
    assert "Watch" not in labels(emma.screen) and not evening.stored_table().watchers


async def test_play_again_brings_a_watcher_along_and_the_old_link_leads_there(evening):
    four, emma = await full_table(evening)
    old, code, news = emma.screen, evening.stored_table().code, Since(emma.chat)
    await evening.hurry()
    await four[0].press("Play again")
    assert "The game goes to" in old.text and not old.buttons
    assert "1. Anna" in emma.text and "You are watching" in emma.text
    for guest in four[1:]:
        await guest.press("Play again")
    assert "Passing" in emma.text and len(news.messages) == 1 and news.sounds == []
    felix = evening.guest("Felix")
    await felix.say(code)
    await felix.press("I'm next")
    assert "Next to play: Felix" in emma.text


async def test_whoever_is_next_has_a_seat_in_the_rematch_and_the_last_to_come_may_watch(evening):
    four, emma = await full_table(evening)
    await emma.press("I'm next")
    await evening.hurry()
    await four[0].press("Play again")
    assert "There is a seat for you" in emma.text and "2. Emma" in emma.text
    for guest in four[1:]:
        await guest.press("Play again")
    await four[3].press("Watch")
    assert "Watching: David" in emma.text and "Choose three cards" in emma.text


async def test_join_between_rounds_of_vandtia_says_what_will_happen(evening):
    anna, boris, clara = evening.guests("telegram", "vk", "vk")
    await evening.seat_by_code([anna, boris], "/vandtia")
    await evening.hurry()
    await clara.say(evening.stored_table().code)
    assert "You are next" in clara.text and "Next to play: Clara" in anna.text
    await anna.press("Play again")
    assert "2. Clara" in clara.text


async def test_an_invitation_to_a_game_that_began_offers_watch(evening):
    anna, boris = two = evening.guests("telegram", "vk")
    await evening.seat_by_code(two, length="One deal")
    await evening.hurry()
    await evening.skip(HOUR)
    await anna.press("Play again")
    await anna.press("Start")
    await boris.press("Watch")
    assert "You are watching" in boris.text
    await press_all(anna, "⋯", "Talk")
    assert "Watchers" in labels(anna.screen)


async def test_a_watcher_who_types_a_card_plays_only_at_their_own_table(evening):
    four, emma = await full_table(evening)
    watched = emma.screen
    await emma.say("/vandtia")
    await emma.press("Start")
    await emma.say("Q♠", reply_to=watched)
    assert "Say it" in labels(emma.screen) and not heard(four[0], "Emma: Q♠")


async def test_a_closed_club_lets_a_friend_with_the_code_watch(evening):
    *four, emma = evening.guests("telegram", "vk", "telegram", "vk", "telegram")
    await evening.seat_by_code(four)
    await evening.reconfigure(club={"open": False})
    await emma.say(evening.stored_table().code)
    await emma.press("Watch")
    assert "You are watching" in emma.text


async def test_a_forgotten_watcher_is_named_nowhere(evening):
    four, emma = await full_table(evening)
    await emma.say("hello all")
    await emma.say("/forget")
    await emma.press(next(key for key in emma.screen.buttons[0] if key.style))
    await press_all(four[0], "⋯", "Talk")
    assert not any("Emma" in m.text or "hello" in m.text for g in four for m in from_bot(g.chat))


@pytest.mark.soak
async def test_twelve_watchers_fit_a_phone_and_each_can_be_reached_on_vk(evening):
    four, _ = await full_table(evening)
    for number in range(11):
        guest = evening.guest(f"Константиния{number}", "vk")
        await guest.say(evening.stored_table().code)
        await guest.press("I'm next" if number % 2 else "Watch")
    late = evening.guest("Late")
    await late.say(evening.stored_table().code)
    assert not late.screen.buttons
    named = [line for line in four[1].text.splitlines() if line[:1] in ("👀", "✋")]
    assert len(named) == 2 and all(len(line) <= 72 for line in named)
    await press_all(four[1], "⋯", "Talk", "Watchers", "More")
    assert button(four[1].screen, "Константиния10")
