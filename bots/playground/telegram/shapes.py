"""Accounts, chats and messages as the Bot API writes them."""

import re
from zlib import crc32

from bots.playground.chats import Account, Button, Chat, Entity, Message
from bots.playground.params import Json, picture_size

USERNAME = "cardclub_bot"
BOT: Json = {"id": 7000000001, "is_bot": True, "first_name": "Card Club", "username": USERNAME}
ANONYMOUS_ADMIN: Json = {
    "id": 1087968824,
    "is_bot": True,
    "first_name": "Group",
    "username": "GroupAnonymousBot",
}
SUPERGROUPS = -(10**12)  # their ids lie below this
COMMAND = re.compile(r"/[A-Za-z0-9_]{1,64}(@\w+)?(?!\w)")


def user(account: Account | None) -> Json:
    if account is None:
        return BOT
    return {
        "id": account.id,
        "is_bot": False,
        "first_name": account.name,
        "language_code": account.language,
    }


def chat(source: Chat, forum: bool) -> Json:
    if not source.is_group:
        return {"id": source.id, "type": "private", "first_name": source.title}
    kind = "supergroup" if source.id < SUPERGROUPS else "group"
    return _present(id=source.id, type=kind, title=source.title, is_forum=forum or None)


def message(source: Message, where: Json, quoted: bool = False) -> Json:
    shape: Json = {
        "message_id": source.id,
        "from": user(source.sender),
        "chat": where,
        "date": int(source.date),
    }
    shape |= _body(source)
    if source.buttons:
        rows = [[_button(button) for button in row] for row in source.buttons]
        shape["reply_markup"] = {"inline_keyboard": rows}
    if source.thread:
        shape |= {"message_thread_id": source.thread, "is_topic_message": True}
    elif source.reply_to and where["type"] == "supergroup":
        # A chain of replies has a thread id too, which is no topic to post to.
        shape["message_thread_id"] = source.reply_to.id
    if source.reply_to and not quoted:
        shape["reply_to_message"] = message(source.reply_to, where, quoted=True)
    return shape


def file_id(data: bytes) -> str:
    return f"file-{len(data)}-{crc32(data):08x}"


def _body(source: Message) -> Json:
    entities = [_entity(entity) for entity in source.entities]
    if source.sender and (command := COMMAND.match(source.text)):
        entities = [{"type": "bot_command", "offset": 0, "length": command.end()}]
    if source.picture is not None:
        width, height = picture_size(source.picture)
        media: Json = {"photo": [_file(source.picture) | {"width": width, "height": height}]}
    elif source.file:
        media = {"document": _file(source.file[1]) | {"file_name": source.file[0]}}
    else:
        return _present(text=source.text, entities=entities or None)
    return media | _present(caption=source.text or None, caption_entities=entities or None)


def _file(data: bytes) -> Json:
    name = file_id(data)
    return {"file_id": name, "file_unique_id": name, "file_size": len(data)}


def _entity(entity: Entity) -> Json:
    shape = _present(**vars(entity))
    if entity.user:
        shape["user"] = {"id": entity.user, "is_bot": False, "first_name": "User"}
    return shape


def _button(button: Button) -> Json:
    if button.is_app:
        return {"text": button.label, "web_app": {"url": button.url}}
    return _present(
        text=button.label, callback_data=button.data, url=button.url, style=button.style
    )


def _present(**fields: object) -> Json:
    return {name: value for name, value in fields.items() if value is not None}
