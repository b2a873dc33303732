"""Looking back at a deal, in Chromium."""

import re

import pytest
from playwright.async_api import expect

from engine.cards import read_cards
from tests.evening import last
from tests.judges import with_a_master
from tests.soak import soak
from tests.visitors import Visitor, play_out
from tests.ways_in import in_app


async def at_review(club, visit, visitor, code, by="touch", language="ru"):
    await visitor.post("me", language=language)
    token = f"localStorage['cardclub/club/token'] = '{visitor.token}'"
    player = await visit(f"{club.url}t/{code}", by, language, script=token)
    await player.press(player.page.get_by_role("link", name=player.tr("review")))
    return player


@pytest.mark.parametrize(
    ("game", "by"), [("hearts", "touch"), soak("vandtia", "touch"), soak("hearts", "keys")]
)
async def test_a_deal_is_stepped_through_and_a_mistake_tried_again(
    club, visit, http, look, game, by
):
    await with_a_master(club)
    anna = await Visitor.arrive(http, club.url, "Анна")
    how = {"options": {"deals": 1}} if game == "hearts" else {"club_players": 4}
    code = await anna.open(game, start=True, **how)
    await play_out(code, [anna], club.rng)
    player = await at_review(club, visit, anna, code, by)
    page, faces = player.page, player.page.locator(".open-seat:not(.middle) .face:not(.back)")
    await expect(page.locator(".figures")).to_contain_text("Хороших решений", timeout=120_000)
    await expect(faces).to_have_count(52 if game == "hearts" else 45)
    await look(player, f"50-review-{game}")

    review = await anna.post(f"tables/{code}/reviews/1")
    place = await player.key("page-review-next").bounding_box()
    for _ in range(9):
        await player.press("page-review-next")
    await player.sees(review["positions"][9]["told"])
    await player.press("page-review-next-own")
    await player.sees("Ваш выбор")
    assert await player.key("page-review-next").bounding_box() == pytest.approx(place, abs=2)
    await look(player, f"51-step-{game}")
    if by == "touch":
        await player.press("page-review-summary")

    fault = next(d for d in review["decisions"] if d["retry"] and d["number"] in review["told"])
    await player.press(page.locator(".told", has_text=fault["faced"]))
    await player.sees("Как бы вы сыграли теперь?")
    retry = fault["retry"]
    await expect(faces).to_have_count(
        sum(len(z["cards"]) for z in retry["zones"] if z["kind"] in ("hand", "up"))
    )
    await expect(page.locator(".held-down .face:not(.back), .best")).to_have_count(0)
    for known in (fault["played"], *retry["passing"], *(f["text"] for f in retry["background"])):
        await player.sees(known)
    if fault["number"] > review["first_play"]:
        await player.sees(review["positions"][fault["number"]]["told"])
    await expect(page.locator("main")).not_to_contain_text(review["positions"][2]["told"])
    await page.keyboard.press("ArrowRight")
    await expect(page.locator(".alternatives")).to_be_visible()
    await look(player, f"52-try-{game}")
    await player.press("page-review-stop-trying")
    await player.press("page-review-try")

    async def try_cards(cards):
        keys = page.locator(".alternatives > *")
        for card in cards if retry["choose"] else []:
            await player.press(keys.nth(retry["among"].index(card)))
        ranks = [[card[0] for card in move["cards"]] for move in retry["moves"]]
        same = [move["cards"] for move in retry["moves"]]
        if retry["choose"]:
            return await player.press("page-review-confirm")
        place = same.index(cards) if cards in same else ranks.index([card[0] for card in cards])
        return await player.press(keys.nth(place))

    await try_cards(fault["best"])
    tried = player.tr.cards(read_cards(" ".join(fault["best"])))
    await expect(page.locator("main h2")).to_have_text(f"{tried} — хороший ход")
    await expect(page.locator(".open-cloth .card-tag.best")).to_have_count(len(fault["best"]))
    await player.sees(fault["answer"][0])
    await expect(page.locator(".principle")).to_have_text([*filter(None, [fault["principle"]])])
    await look(player, f"53-answer-{game}")


async def test_a_principle_is_part_of_the_answer(club, visit, http, look):
    await with_a_master(club)
    anna = await Visitor.arrive(http, club.url, "Анна")
    code = await anna.open("hearts", start=True, options={"deals": 1})
    await play_out(code, [anna], club.rng)
    player = await at_review(club, visit, anna, code)
    page, principle = player.page, player.page.locator(".principle")
    await expect(page.locator(".figures")).to_contain_text("Хороших решений", timeout=120_000)
    review = await anna.post(f"tables/{code}/reviews/1")
    told = (each for each in review["decisions"] if each["number"] in review["told"])
    fault = next(each for each in told if each["retry"] and each["principle"])

    await player.press(page.locator(".told", has_text=fault["faced"]))
    await player.press("page-review-stop-trying")
    await expect(player.key("page-review-try")).to_be_visible()
    await expect(principle).to_have_count(0)
    await player.press("page-review-answer")

    await expect(principle).to_have_text(fault["principle"])
    await expect(principle).to_be_in_viewport(ratio=1)
    await look(player, "54-principle")


@pytest.mark.soak
async def test_the_cards_can_be_seen_and_shown_while_the_master_is_away(full_club, visit, http):
    club = await with_a_master(full_club)
    guests = club.guests("telegram", "telegram")
    group = await club.seat_in_group(guests, length="One deal")
    await club.play(guests)
    club.thinker.ready = False
    anna = await in_app(guests[0], http)
    player = await at_review(club, visit, anna, club.stored_table().code, "mouse", "en")
    await player.sees("can't look just now")

    await player.press("show-deal")
    await player.sees("no verdicts, talk or invite")
    await player.page.wait_for_timeout(100)
    await player.press("show-deal")
    await player.sees("The group will see")
    club.thinker.ready = True
    await club.skip(1)

    assert "Anna turns the cards over" in last(group).text
    await expect(player.page.locator(".figures")).to_contain_text("Good decisions", timeout=20_000)


@pytest.mark.parametrize("reading", ["review", soak("rules")])
async def test_a_live_table_calls_back_someone_who_is_reading(club, visit, arrive, look, reading):
    await with_a_master(club)
    anna, boris = await arrive("Анна"), await arrive("Борис")
    code = await anna.open("hearts", boris)
    await anna.post(f"tables/{code}/start")
    while not club.stored_table().results:
        mover = (anna, boris)[club.stored_table().to_move[0]]
        await mover.move(code, club.rng)
    player = await at_review(club, visit, anna, code)
    if reading == "rules":
        await player.page.goto(f"{club.url}rules/hearts")
    await player.sees("Червы")
    await expect(player.page.locator(".earshot")).to_be_empty()

    await club.skip(91)

    await expect(player.page).to_have_title(re.compile("● Ваш ход"))
    await look(player, f"55-called-back-{reading}")
    await player.press(player.page.locator(".earshot a"))
    await player.until_asked()
