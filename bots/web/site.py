"""Every request to the page's server: its guard and its answer's headers."""

import asyncio
import re
import sqlite3
from collections.abc import Awaitable, Callable, Sequence
from contextlib import suppress
from functools import lru_cache, partial

from aiohttp import web
from aiohttp.typedefs import Handler
from pydantic_core import to_json
from yarl import URL

from bots.config import WebConfig
from bots.host.host import Host
from bots.host.requests import Refused
from bots.readers import Readers
from bots.web import manifest, policy
from bots.web.api import routes
from bots.web.api.call import ApiCall
from bots.web.api.sockets import Sockets
from bots.web.assets import SHELL, assets_for
from bots.web.cookie import Cookie
from bots.web.errors import Failed, Problem, failure
from bots.web.limits import Limits
from bots.web.live.circle_changes import CircleChanges
from bots.web.signin.ways import Ways
from bots.wording.translator import LANGUAGES, Translator, translator_for
from engine.table.model import Phase
from storage import health
from storage.tables import UnreadableTable

BODY_SECONDS = 10

_API = "/api/v1"
_PAGES = (
    *("", "/stop", "/welcome", "/enter", "/enter/{way}", "/rules", "/rules/{game}"),
    *("/you", "/you/{section}", "/t/{code}", "/t/{code}/review/{deal:[0-9]+}"),
    *("/t/{code}/rules", "/c/{circle}", "/install", "/daily", "/d/{deal:[0-9]+}"),
    "/t/{code}/practice/{move:[0-9]+-[0-9]+}",
)


