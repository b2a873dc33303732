"""The Telegram stand-in, as the real aiogram sees it."""

import asyncio

import pytest
from aiogram import Bot
from aiogram import exceptions as errors
from aiogram.client.session.aiohttp import AiohttpSession
from aiogram.client.telegram import TelegramAPIServer
from aiogram.types import (
    BotCommand,
    BufferedInputFile,
    InaccessibleMessage,
    InlineKeyboardButton,
    InlineKeyboardMarkup,
    InputMediaPhoto,
    MessageEntity,
)

from bots.playground.faults import WireFault
from bots.playground.telegram import ERRORS, TelegramStandIn

LINK = "https://t.me/cardclub_bot?start=abc"


@pytest.fixture
async def telegram(clock):
    telegram = TelegramStandIn(clock.now, flood_control=False)
    await telegram.start()
    yield telegram
    await telegram.stop()


@pytest.fixture
async def bot(telegram):
    session = AiohttpSession(api=TelegramAPIServer.from_base(telegram.url))
    yield Bot(telegram.token, session)
    # The session's own close() sleeps a quarter of a second for TLS.
    await (await session.create_session()).close()


@pytest.fixture
async def anna(telegram, bot):
    anna = telegram.person("Anna")
    telegram.say(anna, "/start")
    await read(bot)
    return anna


async def read(bot):
    updates = await bot.get_updates()
    if updates:
        await bot.get_updates(offset=updates[-1].update_id + 1)
    return updates


def keys(*data):
    row = [InlineKeyboardButton(text="Go", callback_data=item) for item in data]
    return InlineKeyboardMarkup(inline_keyboard=[row])


def bold(offset, length):
    return [MessageEntity(type="bold", offset=offset, length=length)]


async def refusal(telegram, request):
    with pytest.raises(errors.TelegramAPIError):
        await request
    return telegram.refusals[-1].kind


async def test_a_message_is_sent_pressed_answered_and_edited(telegram, bot, anna):
    sent = await bot.send_message(anna.id, "🙂 Hi", entities=bold(3, 2), reply_markup=keys("x"))
    chat = telegram.private(anna)
    message = chat.messages[-1]
    press = telegram.press(anna, message, message.buttons[0][0])
    assert telegram.unread() == 1
    [update] = await read(bot)
    query = update.callback_query
    assert (query.data, query.from_user.id, query.message.text) == ("x", anna.id, "🙂 Hi")
    await bot.answer_callback_query(query.id, "Done", url=LINK)
    await bot.edit_message_text("Bye", chat_id=anna.id, message_id=sent.message_id)
    assert (press.answered, press.text, press.url) == (True, "Done", LINK)
    assert (message.text, message.buttons, message.edits) == ("Bye", [], 1)
    assert [(one.text, one.edited) for one in chat.history] == [("🙂 Hi", False), ("Bye", True)]
    assert (telegram.unread(), telegram.refusals) == (0, [])
    assert await refusal(telegram, bot.answer_callback_query(query.id)) == "late_answer"


@pytest.mark.parametrize(
    ("text", "extra", "kind"),
    [
        (" ", {}, "empty_text"),
        ("x" * 4097, {}, "text_too_long"),
        ("x", {"reply_markup": keys("я" * 32 + "x")}, "bad_button_data"),
        ("x", {"reply_markup": keys(*"123456789")}, "keyboard_too_big"),
        ("🙂 Hi", {"entities": bold(3, 3)}, "bad_parameter"),
        ("🙂 Hi", {"entities": bold(0, 1)}, "bad_parameter"),
        ("x", {"message_thread_id": 1}, "thread_not_found"),
        ("x", {"reply_to_message_id": 99}, "reply_not_found"),
    ],
    ids=range(8),
)
async def test_a_bad_message_is_refused(telegram, bot, anna, text, extra, kind):
    assert await refusal(telegram, bot.send_message(anna.id, text, **extra)) == kind
    assert telegram.private(anna).history == []


async def test_the_bot_writes_only_to_those_who_let_it(telegram, bot):
    boris = telegram.person("Boris")
    assert await refusal(telegram, bot.send_message(boris.id, "Hi")) == "never_opened"
    telegram.follow(boris, LINK)
    await bot.send_message(boris.id, "Hi")
    telegram.block(boris)
    assert await refusal(telegram, bot.send_message(boris.id, "Hi")) == "blocked"
    start, block = await read(bot)
    assert start.message.text == "/start abc"
    assert block.my_chat_member.new_chat_member.status == "kicked"


