"""Carries one messenger's letters. Each chat has a task of its own, so none holds up another."""

import asyncio
import logging
import secrets
import sqlite3
import time
from collections.abc import Awaitable, Callable
from contextlib import suppress
from functools import partial
from typing import Protocol

from bots.chat.delivery.drawing import draw_picture
from bots.chat.delivery.holdups import Holdups
from bots.chat.delivery.letters import Letter, mark_delivered, mark_undeliverable
from bots.chat.delivery.policy import next_letter
from bots.chat.screens.chat_notices import CODEC, without_its_file
from bots.messengers.protocol import ErrorKind, Messenger, MessengerError, Place, Post, Pressed
from bots.messengers.screen import Screen
from bots.readers import Readers
from bots.runtime.pacing import MARGIN, Allowance, Gate
from bots.runtime.tasks import Tasks
from storage.chat import chats, notices, screens
from storage.chat.chats import Chat
from storage.chat.screens import Urgency
from storage.file.database import Database, Db

log = logging.getLogger(__name__)

FIRST_RETRY, LONGEST_RETRY = 0.25, 30.0
# After two failed uploads in a row, a chat gets text alone for this long.
TEXT_ONLY_SECONDS = 600
# News waits at most this long for more that is about to come, so as to make one sound.
GATHER_SECONDS, GATHER_STEP = 30.0, 0.05
# Between tries at what is not in the database, and is no use when late.
HASTY_RETRIES = (0.25, 1.0, 3.0)
_WORTH_WAITING = (ErrorKind.PASSING, ErrorKind.BAD_TOKEN, ErrorKind.SETUP)


class ChatWatcher(Protocol):
    """Is told what delivery finds out about a chat."""

    async def chat_closed(self, chat: Chat) -> None: ...

    async def chat_relocated(self, chat: Chat, address: str) -> None: ...

    async def chat_held_up(self, chat: int, seconds: float) -> None: ...

    async def chat_freed(self, chat: int) -> None: ...


