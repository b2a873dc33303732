"""The first lessons, as a newcomer takes them on the page."""

import pytest
from playwright.async_api import expect

from engine.games import GAMES
from tests.lessons import own_moves, too_early
from tests.soak import soak

CUT = "(node) => node.scrollHeight > node.clientHeight + 1"


async def make(player, move):
    cards = [str(card) for card in move.cards]
    if move.verb == "up":
        cards = ["9S", "AH"]
    for card in cards:
        await player.press(player.card(card))
    if move.is_blind:
        await player.press(player.page.locator(f'[data-slot="{move.slot}"]'))
    else:
        words = {"pass": "hearts-pass", "up": "vandtia-up", "draw": "vandtia-draw"}
        await player.press(words.get(move.verb, "page-play"))


async def until_step(player, game, name):
    await expect(player.page.locator(".bar.yours")).to_contain_text(
        player.tr(f"{game}-lesson-{name}-task")
    )
    await player.page.wait_for_timeout(60)  # a card is deaf to the second half of a double tap


@pytest.mark.parametrize("game", ["hearts", "vandtia"])
@pytest.mark.parametrize(
    "language, everywhere", [("ru", False), soak("en", True), soak("ru", True)]
)
async def test_a_newcomer_takes_a_lesson(club, visit, look, game, language, everywhere):
    anna = await visit(club.url, language=language)
    await anna.press(anna.page.get_by_role("button", name=anna.tr(game)))
    await anna.write("page-name", "Анна")
    await anna.press("lesson-first-time")
    await anna.press("page-to-table")
    for step, (name, move) in enumerate(
        zip(GAMES[game].lesson.steps, own_moves(game), strict=True)
    ):
        await until_step(anna, game, name)
        await look(anna, f"lesson-{game}-{step:02}", everywhere and step % 4 == 0)
        shown = await anna.page.evaluate(
            """() => [...document.querySelectorAll("header, .cloth, .bar")]
              .map((node) => node.innerText).join(" ")"""
        )
        assert too_early(game, language, step, shown) == []
        assert not await anna.page.locator(".teaching").evaluate(CUT), name
        if game == "hearts":
            is_broken = step >= 5  # the neighbour has thrown a heart
            await expect(anna.page.locator(".sign-on-cloth")).to_have_count(1 + is_broken)
        await make(anna, move)
    await anna.sees(anna.tr(f"{game}-lesson-over"))
    await look(anna, f"lesson-{game}-over")
    lesson = anna.code
    await anna.press("lesson-play-on")
    await expect(anna.key("page-hint")).to_be_visible()
    assert anna.code != lesson


async def test_a_wrong_card_comes_back_with_the_reason(club, visit, look):
    anna = await visit(f"{club.url}rules/hearts", language="ru")
    await anna.press("lesson-take")
    await anna.write("page-name", "Анна")
    await anna.press("page-to-table")
    for name, move in list(zip(GAMES["hearts"].lesson.steps, own_moves("hearts"), strict=True))[:3]:
        await until_step(anna, "hearts", name)
        await make(anna, move)
    await until_step(anna, "hearts", "points")
    held = await anna.hand()
    await anna.press(anna.card("3C"))
    await anna.press("page-play")
    await anna.sees(anna.tr("hearts-lesson-points-wrong"))
    await look(anna, "lesson-wrong")
    assert await anna.hand() == held
    await expect(anna.card("AC")).to_contain_class("hinted")
    await make(anna, own_moves("hearts")[3])
    await until_step(anna, "hearts", "lead")


async def test_the_offer_leaves_play_now_in_sight_and_goes_once_they_have_played(club, visit):
    anna = await visit(club.url, language="ru")
    offer = anna.key("lesson-first-time")
    for key in (offer, anna.key("page-play-now")):
        await expect(key).to_be_in_viewport(ratio=1)
    await anna.begin("Анна")
    await anna.until_asked()
    await anna.move()
    await club.settle()
    await anna.page.goto(club.url)
    await expect(anna.key("page-play-now")).to_be_visible()
    await expect(offer).to_have_count(0)


async def test_a_hint_is_one_press_away_when_playing_alone(club, visit, look):
    anna = await visit(club.url, language="ru")
    await anna.begin("Анна")
    await look(anna, "hint-key")
    await anna.press("page-hint")
    await expect(anna.page.locator(".card.hinted")).to_have_count(3)
    await expect(anna.key("page-hint")).to_have_count(0)
