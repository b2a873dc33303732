"""House rules on the page: in a lobby, for Play now and in a circle."""

import asyncio

from playwright.async_api import expect

from tests.circle_of import CircleOf, in_days
from tests.pages.test_home import signed_in

SMALL = {"viewport": {"width": 360, "height": 640}, "language": "ru"}
HEARTS = ("jack_of_diamonds", "moon", "passing", "queen_breaks_hearts", "first_trick_points")


async def in_russian(visit, url, visitor):
    await visitor.post("me", language="ru")
    return await signed_in(visit, url, visitor, **SMALL)


def switch(player, key, **how):
    return player.page.get_by_role("switch", name=player.tr(key), exact=True, **how)


async def unfold(player):
    await player.press(player.page.locator("dialog summary"))


async def test_whoever_comes_sees_the_rules_that_were_switched_on(club, arrive, visit, look):
    hers = await arrive("Анна")
    url = f"{club.url}t/{(code := await hers.open())}"
    anna = await in_russian(visit, url, hers)
    await expect(anna.key("house-rules")).to_be_in_viewport()
    await look(anna, "house-lobby-standard")
    await anna.press("house-rules")

    async def slowly(route):
        await asyncio.sleep(0.2)
        await route.continue_()

    # Each tap comes before the answer to the last.
    await anna.page.route("**/arrange", slowly)
    for name in HEARTS:
        await switch(anna, f"hearts-{name}").tap()
    await expect(anna.page.get_by_role("switch", checked=True)).to_have_count(5)
    await expect(anna.key("page-done")).to_be_in_viewport(ratio=1)
    await look(anna, "house-switches")
    boris = await visit(url, **SMALL)
    await boris.sees("Домашние правила: бубновый валет −10, луна списывает 26, без передачи карт")
    await look(boris, "house-invite")
    await boris.join("Борис")
    await look(boris, "house-lobby-guest")
    await switch(anna, "hearts-moon").tap()
    await expect(boris.page.get_by_text("−10, без передачи карт")).to_be_in_viewport()
    await boris.press(boris.page.get_by_role("button", name="Домашние правила"))
    await expect(switch(boris, "hearts-moon", checked=False)).to_be_disabled()
    await look(boris, "house-switches-guest")
    await anna.press("page-done")
    await look(anna, "house-lobby")
    await hers.post(f"tables/{code}/start")
    await expect(boris.page.locator("button[data-card]")).to_have_count(13)
    await boris.sees("−10, без передачи карт")
    await look(boris, "house-first-hand")
    vera = await in_russian(visit, url, await arrive("Вера"))
    await vera.sees("−10, без передачи карт")
    await look(vera, "house-watcher")
    await boris.press("page-menu")
    await expect(boris.page.locator("dialog").get_by_text("−10, без передачи")).to_have_count(1)


async def test_a_newcomers_first_lesson_is_not_crowded_out_by_the_rules(club, arrive, visit, look):
    hers = await arrive("Анна")
    options = {"jack_of_diamonds": True, "moon": "subtract", "queen_breaks_hearts": True}
    code = await hers.open(options=options | {"first_trick_points": True}, start=True)
    await hers.post("me", language="ru")
    view = await hers.get(f"tables/{code}")
    anna = await signed_in(visit, f"{club.url}t/{code}", hers, haste=1, **SMALL)
    bar = anna.page.locator(".bar .text")
    await expect(bar).to_contain_text(view["house_rules"])
    await expect(bar.get_by_text(view["turn"]["guidance"][0])).to_be_in_viewport(ratio=1)
    await expect(anna.page.get_by_text(view["house_rules"])).to_have_count(1)
    await look(anna, "house-first-lesson")


async def test_play_now_keeps_a_house_rule_until_it_is_switched_off(club, arrive, visit, look):
    anna = await in_russian(visit, club.url, await arrive("Анна"))

    async def play_after(*names):
        await anna.page.goto(club.url)
        if names:
            await anna.press("page-adjust")
            await look(anna, "house-adjust")
            await unfold(anna)
            for name in names:
                await switch(anna, f"hearts-{name}").tap()
            await look(anna, "house-adjust-open")
            await anna.press("page-adjusted")
        await anna.press("page-play-now")
        await anna.page.wait_for_url("**/t/*")
        return club.stored_table().options

    both = {"target": 100, "moon": "subtract", "passing": False}
    assert await play_after("moon", "passing") == both
    assert await play_after() == both
    assert await play_after("moon") == {"target": 100, "passing": False}


async def test_a_circle_keeps_each_games_rules(club, http, visit, look):
    ours = await CircleOf.found(club, http, "Анна", "Борис")
    await ours.ask("usual", game="vandtia", options={"chance_card": False, "two_again": True})
    await ours.ask("usual", game="hearts", options={"deals": 2, "passing": False})
    await ours.people[1].open("vandtia", circle=ours.code)
    anna = await in_russian(visit, f"{club.url}c/{ours.code}", ours.people[0])
    await anna.sees("Домашние правила: без передачи карт")
    await anna.sees("Домашние правила: без карты на удачу, после двойки ещё ход")
    await look(anna, "house-circle")
    await anna.press("plan-evening")
    await anna.press("vandtia")
    await unfold(anna)
    await switch(anna, "vandtia-two_again", checked=True).tap()
    await look(anna, "house-plan")
    await anna.press("page-plan-it")
    await expect(anna.page.locator("dialog[open]")).to_have_count(0)
    options = (await ours.look())["evening"]["options"]
    assert options == {"chance_card": False, "transparent_seven": True, "voluntary_take": False}
    await look(anna, "house-evening")


async def test_moving_an_evening_keeps_a_rule_that_a_friend_has_just_chosen(club, http, visit):
    ours = await CircleOf.found(club, http, "Анна", "Борис")
    await ours.ask("evening", at=in_days(club, 3).isoformat())
    anna = await in_russian(visit, f"{club.url}c/{ours.code}", ours.people[0])
    await anna.press(anna.labelled("Изменить"))
    await anna.press("page-move-evening")
    await anna.write("page-evening-time", "20:30")
    await ours.ask("usual", ours.people[1], game="hearts", options={"jack_of_diamonds": True})
    await anna.press("page-save")
    await expect(anna.page.locator("dialog[open]")).to_have_count(0)
    evening = (await ours.look())["evening"]
    assert evening["local"].endswith("20:30") and evening["options"]["jack_of_diamonds"]


async def test_a_tables_rules_lead_to_the_clubs_and_back_to_its_own(club, arrive, visit, look):
    hers = await arrive("Анна")
    code = await hers.open(options={"jack_of_diamonds": True})
    anna = await in_russian(visit, f"{club.url}t/{code}/rules", hers)
    await anna.sees("Домашние правила: бубновый валет")
    await expect(anna.key("vandtia")).to_have_count(0)
    await look(anna, "house-rules-page")
    await anna.press(anna.page.get_by_role("link", name=anna.tr("page-rules-club-title")))
    await expect(anna.key("vandtia")).to_be_visible()
    await anna.page.go_back()
    await anna.sees("Домашние правила: бубновый валет")
