"""One chat's trouble is that chat's alone, and no refusal passes unnoticed."""

import pytest

from bots.messengers.vk import client
from bots.playground.faults import ApiError, WireFault
from tests.evening import DAY, HOUR, button, labels, last, live_screens
from tests.faults.conftest import at_cards, connection_to, eventually
from tests.faults.test_requests import EDIT, SEND

UNLISTED = {"telegram": ApiError(400, "Bad Request: SOMETHING_NEW"), "vk": 4242}


async def pass_time(evening, seconds):
    """Without waiting for a chat that is held up."""
    await evening.club.scheduler.heartbeat()
    evening.clock.skip(seconds)
    await evening.club.scheduler.heartbeat()
    await evening.club.scheduler.sweep()


def calls(stand_in, method):
    return [call for call in stand_in.calls if call.method == method]


async def test_a_vk_group_that_removed_the_bot_stops_its_board_and_no_clock(evening, caplog):
    in_group = evening.guests("vk", "vk")
    group = await evening.seat_in_group(in_group, "/hearts days")
    await at_cards(evening, "vk", pace="days")
    evening.vk.remove_bot(group)
    await evening.play(in_group, until=lambda: evening.stored_table(1).moves > 12)
    assert len([call for call in evening.vk.calls if call.chat == group.id and not call.ok]) == 1
    await evening.skip(DAY + 60)
    assert (2,) in evening.sql("SELECT table_id FROM moves WHERE source = 'timeout'")
    assert connection_to(evening, "vk").problem() == "" and "token" not in caplog.text


async def test_a_chat_that_is_held_up_stops_its_own_persons_clock_only(evening, messenger):
    anna, _ = await at_cards(evening, messenger, messenger)
    anna.stand_in.fail(SEND[messenger], "server_error", 10**6, anna.chat)
    anna.stand_in.say(anna.account, "/help")
    await eventually(lambda: evening.sql("SELECT * FROM outages WHERE chat_id"))
    await pass_time(evening, HOUR)
    assert evening.timed_out() == [1]

    anna.stand_in.mend()
    await evening.settle()
    await evening.skip(50)
    assert evening.timed_out() == [1]
    await evening.skip(50)
    assert evening.timed_out() == [1, 0]


async def test_a_group_that_is_held_up_stops_no_clock(evening, messenger):
    anna, _ = guests = evening.guests(messenger, messenger)
    group = await evening.seat_in_group(guests)
    anna.stand_in.fail(SEND[messenger], "server_error", 10**6, group)
    anna.stand_in.say(anna.account, "/help", group)
    await eventually(lambda: evening.sql("SELECT * FROM outages WHERE chat_id"))
    await pass_time(evening, 100)
    assert sorted(evening.timed_out()) == [0, 1]


async def test_an_unlisted_refusal_that_passes_loses_nothing(evening, messenger):
    anna = evening.guest("Anna", messenger)
    anna.stand_in.fail(SEND[messenger], UNLISTED[messenger], times=2)
    await anna.say("/help")
    assert "/hearts" in anna.text


async def test_an_unlisted_refusal_warns_the_operator_until_it_proves_to_be_one_chats(
    evening, messenger
):
    anna, boris = await at_cards(evening, messenger, messenger, pace="days")
    connection = connection_to(evening, messenger)
    anna.stand_in.fail(SEND[messenger], UNLISTED[messenger], 10**6, anna.chat)
    anna.stand_in.say(anna.account, "/help")
    await eventually(lambda: "held up" in connection.problem())
    boris.stand_in.say(boris.account, "/help")
    await eventually(lambda: "/hearts" in boris.text)
    refused = len(anna.stand_in.calls)
    await eventually(lambda: sum(not call.ok for call in anna.stand_in.calls[refused:]) > 1)
    assert evening.stored_table().seats[0].can_be_called

    evening.clock.skip(601)
    await evening.settle()
    assert "Not in the private chat yet: Anna" in boris.table.text
    assert (
        connection.problem() == ""
        and evening.sql("SELECT * FROM outages WHERE ended IS NULL") == []
    )


