"""What someone who is not at the table is told, and what stays readable for them."""

from itertools import pairwise

import pytest

from bots.host import moderation, orders
from bots.wording.translator import translator_for
from engine.game import read_move
from tests.evening import DAY, HOUR, Since, from_bot, labels
from tests.faults.conftest import eventually
from tests.stories.truth import tells_of
from tests.ways_in import in_app


async def step_away(guest):
    await guest.press("⋯", guest.table)
    await guest.press("Step away")


async def play_on(evening, guests):
    while evening.stored_table().running:
        await evening.play(guests)
        await evening.skip(15 * 60)


def made_for(evening, seat):
    sql = (
        "SELECT deal, move FROM moves WHERE move LIKE ? AND source != 'pressed' ORDER BY 1, number"
    )
    return [(deal, read_move(move)) for deal, move in evening.sql(sql, f"{seat} %")]


@pytest.mark.parametrize("game", ["hearts", "vandtia"])
async def test_moves_made_for_someone_outlast_the_afterword_and_are_in_their_history(
    new_evening, messenger, game
):
    evening = await new_evening()
    anna, boris = guests = evening.guests("telegram", messenger)
    await evening.seat_by_code(guests, f"/{game} days")
    await step_away(boris)
    await play_on(evening, [anna])
    await evening.skip(12 * HOUR)
    await evening.skip(3 * DAY)
    await evening.club.scheduler.keep_house()
    assert evening.stored_table().phase == "closed"
    moves = made_for(evening, 1)
    assert len(moves) > 10
    for _, move in moves:
        assert any(tells_of(message.text, move, True) for message in from_bot(boris.chat)), move

    await boris.say("/history")
    await boris.press("For you 1")
    lines = [line for line in boris.text.splitlines() if line.startswith("Deal ")]
    assert len(lines) == evening.stored_table().deals
    assert all(tells_of(lines[deal], move, False) for deal, move in moves)
    await anna.say("/history")
    assert "For you 1" not in labels(anna.screen)


async def test_what_was_missed_at_a_live_table_that_closes_at_night_waits_for_morning(new_evening):
    evening = await new_evening()
    anna, boris = guests = evening.guests("vk", "vk")
    await evening.seat_by_code(guests, "/hearts")
    await step_away(boris)
    await evening.play([anna], until=evening.reached_deal(2))
    await step_away(anna)
    await evening.skip(13 * HOUR)
    heard = Since(boris.chat)
    await evening.club.host.run(lambda tx: moderation.carry_out(tx, orders.CloseTable(1)))
    await evening.settle()
    assert heard.messages == []
    await evening.skip(8 * HOUR)
    assert any("while you were away" in version.text for version in heard.messages)


async def test_a_pause_that_a_friend_ends_at_night_rings_in_the_morning(evening, messenger):
    anna, boris = guests = evening.guests(messenger, "telegram")
    await evening.seat_by_code(guests, "/hearts days")
    for guest in guests:
        await step_away(guest)
    assert "paused" in anna.text
    await evening.skip(12 * HOUR)
    heard = Since(anna.chat)
    await boris.press("I'm back")
    assert "paused" not in anna.text and heard.messages == []
    await evening.skip(8.1 * HOUR)
    (told,) = heard.sounds
    assert "going on without you" in told.text and "I'm back" in labels(anna.screen)


async def test_a_pause_that_has_begun_again_by_morning_is_not_said_to_be_over(evening):
    anna, boris = guests = evening.guests("telegram", "telegram")
    await evening.seat_by_code(guests, "/hearts days")
    for guest in guests:
        await step_away(guest)
    await evening.skip(12 * HOUR)
    heard = Since(anna.chat)
    await boris.press("I'm back")
    await step_away(boris)
    await evening.skip(8.1 * HOUR)
    assert heard.messages == []


async def test_a_closing_warning_that_falls_at_night_rings_in_the_morning(new_evening, messenger):
    evening = await new_evening()
    anna, boris = evening.guests(messenger, messenger)
    await evening.skip(16 * HOUR)  # four in the morning
    await anna.say("/hearts")
    await boris.say(f"/join {evening.stored_table().code}")
    heard = Since(anna.chat)
    await evening.skip(21.1 * HOUR)
    assert evening.stored_table().closes_at and heard.sounds == []
    await evening.skip(7 * HOUR)
    (warning,) = heard.sounds
    assert "⌛" in warning.text and evening.stored_table().phase == "lobby"


@pytest.mark.parametrize("language", ["ru", "en"])
async def test_someone_whose_time_ran_out_is_never_told_that_they_stepped_away(
    club, http, language
):
    anna, boris = guests = club.guests("telegram", "telegram", language=language)
    await club.seat_by_code(guests)
    while not club.stored_table().seats[0].away:
        await club.play([boris])
        await club.skip(91)
    await anna.say("дп")
    await anna.say("/tables")
    view = await (await in_app(anna, http)).get(f"tables/{club.stored_table().code}")
    read = " ".join([version.text for version in anna.chat.history] + view["notes"])
    assert translator_for(language)("standing-away", timed_out=False) not in read
    assert translator_for(language)("standing-away", timed_out=True) in anna.text
    assert view["timed_out"] and view["notes"] == []


async def test_any_press_postpones_the_live_call_and_it_keeps_the_page(evening):
    anna, _ = guests = evening.guests("vk", "vk")
    await evening.seat_by_code(guests)
    await evening.skip(61)  # past the call that began the game, and the reminder
    await evening.play(guests, until=lambda: not evening.stored_table().deal.passing)
    await evening.play(guests[1:])
    await anna.say("/tables")
    await anna.press("Hearts")
    evening.sql("UPDATE screens SET rang_for = NULL")
    heard = Since(anna.chat)
    for label in ("⋯", "This deal", "Back", "⋯"):
        await evening.skip(10)
        await anna.press(label)
    await evening.skip(13)
    assert heard.messages == []
    await evening.skip(3)
    assert len(heard.sounds) == 1 and "Your turn" in anna.text


async def test_a_reminder_that_cannot_wait_leaves_the_cards_where_they_were(evening):
    anna, _ = guests = evening.guests("vk", "vk")
    await evening.seat_by_code(guests)
    heard, pages = Since(anna.chat), []
    for _ in range(7):
        await evening.skip(10)
        await anna.press("More")
        pages.append([key.label for row in anna.screen.buttons for key in row])
    assert heard.messages == [] and all(a != b for a, b in pairwise(pages))
    await evening.skip(6)
    (reminder,) = heard.messages
    assert "⏰" in reminder.text
    assert [key.label for row in reminder.buttons for key in row] == pages[-1]


async def test_a_game_alone_from_the_mini_app_comes_to_the_chat_when_the_app_is_closed(club, http):
    anna = club.guest("Anna")
    app = await in_app(anna, http)
    anna.chat.opened = True
    await app.post("me/accounts/may-write")
    socket = await app.watch((await app.post("tables", game="hearts", start=True))["code"])
    await socket.receive_json()
    await club.settle()
    heard = Since(anna.chat)
    await socket.close()
    await eventually(lambda: not club.club.web.sockets.viewers(1))
    await club.skip(5)
    assert "Choose three" in anna.text and heard.sounds == []
