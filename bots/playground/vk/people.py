"""What people do on VK, and the events that it causes."""

import json
import re
import secrets
import time
from collections.abc import Callable
from contextlib import suppress
from typing import Any
from urllib.parse import parse_qs

from bots.playground.chats import Account, Button, Chat, Message, Press
from bots.playground.params import Json
from bots.playground.standin import StandIn
from bots.playground.vk.errors import ERRORS
from bots.playground.vk.longpoll import LongPoll
from bots.playground.vk.mini_app import launch_params

GROUP_ID = 230000001
SCREEN_NAME = "cardclub"
CHATS = 2_000_000_000  # group chats' peer ids lie above this
MENTION = f"[club{GROUP_ID}|@{SCREEN_NAME}]"
BOT_LINK = re.compile(rf"(?:https?://)?vk\.me/(?:{SCREEN_NAME}|club{GROUP_ID})/?(?:\?(.*))?")
TYPED_MENTION = re.compile(rf"(?<![\w|])@{SCREEN_NAME}\b")
LANGUAGE_IDS = {"ru": 0, "uk": 1, "be": 2, "en": 3, "es": 4, "fi": 5, "de": 6}


def message_id(message: Message) -> int:
    """The id that is not the cmid. In a group chat a community is not told it."""
    return 0 if message.chat.is_group else message.id + 1_000_000


