"""The page's files, compressed once. Their addresses hold a digest, so browsers keep them."""

import gzip
import hashlib
import html
import json
from collections.abc import Sequence
from functools import cache
from pathlib import Path
from string import Template
from typing import NamedTuple

from aiohttp import web

from bots.games.stories import STORIES
from bots.web.views.board import names
from bots.web.wire import table as wire
from bots.web.words import words_for
from bots.wording.translator import LANGUAGES, translator_for
from engine.game import AnyGame
from engine.games import GAMES

STATIC = Path(__file__).with_name("static")
_TYPES = {".css": "text/css", ".js": "text/javascript", ".svg": "image/svg+xml"}
# These are fetched when they are opened.
_NOT_PRELOADED = (
    *("you.js", "accounts.js", "rules.js", "review.js", "viewer.js"),
    *("sign-in.js", "enter.js", "messenger.js"),
)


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
        files = [file for file in sorted(STATIC.rglob("*")) if file.suffix in _TYPES]
        self.files = {
            file.relative_to(STATIC).as_posix(): _asset(_TYPES[file.suffix], file.read_bytes())
            for file in files
            if file.suffix != ".css"
        }
        # One sheet. What `ui/` says comes first, so that each page may refine it.
        sheets = sorted(STATIC.rglob("*.css"), key=lambda file: (file.parent.name != "ui", file))
        self.files["styles.css"] = _asset("text/css", b"".join(map(Path.read_bytes, sheets)))
        scripts = "".join(file.read_text("utf-8") for file in files if file.suffix == ".js")
        words = {
            language: json.dumps(
                words_for(language, scripts), ensure_ascii=False, separators=(",", ":")
            )
            for language in LANGUAGES
        }
        for language, text in words.items():
            self.files[f"{language}.json"] = _asset("application/json", text.encode())
        everything = b"".join(asset.plain for asset in self.files.values())
        self.digest = hashlib.sha256(everything).hexdigest()[:10]
        static = f"{prefix}static/{self.digest}/"
        # All at once, or each import would cost a round trip of its own.
        preloads = [
            name for name in self.files if name[-3:] == ".js" and not name.endswith(_NOT_PRELOADED)
        ]
        shell = Template((STATIC / "index.html").read_text("utf-8"))
        self.pages = {
            language: _asset(
                "text/html",
                shell.substitute(
                    language=language,
                    title=html.escape(translator_for(language)("page-title")),
                    no_script=html.escape(translator_for(language)("page-no-script")),
                    prefix=prefix,
                    ways=" ".join(ways),
                    static=static,
                    games=json.dumps(list(map(_game, GAMES.values()))),
                    preloads="".join(
                        f'<link rel="modulepreload" href="{static}{name}">' for name in preloads
                    ),
                    words=words[language].replace("<", "\\u003c"),
                ).encode(),
            )
            for language in LANGUAGES
        }


@cache
def assets_for(prefix: str, *ways: str) -> Assets:
    return Assets(prefix, ways)


def _game(game: AnyGame) -> wire.Game:
    emblem = STORIES[game.name].emblem.split()
    return {"name": game.name, "emblem": emblem, "order": names(game.arrange(game.deck))}


def _asset(kind: str, content: bytes) -> Asset:
    return Asset(kind, content, gzip.compress(content, mtime=0))
