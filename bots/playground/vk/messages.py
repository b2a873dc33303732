"""VK's `messages.*` methods."""

import time
from collections import defaultdict, deque
from collections.abc import Callable

from bots.playground.chats import Chat, Content, Message
from bots.playground.faults import ApiError, CallRefused
from bots.playground.flood import OneASecond, admit
from bots.playground.params import Json, Malformed, Params
from bots.playground.vk.content import mentioned, read_answer, read_format, read_keyboard
from bots.playground.vk.errors import ERRORS, PER_RECIPIENT
from bots.playground.vk.people import CHATS, VkPeople, message_id
from bots.playground.vk.uploads import Uploads

CHANGEABLE_FOR = 24 * 3600
ANSWERABLE_FOR = 60
RANDOM_ID_LIFETIME = 3600


def item_error(error: ApiError) -> Json:
    return {"error": {"code": error.code, "description": error.description}}


class VkMessages(VkPeople):
    def __init__(self, now: Callable[[], float] = time.time, flood_control: bool = True) -> None:
        super().__init__(now, flood_control)
        self._uploads = Uploads(now)
        # VK does not publish the limit behind error 9. This is a guess on the strict side.
        self._chat_limits: defaultdict[Chat, OneASecond] = defaultdict(lambda: OneASecond(burst=5))
        self._recent: defaultdict[Chat, deque[tuple[int, Message]]] = defaultdict(
            lambda: deque(maxlen=100)
        )

    def _send(self, params: Params) -> int | list[Json]:
        if not -(2**31) <= params.number("random_id") < 2**31:
            raise Malformed("random_id is not an int32")
        content = self._content(params)
        if "peer_ids" not in params:
            peer = params.number("user_id" if "user_id" in params else "peer_id")
            return message_id(self._send_to(peer, params, content))
        return [self._send_item(peer, params, content) for peer in params.numbers("peer_ids")]

    def _send_item(self, peer: int, params: Params, content: Content) -> Json:
        try:
            message = self._send_to(peer, params, content)
        except CallRefused as refused:
            if refused.error.code not in PER_RECIPIENT:
                raise
            self._note_refusal("messages.send", peer, refused.error)
            return {"peer_id": peer} | item_error(refused.error)
        return {
            "peer_id": peer,
            "message_id": message_id(message),
            "conversation_message_id": message.id,
        }

    def _send_to(self, peer: int, params: Params, content: Content) -> Message:
        chat, random_id = self._open_chat(peer), params.number("random_id")
        remembered_since = self.now() - RANDOM_ID_LIFETIME
        for earlier_id, earlier in self._recent[chat]:
            if random_id and earlier_id == random_id and earlier.date >= remembered_since:
                return earlier
        self._check_flood(chat)
        message = self._post(chat, None, content)
        message.mentions = mentioned(content.text, chat, self.accounts)
        if not params.flag("disable_mentions"):
            message.calls = tuple(one for one in message.mentions if one in chat.members)
        self._recent[chat].append((random_id, message))
        return message

    def _edit(self, params: Params) -> int:
        content, chat = self._content(params), self._open_chat(params.number("peer_id"))
        by = "conversation_message_id" if "conversation_message_id" in params else "cmid"
        message = chat.find(params.number(by))
        if message is None or message.sender is not None:
            raise CallRefused(ERRORS["cannot_edit"])
        if self.now() - message.date > CHANGEABLE_FOR:
            raise CallRefused(ERRORS["too_old_to_edit"])
        self._check_flood(chat)
        message.mentions = mentioned(content.text, chat, self.accounts)
        chat.edit(message, content)
        return 1

    def _delete(self, params: Params) -> list[Json]:
        chat = self._open_chat(params.number("peer_id"))
        items = []
        for cmid in params.numbers("cmids"):
            message, item = chat.find(cmid), {"peer_id": chat.id, "conversation_message_id": cmid}
            if message is None or message.sender or self.now() - message.date > CHANGEABLE_FOR:
                self._note_refusal("messages.delete", chat.id, ERRORS["cannot_delete"])
                items.append(item | item_error(ERRORS["cannot_delete"]))
                continue
            # Otherwise it goes only from the community's own side of the dialog.
            if params.flag("delete_for_all"):
                chat.remove(message)
            items.append(item | {"response": 1})
        return items

    def _answer_press(self, params: Params) -> int:
        key = params.text("event_id"), params.number("user_id"), params.number("peer_id")
        press = self._presses.get(key)
        if press is None or self.now() - press.date > ANSWERABLE_FOR:
            raise CallRefused(ERRORS["late_answer"])
        press.text, press.url = read_answer(params.json("event_data"))
        press.answered = True
        del self._presses[key]
        return 1

    def _content(self, params: Params) -> Content:
        """An edit replaces everything: a keyboard or attachment that is not sent again is gone."""
        text = params.text("message")
        picture, file = self._uploads.attached(params.text("attachment"))
        if not (text.strip() or picture or file):
            raise Malformed("message is empty or invalid")
        if len(text) > 4096:
            raise CallRefused(ERRORS["text_too_long"])
        buttons = read_keyboard(params.text("keyboard"))
        if buttons and not self.settings["bots_capabilities"]:
            raise CallRefused(ERRORS["bot_abilities_off"])
        return Content(text, read_format(text, params.json("format_data")), buttons, picture, file)

    def _open_chat(self, peer: int) -> Chat:
        chat = self.chats.get(peer)
        if chat and chat.opened and not chat.blocked:
            return chat
        if peer > CHATS:
            raise CallRefused(
                ERRORS["no_permission" if chat and chat.blocked else "no_chat_access"]
            )
        raise CallRefused(ERRORS["blocked" if chat and chat.blocked else "never_opened"])

    def _check_flood(self, chat: Chat) -> None:
        if self.flood_control and admit(self._chat_limits[chat]):
            raise CallRefused(ERRORS["flood"])