class Courier:
    def __init__(
        self, messenger: Messenger, db: Database, readers: Readers, watcher: ChatWatcher
    ) -> None:
        self.tasks = Tasks()
        self.holdups = Holdups(readers.clock)
        self._messenger, self._db, self._readers, self._watcher = messenger, db, readers, watcher
        self._gate = Gate(messenger.rates.overall)
        self._owed: dict[int, int] = {}  # chats to look at, and how urgently
        self._served: set[int] = set()
        self._upload_failed: set[int] = set()
        self._text_only: dict[int, float] = {}
        self._gathering_since: dict[int, float] = {}
        self._complained = Allowance(per_second=1 / 60, burst=1)
        self._is_open = False

    def open(self) -> None:
        """Not before the bot is known: the stored messages may be another's."""
        if not self._is_open:
            self._is_open = True
            for chat, urgency in list(self._owed.items()):
                self.wake(chat, urgency)

    def wake(self, chat: int, urgency: int) -> None:
        self._owed[chat] = max(urgency, self._owed.get(chat, urgency))
        if chat not in self._served and self._is_open:
            self._served.add(chat)
            self.tasks.start(self._serve(chat))

    def answer(self, press: Pressed, text: str = "", url: str = "") -> None:
        self.tasks.start(self._try(partial(self._messenger.answer, press, text, url)))

    def post_once(self, place: Place, screen: Screen, replacing: str | None = None) -> None:
        """For what cannot go through the database: it is failing, or the person is forgotten."""

        post = Post(screen, thread=place.thread, nonce=secrets.randbits(31))

        async def send() -> None:
            await self._gate.enter(Urgency.MOVER)
            if replacing:
                with suppress(MessengerError):
                    await self._messenger.edit(place.address, replacing, post)
                    return
            await self._messenger.send(place.address, post)

        self.tasks.start(self._try(send))

    def take_away(self, address: str, messages: list[str], left: str) -> None:
        """The screens of a chat that the database no longer knows."""

        async def remove(message: str) -> None:
            await self._gate.enter(Urgency.BOARD)
            try:
                await self._messenger.delete(address, message)
            except MessengerError:
                await self._messenger.blank(address, message, left)
                await asyncio.sleep(MARGIN / self._messenger.rates.chat)

        async def remove_all() -> None:
            for message in messages:
                await self._try(partial(remove, message))

        self.tasks.start(remove_all())

    def forget_idle(self) -> None:
        now = self._readers.clock.steady()
        self._text_only = {chat: until for chat, until in self._text_only.items() if until > now}
        self._complained.forget_idle(time.monotonic())

    async def stop(self) -> None:
        # A message cut off between its sending and its record would be sent again.
        self._is_open = False
        await self.tasks.stop(grace=1)

    async def _serve(self, chat: int) -> None:
        retry = FIRST_RETRY
        try:
            while chat in self._owed and self._is_open:
                await self._gate.enter(self._owed[chat])
                urgency, began = self._owed.pop(chat), self._readers.clock.steady()
                try:
                    rest, retry = await self._deliver_next(chat, urgency), FIRST_RETRY
                    await self._free(chat)
                except (MessengerError, sqlite3.Error) as error:
                    await self._hold_up(chat, error, began)
                    self.wake(chat, urgency)
                    theirs = error if isinstance(error, MessengerError) else None
                    rest = max(retry, theirs.wait if theirs else 0)
                    retry = min(2 * retry, LONGEST_RETRY * (theirs.patience if theirs else 1))
                if rest:
                    await asyncio.sleep(rest)
        finally:
            self._served.discard(chat)

    async def _hold_up(self, chat: int, error: Exception, began: float) -> None:
        """Someone who cannot be shown their turn loses no time, and stops nobody else's clock."""
        self._complain(error)
        holdup = self.holdups.note(chat, error, began)
        if not holdup.stops_clocks:
            with suppress(sqlite3.Error):
                await self._watcher.chat_held_up(chat, self._readers.clock.steady() - holdup.since)
                holdup.stops_clocks = True

    async def _free(self, chat: int) -> None:
        if holdup := self.holdups.chats.get(chat):
            if holdup.stops_clocks:
                await self._watcher.chat_freed(chat)
            del self.holdups.chats[chat]

    async def _deliver_next(self, chat: int, urgency: int) -> float:
        """Returns how long the chat must now be left alone."""
        now = self._readers.clock.steady()
        pictures = self._text_only.get(chat, 0) < now
        since = self._gathering_since.pop(chat, now)
        may_gather = now - since < GATHER_SECONDS
        letter = await self._db.read(
            lambda db: next_letter(db, self._readers, chat, pictures, may_gather)
        )
        if letter is None:
            return 0
        if letter.more:
            self.wake(chat, urgency)
        if letter.gathering:
            self._gathering_since[chat] = since
        rates = self._messenger.rates
        gap = MARGIN / (rates.chat if letter.chat.person else min(rates.chat, rates.group))
        message, rests_until = None, time.monotonic() + GATHER_STEP * letter.gathering
        if letter.post:
            try:
                message = await self._hand_over(letter, letter.post)
            except MessengerError as error:
                await self._deal_with(error, letter, gap)
                self.wake(chat, urgency)
                return gap
            rests_until = time.monotonic() + gap
            self.holdups.delivered += message is not None
            self._upload_failed.discard(chat)
        # Until a new message is on record, a crash would have it sent again.
        await self._record(lambda db: mark_delivered(db, letter, message), is_urgent=bool(message))
        if letter.retires not in (None, message):
            rests_until = await self._retire(letter, rests_until, gap)
        return max(0, rests_until - time.monotonic())

    async def _hand_over(self, letter: Letter, post: Post) -> str | None:
        scene, address = post.screen.scene, letter.chat.address
        kept = self._messenger.traits.pictures_stay and letter.edit and letter.row
        if scene and not (kept and letter.row and letter.row.picture == letter.picture):
            post = post._replace(picture=await draw_picture(scene))
        if letter.edit is None:
            return await self._messenger.send(address, post)
        await self._messenger.edit(address, letter.edit, post)
        return None

    async def _deal_with(self, error: MessengerError, letter: Letter, gap: float) -> None:
        """Raises the error again if the cure is to wait."""
        assert letter.post is not None
        chat, kind, thread = letter.chat, error.kind, letter.post.thread
        if kind in (ErrorKind.PASSING, ErrorKind.NO_UPLOAD):
            await self._record(partial(_doubt, letter))
        if kind is ErrorKind.RELOCATED:
            await self._watcher.chat_relocated(chat, error.address)
        elif kind is ErrorKind.NO_TOPIC and chat.person and (thread or letter.edit):
            await self._db.write(lambda db: screens.lose_topic(db, chat.id, thread, letter.edit))
        elif kind is ErrorKind.NO_TOPIC and thread and letter.row and letter.row.circle_id:
            await self._db.write(lambda db: screens.move_circle_out_of(db, chat.id, thread))
        elif kind in (ErrorKind.CLOSED, ErrorKind.NO_TOPIC):
            await self._close(letter)
        elif kind in (ErrorKind.CANNOT_EDIT, ErrorKind.REJECTED, ErrorKind.UNKNOWN) and letter.edit:
            # Both messengers have unlisted ways to say that a message is gone.
            await self._db.write(lambda db: screens.freeze_message(db, chat.id, letter.edit))
        elif kind is ErrorKind.NO_UPLOAD and (letter.post.screen.file or letter.picture):
            await self._do_without_upload(letter, error)
        elif kind is ErrorKind.REJECTED:
            name, letter.post, letter.takes_screen = self._messenger.name, None, False
            log.error("%s rejected a message to chat %d: %s", name, chat.id, error)
            self.holdups.note_mistake(error)
            await self._db.write(lambda db: mark_delivered(db, letter, None))
        elif kind not in _WORTH_WAITING and self.holdups.is_its_own(chat.id):
            log.warning("Chat %d keeps refusing messages (%s), so it is closed", chat.id, error)
            await self._close(letter)
        else:
            error.wait = max(error.wait, gap)
            raise error

    async def _close(self, letter: Letter) -> None:
        if letter.chat.person:
            await self._watcher.chat_closed(letter.chat)
        else:
            log.info("Group %d takes no messages; its games go on in private", letter.chat.id)
            await self._db.write(lambda db: mark_undeliverable(db, letter))

    async def _do_without_upload(self, letter: Letter, error: MessengerError) -> None:
        """After one more try."""
        chat = letter.chat.id
        self._upload_failed ^= {chat}
        if chat in self._upload_failed:
            return
        if letter.picture:
            self._complain(error)
            self._text_only[chat] = self._readers.clock.steady() + TEXT_ONLY_SECONDS
        else:
            row = letter.notices[0]
            _, details = CODEC.encode(without_its_file(CODEC.decode(row.kind, row.details)))
            await self._db.write(lambda db: notices.change(db, row, details))

    async def _record(self, work: Callable[[Db], None], is_urgent: bool = False) -> None:
        """The message is out. Giving up on the record would send it again and again."""
        while True:
            try:
                return await (self._db.write_first if is_urgent else self._db.write)(work)
            except sqlite3.OperationalError as error:
                self._complain(error)
                await asyncio.sleep(1)

    async def _retire(self, letter: Letter, rests_until: float, gap: float) -> float:
        """Delete the old message, or failing that, blank it. Returns when the chat is free."""
        assert letter.retires is not None
        address, message = letter.chat.address, letter.retires
        if not letter.cannot_delete:
            with suppress(MessengerError):
                await self._messenger.delete(address, message)
                return rests_until
        if letter.row and letter.row.frozen:
            return rests_until
        await asyncio.sleep(rests_until - time.monotonic())
        await self._gate.enter(Urgency.BOARD)
        await self._try(partial(self._messenger.blank, address, message, letter.retired))
        return time.monotonic() + gap

    async def _try(self, request: Callable[[], Awaitable[None]]) -> None:
        for pause in (*HASTY_RETRIES, None):
            try:
                await request()
                return
            except MessengerError as error:
                hopeless = error.kind is not ErrorKind.PASSING or error.wait > max(HASTY_RETRIES)
                if hopeless or pause is None:
                    return
                await asyncio.sleep(max(pause, error.wait))

    def _complain(self, error: Exception) -> None:
        if self._complained.spend(str(error), time.monotonic()):
            log.warning("Delivery to %s is held up: %s", self._messenger.name, error)


def _doubt(letter: Letter, db: Db) -> None:
    """The request failed, but may have arrived all the same."""
    if letter.edit is None:
        chats.set_bottom(db, letter.chat.id, None)
    elif letter.row:
        screens.doubt(db, letter.row.id)
