"""A first visit on a slow line, and taps on a slow phone: `python -m tests.benchmarks.web_page`."""

import asyncio
import shutil
from contextlib import asynccontextmanager
from pathlib import Path
from statistics import median, quantiles
from tempfile import TemporaryDirectory

from playwright.async_api import async_playwright

from tests.chromium import ARGUMENTS
from tests.evening import web_settings
from tests.pages.player import PHONE, Player
from tests.process import Process, write_config

VISITS, TAPS = 7, 60
SLOW_LINE = {"latency": 150, "downloadThroughput": 1.6e6 / 8, "uploadThroughput": 7.5e5 / 8}
# Gives the name and presses Play now the moment that they are there, and notes when it has cards.
NEWCOMER = """window.playable = new Promise((done) => new MutationObserver(() => {
  const name = document.querySelector("[name=name]");
  if (name && !name.value) {
    name.value = "Анна";
    document.querySelector("button.primary").click();
  }
  if (document.querySelector('[data-card][aria-disabled="false"]')) done(performance.now());
}).observe(document, {childList: true, subtree: true}));"""
# From the finger leaving a card, or the key that plays it, to the end of the first frame in which
# that card is on its way.
TIME_TAPS = """window.taps = {cards: [], keys: []};
addEventListener("pointerup", ({timeStamp, target}) => {
  const raised = document.querySelectorAll('[data-card][aria-pressed="true"]');
  const isKey = raised.length === 1 && target.closest(".bar button");
  const card = isKey ? raised[0] : target.closest('[data-card][aria-disabled="false"]');
  const before = card?.style.cssText;
  const look = () => {
    const isStill = card.isConnected && card.style.cssText === before;
    if (isStill && performance.now() - timeStamp < 1000) return requestAnimationFrame(look);
    // After a touch, any lesser task would wait for several more frames.
    const note = () => taps[isKey ? "keys" : "cards"].push(performance.now() - timeStamp);
    scheduler.postTask(note, {priority: "user-blocking"});
  };
  if (card) requestAnimationFrame(look);
}, true);"""
WATERFALL = """() => performance.getEntries().filter((entry) => entry.responseEnd).map((entry) =>
  [entry.startTime, entry.responseEnd, entry.transferSize / 1000, entry.name.split("/").pop()])"""


class Tapper(Player):
    """Playwright's checks run on the page's own slowed thread, so none may follow a tap."""

    async def press(self, target, **values):
        target = self.key(target, **values) if isinstance(target, str) else target
        await (await target.element_handle()).wait_for_element_state("stable")
        box = await target.bounding_box()
        await self.page.touchscreen.tap(box["x"] + 11, box["y"] + 18)
        await asyncio.sleep(0.4)


async def phone(browser, script):
    context = await browser.new_context(viewport=PHONE, has_touch=True, is_mobile=True, locale="ru")
    await context.add_init_script(script)
    page = await context.new_page()
    return page, await context.new_cdp_session(page)


async def first_visit(browser, url):
    """Milliseconds, kilobytes with their headers, and each request."""
    (page, tools), sizes = await phone(browser, NEWCOMER), []
    await tools.send("Network.enable")
    await tools.send("Network.emulateNetworkConditions", {"offline": False, **SLOW_LINE})
    tools.on("Network.loadingFinished", lambda event: sizes.append(event["encodedDataLength"]))
    await page.goto(url)
    took = await page.evaluate("playable")
    weight, requests = sum(sizes) / 1000, await page.evaluate(WATERFALL)
    await page.context.close()
    return took, weight, requests


async def taps(browser, url, game):
    page, tools = await phone(browser, TIME_TAPS)
    anna = Tapper(page, "touch", "ru")
    await page.goto(url)
    await Player(page, "touch", "ru").begin("Анна", game)
    await tools.send("Emulation.setCPUThrottlingRate", {"rate": 4})
    while await page.evaluate("taps.cards.length") < TAPS:
        await (anna.press("play-again") if await anna.is_over() else anna.move())
        await asyncio.sleep(0.4)
    times = await page.evaluate("taps")
    await page.context.close()
    return times


@asynccontextmanager
async def club_and_browser():
    with TemporaryDirectory() as folder:
        web = web_settings()
        write_config(Path(folder), [], web=web)
        async with Process(Path(folder)) as club, async_playwright() as playwright:
            await club.logged("full strength")
            browser = await playwright.chromium.launch(
                executable_path=shutil.which("chromium"), args=ARGUMENTS
            )
            yield web["public_url"], browser


async def main():
    async with club_and_browser() as (url, browser):
        visits = [await first_visit(browser, url) for _ in range(VISITS)]
        times, sizes, _ = zip(*visits, strict=True)
        for start, end, size, name in sorted(visits)[VISITS // 2][2]:
            print(f"{start:5.0f} to {end:5.0f} ms {size:5.1f} kB  /{name}")
        print(f"first visit: {median(times):.0f} ms, worst {max(times):.0f}; {max(sizes):.0f} kB")
        for game in ("hearts", "vandtia"):
            for what, times in (await taps(browser, url, game)).items():
                middle, high = median(times), quantiles(times, n=20, method="inclusive")[-1]
                print(f"{game}, {len(times)} taps on {what}: {middle:.0f} ms, 95% in {high:.0f}")


if __name__ == "__main__":
    asyncio.run(main())
