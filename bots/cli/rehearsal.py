"""`cardclub doctor --rehearse`: tries, in an admin's chat, all that a game asks of a messenger."""

import asyncio
import platform
import re
import secrets
import time
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import ExitStack, closing, suppress
from enum import StrEnum
from importlib import import_module
from importlib.metadata import version

from bots.chat.delivery.drawing import draw_picture
from bots.chat.screens.club import rehearsal as screens
from bots.config import Config, ConfigError
from bots.messengers import registry
from bots.messengers.protocol import ErrorKind, Messenger, MessengerError, Post, Pressed
from bots.messengers.screen import Screen
from bots.runtime.pacing import MARGIN
from bots.wording.translator import Translator, translator_for
from storage.file.database import lock

PRESS_SECONDS = 60.0
EDITS_IN_A_ROW = 5
# After any of these the club sends a new message in place of the edit.
_GONE = (ErrorKind.CANNOT_EDIT, ErrorKind.REJECTED, ErrorKind.UNKNOWN)


class Result(StrEnum):
    HELD = "held"
    FAILED = "FAILED"
    SKIPPED = "skipped"


class _NotSo(Exception):
    """The call went through, but not as the club assumes."""


class _CannotTry(Exception):
    """An earlier step has failed, unless it gives another reason."""


async def rehearse(config: Config) -> AsyncIterator[tuple[Result | None, str]]:
    """The lines of a report that holds no token, name or account. Raises ConfigError."""
    admins = dict(admin.split(":", 1) for admin in reversed(config.club.admins))
    if not admins.keys() & registry.names(config):
        cure = 'name your own chat with the bot, as in ["telegram:123"]; /admin tells you yours'
        raise ConfigError(f"club.admins: a rehearsal needs a token, and an admin there: {cure}")
    with ExitStack() as stack:
        # A running club would take the press, and two pollers cut each other off.
        if config.club.path.exists():
            stack.enter_context(closing(lock(config.club.path)))
        yield None, f"cardclub {version('cardclub')}, Python {platform.python_version()}"
        for messenger in registry.switched_on(config):
            its = import_module(f"bots.messengers.{messenger.name}.checks")
            yield None, f"{messenger.name}, by {its.LIBRARY} {version(its.LIBRARY)}"
            if messenger.name not in admins:
                yield Result.SKIPPED, "everything: club.admins names nobody here"
            else:
                tr = translator_for(config.club.language)
                run = Rehearsal(messenger, admins[messenger.name], tr, its.DROPS_REPEATS)
                async for line in run.lines():
                    yield line
            await messenger.close()


