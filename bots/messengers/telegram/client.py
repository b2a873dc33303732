"""The Telegram front-end."""

import logging
from typing import Any, TypeVar, cast

from aiogram import Bot, methods, types
from aiogram.client.session.aiohttp import AiohttpSession
from aiogram.client.telegram import TelegramAPIServer
from aiogram.exceptions import ClientDecodeError
from aiogram.methods import Response

from bots.config import TelegramConfig
from bots.messengers.commands import GROUP_COMMANDS, PRIVATE_COMMANDS
from bots.messengers.protocol import (
    ADDED_PAYLOAD,
    POLL_SECONDS,
    REQUEST_SECONDS,
    Batch,
    BotIdentity,
    ErrorKind,
    Input,
    Launch,
    MessengerError,
    Post,
    Pressed,
    Rates,
)
from bots.messengers.screen import compose
from bots.messengers.telegram import encode, launch
from bots.messengers.telegram.errors import sort_error
from bots.messengers.telegram.updates import KINDS, read_update, trimmed
from bots.messengers.traits import MiniApp, Traits
from bots.wording.translator import LANGUAGES, translator_for
from engine.times import DAY

log = logging.getLogger(__name__)
T = TypeVar("T")

_BATCH = 100
# aiogram asks for these at every answer, and pydantic builds each anew unless someone holds it.
_RESPONSES = (
    Response[Any],
    Response[bool],
    Response[types.Message],
    Response[types.Message | bool],
)
# Built at the first update, it would stall the loop while messages that are out await their record.
types.Update.model_rebuild()


class _GetUpdates(methods.TelegramMethod[Any]):
    """With a plain result: aiogram's own fails a whole batch for one update that is odd."""

    __returning__ = Any
    __api_method__ = "getUpdates"

    offset: int | None
    limit: int
    timeout: int
    allowed_updates: list[str]


