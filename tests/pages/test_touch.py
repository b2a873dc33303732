"""What a finger does to the cards, and what the table answers."""

import asyncio
import re

import pytest
from playwright.async_api import expect

from engine.cards import read_cards
from tests.bots.chat.decks import HEARTS_DECK, vandtia_deck
from tests.pages.player import DRAWN, play_until
from tests.pages.test_playing import at_the_first_trick, double_tap, until_she_may_choose
from tests.visitors import Visitor

THREES = ("4C 4D 4H / 9C 9D 9H / 3C 3D 3H", "6C 6D 6H / AC AD AH / QC QD QH")
# Notes each tone or rustle that is started, and each vibration.
LISTEN = """window.heard = [];
const {start} = OscillatorNode.prototype, {start: hiss} = AudioBufferSourceNode.prototype;
OscillatorNode.prototype.start = function (at) { heard.push("tone"); start.call(this, at); };
AudioBufferSourceNode.prototype.start = function (at) { heard.push("card"); hiss.call(this, at); };
AudioContext.prototype.resume = async () => {};
navigator.vibrate = () => heard.push("tick");
"""


async def with_three_threes(club, visit, **options):
    """Anna is choosing her face-up cards, against one club player."""
    club.decks = [vandtia_deck(*THREES, stock="KC KD KH")]
    anna = await visit(club.url, **options)
    await anna.begin("Anna", "vandtia", "page-new-table")
    await anna.arrange("1")
    await anna.press("start")
    await anna.until_asked()
    return anna


async def to_open(anna):
    await anna.press("vandtia-up")
    await anna.sees("Your turn to open")
    await anna.page.wait_for_timeout(100)  # a move is deaf to the second half of a double tap


async def pressed(player):
    return await player.page.locator('[data-card][aria-pressed="true"]').evaluate_all(
        "(cards) => cards.map((card) => card.dataset.card).sort()"
    )


async def until_stored(holds):
    async with asyncio.timeout(15):
        while not holds():
            await asyncio.sleep(0.01)


async def test_only_the_finger_that_took_a_card_moves_it(club, visit, http):
    anna, boris = await at_the_first_trick(club, visit, http)
    first, second, *_ = await until_she_may_choose(club, anna, boris)
    tools, fingers = await anna.page.context.new_cdp_session(anna.page), []
    for number, card in enumerate((first, second)):
        await anna.card(card).tap(position={"x": 11, "y": 18}, trial=True)
        box = await anna.card(card).bounding_box()
        fingers.append({"id": number, "x": box["x"] + 14, "y": box["y"] + 24})
    dragged = fingers[0] | {"y": 220}
    for kind, points in (
        ("touchStart", fingers[:1]),
        ("touchMove", [dragged]),
        ("touchStart", [dragged, fingers[1]]),
        ("touchMove", [dragged | {"y": 210}, fingers[1]]),
        ("touchEnd", [dragged | {"y": 210}]),
        ("touchEnd", []),
    ):
        await tools.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})
    await until_stored(lambda: read_cards(first)[0] not in club.stored_table().view(0).hand)
    assert read_cards(second)[0] in club.stored_table().view(0).hand


async def test_putting_back_raised_cards_one_by_one_plays_none(club, visit):
    anna = await with_three_threes(club, visit)
    await to_open(anna)
    made = club.moves_made()
    for card, raised in (("3C", "3C"), ("3D", "3C 3D"), ("3D", "3C"), ("3C", ""), ("3C", "3C")):
        await anna.press(anna.card(card))
        await anna.page.wait_for_timeout(30)
        assert await pressed(anna) == raised.split()
    assert club.moves_made() == made
    await anna.press(anna.card("3C"))
    await until_stored(lambda: club.stored_table().deal.pile[:1] == read_cards("3C"))
    assert set(read_cards("3D 3H")) <= set(club.stored_table().view(0).hand)


async def test_two_taps_swap_a_card_in_either_order(club, visit):
    anna = await with_three_threes(club, visit)
    await anna.page.evaluate("Promise.allSettled(document.getAnimations().map(a => a.finished))")
    lying = {card: await anna.card(card).bounding_box() for card in ("9C", "3C")}
    assert lying["9C"]["y"] < lying["3C"]["y"] - 100
    for card in ("3D", "9H", "9C", "3H"):
        await anna.press(anna.card(card))
    assert await pressed(anna) == ["3D", "3H", "9D"]
    await anna.press("vandtia-up")
    await until_stored(lambda: club.stored_table().view(0).up == read_cards("3D 3H 9D"))


