"""Every way in which a send, an edit, a deletion or an answer can fail."""

import pytest

from bots.playground.faults import ApiError, WireFault
from tests.evening import from_bot, labels, last, sent
from tests.faults.conftest import at_cards, eventually

SEND = {"telegram": "sendMessage", "vk": "messages.send"}
EDIT = {"telegram": "editMessageText", "vk": "messages.edit"}
DELETE = {"telegram": "deleteMessage", "vk": "messages.delete"}
ANSWER = {"telegram": "answerCallbackQuery", "vk": "messages.sendMessageEventAnswer"}

WIRE = [WireFault.CUT_BEFORE, WireFault.BAD_GATEWAY]
PASSING = {"telegram": [*WIRE, "server_error"], "vk": [*WIRE, 1, 6, 10, 36, 995]}
FOR_THE_OPERATOR = {
    "telegram": {"bad_token": "telegram.token"},
    "vk": {
        5: "vk.token",
        27: "vk.token",
        7: "right",
        15: "right",
        912: "--fix",
        14: "captcha",
        29: "quota",
        984: "spam",
    },
}
PERSON_CLOSED = {
    "telegram": ["blocked", "deactivated", "never_opened", "chat_not_found"],
    "vk": [18, 900, 901, 902, 936, 950, 987, 988, 1021],
}
GROUP_CLOSED = {
    "telegram": [
        *("kicked", "not_a_member", "group_deleted", "no_text_rights", "no_write_access"),
        *("thread_not_found", "topic_closed", "topic_deleted"),
    ],
    "vk": [7, 917, 922, 927, 932, 945, 946, 983, 993, 1012, 1017],
}
NOT_EDITABLE = {
    "telegram": ["edit_not_found", "cannot_edit", ApiError(400, "Bad Request: SOMETHING_NEW")],
    "vk": [9, 15, 100, 909, 920, 949],
}
OUR_MISTAKES = {"telegram": ["bad_button_data", "text_too_long"], "vk": [100, 911, 914]}


@pytest.fixture
async def anna(evening, messenger):
    """In her own lobby, where changing the pace makes an edit and /hearts a new message."""
    guest = evening.guest("Anna", messenger)
    await guest.say("/hearts")
    return guest


async def change_pace(guest, lobby=None):
    """Returns the answer, and whether the chat's last message shows the change."""
    lobby = lobby or guest.screen
    table = guest.evening.stored_table()
    pace, line = ("days", "By days:") if table.pace == "live" else ("live", "Live:")
    press = await guest.forge(f"pace {table.id} {pace}", lobby)
    return press, line in last(lobby.chat).text


async def test_a_passing_fault_delays_a_request_and_loses_nothing(anna, messenger):
    for fault in PASSING[messenger]:
        for method in (SEND, EDIT, ANSWER):
            anna.stand_in.fail(method[messenger], fault, times=2)
        before = len(sent(anna.chat))
        await anna.say("/hearts")
        press, shown = await change_pace(anna)
        assert (len(sent(anna.chat)), press.answered, shown) == (before + 1, True, True), fault


async def test_a_request_that_hangs_is_given_up_and_holds_up_no_other_chat(short_timeouts, evening):
    slow, quick = evening.guests("telegram", "vk"), evening.guests("telegram", "vk")
    for guest in slow:
        guest.stand_in.fail(SEND[guest.stand_in.name], WireFault.HANG, chat=guest.chat)
    for guest in slow + quick:
        guest.stand_in.say(guest.account, "/help")
    await evening.settle()
    for late, prompt in zip(slow, quick, strict=True):
        (first,), (second,) = prompt.chat.history, late.chat.history
        assert first.at < second.at


async def test_flood_control_is_waited_out_as_long_as_telegram_asks(evening):
    anna = evening.guest("Anna")
    evening.telegram.fail("sendMessage", "flood")
    await anna.say("/help")
    refused, taken = [call for call in evening.telegram.calls if call.method == "sendMessage"]
    assert taken.ok and taken.at - refused.at >= 1


async def test_an_unconfirmed_send_comes_twice_on_telegram_and_once_on_vk(anna, messenger):
    anna.stand_in.fail(SEND[messenger], WireFault.CUT_AFTER)
    await anna.say("/help")
    assert len(sent(anna.chat)) - 1 == {"telegram": 2, "vk": 1}[messenger]