async def test_edits_and_deletions_have_rules(telegram, bot, anna, clock, png):
    sent = await bot.send_message(anna.id, "Hi")
    at = {"chat_id": anna.id, "message_id": sent.message_id}
    assert await refusal(telegram, bot.edit_message_text("Hi", **at)) == "not_modified"
    assert await refusal(telegram, bot.edit_message_caption(**at)) == "no_caption_to_edit"
    photo = InputMediaPhoto(media=BufferedInputFile(png, "a.png"), caption="Look")
    edited = await bot.edit_message_media(photo, **at)
    assert (edited.photo[0].width, telegram.private(anna).messages[-1].picture) == (600, png)
    assert await refusal(telegram, bot.edit_message_text("Ho", **at)) == "no_text_to_edit"
    too_long = bot.edit_message_caption(caption="x" * 1025, **at)
    assert await refusal(telegram, too_long) == "caption_too_long"
    clock.skip(49 * 3600)
    assert (await bot.edit_message_reply_markup(reply_markup=keys("x"), **at)).caption == "Look"
    assert await refusal(telegram, bot.delete_message(**at)) == "cannot_delete"
    again = await bot.send_photo(anna.id, edited.photo[0].file_id)
    await bot.delete_message(anna.id, again.message_id)
    await bot.send_document(anna.id, BufferedInputFile(b"{}", "game.json"))
    files = [message.file for message in telegram.private(anna).messages]
    assert files == [None, None, ("game.json", b"{}")]


async def test_an_answer_is_short_prompt_and_links_only_to_the_bot(telegram, bot, anna, clock):
    telegram.press(anna, telegram.private(anna).messages[0], "forged")
    query = (await read(bot))[0].callback_query.id
    answer = bot.answer_callback_query
    assert await refusal(telegram, answer(query, "x" * 201)) == "answer_too_long"
    assert await refusal(telegram, answer(query, url="https://example.org")) == "bad_answer_url"
    clock.skip(16)
    assert await refusal(telegram, answer(query)) == "late_answer"


async def test_privacy_mode(telegram, bot, anna):
    group = telegram.group("Friends", [anna])
    added, service = await read(bot)
    assert added.my_chat_member.new_chat_member.status == "member"
    assert service.message.new_chat_members[0].username == (await bot.get_me()).username
    await bot.send_message(group.id, "Hello")
    telegram.say(anna, "reply", group, reply_to=group.messages[0])
    for text in ("chatter", "/a", "/b@other_bot"):
        telegram.say(anna, text, group)
    telegram.another_bot_posts(group)
    telegram.say(anna, "/c", group)
    telegram.say_anonymously(anna, "/d@cardclub_bot", group)
    heard = [update.message for update in await read(bot)]
    assert [message.text for message in heard] == ["reply", "/a", "/d@cardclub_bot"]
    assert heard[-1].sender_chat.id == group.id
    telegram.remove_bot(group)
    assert await refusal(telegram, bot.send_message(group.id, "Hi")) == "kicked"


async def test_an_upgraded_group_moves_and_leaves_its_messages_behind(telegram, bot, anna):
    group = telegram.group("Friends", [anna])
    old = group.id
    sent = await bot.send_message(old, "Board")
    telegram.upgrade(group)
    telegram.press(anna, group.messages[0], "x")
    *_, moved, arrived, joined, pressed = await read(bot)
    assert joined.my_chat_member.chat.id == group.id
    assert moved.message.migrate_to_chat_id == group.id
    assert arrived.message.migrate_from_chat_id == old
    assert isinstance(pressed.callback_query.message, InaccessibleMessage)
    with pytest.raises(errors.TelegramMigrateToChat) as caught:
        await bot.send_message(old, "Hi")
    assert caught.value.migrate_to_chat_id == group.id
    for chat_id in (old, group.id):
        edit = bot.edit_message_text("New", chat_id=chat_id, message_id=sent.message_id)
        assert await refusal(telegram, edit) == "edit_not_found"


async def test_topics(telegram, bot, anna):
    forum = telegram.group("Forum", [anna], forum=True)
    telegram.say(anna, "/a", forum, thread=7)
    assert (await read(bot))[-1].message.is_topic_message
    assert (await bot.send_message(forum.id, "Hi", message_thread_id=7)).message_thread_id == 7
    telegram.close_topic(forum, 7)
    for thread, kind in ((7, "topic_closed"), (1, "thread_not_found")):
        send = bot.send_message(forum.id, "Hi", message_thread_id=thread)
        assert await refusal(telegram, send) == kind


