"""A person at the page in Chromium, who goes by what it shows."""

import asyncio
import os
import re
from base64 import b64encode
from itertools import cycle
from pathlib import Path

from playwright.async_api import expect

from bots.pictures.lettering import _FONT
from bots.wording.translator import translator_for

PHONE, LAPTOP = {"width": 360, "height": 640}, {"width": 1280, "height": 800}
# Android's typeface, which this machine may lack. Timers and flights are quicker, for short games.
PREPARE = """
const text = atob("%s"), font = new Uint8Array(text.length);
for (let at = 0; at < text.length; at++) font[at] = text.charCodeAt(at);
document.fonts.add(new FontFace("Roboto", font, {weight: "100 900"}));
addEventListener("DOMContentLoaded", () => document.documentElement.style.fontFamily = "Roboto");
const haste = %d, now = performance.now.bind(performance), later = setTimeout;
performance.now = () => now() * haste;
window.setTimeout = (work, wait = 0) => later(work, wait < 3000 ? wait / haste : wait);
const {animate} = Element.prototype;
Element.prototype.animate = function (...how) {
  return Object.assign(animate.apply(this, how), {playbackRate: haste});
};
"""
STATE = """() => {
  const all = (selector) => [...document.querySelectorAll(selector)];
  return {
    cards: all('[data-card][aria-disabled="false"]').map((card) => card.dataset.card),
    raised: all('[data-card][aria-pressed="true"]').map((card) => card.dataset.card),
    blind: all('[data-slot][aria-disabled="false"]')[0]?.dataset.slot,
    keys: all("main .key").map((key) => key.textContent),
    mine: all(".bar.yours").length > 0,
  };
}"""
# A touched card moves at once, and the rest a frame later.
DRAWN = "new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)))"
RANKS = "3456789JQKA2T"