class Telegram:
    name = "telegram"
    traits = Traits(
        title="Telegram",
        max_buttons=100,
        max_in_row=8,
        max_caption=1024,
        start_button=True,
        silent_messages=True,
        cheap_pictures=True,
        pictures_stay=True,
        shared_group_ids=True,
        private_link="https://t.me/{bot}?start={payload}",
        add_link="https://t.me/{bot}?startgroup=" + ADDED_PAYLOAD,
        # In privacy mode a bare command may never reach the bot.
        group_command="/{command}@{bot}",
        deletes_for=2 * DAY,
    )

    def __init__(self, config: TelegramConfig, language: str) -> None:
        self._session = AiohttpSession(
            api=TelegramAPIServer.from_base(config.api_url),
            proxy=config.proxy or None,
            timeout=REQUEST_SECONDS,
        )
        self.rates = Rates(
            config.messages_per_second,
            config.chat_messages_per_second,
            config.group_messages_per_minute / 60,
        )
        self.frames: tuple[str, ...] = launch.FRAMES if config.mini_app else ()
        self._calls = 0
        self._bot = Bot(config.token.get_secret_value(), self._session)
        self._language = language
        self._username = ""
        self._offset: int | None = None

    def take_calls(self) -> int:
        calls, self._calls = self._calls, 0
        return calls

    def launched(self, data: str) -> Launch | None:
        return launch.read_launch(data, self._bot.token) if self.frames else None

    async def call(self, method: methods.TelegramMethod[T], timeout: int | None = None) -> T:
        self._calls += 1
        try:
            return await self._bot(method, request_timeout=timeout)
        except ClientDecodeError as error:
            match error.data:
                # It went out, and a field that is newer than aiogram must not have it sent again.
                case {"ok": True, "result": {"message_id": int(number)}}:
                    return cast(T, types.Message.model_construct(message_id=number))
            raise sort_error(error) from None
        except Exception as error:  # a proxy's errors, for one, are none of aiogram's
            raise sort_error(error) from None

    async def connect(self) -> BotIdentity:
        me = await self.call(methods.GetMe())
        self._username = me.username or ""
        try:
            await self._set_menus()
        except MessengerError as error:
            log.warning("Telegram's command menus were not set: %s", error)
        link = f"https://t.me/{self._username}?startapp={{code}}" if me.has_main_web_app else ""
        app = MiniApp(True, link) if self.frames else MiniApp()
        return BotIdentity(str(me.id), self._username, app)

    async def poll(self, cursor: str | None, wait: bool) -> Batch:
        seconds = POLL_SECONDS if wait else 0
        request = _GetUpdates(
            offset=self._offset, limit=_BATCH, timeout=seconds, allowed_updates=KINDS
        )
        updates = await self.call(request, seconds + REQUEST_SECONDS)
        listed = updates if isinstance(updates, list) else []
        numbered = [r for r in listed if isinstance(r, dict) and type(r.get("update_id")) is int]
        if updates != [] and not numbered:
            # Nothing here can be confirmed, so asking again at once would bring the same.
            raise MessengerError(ErrorKind.PASSING, "getUpdates gave no list of updates")
        # Ids start afresh after a silent week, so an offset is sent only until it is confirmed.
        self._offset = max((raw["update_id"] + 1 for raw in numbered), default=None)
        inputs = [found for raw in numbered if (found := self._read(raw))]
        return Batch(inputs, None, more=len(updates) == _BATCH)

    async def peek(self, cursor: str | None) -> Batch:
        self._offset = None
        return await self.poll(cursor, wait=True)

    async def names(self, accounts: list[str]) -> dict[str, str]:
        return {}  # every update names its sender

    async def send(self, address: str, post: Post) -> str:
        sent = await self._post(encode.new_message(address, post), post)
        if not isinstance(sent, types.Message):
            raise MessengerError(ErrorKind.PASSING, "the answer names no message")
        return str(sent.message_id)

    async def edit(self, address: str, message: str, post: Post) -> None:
        await self._post(encode.edit(address, int(message), post, bool(post.screen.scene)), post)

    async def delete(self, address: str, message: str) -> None:
        try:
            await self.call(methods.DeleteMessage(chat_id=address, message_id=int(message)))
        except MessengerError as error:
            if "not found" not in str(error):
                raise

    async def blank(self, address: str, message: str, text: str) -> None:
        post = Post(compose([[text]]))
        try:
            await self._post(encode.edit(address, int(message), post, has_picture=False), post)
        except MessengerError as error:
            if "there is no text" not in str(error):
                raise
            from bots.pictures.png import bare_cloth  # loads Pillow

            post = post._replace(picture=bare_cloth())  # the old one shows cards and names
            await self._post(encode.edit(address, int(message), post, has_picture=True), post)

    async def answer(self, press: Pressed, text: str, url: str) -> None:
        assert press.ticket is not None
        await self.call(
            methods.AnswerCallbackQuery(
                callback_query_id=press.ticket, text=text or None, url=url or None
            )
        )

    async def close(self) -> None:
        # aiogram's own close sleeps for a quarter of a second, which aiohttp no longer needs.
        await (await self._session.create_session()).close()

    def _read(self, raw: dict[str, Any]) -> Input | None:
        try:
            return read_update(types.Update.model_validate(trimmed(raw)), self._username)
        except Exception:  # any field may be missing, or of any type or size
            log.warning("Skipped Telegram update %d, which cannot be read", raw["update_id"])
            return None

    async def _post(self, request: methods.TelegramMethod[T], post: Post) -> T | None:
        try:
            return await self.call(request)
        except MessengerError as error:
            if "message is not modified" in str(error):
                return None
            upload = post.picture or post.screen.file
            unexplained = error.kind in (ErrorKind.REJECTED, ErrorKind.UNKNOWN, ErrorKind.PASSING)
            if upload and unexplained and not error.wait:
                raise MessengerError(ErrorKind.NO_UPLOAD, str(error)) from None
            raise

    async def _set_menus(self) -> None:
        scopes = (
            (types.BotCommandScopeAllPrivateChats(), PRIVATE_COMMANDS),
            (types.BotCommandScopeAllGroupChats(), GROUP_COMMANDS),
        )
        for language in (None, *LANGUAGES):
            tr = translator_for(language or self._language)
            for scope, names in scopes:
                commands = [
                    types.BotCommand(command=n, description=tr(f"command-{n}")) for n in names
                ]
                await self.call(
                    methods.SetMyCommands(commands=commands, scope=scope, language_code=language)
                )
