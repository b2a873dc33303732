"""Driving the playground's page in Chromium."""

import asyncio
import re
import time

from playwright.async_api import expect

from bots.chat.intake.double_taps import DOUBLE_TAP_SECONDS

DESKTOP = {"width": 1280, "height": 800}
LAPTOP = {"width": 1366, "height": 650}  # what a browser leaves of 768
PHONE = {"width": 390, "height": 780}


class Driver:
    """Chats go by their titles: a group's name, or a person's for their private chat."""

    def __init__(self, page):
        self.page, self._answered_at = page, 0
        self.errors = []  # uncaught exceptions, and whatever the CSP blocked
        page.on("pageerror", lambda error: self.errors.append(str(error)))
        page.on("console", lambda line: line.type == "error" and self.errors.append(line.text))

    @classmethod
    async def visit(cls, browser, url, viewport=DESKTOP, **options):
        driver = cls(await browser.new_page(viewport=viewport, **options))
        await driver.page.goto(url)
        await expect(driver.page.get_by_role("navigation")).to_be_visible()
        return driver

    def row(self, title):
        """The chat in the list. Its label goes on after a comma if the chat is waiting."""
        return self.page.locator("nav").get_by_label(re.compile(rf"^{re.escape(title)}(,|$)"))

    def chat(self, title):
        return self.page.get_by_role("region", name=title, exact=True)

    def messages(self, title):
        return self.chat(title).get_by_role("article")

    def buttons(self, title, label=None):
        """The bot's buttons, oldest first. A label is a substring or a pattern."""
        return self.messages(title).get_by_role("group").get_by_role("button", name=label)

    def toast(self, title):
        return self.chat(title).get_by_role("status")

    async def open(self, title, person=None):
        """Show a chat; in a group, as the given person."""
        if not await self.row(title).is_visible():
            await self.page.locator(".active .back").click()
        await self.row(title).click()
        if person:
            await self.chat(title).get_by_role("radio", name=person).check()

    async def start(self, title):
        """Press Start in a private chat that is still closed."""
        await self.open(title)
        await self.chat(title).locator("footer .start").click()
        await expect(self.chat(title).locator("footer .start")).to_be_hidden()

    async def say(self, title, text, person=None):
        await self.open(title, person)
        box = self.chat(title).get_by_role("textbox")
        await box.fill(text)
        await self._posting("say", box.press("Enter"))

    async def press(self, title, label, person=None):
        """Press the newest such button, once there is one, and wait for the bot's answer."""
        await self.open(title, person)
        await asyncio.sleep(self._answered_at + DOUBLE_TAP_SECONDS - time.monotonic())
        await self._posting("press|open", self.buttons(title, label).last.click())
        self._answered_at = time.monotonic()

    async def skip(self, seconds):
        await self._posting("skip", self.page.locator(f"[data-seconds='{seconds}']").click())

    async def _posting(self, path, action):
        async with self.page.expect_response(re.compile(f"/({path})$")):
            await action