class VkPeople(StandIn):
    name = "vk"
    token = "vk1.a.stand-in-token-that-opens-nothing"
    group_id = GROUP_ID
    app_id = 51_000_001
    app_secret = "stand-in-key-that-opens-nothing"
    errors = ERRORS
    first_account_id = 810_000_001

    def __init__(self, now: Callable[[], float] = time.time, flood_control: bool = True) -> None:
        super().__init__(now, flood_control)
        self.rights = {"messages", "manage", "photos", "docs"}
        self.settings = dict.fromkeys(
            ("messages", "bots_capabilities", "bots_add_to_chat", "bots_start_button"), True
        )
        self.long_poll = LongPoll()
        self._presses: dict[tuple[str, int, int], Press] = {}  # by event, person and chat
        self._refs: dict[Account, str] = {}
        self._old_apps: set[Account] = set()
        self._groups_made = 0

    def person(self, name: str, language: str = "ru", callback_buttons: bool = True) -> Account:
        account = super().person(name, language)
        if not callback_buttons:
            self._old_apps.add(account)
        return account

    def link(self, payload: str) -> str:
        return f"https://vk.me/{SCREEN_NAME}?ref={payload}"

    def link_payload(self, url: str) -> str | None:
        link = BOT_LINK.fullmatch(url)
        return parse_qs(link[1]).get("ref", [""])[0] if link else None

    def launch(self, account: Account, button: Button, is_dark: bool = False) -> str | None:
        link, sign, fragment = (button.url or "").partition("#")
        if link != f"https://vk.ru/app{self.app_id}" or not self.app_url:
            return None
        query = launch_params(self.app_id, self.app_secret, account, self.now())
        return f"{self.app_url}?{query}{sign}{fragment}"

    def allow_messages(self, account: Account) -> None:
        if not (chat := self.private(account)).opened or chat.blocked:
            self.unblock(account)

    def unread(self) -> int:
        return self.long_poll.unread()

    def inject(self, raw_update: Any) -> None:
        if isinstance(raw_update, dict):
            raw_update = {"event_id": secrets.token_hex(20), **raw_update}
        self.long_poll.history.append(raw_update)
        self._wake_polls()

    def repeat_last_update(self) -> None:
        self.inject(self.long_poll.history[-1])

    def expire(self, failed: int) -> None:
        """Make the long poll answer `failed`: 1 loses unread events, 2 the key, 3 both."""
        self.long_poll.expire(failed)
        self._wake_polls()

    def press_start(self, account: Account) -> Message:
        """Press the Start button of a new dialog."""
        message = self._write(account, "Начать" if account.language == "ru" else "Start")
        self._tell_message(message, account, '{"command":"start"}')
        return message

    def forward(self, account: Account, message: Message, chat: Chat | None = None) -> None:
        shape = _message(self._write(account, "", chat))
        self._tell_new(shape | {"fwd_messages": [_message(message)]}, account)

    def pin(self, account: Account, message: Message) -> None:
        self._tell_action(message.chat, account, "chat_pin_message", account.id)

    def _new_group_id(self, forum: bool) -> int:
        if forum:
            raise ValueError("VK chats have no topics")
        self._groups_made += 1
        return CHATS + self._groups_made

    def _arrive(self, account: Account, payload: str) -> None:
        self._refs[account] = payload

    def _tell_message(self, message: Message, sender: Account, payload: str | None = None) -> None:
        chat, shape = message.chat, _message(message)
        shape["text"] = text = TYPED_MENTION.sub(MENTION, message.text)
        if chat.is_group:
            to_bot = message.reply_to is not None and message.reply_to.sender is None
            addressed = to_bot or text.startswith("/") or f"[club{GROUP_ID}|" in text
            if chat.blocked or not chat.opened or not addressed:
                return
        elif ref := self._refs.pop(sender, None):
            shape["ref"] = ref
        if message.reply_to:
            shape["reply_message"] = _message(message.reply_to)
        if payload is not None:
            shape["payload"] = payload
        self._tell_new(shape, sender)

    def _tell_press(self, account: Account, message: Message, button: Button) -> Press:
        chat = message.chat
        if button.sends_text or account in self._old_apps:
            text = f"{MENTION} {button.label}" if chat.is_group else button.label
            wrapped = json.dumps({"command": "not_supported_button", "payload": button.data})
            payload = button.data if button.sends_text else wrapped
            self._tell_message(self._write(account, text, chat), account, payload)
            return Press(answered=True, date=self.now())
        event_id = secrets.token_hex(6)
        press = self._presses[event_id, account.id, chat.id] = Press(date=self.now())
        event: Json = {
            "user_id": account.id,
            "peer_id": chat.id,
            "event_id": event_id,
            "conversation_message_id": message.id,
        }
        if button.data is not None:
            event["payload"] = button.data
            with suppress(ValueError):  # a forged payload need not be JSON
                event["payload"] = json.loads(button.data)
        self._tell("message_event", event)
        return press

    def _tell_access(self, chat: Chat) -> None:
        if chat.is_group:
            # A community hears nothing of its own removal.
            if not chat.blocked:
                self._tell_action(chat, chat.members[0], "chat_invite_user", -GROUP_ID)
        elif chat.blocked:
            self._tell("message_deny", {"user_id": chat.id})
        else:
            self._tell("message_allow", {"user_id": chat.id, "key": ""})

    def _tell_leaving(self, account: Account, chat: Chat) -> None:
        self._tell_action(chat, account, "chat_kick_user", account.id)

    def _tell_action(self, chat: Chat, actor: Account, kind: str, member: int) -> None:
        shape = _message(Message(chat.next_id(), chat, actor, "", date=self.now()))
        self._tell_new(shape | {"action": {"type": kind, "member_id": member}}, actor)

    def _tell_new(self, message: Json, sender: Account) -> None:
        actions = ["text", "vkpay", "open_app", "location", "open_link"]
        client = {
            "button_actions": actions if sender in self._old_apps else [*actions, "callback"],
            "keyboard": True,
            "inline_keyboard": True,
            "carousel": True,
            "lang_id": LANGUAGE_IDS.get(sender.language, 100),
        }
        self._tell("message_new", {"message": message, "client_info": client})

    def _tell(self, kind: str, body: Json) -> None:
        poll = self.long_poll
        if poll.enabled and kind in poll.events:
            self.inject({"group_id": GROUP_ID, "type": kind, "v": poll.api_version, "object": body})


def _message(message: Message) -> Json:
    return {
        "id": message_id(message),
        "conversation_message_id": message.id,
        "peer_id": message.chat.id,
        "from_id": message.sender.id if message.sender else -GROUP_ID,
        "date": int(message.date),
        "text": message.text,
        "out": int(message.sender is None),
        "version": message.id,
        "random_id": 0,
        "attachments": [],
        "fwd_messages": [],
    }
