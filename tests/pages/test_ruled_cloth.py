"""What the cloth shows under house rules."""

import re
from functools import partial

import pytest
from playwright.async_api import expect

from engine.cards import read_cards
from tests.bots.chat.decks import vandtia_deck
from tests.engine.table.test_house_rules import EARLY_MOON
from tests.pages.conftest import AT_REST
from tests.pages.player import DRAWN
from tests.pages.sitting import Sitting

EVERY_RULE = {
    "jack_of_diamonds": True,
    "moon": "subtract",
    "passing": False,
    "queen_breaks_hearts": True,
    "first_trick_points": True,
}
# The shooter's card first, and Anna's last. He has J♦, then ten hearts with it, then Q♠ too.
TRICKS = (
    "2C 2H 9H JD",
    "3C 3H TH 8S",
    "4C 4H JH 9S",
    "5C 5H QH TS",
    "6C 6H KH JS",
    "7C 7H QS KS",
    "8C 8H AH AS",
)
# Notes every banner and every seat's points, however soon they go.
WATCH = """window.shown = new Set();
new MutationObserver(() => {
  for (const node of document.querySelectorAll(".moment, .spoils b")) shown.add(node.textContent);
}).observe(document, {subtree: true, childList: true, characterData: true});
"""


@pytest.fixture
def sit(club, http, visit, look):
    return lambda **how: Sitting(club, http, partial(visit, **how), look, "ru", "light", False)


async def at_a_moon(sitting, shooter=1, **rules):
    """Four people under every house rule, before the first lead."""
    hands = [EARLY_MOON[(seat - shooter) % 4] for seat in range(4)]
    sitting.club.decks = [read_cards(" ".join(hands))]
    anna = await sitting.open(friends=3, options={"deals": 3, **EVERY_RULE, **rules})
    await expect(anna.page.locator("button[data-card]")).to_have_count(13)
    return anna


async def play(sitting, *tricks):
    """Through the API."""
    for card in " ".join(tricks).split():
        table = sitting.club.stored_table()
        (seat,) = table.to_move
        move = {"decision": table.seats[seat].turn.number, "move": f"play {card}"}
        await sitting.ask([sitting.hers, *sitting.friends][seat], "moves", **move)


async def test_the_jack_lies_by_its_taker_and_counts_down(club, sit):
    anna = await at_a_moon(sitting := sit(script=WATCH))
    page, his = anna.page, anna.seat(sitting.names[1])
    await expect(anna.card("JD").locator(".power.bonus")).to_be_visible()
    await expect(anna.card("JD")).to_have_accessible_name(re.compile("минус 10"))
    await expect(page.locator(".power")).to_have_count(1)
    await expect(page.locator(".sign-on-cloth")).to_have_text(["Не вскрыты"])

    await play(sitting, TRICKS[0])
    await expect(his.locator(".spoils b.gain")).to_have_text("−8")
    await expect(his.locator(".spoils .prize")).to_be_visible()
    await expect(his.locator(".unseen")).to_contain_text("−8, девятка червей, валет бубен")
    await expect(page.locator(".bar")).to_contain_text(anna.tr("hearts-banner-jack"))
    await play(sitting, *TRICKS[1:5])
    await expect(his.locator(".spoils b")).to_have_text("0")
    await expect(his.locator(".spoils > span")).to_have_count(2)
    await play(sitting, *TRICKS[5:])
    await expect(his.locator(".figure")).to_have_text("−36")
    await expect(his.locator(".spoils b")).to_have_text("−36")
    await expect(page.locator(".room .card")).to_have_count(15)
    await expect(page.locator(".score-sheet tbody tr").first.locator("td")).to_have_text(
        ["−36"] * 2
    )
    assert not re.search(r"-\d", await page.locator("main").inner_text())

    # The frames in between are found by undoing moves.
    shown = {text for text in await page.evaluate("[...shown]") if 0 < len(text) < 4}
    assert shown <= {"−8", "−6", "−4", "−2", "0", "+14", "−36"}

    await club.hurry()
    await expect(anna.page.locator(".chart .zero")).to_be_attached()
    heights = await anna.page.locator(".chart polyline").evaluate_all(
        "(lines) => lines.flatMap((line) => [...line.points].map(({y}) => y))"
    )
    assert len(heights) == 4 * 4 and (min(heights), max(heights)) == (10, 122)
    await expect(anna.page.locator(".chart text").nth(1)).to_have_text(re.compile(r"^−\d+$"))


@pytest.mark.parametrize(
    ("moon", "figures"), [("subtract", ["−26"]), ("add", ["0", "+26", "+26", "+26"])]
)
async def test_a_moon_counts_on_the_plates_while_the_jack_is_out(sit, look, moon, figures):
    anna = await at_a_moon(sitting := sit(script=WATCH), shooter=0, moon=moon)
    hands = [hand.split() for hand in EARLY_MOON]
    await play(sitting, *(hand[trick] for trick in range(7) for hand in hands))
    await anna.until_asked()
    assert sorted(await anna.page.locator(".spoils b").all_inner_texts()) == sorted(figures)
    shown = {text for text in await anna.page.evaluate("[...shown]") if 0 < len(text) < 4}
    assert shown <= {"+2", "+4", "+6", "+8", "+10", "+12", *figures}
    await look(anna, f"house-moon-{moon}")


async def test_a_queen_that_breaks_hearts_says_so(sit):
    anna = await at_a_moon(sitting := sit(script=WATCH, haste=1))
    await play(sitting, "2C 2D QS")
    await expect(anna.page.locator(".sign-on-cloth")).to_have_text(["Вскрыты"])
    assert anna.tr("hearts-banner-queen-breaks") in await anna.page.evaluate("[...shown]")


async def test_a_double_click_on_a_two_does_not_spend_the_next_move(club, sit):
    seats = ("4C 4D 4H / 9C 9D 9H / 2C 5D 6S", "6C 6D 6H / AC AD AH / 3C QD QH")
    club.decks = [vandtia_deck(*seats, stock="KC 8C 8D 8H")]
    sitting = sit(by="mouse", haste=1)
    anna = await sitting.open("vandtia", friends=1, club_players=0, options={"two_again": True})
    await sitting.start()
    for visitor, move in (
        (sitting.hers, "up 9C 9D 9H"),
        (sitting.friends[0], "up AC AD AH"),
        (sitting.friends[0], "play 3C"),
    ):
        view = await visitor.get(f"tables/{sitting.code}")
        await sitting.ask(visitor, "moves", decision=view["decision"], move=move)
    await expect(anna.page.locator('[data-lying="3C"]')).to_be_visible()
    await anna.until_asked()
    two, page = anna.card("2C"), anna.page
    await expect(two.locator(".power.again")).to_be_visible()
    await two.click(trial=True)
    box = await two.bounding_box()
    point = box["x"] + box["width"] / 2, box["y"] + box["height"] / 2
    # The page's clock is moved by hand, so that a slow machine changes nothing.
    await page.evaluate(
        "() => { window.at = performance.now() + 9999; performance.now = () => at }"
    )
    await page.mouse.click(*point)
    await expect(anna.card("8C")).to_be_visible()
    await page.evaluate("at += 300")
    await expect(anna.card("8C")).to_have_attribute("aria-disabled", "false")
    await page.evaluate(AT_REST)
    await page.mouse.click(*point)
    await page.evaluate(DRAWN)
    assert len(await anna.hand()) == 3 and club.stored_table().deal.pile == read_cards("3C 2C")
    await page.evaluate("at += 600")
    await page.mouse.click(*point)
    await expect(page.locator("[data-lying]")).to_have_count(3)
