"""Safari's engine, as WebKitGTK under a display of its own, driven by plain WebDriver."""

import asyncio
import os
import shutil
import signal
from base64 import b64decode
from contextlib import AsyncExitStack, asynccontextmanager, suppress
from io import BytesIO
from pathlib import Path

import aiohttp
import pytest
from PIL import Image, ImageChops

from tests.evening import free_port

PHONE = {"width": 390, "height": 844}
PATIENCE = 60  # seconds, for a busy machine
# Or the window would be no narrower than 447 px.
NARROW_TOOLBAR = "* { min-width: 0; padding: 0; margin: 0; border-width: 0; font-size: 4px }"
# The driver has no log, and runs nothing before a page's own scripts.
NOTE_ERRORS = """window.errors = [];
addEventListener("error", ({message}) => errors.push(message));
addEventListener("unhandledrejection", ({reason}) => errors.push(`${reason}`));
addEventListener("securitypolicyviolation", (event) => errors.push(event.violatedDirective));"""
# Where the first such element with this text is, once it has come to rest.
PLACE = """const [selector, text] = arguments;
const node = [...document.querySelectorAll(selector)]
  .find((each) => (!text || each.textContent.trim() === text) && each.getClientRects().length);
const isMoving = node?.getAnimations().some((each) => each.playState === "running");
return node && !isMoving ? node.getBoundingClientRect().toJSON() : null;"""
SETTLED = """const ending = document.getAnimations()
  .filter((each) => each.effect.getComputedTiming().endTime < 3000).map((each) => each.finished);
const frame = () => new Promise(requestAnimationFrame);
Promise.allSettled(ending).then(frame).then(frame).then(frame).then(arguments[0]);"""
REPAINT = """const {style} = document.body;
style.display = "none";
document.body.offsetTop;
style.display = "";"""


class WebKit:
    def __init__(self, http, url):
        self._http, self._url = http, url

    async def send(self, path, method="POST", **body):
        async with self._http.request(method, self._url + path, json=body) as response:
            value = (await response.json(content_type=None))["value"]
        assert response.ok, value
        return value

    async def run(self, script, *arguments):
        """The body of a function."""
        return await self.send("/execute/sync", script=script, args=arguments)

    async def until(self, script, *arguments):
        async with asyncio.timeout(PATIENCE):
            while not (found := await self.run(script, *arguments)):
                await asyncio.sleep(0.05)
        return found

    async def visit(self, url):
        await self.send("/url", url=url)
        await self.run(NOTE_ERRORS)

    async def errors(self):
        return await self.run("return errors")

    async def resize(self, width, height):
        """The page's own part of the window."""
        frame = await self.run("return [outerWidth - innerWidth, outerHeight - innerHeight]")
        await self.send("/window/rect", width=width + frame[0], height=height + frame[1])

    async def click(self, selector, text=""):
        """Near its top left corner, since the rest of a card lies under its neighbour."""
        box = await self.until(PLACE, selector, text)
        steps = [
            {"type": "pointerMove", "x": round(box["left"] + 14), "y": round(box["top"] + 20)},
            *({"type": kind, "button": 0} for kind in ("pointerDown", "pointerUp")),
        ]
        await self.send("/actions", actions=[{"type": "pointer", "id": "mouse", "actions": steps}])

    async def write(self, selector, text):
        await self.until(PLACE, selector, "")
        (found,) = (await self.send("/element", using="css selector", value=selector)).values()
        await self.send(f"/element/{found}/value", text=text)

    async def shot(self, name):
        if folder := os.environ.get("SCREENSHOTS"):
            (await self.picture()).save(Path(folder) / f"webkit-{name}.png")

    async def picture(self):
        """What was last painted, once all that has an end has ended."""
        await self.send("/execute/async", script=SETTLED, args=[])
        return Image.open(BytesIO(b64decode(await self.send("/screenshot", "GET")))).convert("RGB")

    async def stale_pixels(self):
        """How many change when all is painted anew: what a moving thing has left behind."""
        before = await self.picture()
        await self.run(REPAINT)
        changes = ImageChops.difference(before, await self.picture()).convert("L").histogram()
        return sum(changes[100:])  # less is only an edge that is smoothed another way


@asynccontextmanager
async def _running(*command, **how):
    """In a group of its own, so that all that it starts ends with it."""
    process = await asyncio.create_subprocess_exec(
        *command, stderr=asyncio.subprocess.DEVNULL, start_new_session=True, **how
    )
    try:
        yield process
    finally:
        with suppress(ProcessLookupError):
            os.killpg(process.pid, signal.SIGTERM)
        await process.wait()


@asynccontextmanager
async def display_of_its_own():
    screen = ("-displayfd", "1", "-screen", "0", "1600x1200x24", "-nolisten", "tcp")
    async with _running("Xvfb", *screen, stdout=asyncio.subprocess.PIPE) as xvfb:
        yield f":{int(await xvfb.stdout.readline())}"


async def _session(http, url, program):
    options = {"binary": str(program), "args": ["--automation"]}
    wanted = {"alwaysMatch": {"webkitgtk:browserOptions": options}}
    async with asyncio.timeout(PATIENCE):
        while True:
            with suppress(aiohttp.ClientConnectorError):
                begun = await WebKit(http, url).send("", capabilities=wanted)
                return WebKit(http, f"{url}/{begun['sessionId']}")
            await asyncio.sleep(0.1)


@pytest.fixture
async def webkit(http, tmp_path):
    """A browser with a window of a phone's size."""
    program = next(Path("/usr/lib").glob("*/webkit2gtk-*/MiniBrowser"), None)
    if not (program and shutil.which("WebKitWebDriver") and shutil.which("Xvfb")):
        pytest.skip("there is no WebKit: Debian's webkit2gtk-driver and xvfb bring it")
    async with AsyncExitStack() as stack:
        display, port = await stack.enter_async_context(display_of_its_own()), free_port()
        (tmp_path / "gtk-3.0").mkdir()
        (tmp_path / "gtk-3.0/gtk.css").write_text(NARROW_TOOLBAR)
        own = dict.fromkeys(("HOME", "XDG_CONFIG_HOME"), str(tmp_path)) | {"DISPLAY": display}
        await stack.enter_async_context(
            _running("WebKitWebDriver", f"--port={port}", env=os.environ | own)
        )
        browser = await _session(http, f"http://127.0.0.1:{port}/session", program)
        stack.push_async_callback(browser.send, "", "DELETE")
        await browser.resize(**PHONE)
        yield browser
