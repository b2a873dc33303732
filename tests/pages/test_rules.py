"""The rules, in Chromium."""

import pytest
from playwright.async_api import expect

from bots.games.stories import STORIES
from tests.soak import soak

PLACE = "(key) => [key.offsetLeft, key.offsetTop]"


@pytest.mark.parametrize(
    ("game", "steps", "end"),
    [("hearts", 4, "Заяц +13"), soak("vandtia", 6, "начинает с 4♣")],
)
async def test_a_picture_and_the_whole_example_are_above_the_fold(
    club, visit, look, game, steps, end
):
    player = await visit(f"{club.url}rules/{game}", "touch", "ru")
    page, onward = player.page, player.key("page-review-next")
    for part in (page.locator("figure").first, page.locator(".example")):
        await expect(part).to_be_in_viewport(ratio=1)
    place = await onward.evaluate(PLACE)
    for _ in range(steps):
        await player.press(onward)
        assert await onward.evaluate(PLACE) == place
    await player.sees(end)
    await expect(onward).to_be_disabled()
    await look(player, f"54-example-{game}")


@pytest.mark.parametrize(
    ("game", "options", "own", "standard"),
    [
        ("hearts", {"jack_of_diamonds": True, "passing": False}, "Охотьтесь за", "все передают"),
        soak("vandtia", {"chance_card": False, "two_again": True}, "ещё ход, любой", "или тяните"),
    ],
)
async def test_an_invitation_and_a_lobby_lead_to_their_own_rules(
    club, visit, arrive, look, game, options, own, standard
):
    code = await (await arrive("Анна")).open(game, options=options)
    player = await visit(f"{club.url}t/{code}", "touch", "ru")
    page, rules = player.page, player.page.get_by_role("link", name="Правила")
    await look(player, f"57-invited-to-{game}")
    await player.press(rules)
    await player.sees(own)
    await expect(page.locator("main")).not_to_contain_text(standard)
    await look(player, f"58-house-rules-of-{game}")

    await page.go_back()
    await page.get_by_role("textbox").fill("Борис")
    await player.press("join")
    await player.sees(player.tr("page-invite"))
    await player.press(rules)
    await player.sees(own)
    await page.reload()
    await player.sees(own)
    await page.goto(f"{club.url}rules/{game}")
    await player.sees(standard)


async def test_a_stranger_changes_language_and_is_sent_to_no_settings(club, visit, look):
    player = await visit(f"{club.url}rules/hearts", "touch", "ru")
    await player.press("page-language-en")
    await player.sees("To change that: in your settings")
    await expect(player.page.locator("main a")).to_have_count(0)

    await player.press(player.labelled("The club"))

    await player.sees("24 h a move")
    await look(player, "56-club")


async def test_the_link_to_the_settings_opens_them(club, visit, arrive):
    token = f"localStorage['cardclub/club/token'] = '{(await arrive('Anna')).token}'"
    player = await visit(f"{club.url}rules/hearts", script=token)
    await player.page.get_by_role("link", name=player.tr("settings")).tap()
    await player.sees(player.tr("page-forced"))
    assert player.page.url == f"{club.url}you/settings"


@pytest.mark.soak
async def test_a_game_may_have_words_alone(club, visit, monkeypatch):
    monkeypatch.setattr(STORIES["hearts"], "example", lambda _: None)
    monkeypatch.setattr("bots.web.api.rules.pictures", lambda *_: [])
    player = await visit(f"{club.url}rules/hearts")
    await player.sees("The first player leads")
    await expect(player.page.locator(".pictured")).to_have_count(0)
