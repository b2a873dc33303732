"""Polls that fail, and updates that come twice or cannot be read."""

import pytest

from bots.playground.faults import WireFault
from tests.evening import sent
from tests.faults.conftest import at_cards, connection_to, eventually

WIRE = [WireFault.CUT_BEFORE, WireFault.CUT_AFTER, WireFault.BAD_GATEWAY]
POLL_FAULTS = {
    "telegram": [("getUpdates", fault) for fault in (*WIRE, "server_error", "second_poller")],
    "vk": [
        *(("poll", fault) for fault in WIRE),
        *(("groups.getLongPollServer", fault) for fault in (*WIRE, 1, 5, 6, 10, 29)),
    ],
}
JUNK = {
    "telegram": [
        "junk",
        {"update_id": None},
        {"message": {"text": "/help"}},
        {"message": []},
        {"callback_query": {"id": "1"}},
        {"a_kind_from_the_future": {}},
    ],
    "vk": [
        "junk",
        None,
        {"type": "message_new"},
        {"type": "message_new", "object": {"message": {"peer_id": "x"}}},
        {"type": "message_event", "object": {"peer_id": 1e999, "user_id": 1}},
        {"type": "a_kind_from_the_future", "object": {}},
    ],
}


async def answered_once(guest):
    before = len(sent(guest.chat))
    await guest.say("/help")
    return len(sent(guest.chat)) == before + 1


async def test_a_failed_poll_loses_no_update_and_doubles_none(evening, messenger):
    anna = evening.guest("Anna", messenger)
    for method, fault in POLL_FAULTS[messenger]:
        anna.stand_in.fail(method, fault, times=2)
        if method == "groups.getLongPollServer":
            evening.vk.expire(2)
        assert await answered_once(anna), (method, fault)


async def test_a_poll_that_hangs_is_given_up(short_timeouts, evening):
    evening.telegram.fail("getUpdates", WireFault.HANG)
    assert await answered_once(evening.guest("Anna"))


@pytest.mark.parametrize(
    ("fault", "cure"), [("bad_token", "@BotFather"), ("webhook_set", "doctor --fix")]
)
async def test_a_poll_that_the_operator_must_mend_is_reported_once(evening, caplog, fault, cure):
    evening.telegram.fail("getUpdates", fault, times=5)
    assert await answered_once(evening.guest("Anna"))
    assert caplog.text.count(cure) == 1


async def test_vk_reads_on_after_each_kind_of_failed(evening, caplog):
    anna = evening.guest("Anna", "vk")
    for failed in (2, 1, 3):
        caplog.clear()
        await eventually(lambda: evening.vk.polling)
        polls = len(evening.vk.calls)
        evening.vk.expire(failed)
        await eventually(lambda polls=polls: len(evening.vk.calls) > polls and evening.vk.polling)
        assert await answered_once(anna), failed
        assert ("no longer has the events" in caplog.text) == (failed != 2)


async def test_a_repeated_update_counts_once_even_across_a_restart(evening, messenger):
    anna = evening.guest("Anna", messenger)
    await anna.say("/help")
    for _ in range(2):
        anna.stand_in.repeat_last_update()
        await evening.settle()
        await evening.restart()
    assert len(sent(anna.chat)) == 1


async def test_an_unreadable_update_stalls_nobody(evening, messenger):
    anna = evening.guest("Anna", messenger)
    for junk in JUNK[messenger]:
        anna.stand_in.inject(junk)
        assert await answered_once(anna), junk


async def test_an_update_that_breaks_a_handler_gets_an_apology(evening, messenger, monkeypatch):
    (anna,) = await at_cards(evening, messenger)
    before = evening.stored_table()
    with monkeypatch.context() as patch:
        patch.setattr("storage.chat.screens.mark", lambda *_: 1 / 0)
        press = await anna.press(*anna.pending())
    assert "broke on our side" in press.text and evening.stored_table() == before
    await anna.move()
    assert evening.stored_table() != before


async def test_a_bug_in_the_reading_loop_does_not_leave_the_club_deaf(evening, monkeypatch):
    intake, anna = connection_to(evening, "telegram").intake, evening.guest("Anna")
    with monkeypatch.context() as patch:
        patch.setattr(intake, "_conclude", lambda *_: 1 / 0)
        await anna.say("/start")
    assert await answered_once(anna)
