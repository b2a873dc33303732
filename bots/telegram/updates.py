"""Telegram's updates, as the club's inputs."""

from typing import Any

from aiogram import types

from bots.messenger import Access, Input, Place, Pressed, Relocated, Said, Sender

KINDS = ["message", "callback_query", "my_chat_member"]
_PLACE = ("message_id", "date", "chat", "is_topic_message", "message_thread_id")


def trimmed(raw: dict[str, Any]) -> dict[str, Any]:
    """A press brings our whole screen back with it, and parsing that is most of its cost."""
    if message := raw.get("callback_query", {}).get("message"):
        raw["callback_query"]["message"] = {key: message[key] for key in _PLACE if key in message}
    return raw


def read_update(update: types.Update, bot: str, now: float) -> Input | None:
    """None for whatever is not the club's business."""
    key = str(update.update_id)
    if update.message:
        return _message(key, update.message, bot, now)
    if (press := update.callback_query) and press.message:
        message = press.message
        return Pressed(
            key,
            _place(message),
            _sender(press.from_user),
            press.data or "",
            str(message.message_id),
            press.id,
        )
    if (change := update.my_chat_member) and change.chat.type != "channel":
        was, allowed = _is_in(change.old_chat_member), _is_in(change.new_chat_member)
        place = Place(str(change.chat.id), change.chat.type != "private")
        # A promotion to admin is no arrival.
        return None if was and allowed else Access(key, place, allowed)
    return None


def _message(key: str, message: types.Message, bot: str, now: float) -> Input | None:
    place = _place(message)
    if message.migrate_to_chat_id:
        return Relocated(key, place, str(message.migrate_to_chat_id))
    if message.migrate_from_chat_id:
        return Relocated(key, Place(str(message.migrate_from_chat_id), True), place.address)
    text, to_bot = (message.text or "").strip(), not place.is_group
    first = text.split(maxsplit=1)[0] if text else ""
    command, at, addressee = first.partition("@")
    if at and (command.startswith("/") or not command):
        if addressee.rstrip(",:").lower() != bot.lower():
            return None
        text, to_bot = command + text.removeprefix(first), True
    if place.is_group and not text:
        return None
    user = None if message.sender_chat else message.from_user
    replied = message.reply_to_message
    return Said(
        key,
        place,
        _sender(user) if user else None,
        text,
        # Dates are whole seconds.
        min(message.date.timestamp() + 1, now),
        str(replied.message_id) if replied else None,
        to_bot=to_bot,
    )


def _place(message: types.Message | types.InaccessibleMessage) -> Place:
    in_topic = isinstance(message, types.Message) and message.is_topic_message
    thread = message.message_thread_id if isinstance(message, types.Message) and in_topic else None
    return Place(str(message.chat.id), message.chat.type != "private", thread)


def _sender(user: types.User) -> Sender:
    language = user.language_code.lower().partition("-")[0] if user.language_code else None
    return Sender(str(user.id), user.first_name, language)


def _is_in(member: types.ChatMember) -> bool:
    if isinstance(member, types.ChatMemberRestricted):
        return member.is_member
    return not isinstance(member, types.ChatMemberLeft | types.ChatMemberBanned)
