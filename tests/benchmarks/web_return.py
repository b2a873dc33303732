"""Opening the page again, with and without its worker: `python -m tests.benchmarks.web_return`.

The line is slowed by a proxy, since Chromium's own throttle does not reach a worker's requests.
"""

import asyncio
from contextlib import suppress
from statistics import median
from time import monotonic

from tests.benchmarks.web_page import NEWCOMER, VISITS, club_and_browser
from tests.pages.player import PHONE
from tests.pages.proxy import Proxy

LINES = {"1.6 Mbit/s, 150 ms": (1.6e6, 0.15), "400 kbit/s, 400 ms": (4e5, 0.4)}
HOME = """window.home = new Promise((done) => new MutationObserver(() => {
  if (document.querySelector(".own-page")) done(performance.now());
}).observe(document, {childList: true, subtree: true}));"""


class SlowLine(Proxy):
    """All connections share its width, and a new one costs no handshake."""

    def __init__(self, club_url, bits_a_second, round_trip):
        super().__init__(club_url)
        self._rate, self._delay, self._free_at = bits_a_second / 8, round_trip / 2, 0.0

    async def _serve(self, from_page, to_page):
        from_club, to_club = await asyncio.open_connection("127.0.0.1", self._club.port)
        with suppress(ConnectionError):
            await asyncio.gather(self._carry(from_page, to_club), self._carry(from_club, to_page))

    async def _carry(self, reader, writer):
        loop = asyncio.get_running_loop()
        while piece := await reader.read(1460):
            self._free_at = max(self._free_at, monotonic()) + len(piece) / self._rate
            loop.call_at(self._free_at + self._delay, writer.write, piece)
            await asyncio.sleep(self._free_at - monotonic())
        loop.call_later(self._delay, writer.close)


async def openings(browser, url, workers):
    """Milliseconds to a newcomer's first hand, and then to Home and to that hand again."""
    context = await browser.new_context(viewport=PHONE, locale="ru", service_workers=workers)
    await context.add_init_script(NEWCOMER + HOME)

    async def time(address, until):
        page = await context.new_page()
        await page.goto(address, wait_until="commit")
        took = await page.evaluate(until)
        if workers == "allow":
            await page.evaluate("navigator.serviceWorker.ready.then(() => {})")
        ended_at = page.url
        await page.close()
        return took, ended_at

    first, table = await time(url, "playable")
    (home, _), (hand, _) = await time(url, "home"), await time(table, "playable")
    await context.close()
    return first, home, hand


async def main():
    async with club_and_browser() as (url, browser):
        for name, line in LINES.items():
            for workers in ("block", "allow"):
                async with SlowLine(url, *line) as slow:
                    runs = [await openings(browser, slow.url, workers) for _ in range(VISITS)]
                first, home, hand = map(median, zip(*runs, strict=True))
                print(
                    f"{name}, {workers} the worker: first visit {first:.0f} ms;"
                    f" again, Home {home:.0f} ms and a table {hand:.0f} ms"
                )


if __name__ == "__main__":
    asyncio.run(main())