class Site:
    def __init__(
        self,
        host: Host,
        config: WebConfig,
        readers: Readers,
        sockets: Sockets,
        ways: Ways,
        frames: Sequence[str],
    ) -> None:
        self._ways = ways
        self.limits, self.circle_changes = Limits(config), CircleChanges()
        self._host, self._config, self._readers, self._sockets = host, config, readers, sockets
        public = URL(config.public_url)
        self._origin, self._assets = str(public.origin()), assets_for(public.raw_path, *ways.names)
        self._headers = policy.headers(self._assets.notice_hash, frames)
        self._cookie = Cookie(host, config.public_url)
        # A proxy may pass the prefix on, or take it off.
        self.app = self._pages(web.Application(middlewares=[self._with_headers]))
        if prefix := public.path.rstrip("/"):
            # `add_subapp` would do, but that it never matches a prefix such as /клуб.
            for resource in self._pages(web.Application()).router.resources():
                resource.add_prefix(prefix)
                self.app.router.register_resource(resource)

    def _pages(self, app: web.Application) -> web.Application:
        api = web.Application(middlewares=[self._guard])
        # Beside the API, since an open socket keeps every layer that it came through.
        app.router.add_get(f"{_API}{routes.TABLE}/socket", self._socket)
        api.router.add_get("/mail/stop{rest:(/.*)?}", self._to_the_stop_page)
        app.router.add_get("/static/{digest}/{name:.+}", self._file)
        app.router.add_get("/sw.js", self._worker)
        app.router.add_get("/manifest.webmanifest", self._manifest)
        app.router.add_get("/icons/{name}", manifest.icon)
        for name, work in (
            ("keep", self._cookie.keep),
            ("give-back", self._cookie.give_back),
            ("drop", self._cookie.drop),
        ):
            app.router.add_post(f"/cookie/{name}", partial(self._about_the_cookie, work))
        for end in ("", "/"):
            for path, handler in routes.POSTS.items():
                api.router.add_post(path + end, partial(self._answer, handler))
            for path, handler in routes.GETS.items():
                # A messenger asks a download's size first.
                is_file = path == routes.DOWNLOAD
                api.router.add_get(path + end, partial(self._answer, handler), allow_head=is_file)
            app.router.add_get(f"/health{end}", self._health)
            app.add_routes(web.get(path + end, self._page) for path in _PAGES)
        app.add_subapp(_API, api)
        return app

    @web.middleware
    async def _with_headers(self, request: web.Request, handler: Handler) -> web.StreamResponse:
        try:
            response = await handler(request)
        except web.HTTPNotFound:
            response = await self._page(request)
            response.set_status(404)
        except Exception as error:
            status, answer = failure(self._translator(request), error)
            response = _json(answer, status)
        if not response.prepared:
            response.headers.update(self._headers)
        return response

    @web.middleware
    async def _guard(self, request: web.Request, handler: Handler) -> web.StreamResponse:
        self._admit(request)
        try:
            return await handler(request)
        except web.HTTPNotFound:
            raise Failed(Problem.NOT_FOUND) from None

    async def _answer(self, handler: routes.Handler, request: web.Request) -> web.Response:
        call, parts = self._call(request), request.match_info.items()
        call.token, call.body = _bearer(request), await self._body(request)
        named = {k: int(part) if k == "number" else part for k, part in parts if k != "code"}
        answer = await handler(call, **named)
        return answer if isinstance(answer, web.Response) else _json(answer)

    async def _about_the_cookie(
        self, work: Callable[[web.Request, str], Awaitable[web.Response]], request: web.Request
    ) -> web.Response:
        self._admit(request)
        # No form can send this header, and another site's script would need the club's leave.
        if "Authorization" not in request.headers:
            raise Failed(Problem.OTHER_SITE)
        return await work(request, _bearer(request))

    async def _socket(self, request: web.Request) -> web.StreamResponse:
        self._admit(request)
        return await self._sockets.serve(request, self._call(request))

    async def _to_the_stop_page(self, request: web.Request) -> web.Response:
        """A mail program opens it for a person, and so does a link scanner: the page asks first."""
        key = re.split("[^A-Za-z0-9_-]", request.match_info["rest"][1:65])[0]
        return web.Response(
            status=303, headers={"Location": f"{self._config.public_url}stop#{key}"}
        )

    async def _health(self, request: web.Request) -> web.Response:
        self._count(request)
        is_well = await self._host.db.read(lambda db: health.is_well(db, self._host.clock.now()))
        return _json({"status": "well" if is_well else "unwell"}, 200 if is_well else 503)

    async def _file(self, request: web.Request) -> web.Response:
        """A page from before an upgrade is refused, and reloads, or it would mix two releases."""
        name = request.match_info["name"]
        if request.match_info["digest"] != self._assets.digest:
            raise web.HTTPNotFound
        if name == SHELL:
            # It outlasts any cookie, so it always asks for one. It previews no invite.
            shell = self._assets.page(self._translator(request).language, True, None, False)
            return shell.response(request, "no-store")
        if (asset := self._assets.files.get(name)) is None:
            raise web.HTTPNotFound
        return asset.response(request, "max-age=31536000, immutable")

    async def _manifest(self, request: web.Request) -> web.Response:
        return manifest.manifest(request, self._assets.prefix, self._translator(request))

    async def _worker(self, request: web.Request) -> web.Response:
        return self._assets.worker.response(request, "no-cache")

    async def _page(self, request: web.Request) -> web.StreamResponse:
        language, has_cookie = self._translator(request).language, bool(self._cookie.of(request))
        game, is_circle = await self._game_to_preview(request), "circle" in request.match_info
        asset = self._assets.page(language, has_cookie, game, is_circle)
        # A stored page would not know of a cookie that was set since.
        page = asset.response(request, "no-store")
        page.headers["Page-Digest"] = self._assets.digest
        return page

    async def _game_to_preview(self, request: web.Request) -> str | None:
        """It tells that the code is good, so it counts as a guess just as it would in the API."""
        if list(request.match_info) == ["code"]:
            with suppress(Failed, Refused, UnreadableTable, sqlite3.OperationalError):
                self._count(request)
                call = self._call(request)
                table = await self._host.db.read(call.invited_to)
                return table.game.name if table.phase is Phase.LOBBY or table.running else None
        return None

    def _admit(self, request: web.Request) -> None:
        """To the API alone. Refusing a file would save nothing, and leave a blank page."""
        self._count(request)
        origin = request.headers.get("Origin")
        if origin not in (None, self._origin, f"http://{request.headers.get('Host')}"):
            raise Failed(Problem.OTHER_SITE)

    def _count(self, request: web.Request) -> None:
        if not self.limits.requests.spend(
            self.limits.address_of(request), self._host.clock.steady()
        ):
            raise Failed(Problem.TOO_FAST)

    def _translator(self, request: web.Request) -> Translator:
        accepted = request.headers.get("Accept-Language", "")
        return translator_for(_language(accepted, self._readers.language))

    def _call(self, request: web.Request) -> ApiCall:
        return ApiCall(
            self._host,
            self._config,
            self._readers,
            self._sockets.presenter,
            self.circle_changes,
            self.limits,
            self._ways,
            self.limits.address_of(request),
            request.headers.get("User-Agent", ""),
            self._translator(request),
            code=request.match_info.get("code", ""),
        )

    async def _body(self, request: web.BaseRequest) -> bytes:
        most, body = self._config.body_bytes, b""
        if (request.content_length or 0) > most:
            raise Failed(Problem.TOO_LARGE, str(most))
        try:
            async with asyncio.timeout(BODY_SECONDS):
                while piece := await request.content.readany():
                    if len(body := body + piece) > most:
                        raise Failed(Problem.TOO_LARGE, str(most))
        except (TimeoutError, ConnectionError, web.RequestPayloadError):
            raise Failed(Problem.TOO_SLOW) from None
        return body


def _bearer(request: web.BaseRequest) -> str:
    scheme, _, token = request.headers.get("Authorization", "").partition(" ")
    return token.strip() if scheme.lower() == "bearer" else ""


def _json(answer: object, status: int = 200) -> web.Response:
    return web.Response(
        body=answer if isinstance(answer, bytes) else to_json(answer),
        status=status,
        headers={"Content-Type": "application/json; charset=utf-8", "Cache-Control": "no-store"},
    )


@lru_cache(maxsize=256)
def _language(accepted: str, default: str) -> str:
    """Browsers list the languages in the order of preference."""
    wanted = (each.strip()[:2].lower() for each in accepted.split(","))
    return next((language for language in wanted if language in LANGUAGES), default)
