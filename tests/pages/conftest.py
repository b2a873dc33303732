import os
from pathlib import Path

import pytest

from tests.pages.player import Player

AXE = Path(__file__).parents[2] / "node_modules/axe-core/axe.min.js"
SERIOUS = """async () => (await axe.run({resultTypes: ["violations"]})).violations
  .filter(({impact}) => ["serious", "critical"].includes(impact))
  .map(({id, nodes}) => `${id}: ${nodes[0].html.slice(0, 120)} ${nodes[0].failureSummary}`)"""
MISFITS = Path(__file__).with_name("misfits.js").read_text("utf-8")
SIZES = [(360, 640), (390, 844), (844, 390), (640, 360), (1366, 768)]
# Two frames, so that a new size has been heard of and drawn, and then every flight.
AT_REST = """async () => {
  for (const _ of [1, 2]) await new Promise(requestAnimationFrame);
  await Promise.allSettled(document.getAnimations().map((each) => each.finished));
}"""


@pytest.fixture
async def visit(browser):
    """Opens an address in a browser of its own. No page may throw, or break its own policy."""
    players = []

    async def open_one(url, *how, **options):
        players.append(await Player.visit(browser, url, *how, **options))
        return players[-1]

    yield open_one
    assert [error for player in players for error in player.errors] == []


@pytest.fixture
async def look():
    """Notes what does not fit, and what axe finds serious. `GALLERY=FOLDER` keeps pictures."""
    faults, gallery = [], os.environ.get("GALLERY")

    async def measure(page, name):
        await page.evaluate(AT_REST)
        size = "{width}x{height}".format(**page.viewport_size)
        faults.extend(f"{name} at {size}: {fault}" for fault in await page.evaluate(MISFITS))
        return size

    async def draw(player, name):
        for scheme in ("dark", "light"):
            await player.page.emulate_media(color_scheme=scheme)
            file = Path(gallery, f"{name}-{player.tr.language}-{scheme}.png")
            is_covered = await player.page.locator("dialog[open]").count()
            await player.page.screenshot(path=file, full_page=not is_covered)

    async def at(player, name, everywhere=False):
        page, usual = player.page, player.page.viewport_size
        await page.wait_for_timeout(150)
        await measure(page, name)
        await player.shot(name)
        if AXE.exists():
            if not await page.evaluate("'axe' in window"):
                await page.evaluate(AXE.read_text("utf-8"))
            faults.extend(f"{name}: {fault}" for fault in await page.evaluate(SERIOUS))
        if everywhere or gallery:
            for width, height in SIZES:
                await page.set_viewport_size({"width": width, "height": height})
                size = await measure(page, name)
                if gallery:
                    await draw(player, f"{name}/{size}")
            await page.set_viewport_size(usual)

    yield at
    assert not faults, "\n".join(faults)
    if not AXE.exists():
        pytest.skip("accessibility was not checked: `make lint-page` installs axe")