async def test_our_own_mistakes_warn_the_operator_when_they_repeat(evening, messenger):
    anna, connection = evening.guest("Anna", messenger), connection_to(evening, messenger)
    for warned in (False, True):
        anna.stand_in.fail(SEND[messenger], "text_too_long")
        await anna.say("/help")
        assert ("rejected" in connection.problem()) == warned
    await evening.skip(HOUR)
    assert connection.problem() == ""


async def test_deletions_that_fail_inside_a_success_leave_one_live_screen(evening):
    anna = evening.guest("Anna", "vk")
    evening.vk.fail("messages.delete", "cannot_delete", times=3)
    for _ in range(4):
        await anna.say("/hearts")
    assert live_screens(anna.chat) == [anna.screen]


async def test_a_screen_that_refuses_an_edit_is_taken_away_once_another_has_come(evening):
    anna = evening.guest("Anna", "vk")
    await anna.say("/hearts")
    evening.vk.fail("messages.edit", "flood")
    await anna.forge("pace 1 days")
    assert live_screens(anna.chat) == [anna.screen] and "By days:" in anna.text


@pytest.mark.parametrize("old_key", [False, True])
async def test_a_poll_host_that_is_down_costs_no_key_unless_the_key_is_old(
    evening, monkeypatch, old_key
):
    vk = connection_to(evening, "vk").messenger
    vk._key_asked_at -= (client.KEY_PATIENCE + 1) * old_key
    evening.vk.fail("poll", WireFault.BAD_GATEWAY, times=8)
    anna = evening.guest("Anna", "vk")
    await anna.say("/help")
    assert "/hearts" in anna.text
    assert len(calls(evening.vk, "groups.getLongPollServer")) == 1 + old_key


async def test_a_poll_host_that_takes_no_key_is_reported(evening, monkeypatch):
    monkeypatch.setattr(evening.vk.long_poll, "failure", lambda *_: {"failed": 2})
    evening.vk.expire(2)
    await eventually(lambda: "refuses every key" in connection_to(evening, "vk").problem())


async def test_two_settings_pressed_during_one_slow_edit_are_both_shown(evening, messenger):
    anna = evening.guest("Anna", messenger)
    await anna.say("/settings")
    page, stand_in = anna.screen, anna.stand_in
    async with stand_in.slowed(EDIT[messenger], anna.chat) as reached:
        stand_in.press(anna.account, page, button(page, "Quiet hours"))
        await reached.wait()
        second = stand_in.press(anna.account, page, button(page, "Forced moves"))
        await eventually(lambda: second.answered)
    await evening.settle()
    assert "22:00–07:00" in page.text and "always made for you" in page.text


async def test_a_setting_typed_during_a_slow_send_of_the_page_is_shown(evening):
    anna = evening.guest("Anna")
    async with evening.telegram.slowed("sendMessage", anna.chat) as reached:
        evening.telegram.say(anna.account, "/settings")
        await reached.wait()
        evening.telegram.say(anna.account, "/settings Omsk")
        await eventually(lambda: evening.sql("SELECT * FROM people WHERE zone IS NOT NULL"))
    await evening.settle()
    assert "Time zone: Omsk" in anna.text


async def test_a_move_made_during_a_send_is_shown_after_it(evening, messenger):
    anna, boris = guests = evening.guests(messenger, messenger)
    group = await evening.seat_in_group(guests, "/vandtia")
    stand_in = anna.stand_in
    async with stand_in.slowed(EDIT[messenger], group) as reached:
        stand_in.press(anna.account, anna.screen, button(anna.screen, "Ready"))
        await reached.wait()
        second = stand_in.press(boris.account, boris.screen, button(boris.screen, "Ready"))
        await eventually(lambda: second.answered)
    await evening.settle()
    assert "Stock:" in last(group).text and "My cards" in labels(last(group))
