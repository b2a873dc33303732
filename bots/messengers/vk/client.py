"""The VK front-end."""

import logging
import secrets
import time
from typing import Any

from aiohttp import ClientTimeout
from vkbottle import AiohttpClient, BotPolling, DocMessagesUploader, PhotoMessageUploader

from bots.config import VkConfig
from bots.messengers.protocol import (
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
from bots.messengers.traits import MiniApp, Traits
from bots.messengers.vk import encode, launch
from bots.messengers.vk.api import PacedApi, sorted_errors
from bots.messengers.vk.errors import ALIKE_PAUSE
from bots.messengers.vk.events import read_event
from engine.times import DAY

log = logging.getLogger(__name__)

MAX_SNACKBAR = 90
_NAMES_AT_ONCE = 100
# A key costs a call, so a failing poll keeps it. But the poll's host may have moved by now.
KEY_PATIENCE = 1800
_KEYS_IN_A_ROW = 3


class Vk:
    name = "vk"
    traits = Traits(
        title="VK",
        max_buttons=10,
        max_in_row=5,
        max_caption=4096,
        start_button=False,
        silent_messages=False,
        cheap_pictures=False,
        pictures_stay=False,
        shared_group_ids=False,
        private_link="https://vk.me/{bot}?ref={payload}",
        # The community's page has the "Add to chat" button.
        add_link="https://vk.ru/{bot}",
        group_command="/{command}",
        deletes_for=DAY,
        calls_are_counted=True,
        edits_for=2 * DAY,  # it is said to be one
    )

    def __init__(self, config: VkConfig) -> None:
        self.rates = Rates(
            config.requests_per_second,
            config.chat_messages_per_second,
            config.group_messages_per_minute / 60,
        )
        self.community = 0
        self.frames = launch.FRAMES if config.app_id else ()
        self._app_id, self._app_secret = config.app_id, config.app_secret.get_secret_value()
        self._http = AiohttpClient(timeout=ClientTimeout(total=REQUEST_SECONDS))
        self._api = PacedApi(config, self._http)
        self._polling = BotPolling(self._api, wait=POLL_SECONDS)
        self._server: dict[str, Any] | None = None
        self._key_asked_at, self._keys_refused = 0.0, 0

    def take_calls(self) -> int:
        calls, self._api.calls = self._api.calls, 0
        return calls

    def launched(self, data: str) -> Launch | None:
        return launch.read_launch(data, self._app_id, self._app_secret) if self.frames else None

    async def call(self, method: str, **fields: Any) -> Any:
        return (await self._api.request(method, fields))["response"]

    async def connect(self) -> BotIdentity:
        with sorted_errors():
            try:
                community = (await self.call("groups.getById"))["groups"][0]
            except MessengerError as error:
                # Without an id, this call works only for a community's own token.
                if error.kind is ErrorKind.REJECTED:
                    cure = "vk.token is not a community's token: make one under Manage → API usage"
                    raise MessengerError(ErrorKind.BAD_TOKEN, cure) from None
                raise
            self.community = community["id"]
            name = community.get("screen_name") or f"club{self.community}"
            # A link: were an `open_app` button refused, the whole screen would be.
            link = f"https://vk.ru/app{self._app_id}#{{code}}" if self.frames else ""
            return BotIdentity(str(self.community), str(name), MiniApp(link=link))

    async def poll(self, cursor: str | None, wait: bool) -> Batch:
        # Not `listen()`, which hides errors and retries for ever.
        with sorted_errors():
            latest = None
            if self._server is None or cursor is None:
                self._server = await self._long_poll_server()
                self._key_asked_at, latest = time.monotonic(), str(self._server["ts"])
                if cursor is None or (cursor == latest and not wait):
                    return Batch([], latest, more=False)
            answer = await self._ask_poll_host(cursor, wait)
            if failed := answer.get("failed"):
                if failed != 2:
                    log.warning("VK no longer has the events since the last one that was read")
                resume = str(answer["ts"]) if failed == 1 else cursor if failed == 2 else None
                return Batch([], resume, more=True)
            inputs = [found for event in answer["updates"] if (found := self._read(event))]
            reached = str(answer["ts"])
            return Batch(inputs, reached, more=bool(answer["updates"]) and reached != latest)

    async def peek(self, cursor: str | None) -> Batch:
        return await self.poll(cursor, wait=True)  # only a stored cursor skips anything

    async def names(self, accounts: list[str]) -> dict[str, str]:
        with sorted_errors():
            users = await self.call("users.get", user_ids=accounts[:_NAMES_AT_ONCE])
            return {str(user["id"]): str(user["first_name"]) for user in users}

    async def send(self, address: str, post: Post) -> str:
        attachment = await self._attachment(address, post)
        # 0 would switch off VK's check for repeats.
        random_id = (post.nonce or secrets.randbits(31)) % (2**31 - 1) + 1
        with sorted_errors():
            # Only with `peer_ids` does a group chat return the message's number.
            (sent,) = await self.call(
                "messages.send",
                peer_ids=address,
                random_id=random_id,
                attachment=attachment,
                **encode.fields(post),
            )
            return str(sent["conversation_message_id"])

    async def edit(self, address: str, message: str, post: Post) -> None:
        attachment = await self._attachment(address, post)
        try:
            await self.call(
                "messages.edit",
                peer_id=address,
                cmid=message,
                attachment=attachment,
                **encode.fields(post),
            )
        except MessengerError as error:
            # Edits have a limit of their own, and "access denied" may mean a deleted message.
            if error.wait == ALIKE_PAUSE or error.kind is ErrorKind.SETUP:
                raise MessengerError(ErrorKind.CANNOT_EDIT, str(error)) from None
            raise

    async def delete(self, address: str, message: str) -> None:
        await self.call("messages.delete", peer_id=address, cmids=message, delete_for_all=True)

    async def blank(self, address: str, message: str, text: str) -> None:
        await self.edit(address, message, Post(compose([[text]])))

    async def answer(self, press: Pressed, text: str, url: str) -> None:
        action = None
        if url:
            action = {"type": "open_link", "link": url}
        elif text:
            action = {"type": "show_snackbar", "text": text[:MAX_SNACKBAR]}
        await self.call(
            "messages.sendMessageEventAnswer",
            event_id=press.ticket,
            user_id=press.sender.account,
            peer_id=press.place.address,
            event_data=encode.as_json(action) if action else None,
        )

    async def close(self) -> None:
        await self._http.close()

    def _read(self, event: Any) -> Input | None:
        try:
            return read_event(event, self.community)
        except Exception:  # any field may be missing, or of any type or size
            log.warning("Skipped a VK event that cannot be read")
            return None

    async def _ask_poll_host(self, cursor: str, wait: bool) -> dict[str, Any]:
        assert self._server is not None
        self._polling.wait = POLL_SECONDS if wait else 1
        try:
            answer = await self._polling.get_event({**self._server, "ts": cursor})
        except Exception:
            if time.monotonic() - self._key_asked_at > KEY_PATIENCE:
                self._server = None
            raise
        if answer.get("failed") in (2, 3):
            self._server, self._keys_refused = None, self._keys_refused + 1
        else:
            self._keys_refused = 0
        if self._keys_refused > _KEYS_IN_A_ROW:
            # Or each new key would be asked for at once, and spend the month's calls.
            raise MessengerError(
                ErrorKind.SETUP, "VK's Long Poll refuses every key that VK gives for it"
            )
        return answer

    async def _long_poll_server(self) -> dict[str, Any]:
        try:
            return dict(await self.call("groups.getLongPollServer", group_id=self.community))
        except MessengerError as error:
            if error.kind is ErrorKind.REJECTED:
                cure = "the community's Long Poll is off: run `cardclub doctor --fix`"
                raise MessengerError(ErrorKind.SETUP, cure) from None
            raise

    async def _attachment(self, address: str, post: Post) -> str | None:
        try:
            with sorted_errors():
                if post.picture:
                    photos = PhotoMessageUploader(self._api, "cards.png")
                    return await photos.upload(post.picture, peer_id=int(address))
                if post.screen.file:
                    name, content = post.screen.file
                    documents = DocMessagesUploader(self._api)
                    return await documents.upload(content, peer_id=int(address), title=name)
                return None
        except MessengerError as error:
            if error.kind in (ErrorKind.CLOSED, ErrorKind.BAD_TOKEN):
                raise
            raise MessengerError(ErrorKind.NO_UPLOAD, str(error)) from None