async def test_a_card_that_cannot_go_says_why_and_a_slow_move_says_so(club, visit, http):
    anna, boris = await at_the_first_trick(club, visit, http)
    playable = await until_she_may_choose(club, anna, boris)
    barred = next(card for card in await anna.hand() if card not in playable)
    rule = club.stored_table().game.offers(club.stored_table().view(0)).barred
    await anna.card(barred).tap(position={"x": 11, "y": 18}, force=True)
    bar = anna.page.locator(".bar")
    await expect(bar).to_contain_text(anna.tr(f"refused-{rule[read_cards(barred)[0]]}"))
    held_back = []
    await anna.page.route("**/moves", lambda route: held_back.append(route))
    await anna.press(anna.card(playable[0]))
    await anna.press("page-play")
    await expect(bar).to_contain_text(anna.tr("page-sending"))
    await held_back[0].continue_()
    await expect(bar).not_to_contain_text(anna.tr("page-sending"))


async def test_a_queued_card_that_the_club_never_got_does_not_look_queued(club, visit, http):
    club.decks, host = [HEARTS_DECK], await Visitor.arrive(http, club.url, "Boris")
    anna = await visit(f"{club.url}t/{await host.open(pace='days')}")
    await anna.join("Anna")
    await host.post(f"tables/{anna.code}/start")
    await club.hurry(until=lambda t: t.awaited == [0] and len(t.view(1).playable) > 1)
    await anna.page.reload()
    card, queued = str(club.stored_table().view(1).playable[0]), anna.page.locator(".card.queued")
    await anna.page.route("**/queue", lambda route: route.abort(), times=1)
    await anna.press(anna.card(card))
    await anna.sees("can't be reached")
    await expect(queued).to_have_count(0)
    await anna.page.wait_for_timeout(50)
    await anna.press(anna.card(card))
    await until_stored(lambda: club.stored_table().seats[1].turn.queued == card)
    await expect(queued).to_have_attribute("data-card", card)
    await anna.page.wait_for_timeout(50)
    await anna.press(anna.card(card))
    await until_stored(lambda: not club.stored_table().seats[1].turn.queued)


@pytest.mark.soak
async def test_sounds_and_vibration_can_each_be_switched_off(club, visit):
    anna = await with_three_threes(club, visit, script=LISTEN, haste=2)
    await to_open(anna)

    async def heard_after_a_move():
        await anna.page.evaluate("heard.length = 0")
        await anna.move()
        await anna.page.wait_for_timeout(300)
        await anna.until_asked()
        await anna.page.wait_for_timeout(500)
        return set(await anna.page.evaluate("heard"))

    await anna.page.wait_for_timeout(300)
    assert await heard_after_a_move() == {"card", "tone", "tick"}
    await anna.press("page-menu")
    for word in ("page-sound", "page-card-sounds", "page-vibration"):
        await anna.press(anna.page.get_by_role("switch", name=anna.tr(word)))
    await anna.press("page-close")
    assert await heard_after_a_move() == set()


@pytest.mark.soak
async def test_a_move_made_for_you_is_told_once(club, visit):
    seats = ("4C 4D 4H / 9C 9D 9H / 3C 5D 6S", "6C 6D 6H / AC AD AH / QC QD QH")
    club.decks = [vandtia_deck(*seats, stock="5C 8C 8D 8H")]
    watch = """window.most = 0;
    new MutationObserver(() => {
      const text = document.querySelector(".bar")?.textContent ?? "";
      most = Math.max(most, text.match(/the pile is taken/g)?.length ?? 0);
    }).observe(document, {subtree: true, childList: true, characterData: true});"""
    anna = await visit(club.url, script=watch, haste=4)
    await anna.begin("Anna", "vandtia", "page-new-table")
    await anna.flip("vandtia-chance_card")
    await anna.arrange("1")
    await anna.press("start")
    await anna.press("vandtia-up")
    await anna.sees("the pile is taken (+4)")
    assert await anna.page.evaluate("most") == 1


async def test_a_sheet_calls_you_keeps_your_line_and_lays_out_hebrew_from_the_right(
    club, visit, http
):
    anna, boris = await at_the_first_trick(club, visit, http)
    await anna.press("page-talk")
    await anna.write("page-line", "half a thou")
    await boris.visitor.post(f"tables/{anna.code}/talk", line="שלום לכולם!")
    await expect(anna.page.locator("dialog .words")).to_have_css("direction", "rtl")
    await anna.press("page-called-back")
    await expect(anna.page.locator("dialog")).to_be_hidden()
    await anna.press("page-talk")
    await expect(anna.page.get_by_label(anna.tr("page-line"))).to_have_value("half a thou")


