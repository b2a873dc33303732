"""The page's files, compressed once. Their addresses hold a digest, so browsers keep them."""

import gzip
import hashlib
import html
import json
from base64 import b64encode
from collections.abc import Sequence
from functools import cache
from pathlib import Path
from string import Template
from typing import NamedTuple

from aiohttp import web

from bots.games.stories import STORIES
from bots.web import policy
from bots.web.linker import bare_script, bare_sheet, link, link_classic
from bots.web.views.board import names
from bots.web.wire import table as wire
from bots.web.words import words_for
from bots.wording.translator import LANGUAGES, translator_for
from engine.game import AnyGame
from engine.games import GAMES

STATIC = Path(__file__).with_name("static")
SHELL = "shell.html"  # the document as the service worker keeps it
_TYPES = {
    ".css": "text/css",
    ".js": "text/javascript",
    ".svg": "image/svg+xml",
    ".json": "application/json",
}
_NOTICES = ("outdated", "failed", "retry", "back")


class Asset(NamedTuple):
    type: str
    plain: bytes
    zipped: bytes

    def response(self, request: web.BaseRequest, caching: str) -> web.Response:
        headers = {"Cache-Control": caching, "Vary": "Accept-Encoding, Accept-Language"}
        if zipped := "gzip" in request.headers.get("Accept-Encoding", ""):
            headers["Content-Encoding"] = "gzip"
        body = self.zipped if zipped else self.plain
        return web.Response(body=body, content_type=self.type, charset="utf-8", headers=headers)


class Assets:
    def __init__(self, prefix: str, ways: Sequence[str]) -> None:
        scripts = _sources(".js")
        notice = bare_script(scripts.pop("notice.js"))
        of_worker = {p: scripts.pop(p) for p in list(scripts) if p.startswith("worker/")}
        # The content security policy lets this one script stand in the document.
        self.notice_hash = b64encode(hashlib.sha256(notice.encode()).digest()).decode()
        self._words = {
            language: _json(words_for(language, "".join(scripts.values())))
            for language in LANGUAGES
        }
        # One sheet. What `ui/` says comes first, so that each page may refine it.
        sheets = sorted(_sources(".css").items(), key=lambda each: not each[0].startswith("ui/"))
        texts = link(scripts, "main.js") | _sources(".svg")
        texts["styles.css"] = "\n".join(bare_sheet(text) for _, text in sheets)
        texts |= {f"{language}.json": text for language, text in self._words.items()}
        self.files = {name: _asset(_TYPES[Path(name).suffix], text) for name, text in texts.items()}
        self.prefix = prefix
        self._shell = Template((STATIC / "index.html").read_text("utf-8"))
        self._in_every_page = {
            "prefix": prefix,
            "ways": " ".join(ways),
            "games": _json(list(map(_game, GAMES.values()))),
            "notice": notice,
            "notices": html.escape(_json({each: _notices(each) for each in LANGUAGES})),
        }
        unreadable = _json({each: _unreadable_push(each) for each in LANGUAGES})
        worker = f"const UNREADABLE = {unreadable};\n{link_classic(of_worker, 'worker/main.js')}"
        # Of all that the worker keeps, so that a change of configuration is a release too.
        kept = [texts, worker, self._shell.template, self._in_every_page]
        release = _json([*kept, policy.headers(self.notice_hash)])
        self.digest = hashlib.sha256(release.encode()).hexdigest()[:10]
        self._in_every_page["static"] = f"{prefix}static/{self.digest}/"
        listed = _json({"digest": self.digest, "shell": SHELL, "files": list(self.files)})
        self.worker = _asset(_TYPES[".js"], f'"use strict";\nconst RELEASE = {listed};\n{worker}')
        self.page = cache(self._page)

    def _page(self, language: str, has_cookie: bool, game: str | None, is_circle: bool) -> Asset:
        """A messenger's preview of it invites to the game, or to a circle left unnamed."""
        tr = translator_for(language)
        if game:
            heading, about = tr("preview-invite", game=tr(game)), tr("preview-invite-about")
        elif is_circle:
            heading, about = tr("preview-circle"), tr("preview-circle-about")
        else:
            heading, about = tr("page-title"), tr("preview-about")
        texts = {
            "title": tr("page-title"),
            "no_script": tr("page-no-script"),
            "heading": heading,
            "about": about,
        }
        page = self._shell.substitute(
            self._in_every_page | {name: html.escape(text) for name, text in texts.items()},
            language=language,
            cookie="yes" if has_cookie else "",
            words=self._words[language],
        )
        return _asset("text/html", page)


@cache
def assets_for(prefix: str, *ways: str) -> Assets:
    return Assets(prefix, ways)


def _game(game: AnyGame) -> wire.Game:
    emblem = STORIES[game.name].emblem.split()
    order = names(game.arrange(game.deck))
    return {"name": game.name, "emblem": emblem, "order": order, "has_lesson": bool(game.lesson)}


def _unreadable_push(language: str) -> dict[str, str]:
    tr = translator_for(language)
    return {"title": tr("page-title"), "body": tr("page-push-unreadable")}


def _notices(language: str) -> dict[str, str]:
    return {name: translator_for(language)(f"notice-{name}") for name in _NOTICES}


def _sources(suffix: str) -> dict[str, str]:
    files = sorted(STATIC.rglob(f"*{suffix}"))
    return {file.relative_to(STATIC).as_posix(): file.read_text("utf-8") for file in files}


def _json(value: object) -> str:
    """Fit to stand in a script element."""
    return json.dumps(value, ensure_ascii=False, separators=(",", ":")).replace("<", "\\u003c")


def _asset(kind: str, text: str) -> Asset:
    return Asset(kind, text.encode(), gzip.compress(text.encode(), mtime=0))