class Rehearsal:
    def __init__(
        self, messenger: Messenger, chat: str, tr: Translator, drops_repeats: bool
    ) -> None:
        self._messenger, self._chat, self._tr = messenger, chat, tr
        self._drops_repeats, self._nonce = drops_repeats, secrets.randbits(31)
        self._sent: dict[str, str] = {}
        self._cursor: str | None = None
        self._press: Pressed | None = None

    async def lines(self) -> AsyncIterator[tuple[Result | None, str]]:
        for assumption, step in self._steps():
            if step == self._hear_a_press and "screen" in self._sent:
                yield None, f"Press the button that the bot asks for, within {PRESS_SECONDS:g} s"
            began = time.monotonic()
            try:
                await step()
                yield Result.HELD, f"{assumption} ({time.monotonic() - began:.2f} s)"
            except _CannotTry as why:
                yield Result.SKIPPED, ": ".join([assumption, *why.args])
            except (MessengerError, _NotSo) as error:
                yield Result.FAILED, f"{assumption}: {_explained(error)}"
                if "screen" not in self._sent:
                    return
            await self._rest()
        for message in self._sent.values():
            with suppress(MessengerError):
                await self._messenger.delete(self._chat, message)

    def _steps(self) -> list[tuple[str, Callable[[], Awaitable[None]]]]:
        repeat = [("a repeated send is dropped", self._repeat)] if self._drops_repeats else []
        return [
            ("the token is taken, and updates can be read", self._connect),
            ("a screen goes out with bold text, a time and a full keyboard", self._send),
            *repeat,
            ("an edit that changes nothing is no error", lambda: self._edit(self._hand(0))),
            (f"{EDITS_IN_A_ROW} edits in a row pass at the chat's rate", self._edit_in_a_row),
            ("a press comes back with its data and its message", self._hear_a_press),
            ("a press can be answered with a pop-up", self._answer),
            ("an edit turns the page of cards", lambda: self._edit(self._hand(1))),
            ("an edit adds a picture to a text", lambda: self._edit(self._hand(1, pictured=True))),
            ("a screen goes out with a picture", self._send_picture),
            ("an edit changes the picture", self._change_picture),
            ("a file goes out", self._send_file),
            ("an old screen can lose its text and buttons", self._blank),
            ("a message can be deleted", self._delete),
            ("an edit of a deleted message is refused", self._edit_the_deleted),
        ]

    async def _connect(self) -> None:
        await self._messenger.connect()
        self._cursor = (await self._messenger.poll(None, wait=False)).cursor

    async def _send(self) -> None:
        post = Post(self._hand(0), nonce=self._nonce)
        self._sent["screen"] = await self._messenger.send(self._chat, post)

    async def _repeat(self) -> None:
        again = await self._messenger.send(self._chat, Post(self._hand(0), nonce=self._nonce))
        if again != self._sent["screen"]:
            self._sent["repeat"] = again
            raise _NotSo("it came as a second message")

    async def _edit_in_a_row(self) -> None:
        for left in range(EDITS_IN_A_ROW - 1, -1, -1):
            await self._edit(self._hand(0, countdown=left))
            await self._rest()

    async def _hear_a_press(self) -> None:
        with suppress(TimeoutError):
            async with asyncio.timeout(PRESS_SECONDS):
                while self._press is None:
                    batch = await self._messenger.peek(self._cursor)
                    self._cursor = batch.cursor
                    pressed = (each for each in batch.inputs if isinstance(each, Pressed))
                    self._press = next((p for p in pressed if str(self._nonce) in p.data), None)
                    if batch.more and batch.cursor is None and self._press is None:
                        raise _CannotTry(
                            "many updates wait ahead of it: run the club, then try again"
                        )
                    await asyncio.sleep(0 if self._press else 0.5)
        if self._press is None:
            raise _NotSo("none came; if you did press, the bot does not get presses")
        if (self._press.place.address, self._press.message) != (self._chat, self._sent["screen"]):
            raise _NotSo("it names another chat or message")

    async def _answer(self) -> None:
        if self._press is None or self._press.ticket is None:
            raise _CannotTry
        await self._messenger.answer(self._press, self._tr("rehearsal-pressed"), "")

    async def _send_picture(self) -> None:
        post = await _post(self._hand(0, pictured=True))
        self._sent["picture"] = await self._messenger.send(self._chat, post)

    async def _change_picture(self) -> None:
        await self._edit(self._hand(1, pictured=True), "picture")

    async def _send_file(self) -> None:
        post = await _post(screens.with_a_file(self._tr))
        self._sent["file"] = await self._messenger.send(self._chat, post)

    async def _blank(self) -> None:
        await self._messenger.blank(self._chat, self._sent["screen"], self._tr("retired"))

    async def _delete(self) -> None:
        await self._messenger.delete(self._chat, self._sent["screen"])
        self._sent["deleted"] = self._sent["screen"]

    async def _edit_the_deleted(self) -> None:
        try:
            await self._edit(self._hand(0), "deleted")
        except MessengerError as error:
            if error.kind not in _GONE:
                raise
        else:
            raise _NotSo("it was taken, so a player's screen could go unseen")

    async def _edit(self, screen: Screen, which: str = "screen") -> None:
        if which not in self._sent:
            raise _CannotTry
        await self._messenger.edit(self._chat, self._sent[which], await _post(screen))

    async def _rest(self) -> None:
        await asyncio.sleep(MARGIN / self._messenger.rates.chat)

    def _hand(self, page: int, pictured: bool = False, countdown: int = 0) -> Screen:
        traits = self._messenger.traits
        return screens.hand(self._tr, traits, self._nonce, time.time(), page, pictured, countdown)


async def _post(screen: Screen) -> Post:
    picture = await draw_picture(screen.scene) if screen.scene else None
    return Post(screen, picture, silent=True, nonce=secrets.randbits(31))


def _explained(error: Exception) -> str:
    """A messenger's own words may quote a chat's number."""
    words = re.sub(r"\d{5,}", "N", str(error))
    if not isinstance(error, MessengerError):
        return words
    cure = "; open your chat with the bot, and send it /start" * (error.kind is ErrorKind.CLOSED)
    return f"{words} (read as {error.kind.name}){cure}"
