"""Telegram's updates, as the club's inputs."""

import re
from typing import Any

from aiogram import types
from aiogram.enums import ContentType
from aiogram.utils.web_app import WebAppUser

from bots.messengers.mentions import take_mention_out
from bots.messengers.protocol import Access, Input, Place, Pressed, Relocated, Said, Sender

KINDS = ["message", "callback_query", "my_chat_member"]
_PLACE = ("message_id", "date", "chat", "is_topic_message", "message_thread_id")
# What a person can write. Every other message is Telegram's own note: of a pin, a new topic…
_WRITTEN = {
    *(ContentType.TEXT, ContentType.PHOTO, ContentType.STICKER, ContentType.ANIMATION),
    *(ContentType.VOICE, ContentType.AUDIO, ContentType.VIDEO, ContentType.VIDEO_NOTE),
    *(ContentType.DOCUMENT, ContentType.CONTACT, ContentType.LOCATION, ContentType.VENUE),
    *(ContentType.POLL, ContentType.DICE, ContentType.STORY),
}
# Every bot's name ends so.
_FOR_A_BOT = re.compile(r"/\w+@|@\w+|/.*\s@\w+bot\b", re.IGNORECASE)


def trimmed(raw: dict[str, Any]) -> dict[str, Any]:
    """A press brings our whole screen back with it, and parsing that is most of its cost."""
    if message := raw.get("callback_query", {}).get("message"):
        raw["callback_query"]["message"] = {key: message[key] for key in _PLACE if key in message}
    return raw


def read_update(update: types.Update, bot: str) -> Input | None:
    """None for whatever is not the club's business."""
    key = str(update.update_id)
    if update.message:
        return _message(key, update.message, bot)
    if (press := update.callback_query) and press.message:
        message = press.message
        return Pressed(
            key,
            _place(message),
            sender_of(press.from_user),
            press.data or "",
            str(message.message_id),
            press.id,
        )
    if (change := update.my_chat_member) and change.chat.type != "channel":
        was, allowed = _is_in(change.old_chat_member), _is_in(change.new_chat_member)
        place = Place(str(change.chat.id), change.chat.type != "private")
        # A promotion to admin is no arrival.
        if was and allowed:
            return None
        by = str(change.from_user.id) if place.is_group else ""
        return Access(key, place, allowed, change.chat.type == "supergroup", by)
    return None


def _message(key: str, message: types.Message, bot: str) -> Input | None:
    place = _place(message)
    if message.migrate_to_chat_id:
        return Relocated(key, place, str(message.migrate_to_chat_id))
    if message.migrate_from_chat_id:
        return Relocated(key, Place(str(message.migrate_from_chat_id), True), place.address)
    if message.write_access_allowed:
        return Access(key, place, allowed=True)
    if message.content_type not in _WRITTEN:
        return None
    whole = (message.text or "").strip()
    text, to_bot, names_bot = take_mention_out(whole, rf"@{re.escape(bot)}\b")
    if not names_bot and not message.forward_origin and _FOR_A_BOT.match(text):
        return None
    if place.is_group and not whole:
        return None
    user = None if message.sender_chat else message.from_user
    replied = message.reply_to_message
    # In a topic, every message is a reply to the topic's own first one.
    replied = None if replied and replied.forum_topic_created else replied
    return Said(
        key,
        place,
        sender_of(user) if user else None,
        "" if message.forward_origin else text,
        message.date.timestamp(),
        str(replied.message_id) if replied else None,
        to_bot=to_bot or not place.is_group,
        forwarded=text if message.forward_origin else None,
        names_bot=names_bot,
    )


def _place(message: types.Message | types.InaccessibleMessage) -> Place:
    in_topic = isinstance(message, types.Message) and message.is_topic_message
    thread = message.message_thread_id if isinstance(message, types.Message) and in_topic else None
    chat = message.chat
    return Place(str(chat.id), chat.type != "private", thread, chat.title or "")


def sender_of(user: types.User | WebAppUser) -> Sender:
    language = user.language_code.lower().partition("-")[0] if user.language_code else None
    return Sender(str(user.id), user.first_name, language)


def _is_in(member: types.ChatMember) -> bool:
    if isinstance(member, types.ChatMemberRestricted):
        return member.is_member
    return not isinstance(member, types.ChatMemberLeft | types.ChatMemberBanned)
