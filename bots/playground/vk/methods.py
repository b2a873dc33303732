"""The VK API's entry, the long poll, and the methods about the community itself."""

from collections.abc import Callable
from functools import cached_property
from typing import Any

from aiohttp import web

from bots.playground.faults import ApiError, CallRefused
from bots.playground.flood import Window, admit
from bots.playground.params import Json, Malformed, Params
from bots.playground.vk.errors import ERRORS, PER_RECIPIENT
from bots.playground.vk.longpoll import ALL_EVENTS
from bots.playground.vk.messages import VkMessages, item_error
from bots.playground.vk.people import SCREEN_NAME

RIGHTS = {"photos": 4, "messages": 4096, "docs": 131072, "manage": 262144}
# Served beside /method/, with no token and no envelope. Faults are planned under these names.
OTHER_HOSTS = ("poll", "upload")


class VkStandIn(VkMessages):
    @cached_property
    def _methods(self) -> dict[str, tuple[str | None, Callable[[Params], Any]]]:
        """Each method, with the right that the token needs for it."""
        return {
            "groups.getById": (None, self._get_community),
            "groups.getTokenPermissions": (None, self._get_rights),
            "groups.getLongPollServer": ("manage", self._get_poll_server),
            "groups.getLongPollSettings": ("manage", self._get_poll_settings),
            "groups.setLongPollSettings": ("manage", self._set_poll_settings),
            "groups.setSettings": ("manage", self._set_settings),
            "users.get": (None, self._get_users),
            "messages.send": ("messages", self._send),
            "messages.edit": ("messages", self._edit),
            "messages.delete": ("messages", self._delete),
            "messages.sendMessageEventAnswer": ("messages", self._answer_press),
            "photos.getMessagesUploadServer": ("photos", self._get_photo_server),
            "photos.saveMessagesPhoto": ("photos", self._uploads.save_photo),
            "docs.getMessagesUploadServer": ("docs", self._get_document_server),
            "docs.save": ("docs", self._uploads.save_document),
        }

    @cached_property
    def _overall_limit(self) -> Window:
        return Window(20, 1)

    def _address(self, path: str, params: Params) -> tuple[str, int | None]:
        peer = params.text("peer_id") or params.text("peer_ids").partition(",")[0]
        return path.rpartition("/")[2], int(peer) if peer.isdecimal() else None

    def _call(self, path: str, method: str, params: Params) -> Any:
        if path == "/poll":
            return self._poll(params)
        if path == "/upload":
            return self._uploads.receive(params)
        if path != f"/method/{method}" or method not in self._methods:
            raise CallRefused(ERRORS["unknown_method"])
        if params.text("access_token") != self.token:
            raise CallRefused(ERRORS["bad_token"])
        if "v" not in params:
            raise Malformed("v is required")
        if self.flood_control and admit(self._overall_limit):
            raise CallRefused(ERRORS["too_fast"])
        right, handler = self._methods[method]
        if right and right not in self.rights:
            raise CallRefused(ERRORS["access_denied"], "no access to call this method")
        if right == "messages" and not self.settings["messages"]:
            raise CallRefused(ERRORS["access_denied"], "group messages are disabled")
        if right == "manage" and params.number("group_id") != self.group_id:
            raise CallRefused(ERRORS["access_denied"], "no access to this group")
        return handler(params)

    def _success(self, method: str, result: Any) -> web.Response:
        return web.json_response(result if method in OTHER_HOSTS else {"response": result})

    def _failure(self, method: str, params: Params, error: ApiError) -> web.Response:
        items: list[Json]
        if method == "messages.send" and "peer_ids" in params and error.code in PER_RECIPIENT:
            items = [{"peer_id": peer} | item_error(error) for peer in params.numbers("peer_ids")]
            return self._success(method, items)
        if method == "messages.delete" and error.code == ERRORS["cannot_delete"].code:
            items = [{"conversation_message_id": cmid} for cmid in params.numbers("cmids")]
            return self._success(method, [item | item_error(error) for item in items])
        body: Json = {
            "error_code": error.code,
            "error_msg": error.description,
            "request_params": [{"key": "method", "value": method}],
        }
        if error.code == ERRORS["captcha"].code:
            body |= {"captcha_sid": "1", "captcha_img": f"{self.url}/captcha"}
        return web.json_response({"error": body})

    async def _poll(self, params: Params) -> Json:
        poll, key, ts = self.long_poll, params.text("key"), params.number("ts")
        if failure := poll.failure(key, ts):
            return failure
        poll.confirm(ts)
        seconds = min(params.number("wait", 25), 90)
        await self._hold_poll("poll", lambda: ts < poll.ts or key != poll.key, seconds)
        return poll.failure(key, ts) or poll.read(ts, 0 if self._faults.awaits("poll") else 100)

    def _get_community(self, params: Params) -> Json:
        community = {"id": self.group_id, "name": "Card Club", "screen_name": SCREEN_NAME}
        return {"groups": [community | {"is_closed": 0, "type": "group"}], "profiles": []}

    def _get_rights(self, params: Params) -> Json:
        held = {name: bit for name, bit in RIGHTS.items() if name in self.rights}
        permissions = [{"name": name, "setting": bit} for name, bit in held.items()]
        return {"mask": sum(held.values()), "permissions": permissions}

    def _get_poll_server(self, params: Params) -> Json:
        poll = self.long_poll
        if not poll.enabled:
            raise Malformed("longpoll for this group is not enabled")
        return {"key": poll.key, "server": f"{self.url}/poll", "ts": str(poll.ts)}

    def _get_poll_settings(self, params: Params) -> Json:
        poll = self.long_poll
        events = {event: int(event in poll.events) for event in ALL_EVENTS}
        return {"is_enabled": poll.enabled, "api_version": poll.api_version, "events": events}

    def _set_poll_settings(self, params: Params) -> int:
        poll = self.long_poll
        if "enabled" in params:
            poll.enabled = params.flag("enabled")
        poll.api_version = params.text("api_version") or poll.api_version
        named = {event for event in ALL_EVENTS if event in params}
        poll.events = (poll.events - named) | {event for event in named if params.flag(event)}
        return 1

    def _set_settings(self, params: Params) -> int:
        self.settings |= {name: params.flag(name) for name in self.settings if name in params}
        return 1

    def _get_users(self, params: Params) -> list[Json]:
        users = []
        for number in params.numbers("user_ids") if "user_ids" in params else []:
            if account := self.accounts.get(number):
                first, _, last = account.name.partition(" ")
                users.append({"id": number, "first_name": first, "last_name": last})
        return users

    def _get_photo_server(self, params: Params) -> Json:
        url = f"{self.url}/upload?kind=photo"
        return {"upload_url": url, "album_id": -64, "user_id": 0, "group_id": self.group_id}

    def _get_document_server(self, params: Params) -> Json:
        self._open_chat(params.number("peer_id"))
        return {"upload_url": f"{self.url}/upload?kind=doc"}
