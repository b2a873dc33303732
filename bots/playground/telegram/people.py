"""What people do on Telegram, and the updates that it causes."""

import re
import secrets
import time
from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from typing import Any
from urllib.parse import parse_qs

from bots.playground.chats import Account, Button, Chat, Message, Press
from bots.playground.params import Json
from bots.playground.standin import StandIn
from bots.playground.telegram import mini_app, shapes
from bots.playground.telegram.errors import ERRORS
from bots.playground.telegram.updates import Updates

BOT_LINK = re.compile(rf"(?:https?://)?t\.me/{shapes.USERNAME}/?(?:\?(.*))?", re.IGNORECASE)
START_PAYLOAD = re.compile("[A-Za-z0-9_-]{1,64}")


class TelegramPeople(StandIn):
    name = "telegram"
    token = f"{shapes.BOT['id']}:stand-in-token-that-opens-nothing"
    username = shapes.USERNAME
    errors = ERRORS
    first_account_id = 5_100_000_001  # past 32 bits, as real ones are

    def __init__(self, now: Callable[[], float] = time.time, flood_control: bool = True) -> None:
        super().__init__(now, flood_control)
        self.webhook = ""
        self.may_join_groups = True
        self.apps_need_https = True  # Telegram's test servers take plain HTTP
        self.commands: dict[tuple[str, str], list[Json]] = {}  # by scope and language
        self._updates = Updates(now)
        self._allowed_updates: list[str] = []
        self._presses: dict[str, Press] = {}
        self._groups_made = 0
        # For each forum, whether each topic is open. General is None.
        self._topics: dict[int, dict[int | None, bool]] = {}
        self._upgraded: dict[int, Chat] = {}  # by the id it had
        self._before_upgrade: dict[Message, Json] = {}
        self._other_bot_was_last: set[Chat] = set()

    def link_payload(self, url: str) -> str | None:
        link = BOT_LINK.fullmatch(url)
        query = parse_qs(link[1], keep_blank_values=True) if link else {}
        if not link or query.keys() & {"startgroup", "startapp"}:
            return None
        payload = query.get("start", [""])[0]
        return payload if START_PAYLOAD.fullmatch(payload) else ""

    def launch(self, account: Account, button: Button, is_dark: bool = False) -> str | None:
        link = BOT_LINK.fullmatch(button.url or "")
        start = parse_qs(link[1]).get("startapp") if link and self.app_url else None
        if not (start or button.is_app):
            return None
        more = {"start_param": start[0]} if start else {}
        data = mini_app.init_data(self.token, account, self.now(), **more)
        page = f"{self.app_url}?tgWebAppStartParam={start[0]}" if start else button.url
        return f"{page}#{mini_app.fragment(data, is_dark)}"

    def allow_messages(self, account: Account) -> None:
        chat = self.private(account)
        if not chat.opened or chat.blocked:
            chat.opened, chat.blocked = True, False
            self._tell_service(chat, account, write_access_allowed={"from_request": True})
            self._touch()

    def unread(self) -> int:
        return self._updates.unread()

    def inject(self, raw_update: Any) -> None:
        self._updates.add(raw_update)
        self._wake_polls()

    def repeat_last_update(self) -> None:
        self._updates.repeat_last()
        self._wake_polls()

    def say_anonymously(self, account: Account, text: str, chat: Chat) -> Message:
        """Write as an anonymous admin, in the group's name."""
        message = self._write(account, text, chat)
        if self._hears(message):
            disguise = {"from": shapes.ANONYMOUS_ADMIN, "sender_chat": self._chat(chat)}
            self._tell("message", self._message(message) | disguise)
        return message

    def forward(self, account: Account, message: Message, chat: Chat | None = None) -> None:
        copy = self._write(account, message.text, chat)
        origin: Json = {"type": "user", "date": int(message.date)}
        origin["sender_user"] = shapes.user(message.sender)
        if self._hears(copy):
            self._tell("message", self._message(copy) | {"forward_origin": origin})

    def pin(self, account: Account, message: Message) -> None:
        self._tell_service(message.chat, account, pinned_message=self._message(message))

    def another_bot_posts(self, chat: Chat) -> None:
        """Bare commands go to that other bot until ours posts again."""
        self._other_bot_was_last.add(chat)

    def upgrade(self, chat: Chat, order: Sequence[str] = ("to", "from", "joined")) -> None:
        """Make a group a supergroup. Its old messages stay in sight, out of the bot's reach.

        The bot hears of it in the old chat, in the new one, and as its own joining, in any order.
        """
        old_id, admin = chat.id, chat.members[0]
        new_id = self._new_group_id(forum=False) + shapes.SUPERGROUPS
        self._before_upgrade |= dict.fromkeys(chat.messages, self._chat(chat))
        old = replace(chat)
        self._upgraded[old_id] = self.chats.pop(old_id)
        chat.id = new_id
        self.chats[new_id] = chat
        news = {
            "to": partial(self._tell_service, old, admin, migrate_to_chat_id=new_id),
            "from": partial(self._tell_service, chat, admin, migrate_from_chat_id=old_id),
            "joined": partial(self._tell_membership, chat),
        }
        for name in order:
            news[name]()

    def delete_topic(self, chat: Chat, thread: int) -> None:
        del self._topics[chat.id][thread]

    def close_topic(self, chat: Chat, thread: int | None) -> None:
        self._topics[chat.id][thread] = False
        topic = {"message_thread_id": thread, "is_topic_message": True} if thread else {}
        self._tell_service(chat, chat.members[0], forum_topic_closed={}, **topic)

    def _new_group_id(self, forum: bool) -> int:
        self._groups_made += 1
        chat_id = -4_000_000_000 - self._groups_made
        if forum:
            chat_id += shapes.SUPERGROUPS
            self._topics[chat_id] = {None: True}
        return chat_id

    def _arrive(self, account: Account, payload: str) -> None:
        self.say(account, f"/start {payload}".strip())

    def _tell_message(self, message: Message, sender: Account) -> None:
        if message.thread:
            # A topic exists from the first time someone writes in it.
            self._topics.setdefault(message.chat.id, {None: True}).setdefault(message.thread, True)
        if self._hears(message):
            self._tell("message", self._message(message))

    def _hears(self, message: Message) -> bool:
        """Privacy mode."""
        chat = message.chat
        if not chat.is_group:
            return True
        if chat.blocked or not chat.opened:
            return False
        if message.reply_to and message.reply_to.sender is None:
            return True
        if not message.text.startswith("/"):
            return False
        addressee = message.text.split()[0].partition("@")[2]
        if addressee:
            return addressee.lower() == shapes.USERNAME
        return chat not in self._other_bot_was_last

    def _tell_press(self, account: Account, message: Message, button: Button) -> Press:
        query_id = str(secrets.randbits(62))
        press = self._presses[query_id] = Press(date=self.now())
        if message.deleted or message in self._before_upgrade:
            where = self._before_upgrade.get(message) or self._chat(message.chat)
            shape = {"chat": where, "message_id": message.id, "date": 0}  # "inaccessible"
        else:
            shape = self._message(message)
        query = {"id": query_id, "from": shapes.user(account), "data": button.data}
        self._tell(
            "callback_query", query | {"message": shape, "chat_instance": str(message.chat.id)}
        )
        return press

    def _tell_membership(self, chat: Chat) -> None:
        member = {"user": shapes.BOT, "status": "member"}
        gone: Json = {"user": shapes.BOT, "status": "left"}
        if not chat.is_group:
            gone |= {"status": "kicked", "until_date": 0}
        old, new = (member, gone) if chat.blocked else (gone, member)
        actor = chat.members[0]
        change = {"chat": self._chat(chat), "from": shapes.user(actor), "date": int(self.now())}
        self._tell("my_chat_member", change | {"old_chat_member": old, "new_chat_member": new})

    def _tell_access(self, chat: Chat) -> None:
        self._tell_membership(chat)
        if chat.is_group and chat.blocked:
            self._tell_service(chat, chat.members[0], left_chat_member=shapes.BOT)
        elif chat.is_group:
            self._tell_service(chat, chat.members[0], new_chat_members=[shapes.BOT])

    def _tell_leaving(self, account: Account, chat: Chat) -> None:
        self._tell_service(chat, account, left_chat_member=shapes.user(account))

    def _tell_service(self, chat: Chat, actor: Account, **event: object) -> None:
        envelope = {"message_id": chat.next_id(), "date": int(self.now()), "chat": self._chat(chat)}
        self._tell("message", envelope | {"from": shapes.user(actor)} | event)

    def _tell(self, kind: str, body: Json) -> None:
        if not self._allowed_updates or kind in self._allowed_updates:
            self.inject({kind: body})

    def _chat(self, chat: Chat) -> Json:
        return shapes.chat(chat, forum=chat.id in self._topics)

    def _message(self, message: Message) -> Json:
        return shapes.message(message, self._chat(message.chat))
