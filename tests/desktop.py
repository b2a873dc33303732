"""Chromium with windows, on a display of its own: only there can a notification be clicked."""

import asyncio
import ctypes
import ctypes.util
import os
import shutil

import pytest
from PIL import ImageGrab

from tests.chromium import PLAYWRIGHTS, UNSEEN
from tests.webkit import display_of_its_own

# Chromium then draws its notifications itself, from the lower right corner up.
OWN_NOTIFICATIONS = ("NativeNotifications", "SystemNotifications")
ARGUMENTS = [
    "--disable-gpu",
    f"--disable-features={','.join(UNSEEN + PLAYWRIGHTS + OWN_NOTIFICATIONS)}",
    "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
]


class Desktop:
    def __init__(self, browser, display):
        self.browser, self._display = browser, display

    async def click_notification(self):
        """With the display's pointer, once the lowest has been drawn and has come to rest."""
        async with asyncio.timeout(15):
            before = None
            while (corner := self._corner()) != before or not any(corner):
                before = corner
                await asyncio.sleep(0.25)
        x11, xtest = (ctypes.CDLL(ctypes.util.find_library(name)) for name in ("X11", "Xtst"))
        x11.XOpenDisplay.restype = ctypes.c_void_p
        display = ctypes.c_void_p(x11.XOpenDisplay(self._display.encode()))
        width, height = self.picture().size
        xtest.XTestFakeMotionEvent(display, -1, width - 180, height - 40, 0)
        for is_down in (True, False):
            xtest.XTestFakeButtonEvent(display, 1, is_down, 0)
        xtest.XTestFakeMotionEvent(display, -1, width - 1, 0, 0)
        x11.XCloseDisplay(display)

    def picture(self):
        return ImageGrab.grab(xdisplay=self._display)

    def _corner(self):
        width, height = (picture := self.picture()).size
        return picture.crop((width - 200, height - 60, width, height)).tobytes()


@pytest.fixture
async def desktop(chromium):
    if not (shutil.which("Xvfb") and ctypes.util.find_library("Xtst")):
        pytest.skip("there is no display with a pointer: Debian's xvfb and libxtst6 bring one")
    async with display_of_its_own() as display:
        browser = await chromium.browser_type.launch(
            executable_path=shutil.which("chromium") or shutil.which("chromium-browser"),
            headless=False,
            args=ARGUMENTS,
            env=os.environ | {"DISPLAY": display},
        )
        yield Desktop(browser, display)
        await browser.close()
