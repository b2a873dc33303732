"""The page inside a stand-in for each of the messengers' apps."""

import html
from pathlib import Path
from urllib.parse import urlencode

import pytest
from aiohttp import web

from bots.playground.chats import Button
from bots.playground.loopback import serve
from tests.pages.player import Player
from tests.ways_in import launch_data

STAND_IN = Path(__file__).with_name("messengers.js").read_text("utf-8")
PLATFORMS = {"ios": "ios", "android": "android", "desktop": "tdesktop", "web": "weba"}  # Telegram's
FRAME = """<meta name="viewport" content="width=device-width"><body style="margin: 0">
<iframe src="%s" style="border: 0; width: 100vw; height: 100vh"
  sandbox="allow-scripts allow-same-origin allow-popups allow-forms allow-modals %s"></iframe>"""


class MiniApp(Player):
    """`window` is the messenger's, and `page` the club's, which on the web is a frame in it."""

    async def open(self, address, framing):
        self.window, self.address = self.page, address
        await self.window.goto(framing or address)
        if framing:
            self.page = self.window.frames[1]

    async def does(self, action):
        await self.window.evaluate(f"void host.{action}")

    async def has(self, name):
        """What the messenger comes to hold by that name."""
        return await self._until(self.window, f"host.{name}")

    async def until(self, expression):
        return await self._until(self.page, expression)

    async def _until(self, where, expression):
        return await (await where.wait_for_function(f"() => {expression}")).json_value()


@pytest.fixture
def framed_from_loopback(monkeypatch):
    for name in ("telegram", "vk"):
        monkeypatch.setattr(f"bots.messengers.{name}.launch.FRAMES", ("http://127.0.0.1:*",))


@pytest.fixture
def club(framed_from_loopback, full_club):
    return full_club


@pytest.fixture
async def launch(club, visit):
    """The club is on plain HTTP here, so its own buttons are links: these are the apps' own."""

    async def frame(request):
        may_save = "allow-downloads" if "vk_app_id" in request.query["src"] else ""
        text = FRAME % (html.escape(request.query["src"]), may_save)
        return web.Response(text=text, content_type="text/html")

    (site := web.Application()).router.add_get("/", frame)
    runner, port = await serve(site, 0)

    async def open_one(guest, code="", platform="android", address="", after=None):
        """With `after`, in a new window on the device that had that one."""
        on = guest.stand_in
        on.app_url, language = club.url, guest.account.language
        link = f"https://vk.ru/app{club.vk.app_id}#"
        if on is club.telegram:
            link = f"t.me/{on.username}?startapp="
        pressed = Button("", url=link + code)
        if on is club.telegram and not code:
            pressed = Button("", url=club.url, is_app=True)
        address = address or on.launch(guest.account, pressed, is_dark=True)
        if after:
            window = await after.window.context.new_page()
        else:
            script = f"{STAND_IN}; standIn({on.name!r}, {platform!r})"
            window = (after := await visit("about:blank", "touch", language, script=script)).page
        await window.expose_function("signedNow", lambda: launch_data(guest)["launch_params"])
        app = MiniApp(window, "touch", language)
        app.errors = after.errors
        framing = platform == "web" and f"http://127.0.0.1:{port}/?{urlencode({'src': address})}"
        named = address.replace("Platform=weba", f"Platform={PLATFORMS[platform]}")
        await app.open(named, framing)
        return app

    yield open_one
    await runner.cleanup()
