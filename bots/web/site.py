"""Every request to the page's server: its guard, its route, and its answer's headers."""

import asyncio
import re
from collections.abc import Awaitable, Callable, Sequence
from functools import lru_cache

from aiohttp import web
from pydantic_core import to_json
from yarl import URL

from bots.config import WebConfig
from bots.host.host import Host
from bots.readers import Readers
from bots.web.api import own_accounts as account_routes
from bots.web.api import own_page as people_routes
from bots.web.api import review as review_routes
from bots.web.api import table as table_routes
from bots.web.api.bodies import ACTIONS
from bots.web.assets import Assets
from bots.web.call import Call
from bots.web.errors import Failed, Problem, failure
from bots.web.limits import Limits
from bots.web.live.sockets import Sockets
from bots.web.signin import routes as sign_in_routes
from bots.web.signin.ways import Ways
from bots.wording.translator import LANGUAGES, translator_for
from storage import health

Route = Callable[[Call], Awaitable[object]]

API = "api/v1/"
HEALTH = "health"
BODY_SECONDS = 10
POLICY = (
    "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; connect-src 'self';"
    " base-uri 'none'; form-action 'none'; require-trusted-types-for 'script'; frame-ancestors "
)
HEADERS = {
    "Cross-Origin-Resource-Policy": "same-origin",
    "Referrer-Policy": "no-referrer",
    "X-Content-Type-Options": "nosniff",
    "X-Robots-Tag": "noindex",
    "Server": "cardclub",
}

