"""The Telegram front-end."""

import logging
from collections.abc import Callable
from functools import cache
from typing import Any, TypeVar

from aiogram import Bot, methods, types
from aiogram.client.session.aiohttp import AiohttpSession
from aiogram.client.telegram import TelegramAPIServer
from aiogram.methods import Response

from bots.config import TelegramConfig
from bots.messenger import (
    ADDED_PAYLOAD,
    POLL_SECONDS,
    REQUEST_SECONDS,
    Batch,
    BotIdentity,
    Fault,
    Input,
    Post,
    Pressed,
    Rates,
    Trouble,
)
from bots.screens.pages import GROUP_COMMANDS, PRIVATE_COMMANDS
from bots.screens.screen import compose
from bots.screens.traits import Traits
from bots.screens.words import LANGUAGES, words_in
from bots.telegram import encode
from bots.telegram.errors import sort_error
from bots.telegram.updates import KINDS, read_update, trimmed

log = logging.getLogger(__name__)
T = TypeVar("T")

_BATCH = 100


class _Raw(methods.TelegramMethod[Any]):
    """A call whose fields and result are plain JSON.

    aiogram's own GetUpdates fails a whole batch for one update that it cannot parse, and
    building and parsing its models for every screen would cost more than the game does.
    """

    __returning__ = Any
    __api_method__ = ""


# aiogram asks for this type at every answer, and pydantic builds it anew unless someone holds it.
_RAW_RESPONSE = Response[Any]


@cache
def _raw(name: str) -> Callable[..., _Raw]:
    return type(name, (_Raw,), {"__api_method__": name, "__module__": __name__})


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
        self.calls = 0
        self._bot = Bot(config.token.get_secret_value(), self._session)
        self._language = language
        self._username = ""
        self._offset: int | None = None

    async def call(self, method: methods.TelegramMethod[T], timeout: int | None = None) -> T:
        self.calls += 1
        try:
            return await self._bot(method, request_timeout=timeout)
        except Exception as error:  # a proxy's errors, for one, are none of aiogram's
            raise sort_error(error) from None

    async def connect(self) -> BotIdentity:
        me = await self.call(methods.GetMe())
        self._username = me.username or ""
        try:
            await self._set_menus()
        except Trouble as trouble:
            log.warning("Telegram's command menus were not set: %s", trouble)
        return BotIdentity(str(me.id), self._username)

    async def poll(self, cursor: str | None, wait: bool) -> Batch:
        seconds = POLL_SECONDS if wait else 0
        request = _raw("getUpdates")(
            offset=self._offset, limit=_BATCH, timeout=seconds, allowed_updates=KINDS
        )
        updates = await self.call(request, seconds + REQUEST_SECONDS)
        listed = updates if isinstance(updates, list) else []
        numbered = [r for r in listed if isinstance(r, dict) and type(r.get("update_id")) is int]
        if updates != [] and not numbered:
            # Nothing here can be confirmed, so asking again at once would bring the same.
            raise Trouble(Fault.PASSING, "getUpdates gave no list of updates")
        # Ids start afresh after a silent week, so an offset is sent only until it is confirmed.
        self._offset = max((raw["update_id"] + 1 for raw in numbered), default=None)
        inputs = [found for raw in numbered if (found := self._read(raw))]
        return Batch(inputs, None, more=len(updates) == _BATCH)

    async def names(self, accounts: list[str]) -> dict[str, str]:
        return {}  # every update names its sender

    async def send(self, address: str, post: Post) -> str:
        screen = post.screen
        fields = {
            "chat_id": address,
            "message_thread_id": post.thread,
            "disable_notification": post.silent or None,
            "reply_markup": encode.keyboard(screen),
        }
        if post.picture:
            request = _raw("sendPhoto")(photo=_picture(post.picture), **fields, **_caption(post))
        elif screen.file:
            document = types.BufferedInputFile(screen.file[1], screen.file[0])
            request = _raw("sendDocument")(document=document, **fields, **_caption(post))
        else:
            request = _raw("sendMessage")(**fields, **_text(post))
        sent = await self._post(request, post)
        if not isinstance(sent, dict) or "message_id" not in sent:
            raise Trouble(Fault.PASSING, "the answer names no message")
        return str(sent["message_id"])

    async def edit(self, address: str, message: str, post: Post) -> None:
        fields = {
            "chat_id": address,
            "message_id": message,
            "reply_markup": encode.keyboard(post.screen),
        }
        if post.picture:
            media = {"type": "photo", "media": _picture(post.picture), **_caption(post)}
            request = _raw("editMessageMedia")(media=media, **fields)
        elif post.screen.scene:
            request = _raw("editMessageCaption")(**fields, **_caption(post))
        else:
            request = _raw("editMessageText")(**fields, **_text(post))
        await self._post(request, post)

    async def delete(self, address: str, message: str) -> None:
        try:
            await self.call(methods.DeleteMessage(chat_id=address, message_id=int(message)))
        except Trouble as trouble:
            if "not found" not in str(trouble):
                raise

    async def blank(self, address: str, message: str, text: str) -> None:
        post, where = Post(compose([[text]])), {"chat_id": address, "message_id": message}
        try:
            await self._post(_raw("editMessageText")(**where, **_text(post)), post)
        except Trouble as trouble:
            if "there is no text" not in str(trouble):
                raise
            await self._post(_raw("editMessageCaption")(**where, **_caption(post)), post)

    async def answer(self, press: Pressed, text: str, url: str) -> None:
        assert press.ticket is not None
        await self.call(
            _raw("answerCallbackQuery")(
                callback_query_id=press.ticket, text=text or None, url=url or None
            )
        )

    async def close(self) -> None:
        # aiogram's own close sleeps for a quarter of a second, which aiohttp no longer needs.
        await (await self._session.create_session()).close()

    def _read(self, raw: encode.Json) -> Input | None:
        try:
            return read_update(types.Update.model_validate(trimmed(raw)), self._username)
        except Exception:  # any field may be missing, or of any type or size
            log.warning("Skipped Telegram update %d, which cannot be read", raw["update_id"])
            return None

    async def _post(self, request: _Raw, post: Post) -> Any:
        try:
            return await self.call(request)
        except Trouble as trouble:
            if "message is not modified" in str(trouble):
                return None
            upload = post.picture or post.screen.file
            unexplained = trouble.fault in (Fault.REJECTED, Fault.UNKNOWN, Fault.PASSING)
            if upload and unexplained and not trouble.wait:
                raise Trouble(Fault.NO_UPLOAD, str(trouble)) from None
            raise

    async def _set_menus(self) -> None:
        scopes = (
            (types.BotCommandScopeAllPrivateChats(), PRIVATE_COMMANDS),
            (types.BotCommandScopeAllGroupChats(), GROUP_COMMANDS),
        )
        for language in (None, *LANGUAGES):
            words = words_in(language or self._language)
            for scope, names in scopes:
                commands = [
                    types.BotCommand(command=n, description=words(f"command-{n}")) for n in names
                ]
                await self.call(
                    methods.SetMyCommands(commands=commands, scope=scope, language_code=language)
                )


def _text(post: Post) -> encode.Json:
    return {
        "text": post.screen.plain,
        "entities": encode.as_field(encode.entities(post.screen)),
        "link_preview_options": encode.as_field({"is_disabled": True}),
    }


def _caption(post: Post) -> encode.Json:
    return {"caption": post.screen.plain, "caption_entities": encode.entities(post.screen) or None}


def _picture(picture: bytes) -> types.BufferedInputFile:
    return types.BufferedInputFile(picture, "cards.png")
