"""What people see in a messenger, the same for Telegram and VK: chats, messages and buttons."""

from __future__ import annotations

import time
from bisect import bisect_left
from dataclasses import dataclass, field
from typing import NamedTuple


@dataclass(frozen=True)
class Account:
    id: int
    name: str
    language: str


@dataclass(frozen=True)
class Button:
    label: str
    data: str | None = None  # on VK, the payload's JSON
    url: str | None = None
    style: str | None = None  # primary, success or danger; VK's colours go by these names too
    sends_text: bool = False  # VK's text button
    is_app: bool = False  # Telegram's web_app button


@dataclass(frozen=True)
class Entity:
    """A formatted stretch of text, named as Telegram names it and measured in UTF-16 units."""

    type: str
    offset: int
    length: int
    url: str | None = None
    user: int | None = None
    unix_time: int | None = None
    date_time_format: str | None = None


class Content(NamedTuple):
    """The part of a message that an edit replaces."""

    text: str
    entities: list[Entity]
    buttons: list[list[Button]]
    picture: bytes | None = None
    file: tuple[str, bytes] | None = None


@dataclass(eq=False)
class Message:
    id: int  # on VK, the conversation_message_id
    chat: Chat = field(repr=False)
    sender: Account | None  # None is the bot
    text: str
    entities: list[Entity] = field(default_factory=list, repr=False)
    buttons: list[list[Button]] = field(default_factory=list)
    picture: bytes | None = field(default=None, repr=False)
    file: tuple[str, bytes] | None = field(default=None, repr=False)
    silent: bool = False
    thread: int | None = None
    reply_to: Message | None = field(default=None, repr=False)
    date: float = 0
    edits: int = 0
    deleted: bool = False
    mentions: tuple[Account, ...] = ()  # whom its markup names
    calls: tuple[Account, ...] = ()  # those of them who were notified

    @property
    def content(self) -> Content:
        return Content(self.text, self.entities, self.buttons, self.picture, self.file)


@dataclass(frozen=True)
class Version:
    """One of the bot's messages as it was just after a send or an edit."""

    id: int
    text: str
    entities: tuple[Entity, ...]
    buttons: tuple[tuple[Button, ...], ...]
    picture: bytes | None = field(repr=False)
    file: tuple[str, bytes] | None = field(repr=False)
    silent: bool
    thread: int | None
    edited: bool  # else sent
    at: float  # time.monotonic()


@dataclass(eq=False)
class Chat:
    id: int
    title: str
    is_group: bool
    members: list[Account]
    messages: list[Message] = field(default_factory=list, repr=False)
    history: list[Version] = field(default_factory=list, repr=False)
    opened: bool = False  # the person has written first, or the bot was added
    blocked: bool = False  # the person has blocked the bot, or the bot was removed
    last_id: int = 0

    def find(self, message_id: int) -> Message | None:
        index = self._index(message_id)
        found = self.messages[index : index + 1]
        return found[0] if found and found[0].id == message_id else None

    def next_id(self) -> int:
        self.last_id += 1
        return self.last_id

    def add(self, message: Message) -> None:
        self.messages.append(message)
        if message.sender is None:
            self._remember(message)

    def edit(self, message: Message, content: Content) -> None:
        message.text, message.entities, message.buttons, message.picture, message.file = content
        message.edits += 1
        self._remember(message)

    def remove(self, message: Message) -> None:
        if not message.deleted:
            message.deleted = True
            del self.messages[self._index(message.id)]

    def _index(self, message_id: int) -> int:
        return bisect_left(self.messages, message_id, key=lambda message: message.id)

    def _remember(self, message: Message) -> None:
        self.history.append(
            Version(
                message.id,
                message.text,
                tuple(message.entities),
                tuple(map(tuple, message.buttons)),
                message.picture,
                message.file,
                message.silent,
                message.thread,
                edited=message.edits > 0,
                at=time.monotonic(),
            )
        )


@dataclass(eq=False)
class Press:
    """A press of a button. It is filled in when the bot answers."""

    answered: bool = False
    text: str = ""
    url: str | None = None
    alert: bool = False  # Telegram's dialog, in place of a passing notice
    date: float = 0
