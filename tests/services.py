"""Strict stand-ins for VK ID and Yandex, and a real mail server, all on loopback."""

import asyncio
import base64
import email
import email.policy
import hashlib
import re
import secrets
from types import SimpleNamespace

from aiohttp import web
from aiosmtpd.smtp import SMTP
from yarl import URL

from bots.playground.loopback import serve


class Service:
    """Whoever is `user` agrees at once. `spoil` answers in the place of the named route."""

    def __init__(self, redirect):
        self.redirect, self.user, self.spoil = redirect, ("900000001", "Анна"), {}
        self._codes, self._tokens = {}, {}

    async def start(self):
        app = web.Application(middlewares=[self._spoiled])
        app.add_routes([web.get("/authorize", self._authorize), *self._routes()])
        self._runner, port = await serve(app, 0)
        self.url = f"http://127.0.0.1:{port}"

    async def stop(self):
        await self._runner.cleanup()

    @web.middleware
    async def _spoiled(self, request, handler):
        return await self.spoil.get(request.match_info.route.name, handler)(request)

    async def _authorize(self, request):
        asked = request.query
        fixed = {"response_type": "code", "client_id": self.client_id}
        fixed |= {"redirect_uri": self.redirect, "code_challenge_method": "S256"}
        if not fixed.items() <= dict(asked).items() or len(asked.get("state", "")) < 32:
            raise web.HTTPBadRequest
        back = {"state": asked["state"], "error": "access_denied"}
        if user := self._who(asked):
            back = {"state": asked["state"], "code": secrets.token_hex(8), **self._more()}
            self._codes[back["code"]] = back, asked["code_challenge"], user
        raise web.HTTPFound(URL(self.redirect).with_query(back))

    def _who(self, asked):
        return self.user

    async def _token(self, request):
        form = dict(await request.post())
        back, challenge, user = self._codes.pop(form.get("code"), ({}, None, None))
        verifier = form.pop("code_verifier", "")
        digest = base64.urlsafe_b64encode(hashlib.sha256(verifier.encode()).digest())
        wanted = {"grant_type": "authorization_code", "redirect_uri": self.redirect}
        wanted |= {"client_id": self.client_id, **self._token_fields(back)}
        if not 43 <= len(verifier) <= 128 or digest.decode().rstrip("=") != challenge:
            return web.json_response({"error": "invalid_grant"}, status=400)
        if form != wanted:
            return web.json_response({"error": "invalid_request"}, status=400)
        self._tokens[token := secrets.token_hex(8)] = user
        return web.json_response({"access_token": token, "token_type": "Bearer"})


class VkId(Service):
    """Its plain form offers no Odnoklassniki, and lets in whoever is signed in to VK."""

    client_id = "52000001"
    in_odnoklassniki = "900000002", "Ольга"

    @property
    def settings(self):
        return {"client_id": int(self.client_id), "url": self.url}

    def _routes(self):
        return [
            web.post("/oauth2/auth", self._token, name="token"),
            web.post("/oauth2/user_info", self._user, name="user"),
        ]

    def _who(self, asked):
        if asked.get("provider", "vkid") not in ("vkid", "ok_ru", "mail_ru"):
            raise web.HTTPBadRequest
        is_asked = asked.get("provider") == "ok_ru" and asked.get("prompt") == "login"
        return self.in_odnoklassniki if is_asked else self.user

    def _more(self):
        return {"device_id": secrets.token_hex(8), "type": "code_v2"}

    def _token_fields(self, back):
        return {name: back.get(name) for name in ("code", "state", "device_id")}

    async def _user(self, request):
        form = await request.post()
        user = self._tokens.get(form.get("access_token"))
        if user is None or form.get("client_id") != self.client_id:
            return web.json_response({"error": "invalid_token"})
        return web.json_response({"user": {"user_id": user[0], "first_name": user[1]}})


class Yandex(Service):
    client_id, secret = "0123abcd", "4567ef"

    @property
    def settings(self):
        keys = {"client_id": self.client_id, "client_secret": self.secret}
        return keys | {"url": self.url, "info_url": f"{self.url}/info"}

    def _routes(self):
        return [
            web.post("/token", self._token, name="token"),
            web.get("/info", self._user, name="user"),
        ]

    def _more(self):
        return {}

    def _token_fields(self, back):
        return {"code": back.get("code"), "client_secret": self.secret}

    async def _user(self, request):
        user = self._tokens.get(request.headers.get("Authorization", "").removeprefix("OAuth "))
        if user is None:
            raise web.HTTPUnauthorized
        return web.json_response({"id": user[0], "first_name": user[1], "login": "anna"})


class MailServer:
    """`at_recipient` and `after_data` hold its answers for single addresses."""

    def __init__(self):
        self.messages, self.refusing, self.unknown = [], False, set()
        self.to_recipients, self.at_recipient, self.after_data = "250 OK", {}, {}

    async def start(self, ssl=None, **how):
        loop = asyncio.get_running_loop()
        hooks = SimpleNamespace(handle_RCPT=self._recipient, handle_DATA=self._data)
        self._server = await loop.create_server(
            lambda: SMTP(hooks, hostname="localhost", **how), "127.0.0.1", 0, ssl=ssl
        )
        port = self._server.sockets[0].getsockname()[1]
        self.settings = {"host": "127.0.0.1", "port": port, "security": "none"}
        self.settings["sender"] = "Клуб <club@cards.example>"

    async def stop(self):
        self._server.close()

    async def _recipient(self, server, session, envelope, address, options):
        envelope.rcpt_tos.append(address)
        if address in self.unknown:
            return f"550 {address} is unknown"
        return self.at_recipient.get(address, self.to_recipients)

    async def _data(self, server, session, envelope):
        if self.refusing:
            return "451 Try again later"
        if answer := self.after_data.get(envelope.rcpt_tos[0]):
            return answer
        self.messages.append(email.message_from_bytes(envelope.content, policy=email.policy.SMTP))
        assert [self.messages[-1]["To"]] == envelope.rcpt_tos
        return "250 OK"

    @property
    def text(self):
        return self.messages[-1].get_content()

    @property
    def code(self):
        # The latest, since a notice may have come after it.
        return re.findall(r": (\d{6})\s", "".join(m.get_content() for m in self.messages))[-1]