async def test_edits_count_towards_flooding(telegram, bot, anna, flood_clock):
    telegram.flood_control = True
    sent = await bot.send_message(anna.id, "Hi")
    with pytest.raises(errors.TelegramRetryAfter) as caught:
        for n in range(50):
            await bot.edit_message_text(str(n), chat_id=anna.id, message_id=sent.message_id)
    assert caught.value.retry_after == 1
    assert len(telegram.private(anna).history) == 3
    flood_clock.skip(1)
    await bot.send_message(anna.id, "Later")


async def test_a_group_takes_twenty_messages_a_minute(telegram, bot, anna, flood_clock):
    telegram.flood_control = True
    group = telegram.group("Friends", [anna])
    with pytest.raises(errors.TelegramRetryAfter) as caught:
        for _ in range(50):
            await bot.send_message(group.id, "Hi")
            flood_clock.skip(1)
    assert (len(group.history), caught.value.retry_after) == (20, 40)


async def test_all_chats_together_take_thirty_a_second(telegram, bot, anna, flood_clock):
    telegram.flood_control = True
    for _ in range(30):
        await bot.send_message(telegram.group("Friends", [anna]).id, "Hi")
    assert await refusal(telegram, bot.send_message(anna.id, "Hi")) == "flood"


async def test_presses_are_kept_for_less_time_than_messages(telegram, bot, anna, clock):
    telegram.press(anna, telegram.say(anna, "kept"), "lost")
    clock.skip(151)
    assert [update.event_type for update in await read(bot)] == ["message"]


async def test_repeated_and_unparseable_updates(telegram, bot, anna):
    telegram.say(anna, "once")
    [first] = await read(bot)
    telegram.repeat_last_update()
    [second] = await bot.get_updates(offset=first.update_id + 1)
    assert (second.update_id, telegram.unread()) == (first.update_id, 1)
    telegram.inject({"message": "nonsense"})
    with pytest.raises(errors.ClientDecodeError):
        await bot.get_updates()


async def test_conflicts_and_a_bad_token(telegram, bot):
    first = asyncio.create_task(bot.get_updates(timeout=30))
    await telegram.until(lambda: telegram.polling)
    await bot.get_updates()
    assert await refusal(telegram, first) == "second_poller"
    telegram.webhook = "https://example.org/hook"
    assert await refusal(telegram, bot.get_updates()) == "webhook_set"
    await bot.delete_webhook()
    assert (await bot.get_webhook_info()).url == ""
    assert await refusal(telegram, Bot("1:wrong", bot.session).get_me()) == "bad_token"


async def test_command_menus(telegram, bot):
    await bot.set_my_commands([BotCommand(command="go", description="Go")], language_code="en")
    assert [item.command for item in await bot.get_my_commands(language_code="en")] == ["go"]
    cyrillic = bot.set_my_commands([BotCommand(command="червы", description="Go")])
    assert await refusal(telegram, cyrillic) == "bad_command"


async def test_every_catalogued_error_can_be_injected(telegram, bot, anna):
    for kind, error in ERRORS.items():
        telegram.fail("sendMessage", kind, chat=anna.id)
        with pytest.raises(errors.TelegramAPIError) as caught:
            await bot.send_message(anna.id, "Hi")
        assert error.description in caught.value.message
    assert telegram.refusals == []


@pytest.mark.parametrize(
    ("trouble", "error", "arrives"),
    [
        (WireFault.HANG, errors.TelegramNetworkError, 0),
        (WireFault.CUT_BEFORE, errors.TelegramNetworkError, 0),
        (WireFault.CUT_AFTER, errors.TelegramNetworkError, 1),
        (WireFault.BAD_GATEWAY, errors.ClientDecodeError, 0),
    ],
)
async def test_network_trouble(telegram, bot, anna, trouble, error, arrives):
    telegram.fail("sendMessage", trouble)
    with pytest.raises(error):
        await bot.send_message(
            anna.id, "1", request_timeout=0.5 if trouble is WireFault.HANG else 30
        )
    await bot.send_message(anna.id, "2")
    assert len(telegram.private(anna).history) == 1 + arrives


async def test_an_outage_cuts_open_polls_and_so_does_stopping(telegram, bot):
    poll = asyncio.create_task(bot.get_updates(timeout=30))
    await telegram.until(lambda: telegram.polling)
    telegram.down = True
    for request in (poll, bot.get_me()):
        with pytest.raises(errors.TelegramNetworkError):
            await request
    telegram.down = False
    poll = asyncio.create_task(bot.get_updates(timeout=30))
    await telegram.until(lambda: telegram.polling)
    await telegram.stop()
    with pytest.raises(errors.TelegramNetworkError):
        await poll