_TABLE = "tables/(?P<code>[^/]+)"
_REVIEW = f"{_TABLE}/reviews/(?P<part>[0-9]{{1,6}})"
_ROUTES: dict[str, dict[str, Route]] = {
    f"{_TABLE}/(?P<part>{'|'.join(ACTIONS)})": {"POST": table_routes.act},
    _TABLE: {"GET": table_routes.look},
    f"{_TABLE}/deals/(?P<part>[0-9]{{1,6}})": {"GET": table_routes.deal},
    _REVIEW: {"POST": review_routes.begin},
    f"{_REVIEW}/progress": {"GET": review_routes.progress},
    f"{_REVIEW}/try": {"POST": review_routes.try_again},
    f"{_REVIEW}/show": {"POST": review_routes.show},
    f"{_TABLE}/record": {"GET": table_routes.record},
    "tables": {"GET": table_routes.mine, "POST": table_routes.open_table},
    "find": {"POST": table_routes.find},
    "invites/(?P<code>[^/]+)": {"GET": table_routes.invite},
    "guests": {"POST": sign_in_routes.guest},
    "sessions/invite": {"POST": sign_in_routes.by_invite},
    "feedback": {"POST": people_routes.feedback},
    "ways": {"GET": sign_in_routes.ways},
    "links": {"POST": sign_in_routes.whose_link},
    "attempts/email": {"POST": sign_in_routes.send_code},
    "attempts/(?P<part>vk-id|yandex)": {"POST": sign_in_routes.to_service},
    "sessions/telegram": {"POST": sign_in_routes.from_telegram},
    "sessions/vk": {"POST": sign_in_routes.from_vk},
    "sessions/link": {"POST": sign_in_routes.by_link},
    "sessions/code": {"POST": sign_in_routes.by_code},
    "sessions/email": {"POST": sign_in_routes.by_email},
    "sessions/(?P<part>vk-id|yandex)": {"POST": sign_in_routes.from_service},
    "sessions/instead": {"POST": sign_in_routes.instead},
    "me/accounts": {"GET": account_routes.own},
    "me/accounts/join": {"POST": account_routes.join},
    "me/accounts/remove": {"POST": account_routes.remove},
    "me/accounts/home": {"POST": account_routes.home},
    "me/accounts/mail": {"POST": account_routes.mail},
    "me/accounts/may-write": {"POST": account_routes.may_write},
    "me/sessions/end": {"POST": account_routes.end_session},
    "mail/stop/(?P<part>[A-Za-z0-9_-]{1,64})": {"POST": account_routes.stop_mail},
    "me": {"GET": people_routes.me, "POST": people_routes.change},
    "me/history(?:/(?P<part>[1-9][0-9]{0,5}))?": {"GET": people_routes.history},
    "me/invite": {"POST": people_routes.invite},
    "me/mute": {"POST": people_routes.mute},
    "me/forget": {"POST": people_routes.forget},
    "rules/(?P<part>[a-z]+)": {"GET": people_routes.rules},
}
_PATTERNS = [(re.compile(path), methods) for path, methods in _ROUTES.items()]
_SOCKET = re.compile(f"{_TABLE}/socket")
_STOP = re.compile(f"{API}mail/stop(/(?P<key>[A-Za-z0-9_-]{{0,64}}).*)?")
_STATIC = re.compile("static/(?P<digest>[^/]+)/(?P<name>.+)")
_PAGES = re.compile(
    "(t/[^/]+(/review/[0-9]+)?|you|stop|welcome|enter(/[a-z-]+)?|rules(/[a-z]+)?)?/?"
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
        self._headers = HEADERS | {
            "Content-Security-Policy": POLICY + " ".join(frames or ["'none'"])
        }
        self.limits = Limits(config)
        self._host, self._config, self._readers, self._sockets = host, config, readers, sockets
        public = URL(config.public_url)
        self._origin, self._prefix = str(public.origin()), public.path
        self._assets = Assets(public.raw_path, ways.names)

    async def handle(self, request: web.BaseRequest) -> web.StreamResponse:
        language = _language(request.headers.get("Accept-Language", ""), self._readers.language)
        address, tr = self.limits.address_of(request), translator_for(language)
        call = Call(
            self._host,
            self._config,
            self._readers,
            self._sockets.showing,
            self.limits,
            self._ways,
            address,
            request.headers.get("User-Agent", ""),
            tr,
        )
        try:
            response = await self._answer(request, call)
        except Exception as error:
            status, answer = failure(tr, error)
            response = _json(answer, status)
        if not response.prepared:
            response.headers.update(self._headers)
        return response

    async def _answer(self, request: web.BaseRequest, call: Call) -> web.StreamResponse:
        # A proxy may pass the prefix on, or take it off.
        path = f"{request.path}/".removeprefix(self._prefix).strip("/")
        if request.method in ("GET", "HEAD") and (found := _STOP.fullmatch(path)):
            # A mail program opens it for a person, and so does a link scanner: the page asks first.
            page = f"{self._config.public_url}stop#{found['key'] or ''}"
            return web.Response(status=303, headers={"Location": page})
        # A file comes from memory: refusing it would save nothing, and leave a blank page.
        if not path.startswith(API) and path != HEALTH:
            return self._file(request, path, call.tr.language)
        if not self.limits.requests.spend(call.address, self._host.clock.steady()):
            raise Failed(Problem.TOO_FAST)
        if path == HEALTH:
            is_well = await self._host.db.read(
                lambda db: health.is_well(db, self._host.clock.now())
            )
            return _json({"status": "well" if is_well else "unwell"}, 200 if is_well else 503)
        origin = request.headers.get("Origin")
        if origin not in (None, self._origin, f"http://{request.headers.get('Host')}"):
            raise Failed(Problem.OTHER_SITE)
        path = path.removeprefix(API)
        if found := _SOCKET.fullmatch(path):
            call.code = found["code"]
            return await self._sockets.serve(request, call)
        route = _route(request.method, path, call)
        scheme, _, token = request.headers.get("Authorization", "").partition(" ")
        call.token = token.strip() if scheme.lower() == "bearer" else ""
        call.body = await self._body(request)
        return _json(await route(call))

    def _file(self, request: web.BaseRequest, path: str, language: str) -> web.Response:
        if request.method not in ("GET", "HEAD"):
            raise Failed(Problem.WRONG_METHOD)
        if (found := _STATIC.fullmatch(path)) and found["name"] in self._assets.files:
            # A page from before an upgrade may still ask under the old digest.
            is_current = found["digest"] == self._assets.digest
            caching = "max-age=31536000, immutable" if is_current else "no-store"
            return self._assets.files[found["name"]].response(request, caching)
        response = self._assets.pages[language].response(request, "no-cache")
        response.set_status(200 if _PAGES.fullmatch(path) else 404)
        return response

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


def _route(method: str, path: str, call: Call) -> Route:
    for pattern, methods in _PATTERNS:
        if found := pattern.fullmatch(path):
            if method not in methods:
                raise Failed(Problem.WRONG_METHOD)
            named = found.groupdict("")
            call.code, call.part = named.get("code", ""), named.get("part", "")
            return methods[method]
    raise Failed(Problem.NOT_FOUND)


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
