"""The Bot API's methods that send, edit and delete messages."""

import math
import time
from collections import defaultdict
from collections.abc import Callable

from bots.playground.chats import Chat, Content, Message
from bots.playground.faults import CallRefused
from bots.playground.flood import Limit, OneASecond, Window, admit
from bots.playground.params import Json, Malformed, Params, picture_size, reading
from bots.playground.telegram import shapes
from bots.playground.telegram.content import read_caption, read_keyboard, read_text
from bots.playground.telegram.errors import ERRORS
from bots.playground.telegram.people import TelegramPeople

DELETABLE_FOR = 48 * 3600


class TelegramMessages(TelegramPeople):
    def __init__(self, now: Callable[[], float] = time.time, flood_control: bool = True) -> None:
        super().__init__(now, flood_control)
        self._files: dict[str, tuple[str, bytes]] = {}
        self._overall_limit = Window(30, 1)
        self._chat_limits: defaultdict[Chat, OneASecond] = defaultdict(lambda: OneASecond(burst=3))
        self._group_limits: defaultdict[Chat, Window] = defaultdict(lambda: Window(20, 60))

    def _send_message(self, params: Params) -> Json:
        return self._send(params, _text_content(params))

    def _send_photo(self, params: Params) -> Json:
        picture = self._picture(params, params.text("photo") or "attach://photo")
        return self._send(params, _caption_content(params)._replace(picture=picture))

    def _send_document(self, params: Params) -> Json:
        file = self._file(params, params.text("document") or "attach://document")
        return self._send(params, _caption_content(params)._replace(file=file))

    def _edit_text(self, params: Params) -> Json:
        message = self._editable(params)
        if message.picture or message.file:
            raise CallRefused(ERRORS["no_text_to_edit"])
        return self._edit(message, _text_content(params))

    def _edit_caption(self, params: Params) -> Json:
        message = self._editable(params)
        if not (message.picture or message.file):
            raise CallRefused(ERRORS["no_caption_to_edit"])
        content = _caption_content(params)._replace(picture=message.picture, file=message.file)
        return self._edit(message, content)

    def _edit_media(self, params: Params) -> Json:
        message, media = self._editable(params), params.json("media")
        with reading("media"):
            caption = read_caption(
                media.get("caption", ""), media.get("caption_entities"), media.get("parse_mode")
            )
            content = Content(*caption, read_keyboard(params.json("reply_markup")))
            if media["type"] == "photo":
                content = content._replace(picture=self._picture(params, media["media"]))
            else:
                content = content._replace(file=self._file(params, media["media"]))
        return self._edit(message, content)

    def _edit_keyboard(self, params: Params) -> Json:
        message = self._editable(params)
        buttons = read_keyboard(params.json("reply_markup"))
        return self._edit(message, message.content._replace(buttons=buttons))

    def _delete_message(self, params: Params) -> bool:
        message = self._reachable(params)
        if message is None:
            raise CallRefused(ERRORS["delete_not_found"])
        needs_admin = message.sender is not None and message.chat.is_group
        if needs_admin or self.now() - message.date > DELETABLE_FOR:
            raise CallRefused(ERRORS["cannot_delete"])
        message.chat.remove(message)
        return True

    def _send(self, params: Params, content: Content) -> Json:
        chat_id = params.number("chat_id")
        if chat_id in self._upgraded:
            raise CallRefused(ERRORS["migrated"], migrate_to_chat_id=self._upgraded[chat_id].id)
        chat = self._open_chat(chat_id)
        thread = params.number("message_thread_id", 0) or None
        self._check_topic(chat, thread)
        reply_to = _reply_target(chat, params)
        self._check_flood(chat)
        silent = params.flag("disable_notification")
        message = self._post(chat, None, content, reply_to, thread, silent)
        message.mentions = message.calls = tuple(
            self.accounts[entity.user]
            for entity in content.entities
            if entity.user and entity.user in self.accounts
        )
        self._other_bot_was_last.discard(chat)
        return self._message(message)

    def _edit(self, message: Message, content: Content) -> Json:
        self._check_topic(message.chat, message.thread)
        self._check_flood(message.chat)
        if content == message.content:
            raise CallRefused(ERRORS["not_modified"])
        message.chat.edit(message, content)
        return self._message(message) | {"edit_date": int(self.now())}

    def _open_chat(self, chat_id: int) -> Chat:
        chat = self.chats.get(chat_id)
        if chat is None:
            raise CallRefused(ERRORS["chat_not_found"])
        if chat.blocked and chat.is_group:
            raise CallRefused(ERRORS["not_a_member" if chat.id < shapes.SUPERGROUPS else "kicked"])
        if chat.blocked:
            raise CallRefused(ERRORS["blocked"])
        if not chat.opened:
            raise CallRefused(ERRORS["chat_not_found" if chat.is_group else "never_opened"])
        return chat

    def _reachable(self, params: Params) -> Message | None:
        chat_id = params.number("chat_id")
        if chat_id in self._upgraded:
            return None  # only a send is told where the group went
        message = self._open_chat(chat_id).find(params.number("message_id"))
        return None if message in self._before_upgrade else message

    def _editable(self, params: Params) -> Message:
        message = self._reachable(params)
        if message is None:
            raise CallRefused(ERRORS["edit_not_found"])
        if message.sender is not None:
            raise CallRefused(ERRORS["cannot_edit"])
        return message

    def _check_topic(self, chat: Chat, thread: int | None) -> None:
        is_open = self._topics.get(chat.id, {None: True}).get(thread)
        if not is_open:
            raise CallRefused(ERRORS["thread_not_found" if is_open is None else "topic_closed"])

    def _check_flood(self, chat: Chat) -> None:
        if not self.flood_control:
            return
        limits: list[Limit] = [self._overall_limit, self._chat_limits[chat]]
        if chat.is_group:
            limits.append(self._group_limits[chat])
        if seconds := math.ceil(admit(*limits)):
            raise CallRefused(ERRORS["flood"], f"retry after {seconds}", retry_after=seconds)

    def _file(self, params: Params, reference: str) -> tuple[str, bytes]:
        """An upload, or an earlier one by its file_id."""
        file = params.files.get(reference.removeprefix("attach://")) or self._files.get(reference)
        if file is None or not file[1]:
            raise Malformed("wrong file identifier, or the file is empty")
        self._files[shapes.file_id(file[1])] = file
        return file

    def _picture(self, params: Params, reference: str) -> bytes:
        _, data = self._file(params, reference)
        picture_size(data)
        return data


def _text_content(params: Params) -> Content:
    text = read_text(params.text("text"), params.json("entities"), params.text("parse_mode"))
    return Content(*text, read_keyboard(params.json("reply_markup")))


def _caption_content(params: Params) -> Content:
    caption = read_caption(
        params.text("caption"), params.json("caption_entities"), params.text("parse_mode")
    )
    return Content(*caption, read_keyboard(params.json("reply_markup")))


def _reply_target(chat: Chat, params: Params) -> Message | None:
    reply = params.json("reply_parameters") or {
        "message_id": params.number("reply_to_message_id", 0),
        "allow_sending_without_reply": params.flag("allow_sending_without_reply"),
    }
    with reading("reply_parameters"):
        if not reply["message_id"]:
            return None
        target = chat.find(reply["message_id"])
        if target is None and not reply.get("allow_sending_without_reply"):
            raise CallRefused(ERRORS["reply_not_found"])
    return target
