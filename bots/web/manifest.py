"""What a phone needs to put the page on its home screen."""

from aiohttp import web

from bots.host import codes
from bots.web.assets import STATIC
from bots.wording.translator import LANGUAGES, Translator, translator_for

_ROOM, _GROUND = "#2a1c14", "#f4ead8"  # as in ui/tokens.css
_LISTED = (("192", 192, "any"), ("512", 512, "any"), ("maskable", 512, "maskable"))


def manifest(request: web.BaseRequest, root: str, usual: Translator) -> web.Response:
    """It repeats the page's handover code unchecked, and so tells a guesser nothing."""
    language, code = request.query.get("language"), codes.read_digits(request.query.get("code", ""))
    tr = translator_for(language) if language in LANGUAGES else usual
    body = {
        "id": root,
        "scope": root,
        "start_url": f"{root}?handover={code}" if code else root,
        "display": "standalone",
        "lang": tr.language,
        "name": tr("page-title"),
        "short_name": tr("install-short-name"),
        "description": tr("preview-about"),
        "theme_color": _ROOM,
        "background_color": _GROUND,
        "icons": [
            {
                "src": f"{root}icons/{name}.png",
                "sizes": f"{size}x{size}",
                "type": "image/png",
                "purpose": purpose,
            }
            for name, size, purpose in _LISTED
        ],
    }
    headers = {"Cache-Control": "no-store"}
    return web.json_response(body, content_type="application/manifest+json", headers=headers)


async def icon(request: web.Request) -> web.Response:
    """Its address has no digest, since a phone keeps it from release to release."""
    files = {file.name: file for file in (STATIC / "icons").iterdir()}
    if (file := files.get(request.match_info["name"])) is None:
        raise web.HTTPNotFound
    headers = {"Cache-Control": "max-age=86400"}
    return web.Response(body=file.read_bytes(), content_type="image/png", headers=headers)