@pytest.mark.soak
async def test_the_scores_count_up_with_everyone_still_at_the_table(club, visit, http):
    watch = """window.totals = new Set();
    new MutationObserver(() => {
      const figures = [...document.querySelectorAll(".results .figure")];
      if (figures.length) totals.add(figures.reduce((sum, each) => sum + +each.textContent, 0));
    }).observe(document, {subtree: true, childList: true, characterData: true});"""
    anna, boris = await at_the_first_trick(club, visit, http, script=watch)

    async def has_counted():
        return await anna.page.evaluate("totals.has(26)")

    async def is_over():
        return club.stored_table().phase == "interval"  # well before there is a Next to press

    await club.hurry(until=lambda table: table.moves > 12)
    await expect(anna.key("hearts-pass")).to_have_count(0)
    await play_until(is_over, anna, boris)
    await play_until(has_counted)
    totals = await anna.page.evaluate("[...totals]")
    assert totals == sorted(totals) and totals[0] == 0 and len(totals) > 4
    await expect(anna.page.locator(".plate")).to_have_count(4)
    await expect(anna.page.locator(".centrepiece")).to_have_text(re.compile("Deal 1"))


@pytest.mark.soak
async def test_a_double_tap_chooses_one_card_and_leaves_no_lobby(club, visit, http):
    code = await (boris := await Visitor.arrive(http, club.url, "Boris")).open()
    anna = await visit(club.url, language="ru", haste=1)
    await anna.begin("Анна", how="page-new-table")
    await anna.page.goto(f"{club.url}t/{code}")
    await double_tap(anna, anna.key("join"), 0.4, across=0.75)
    await boris.post(f"tables/{code}/start")
    await anna.until_asked()
    await anna.page.wait_for_timeout(600)
    await double_tap(anna, anna.card((await anna.hand())[9]), 0.4)
    assert len(await pressed(anna)) == 1


@pytest.mark.soak
async def test_someone_forgotten_is_named_nowhere_on_an_open_table(club, visit, http):
    anna, boris = await at_the_first_trick(club, visit, http, "mouse")
    await club.hurry(until=lambda t: t.deal.tricks and t.deal.tricks[-1].winner == 1)
    await anna.page.reload()
    await anna.sees("Boris takes the trick")
    await boris.visitor.post(f"tables/{anna.code}/talk", line="hello")
    await anna.sees("Boris: hello")
    await boris.visitor.post("me/forget")
    await expect(anna.page.locator("body")).not_to_contain_text("Boris")


@pytest.mark.soak
async def test_a_seats_sheet_never_turns_into_a_namesakes(club, visit, http):
    anna = await visit(club.url)
    await anna.begin("Anna", how="page-new-table")
    namesakes = [await Visitor.arrive(http, club.url, "Boris") for _ in range(2)]
    for each in namesakes:
        await each.post(f"tables/{anna.code}/join")
    await anna.sees("Boris (2)")
    await anna.press(anna.seat("Boris").first)
    remove = anna.labelled(f"{anna.tr('remove')}: Boris")
    await expect(remove).to_be_visible()
    await namesakes[0].post(f"tables/{anna.code}/leave")
    await anna.sees(anna.tr("page-refused-stale"))
    await expect(remove).to_have_count(0)


@pytest.mark.soak
async def test_a_drag_that_ends_in_the_hand_or_is_turned_over_plays_nothing(club, visit, http):
    anna, boris = await at_the_first_trick(club, visit, http)
    card = (await until_she_may_choose(club, anna, boris))[-1]
    made, mouse = club.moves_made(), anna.page.mouse
    for ending in ("back row", "turned"):
        await anna.card(card).hover(position={"x": 11, "y": 18})
        box = await anna.card(card).bounding_box()
        await mouse.down()
        if ending == "turned":
            await anna.page.set_viewport_size({"width": 640, "height": 360})
            await anna.page.evaluate(DRAWN)
        await mouse.move(box["x"] + 11, box["y"] - 42 if ending == "back row" else 100, steps=3)
        await mouse.up()
        await anna.page.evaluate(DRAWN)
        await expect(anna.card(card)).to_have_attribute("aria-disabled", "false")
    assert club.moves_made() == made


@pytest.mark.soak
async def test_talk_in_the_rail_keeps_its_typist_when_the_deal_ends(club, visit, http):
    anna, _ = await at_the_first_trick(club, visit, http, "mouse")
    await anna.write("page-line", "well pla")
    await club.hurry(until=lambda table: table.results)
    await expect(anna.key("next")).to_be_visible()
    await anna.page.keyboard.type("yed")
    await expect(anna.page.get_by_label(anna.tr("page-line"))).to_have_value("well played")