class Player:
    """`by` is "touch", "mouse" or "keys"."""

    def __init__(self, page, by, language):
        self.page, self.by, self.tr, self.errors = page, by, translator_for(language), []
        page.on("pageerror", lambda error: self.errors.append(str(error)))
        page.on("console", self._note)

    @classmethod
    async def visit(cls, browser, url, by="touch", language="en", haste=20, script="", **options):
        touch = by == "touch"
        size = {"viewport": PHONE if touch else LAPTOP, "has_touch": touch, "is_mobile": touch}
        # A service worker would fetch every file for each browser, and hide requests from `route`.
        options = size | {"service_workers": "block"} | options
        context = await browser.new_context(locale=language, **options)
        await context.add_init_script(PREPARE % (b64encode(_FONT.read_bytes()).decode(), haste))
        await context.add_init_script(script)
        player = cls(await context.new_page(), by, language)
        await player.page.goto(url)
        return player

    async def new_tab(self):
        other = Player(await self.page.context.new_page(), self.by, self.tr.language)
        other.errors = self.errors
        await other.page.goto(self.page.url)
        return other

    async def hide(self, is_hidden):
        """As if another tab had come in front, or gone."""
        await self.page.evaluate(
            """(value) => {
              Object.defineProperty(document, "hidden", {value, configurable: true});
              document.dispatchEvent(new Event("visibilitychange"));
            }""",
            is_hidden,
        )

    @property
    def code(self):
        return self.page.url.rpartition("/")[2]

    def key(self, word, **values):
        """The button with this wording."""
        return self.labelled(self.tr(word, **values))

    def labelled(self, label):
        return self.page.get_by_role("button", name=label, exact=True).last

    def card(self, name):
        return self.page.locator(f'button[data-card="{name}"]')

    async def hand(self):
        return await self.page.locator("button[data-card]").evaluate_all(
            "(cards) => cards.map((card) => card.dataset.card)"
        )

    async def sees(self, text):
        await expect(self.page.locator("body")).to_contain_text(text)

    async def press(self, target, **values):
        target = self.key(target, **values) if isinstance(target, str) else target
        if self.by == "keys":
            await self._tab_to(target)
            await self.page.keyboard.press("Enter")
        else:
            # By its index: the rest of a card lies under its neighbour.
            await (target.tap if self.by == "touch" else target.click)(position={"x": 11, "y": 18})

    async def write(self, word, text):
        box = self.page.get_by_label(self.tr(word), exact=True)
        if self.by == "keys":
            await self._tab_to(box)
            await self.page.keyboard.type(text)
        else:
            await box.fill(text)

    async def begin(self, name, game="hearts", how="page-play-now"):
        await self.write("page-name", name)
        if game != "hearts":
            await self.press(self.page.get_by_role("button", name=self.tr(game)))
        await self.press(how)
        await self.page.wait_for_url("**/t/*")
        # On the page's own clock, or the next tap could be taken for the second half of this one.
        await self.page.evaluate("new Promise((done) => setTimeout(done, 500))")

    async def join(self, name):
        await self.write("page-name", name)
        await self.press("join")
        await expect(self.page.get_by_label(self.tr("page-name"), exact=True)).to_have_count(0)

    async def arrange(self, *labels):
        """Presses these among a lobby's options."""
        await self.press("options")
        for label in labels:
            key = self.page.locator("dialog button").filter(has_text=re.compile(f"^{label}$"))
            was = await key.evaluate("(key) => key.outerHTML")
            await self.press(key)
            if 'aria-pressed="true"' not in was:
                await expect(key).not_to_have_js_property("outerHTML", was)
        await self.press("page-done")

    async def flip(self, word):
        """One of a lobby's house rules."""
        await self.press("house-rules")
        switch = self.page.get_by_role("switch", name=self.tr(word))
        was_on = await switch.is_checked()
        await self.press(switch)
        await expect(switch).to_be_checked(checked=not was_on)
        await self.press("page-done")
        await self.page.wait_for_timeout(550)  # Options lies under Done: no double tap

    async def open_talk(self):
        """A laptop has it in its rail."""
        if self.by == "touch":
            await self.press("page-talk")

    def seat(self, name):
        return self.page.locator(".plate", has_text=name)

    async def until_asked(self):
        await expect(self.page.locator(".bar.yours")).to_be_visible()

    async def is_over(self):
        return self.tr("play-again") in (await self.page.evaluate(STATE))["keys"]

    async def move(self):
        """Make a move if the page asks for one. False if it does not."""
        state, tr = await self.page.evaluate(STATE), self.tr
        keys, cards = state["keys"], state["cards"]
        confirm = next((w for w in ("hearts-pass", "vandtia-up") if tr(w) in keys), None)
        bare = next((w for w in ("draw", "take", "skip") if tr(f"vandtia-{w}") in keys), None)
        if tr("next") in keys:
            await self.press("next")
        elif not state["mine"]:
            return False
        elif confirm:
            for card in [c for c in cards if c not in state["raised"]][: 3 - len(state["raised"])]:
                await self.press(self.card(card))
            await self.press(confirm)
        elif cards:
            await self._play(min(cards, key=lambda card: RANKS.index(card[0])))
        elif state["blind"]:
            await self.press(self.page.locator(f'[data-slot="{state["blind"]}"]'))
        else:
            await self.press(f"vandtia-{bare}")
        await self.page.evaluate(DRAWN)
        return True

    async def shot(self, name):
        if folder := os.environ.get("SCREENSHOTS"):
            size = self.page.viewport_size["width"]
            file = Path(folder) / f"{self.tr.language}-{size}-{name}.png"
            await self.page.screenshot(path=file, animations="disabled", full_page=True)

    async def _play(self, card):
        await self.press(self.card(card))
        await self.page.evaluate(DRAWN)
        state = await self.page.evaluate(STATE)
        if counts := [label for label in state["keys"] if "×" in label]:
            await self.press(self.labelled(counts[-1]))
        elif card in state["raised"] and state["mine"]:
            await self.press("page-play")

    async def _tab_to(self, target):
        await expect(target).to_be_visible()
        for _ in range(120):
            if await target.evaluate("(node) => node === document.activeElement"):
                return
            await self.page.keyboard.press("Tab")
        raise AssertionError(f"Tab does not reach {target}")

    def _note(self, line):
        # The browser notes each refusal and each failed connection, which the page handles.
        handled = ("Failed to load resource", "WebSocket")
        if line.type == "error" and not line.text.startswith(handled):
            self.errors.append(line.text)


class Friend:
    """Someone who plays through the API."""

    def __init__(self, visitor, code, rng):
        self.visitor, self.code, self.rng = visitor, code, rng

    async def move(self):
        return await self.visitor.move(self.code, self.rng)


async def play_until(done, *movers):
    """Each is a player of any kind, with a `move`."""
    async with asyncio.timeout(300):
        for mover in cycle(movers or [None]):
            if await done():
                return
            if not (mover and await mover.move()):
                await asyncio.sleep(0.005)
