"""The playground's chats, as they are kept from one run to the next."""

from typing import Any

from pydantic import BaseModel, ConfigDict

from bots.playground.chats import Button, Chat, Entity, Message
from bots.playground.snapshot import SHOWN_MESSAGES


class _Kept(BaseModel):
    model_config = ConfigDict(ser_json_bytes="base64", val_json_bytes="base64")


class KeptMessage(_Kept):
    id: int
    sender: int | None
    reply_to: int | None
    text: str
    entities: list[Entity]
    buttons: list[list[Button]]
    picture: bytes | None
    file: tuple[str, bytes] | None
    silent: bool
    date: float
    edits: int


class KeptChat(_Kept):
    opened: bool
    messages: list[KeptMessage]


class Kept(_Kept):
    epoch: str  # changes when the playground starts afresh
    skipped: float
    vk_ts: int
    chats: dict[int, KeptChat]


def keep(chat: Chat) -> KeptChat:
    return KeptChat(opened=chat.opened, messages=list(map(_keep, chat.messages[-SHOWN_MESSAGES:])))


def put_back(chat: Chat, kept: KeptChat) -> None:
    members = {member.id: member for member in chat.members}
    chat.opened = kept.opened
    for old in kept.messages:
        sender = None if old.sender is None else members.get(old.sender)
        reply_to = None if old.reply_to is None else chat.find(old.reply_to)
        fields: dict[str, Any] = dict(old) | {"sender": sender, "reply_to": reply_to}
        chat.messages.append(Message(chat=chat, **fields))
        chat.last_id = max(chat.last_id, old.id)


def _keep(message: Message) -> KeptMessage:
    ids = {
        "sender": message.sender and message.sender.id,
        "reply_to": message.reply_to and message.reply_to.id,
    }
    return KeptMessage.model_validate(vars(message) | ids)
