from pathlib import Path

import pytest

from tests.pages.player import Player

AXE = Path(__file__).parents[2] / "node_modules/axe-core/axe.min.js"
SERIOUS = """async () => (await axe.run({resultTypes: ["violations"]})).violations
  .filter(({impact}) => ["serious", "critical"].includes(impact))
  .map(({id, nodes}) => `${id}: ${nodes[0].html.slice(0, 120)} ${nodes[0].failureSummary}`)"""
MISFITS = """() => {
  const root = document.documentElement, box = (node) => node.getBoundingClientRect();
  const all = (selector) => [...document.querySelectorAll(selector)];
  const meet = (a, b) => Math.min(a.right, b.right) - Math.max(a.left, b.left) > 2
    && Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > 2;
  const covered = (card) => {
    const {left, top, width} = box(card);
    const found = document.elementFromPoint(left + width * 0.18, top + width * 0.4);
    return found?.closest("button") !== card;
  };
  const playing = all(".felt").length && !all("dialog[open]").length;
  return [
    root.scrollWidth > root.clientWidth && "it scrolls sideways",
    playing && root.scrollHeight > innerHeight && "it scrolls during play",
    ...all(".key").filter((key) => key.scrollWidth > key.clientWidth + 1 && !key.closest("header"))
      .map((key) => `cut: ${key.textContent}`),
    ...all(".plate > span:first-of-type").filter((s) => box(s).right > box(s.parentNode).right)
      .map((figures) => `beyond its plate: ${figures.textContent}`),
    ...(playing ? all("[data-card]").filter(covered).map((c) => `covered: ${c.dataset.card}`) : []),
    ...all(".bubble > span, .plate")
      .filter((node) => all(".card").some((card) => meet(box(node), box(card))))
      .map((node) => `on a card: ${node.textContent}`),
  ].filter(Boolean);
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
    faults = []

    async def at(player, name):
        await player.page.wait_for_timeout(150)
        await player.page.evaluate(
            "Promise.allSettled(document.getAnimations().map(a => a.finished))"
        )
        await player.shot(name)
        found = await player.page.evaluate(MISFITS)
        if AXE.exists():
            if not await player.page.evaluate("'axe' in window"):
                await player.page.evaluate(AXE.read_text("utf-8"))
            found += await player.page.evaluate(SERIOUS)
        faults.extend(f"{name}: {fault}" for fault in found)

    yield at
    assert not faults, "\n".join(faults)
    if not AXE.exists():
        pytest.skip("accessibility was not checked: `make lint-page` installs axe")
