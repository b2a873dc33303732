"""The Bot API's entry, and its methods that are not about messages."""

import re
from collections.abc import Callable
from functools import cached_property
from typing import Any

from aiohttp import web

from bots.playground.faults import ApiError, CallRefused
from bots.playground.params import Json, Malformed, Params, reading
from bots.playground.telegram import shapes
from bots.playground.telegram.content import read_commands, read_keyboard
from bots.playground.telegram.errors import ERRORS
from bots.playground.telegram.messages import TelegramMessages

ANSWERABLE_FOR = 15


class TelegramStandIn(TelegramMessages):
    _latest_poll: object = None

    @cached_property
    def _methods(self) -> dict[str, Callable[[Params], Any]]:
        return {
            "getMe": self._get_me,
            "getUpdates": self._get_updates,
            "getWebhookInfo": self._get_webhook_info,
            "deleteWebhook": self._delete_webhook,
            "setMyCommands": self._set_commands,
            "getMyCommands": self._get_commands,
            "sendMessage": self._send_message,
            "sendPhoto": self._send_photo,
            "sendDocument": self._send_document,
            "editMessageText": self._edit_text,
            "editMessageCaption": self._edit_caption,
            "editMessageMedia": self._edit_media,
            "editMessageReplyMarkup": self._edit_keyboard,
            "deleteMessage": self._delete_message,
            "answerCallbackQuery": self._answer_press,
        }

    def _address(self, path: str, params: Params) -> tuple[str, int | None]:
        chat = params.text("chat_id")
        return path.rpartition("/")[2], int(chat) if re.fullmatch(r"-?\d+", chat) else None

    def _call(self, path: str, method: str, params: Params) -> Any:
        if not path.startswith("/bot") or method not in self._methods:
            raise CallRefused(ERRORS["unknown_method"])
        if path != f"/bot{self.token}/{method}":
            raise CallRefused(ERRORS["bad_token"])
        self._check_apps(params)
        return self._methods[method](params)

    def _check_apps(self, params: Params) -> None:
        buttons = [button for row in read_keyboard(params.json("reply_markup")) for button in row]
        for app in (button for button in buttons if button.is_app):
            if params.text("chat_id").startswith("-"):
                raise Malformed("BUTTON_TYPE_INVALID")
            if self.apps_need_https and not (app.url or "").startswith("https://"):
                raise Malformed("Web App URL is invalid: Only HTTPS links are allowed")

    def _success(self, method: str, result: Any) -> web.Response:
        return web.json_response({"ok": True, "result": result})

    def _failure(self, method: str, params: Params, error: ApiError) -> web.Response:
        body: Json = {"ok": False, "error_code": error.code, "description": error.description}
        if error.parameters:
            body["parameters"] = dict(error.parameters)
        return web.json_response(body, status=error.code)

    def _get_me(self, params: Params) -> Json:
        return shapes.BOT | {
            "id": int(self.token.partition(":")[0]),
            "can_join_groups": self.may_join_groups,
            "has_main_web_app": bool(self.app_url),
            "can_read_all_group_messages": False,
        }

    async def _get_updates(self, params: Params) -> list[Any]:
        if self.webhook:
            raise CallRefused(ERRORS["webhook_set"])
        if "allowed_updates" in params:
            self._allowed_updates = params.json("allowed_updates")
        self._updates.confirm(params.number("offset", 0))
        # Of two pollers it is the earlier that gets the conflict.
        poll = self._latest_poll = object()
        self._wake_polls()
        await self._hold_poll(
            "getUpdates",
            lambda: self._latest_poll is not poll or self._updates.ready(),
            params.number("timeout", 0),
        )
        if self._latest_poll is not poll:
            raise CallRefused(ERRORS["second_poller"])
        if self._faults.awaits("getUpdates"):
            return []
        return self._updates.take(min(max(params.number("limit", 100), 1), 100))

    def _get_webhook_info(self, params: Params) -> Json:
        return {
            "url": self.webhook,
            "has_custom_certificate": False,
            "pending_update_count": self.unread(),
        }

    def _delete_webhook(self, params: Params) -> bool:
        self.webhook = ""
        if params.flag("drop_pending_updates"):
            self._updates.clear()
        return True

    def _set_commands(self, params: Params) -> bool:
        self.commands[_menu(params)] = read_commands(params.json("commands"))
        return True

    def _get_commands(self, params: Params) -> list[Json]:
        return self.commands.get(_menu(params), [])

    def _answer_press(self, params: Params) -> bool:
        query_id, text, url = (params.text(name) for name in ("callback_query_id", "text", "url"))
        press = self._presses.get(query_id)
        if press is None or self.now() - press.date > ANSWERABLE_FOR:
            raise CallRefused(ERRORS["late_answer"])
        if len(text) > 200:
            raise CallRefused(ERRORS["answer_too_long"])
        if url and not self.link_payload(url):
            raise CallRefused(ERRORS["bad_answer_url"])
        del self._presses[query_id]
        press.answered, press.text, press.url = True, text, url or None
        press.alert = params.flag("show_alert")
        return True


def _menu(params: Params) -> tuple[str, str]:
    with reading("scope"):
        return (params.json("scope") or {"type": "default"})["type"], params.text("language_code")