async def test_an_unconfirmed_edit_is_undone_if_the_state_goes_back(evening, anna, messenger):
    live, stand_in = anna.text, anna.stand_in
    stand_in.fail(EDIT[messenger], WireFault.CUT_AFTER)
    stand_in.fail(EDIT[messenger], WireFault.CUT_BEFORE, times=10_000)
    data = {"telegram": "pace 1 {}", "vk": '{{"press": "pace 1 {}"}}'}[messenger]
    stand_in.press(anna.account, anna.screen, data.format("days"))
    await eventually(lambda: anna.text != live)
    press = stand_in.press(anna.account, anna.screen, data.format("live"))
    await eventually(lambda: press.answered)
    stand_in.mend()
    await evening.settle()
    assert anna.text == live


async def test_a_message_that_cannot_be_edited_is_sent_anew(anna, messenger):
    for fault in NOT_EDITABLE[messenger]:
        old = anna.screen
        anna.stand_in.fail(EDIT[messenger], fault)
        _, shown = await change_pace(anna)
        assert shown and anna.screen is not old, fault
    old = anna.screen
    anna.stand_in.delete(old)
    assert (await change_pace(anna, old))[1]


async def test_not_modified_and_a_late_answer_are_no_faults(evening, caplog):
    anna = evening.guest("Anna")
    await anna.say("/hearts")
    evening.telegram.fail("editMessageText", "not_modified")
    evening.telegram.fail("answerCallbackQuery", "late_answer")
    await change_pace(anna)
    assert [call.method for call in evening.telegram.calls if not call.ok].count(
        "editMessageText"
    ) == 1
    assert len(sent(anna.chat)) == 1 and evening.stored_table().pace == "days"
    assert [r.message for r in caplog.records if r.levelname in ("WARNING", "ERROR")] == []


async def test_an_old_screen_that_cannot_be_deleted_loses_its_buttons(anna, messenger):
    for fault in ("cannot_delete", WireFault.CUT_BEFORE):
        old = anna.screen
        anna.stand_in.fail(DELETE[messenger], fault)
        await anna.say("/hearts")
        assert labels(old) == [] and labels(anna.screen), fault
    anna.stand_in.delete(anna.screen)
    await anna.say("/hearts")
    assert len([message for message in from_bot(anna.chat) if labels(message)]) == 1


async def test_what_the_operator_must_mend_is_logged_and_the_message_waits(anna, messenger, caplog):
    for fault, cure in FOR_THE_OPERATOR[messenger].items():
        caplog.clear()
        before = len(sent(anna.chat))
        anna.stand_in.fail(SEND[messenger], fault, times=2)
        await anna.say("/help")
        assert cure in caplog.text and len(sent(anna.chat)) == before + 1, fault


async def test_our_own_mistake_is_logged_and_never_retried(anna, messenger, caplog):
    for fault in OUR_MISTAKES[messenger]:
        caplog.clear()
        before = len(sent(anna.chat))
        anna.stand_in.fail(SEND[messenger], fault)
        await anna.say("/help")
        assert "rejected a message" in caplog.text and len(sent(anna.chat)) == before, fault
        await anna.say("/help")
        assert len(sent(anna.chat)) == before + 1


async def test_a_person_who_takes_no_messages_is_left_alone_until_they_write(evening, messenger):
    (anna,) = await at_cards(evening, messenger)
    for fault in PERSON_CLOSED[messenger]:
        anna.stand_in.fail(SEND[messenger], fault)
        await anna.say("/help")
        assert evening.sql("SELECT is_open FROM chats") == [(0,)], fault
        await anna.say("/start")
        assert evening.sql("SELECT is_open FROM chats") == [(1,)]
        assert "♠" in anna.text


async def test_a_closed_group_stops_only_the_board(evening, messenger):
    guests = anna, boris = evening.guests(messenger, messenger)
    group = await evening.seat_in_group(guests)
    for fault in GROUP_CLOSED[messenger]:
        anna.stand_in.fail(EDIT[messenger], fault, chat=group)
        await anna.forge("end 1 1")
        seen, hers = len(group.history), len(boris.chat.history)
        await anna.forge("end 1 0")
        assert len(group.history) == seen and len(boris.chat.history) > hers, fault
        await anna.say("/tables", group)
        assert len(group.history) > seen
