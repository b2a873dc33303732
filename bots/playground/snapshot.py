"""Chats as the page draws them."""

from bots.playground.chats import Chat, Message
from bots.playground.params import Json, picture_size

SHOWN_MESSAGES = 150


def describe_chat(chat: Chat, messenger: str) -> Json:
    return {
        "id": chat.id,
        "messenger": messenger,
        "title": chat.title,
        "isGroup": chat.is_group,
        "opened": chat.opened,
        "members": [{"id": member.id, "name": member.name} for member in chat.members],
        "messages": [_message(message) for message in chat.messages[-SHOWN_MESSAGES:]],
    }


def _message(message: Message) -> Json:
    # The edit count makes a replaced picture a new address.
    address = f"/chats/{message.chat.id}/{message.id}/%s?edit={message.edits}"
    shape = _quote(message) | {
        "entities": [vars(entity) for entity in message.entities],
        "buttons": [[vars(button) for button in row] for row in message.buttons],
        "silent": message.silent,
        "date": message.date,
        "edits": message.edits,
    }
    if message.reply_to:
        shape["replyTo"] = _quote(message.reply_to)
    if message.picture:
        width, height = picture_size(message.picture)
        shape["picture"] = {"url": address % "picture", "width": width, "height": height}
    if message.file:
        name, data = message.file
        shape["file"] = {"url": address % "file", "name": name, "size": len(data)}
    return shape


def _quote(message: Message) -> Json:
    sender = message.sender and {"id": message.sender.id, "name": message.sender.name}
    return {"id": message.id, "sender": sender, "text": message.text}
