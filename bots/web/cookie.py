"""A browser's own token, kept in a cookie: Safari erases what scripts store after a week away.

The API never reads it. It only gives the token back to the club's own page.
"""

import hashlib

from aiohttp import web
from yarl import URL

from bots.host.host import Host
from bots.web.errors import Failed, Problem
from storage import sessions
from storage.sessions import Session


class Cookie:
    def __init__(self, host: Host, public_url: str) -> None:
        public = URL(public_url)
        self._host, self._is_secure = host, public.scheme == "https"
        self._path = public.raw_path.rstrip("/") or "/"
        # Browsers let no other site or plain connection set a cookie that is named so.
        guard = ("__Host-" if self._path == "/" else "__Secure-") if self._is_secure else ""
        # Cookies know no ports, and a club at the root would be sent those of one under it.
        self._name = f"{guard}cardclub-{hashlib.sha256(public_url.encode()).hexdigest()[:8]}"

    def of(self, request: web.BaseRequest) -> str:
        return request.cookies.get(self._name, "")

    async def keep(self, request: web.BaseRequest, token: str) -> web.Response:
        """The page asks at each visit, which renews it."""
        if (session := await self._session(token)) is None:
            raise Failed(Problem.NO_SESSION)
        return self._set(_answer(), token, session.life)

    async def give_back(self, request: web.BaseRequest, _: str) -> web.Response:
        if session := await self._session(token := self.of(request)):
            return self._set(_answer(token=token), token, session.life)
        return self._set(_answer(token=""), "", 0)

    async def drop(self, request: web.BaseRequest, token: str) -> web.Response:
        """Not if another tab has signed in meanwhile."""
        return self._set(_answer(), "", 0) if token and token == self.of(request) else _answer()

    async def _session(self, token: str) -> Session | None:
        return await self._host.db.read(lambda db: sessions.find(db, token, self._host.clock.now()))

    def _set(self, response: web.Response, token: str, life: float) -> web.Response:
        # Not Strict, with which it would not come along a link from a chat or a message.
        response.set_cookie(
            self._name,
            token,
            max_age=int(life),
            path=self._path,
            secure=self._is_secure,
            httponly=True,
            samesite="Lax",
        )
        return response


def _answer(**body: str) -> web.Response:
    return web.json_response(body, headers={"Cache-Control": "no-store"})
