"""The club dies between a message's going out and its record."""

import asyncio

from bots.messengers.telegram.client import Telegram
from tests.evening import Since, live_screens
from tests.faults.conftest import at_cards, eventually


async def died_after_calling(evening, monkeypatch):
    """Someone who has their call to move, of which the club has no record."""
    guests = await at_cards(evening, "telegram", "telegram", pace="days")
    await evening.play(guests, until=lambda: evening.moves_made() > 6)
    send, taken = Telegram.send, []

    async def never_recorded(self, address, post):
        message = await send(self, address, post)
        if not post.silent:
            taken.append(address)
            await asyncio.Event().wait()
        return message

    with monkeypatch.context() as patch:
        patch.setattr(Telegram, "send", never_recorded)
        while not taken:
            mover = guests[evening.stored_table().awaited[0]]
            key, screen = mover.pending()
            press = evening.telegram.press(mover.account, screen, key)
            await eventually(lambda press=press: press.answered)
            courier = evening.club.chat.connections["telegram"].courier
            await eventually(lambda courier=courier: taken or not courier.tasks)
        await evening.stop()
    return next(guest for guest in guests if str(guest.chat.id) == taken[0])


async def test_a_call_that_was_answered_meanwhile_does_not_come_again(evening, monkeypatch):
    called = await died_after_calling(evening, monkeypatch)
    (key, call), since = called.pending(), Since(called.chat)
    text, press = call.text, evening.telegram.press(called.account, call, key)
    poll = Telegram.poll

    async def slowly(self, cursor, wait):
        await asyncio.sleep(0.2)
        return await poll(self, cursor, wait)

    monkeypatch.setattr(Telegram, "poll", slowly)
    await evening.start()
    assert press.answered and not press.text
    assert text not in [message.text for message in since.messages]
    assert len(live_screens(called.chat)) == 1


async def test_what_is_owed_goes_out_even_if_the_messenger_cannot_be_polled(evening, monkeypatch):
    called = await died_after_calling(evening, monkeypatch)
    since = Since(called.chat)
    evening.telegram.fail("getUpdates", "server_error", times=10_000)
    monkeypatch.setattr(evening, "settle", lambda: eventually(lambda: since.sounds))
    await evening.start()
    assert "Your turn" in since.sounds[0].text
