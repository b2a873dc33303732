"""Every page and phase, with long names: it fits, and axe finds nothing serious.

`SCREENSHOTS=FOLDER` keeps a picture of each.
"""

import os

import pytest
from playwright.async_api import expect

from engine.cards import DECK, read_cards, without
from engine.vandtia.game import Vandtia
from engine.vandtia.state import Player, Round
from tests.bots.chat.decks import HEARTS_DECK
from tests.pages.player import Friend, play_until
from tests.soak import soak
from tests.visitors import Visitor

NAMES = {
    "ru": ["Александра Ив", "Константин Щук", "Вениамин Жмых", "Евдокия Шмидт", "Максимилиан"],
    "en": ["Wilhelmina Mow", "Maximilian Wag", "Bartholomew", "Gwendolyn Moss", "Montgomery W"],
}
LINES = {"ru": "Ну ты даёшь! Кто же заходит с такой карты?", "en": "Well I never! Who leads that?"}
_REST = read_cards("5C 3C 4C 6C 7C 8C 9C JC")
LOPSIDED = [(without(DECK, _REST), _REST[1:4]), (_REST[4:5], _REST[5:])]
SETTINGS = [("touch", "ru", "light"), ("mouse", "en", "dark")]
if os.environ.get("SCREENSHOTS"):
    SETTINGS += [("touch", "en", "dark"), ("mouse", "ru", "light")]

in_every_setting = pytest.mark.parametrize(("by", "language", "scheme"), SETTINGS)
on_a_phone_and_the_rest_in_the_soak = pytest.mark.parametrize(
    ("by", "language", "scheme"), [SETTINGS[0], *(soak(*each) for each in SETTINGS[1:])]
)


async def in_sheet(player, look, word, name):
    await player.press(word)
    await look(player, name)
    await player.press("page-close")


@on_a_phone_and_the_rest_in_the_soak
async def test_an_evening_of_hearts(club, http, visit, look, by, language, scheme):
    names, club.decks = NAMES[language], [HEARTS_DECK]
    anna = await visit(club.url, by, language, color_scheme=scheme)
    await anna.sees(anna.tr("page-welcome"))
    await look(anna, "01-welcome")
    await anna.begin(names[0], how="page-new-table")
    code = anna.code
    await anna.press(
        anna.labelled(anna.tr("hearts-length-deals", count=4).replace("4 d", "Four d"))
    )
    stranger = await visit(anna.page.url, by, language, color_scheme=scheme)
    await stranger.sees(names[0])
    await look(stranger, "02-invite")
    friends = [await Visitor.arrive(http, club.url, name) for name in names[1:3]]
    for friend in friends:
        await friend.post(f"tables/{code}/join")
    await anna.sees(names[2])
    await look(anna, "03-lobby")
    await anna.press("start")
    await anna.until_asked()
    for card in (await anna.hand())[:3]:
        await anna.press(anna.card(card))
    await look(anna, "04-passing")
    everyone = [anna, *(Friend(friend, code, club.rng) for friend in friends)]

    async def in_mid_trick():
        table = club.stored_table()
        return table.moves > 12 and table.awaited == [0] and len(table.deal.trick.cards) > 1

    await play_until(in_mid_trick, *everyone)
    await friends[0].post(f"tables/{code}/talk", line=LINES[language])
    await friends[1].post(f"tables/{code}/talk", line=LINES[language] * 4)
    await anna.until_asked()
    await look(anna, "05-trick")
    for word, name in (
        ("page-talk", "06-talk"),
        ("this-deal", "07-deal"),
        ("page-menu", "08-menu"),
    ):
        await in_sheet(anna, look, word, name)
    await stranger.page.reload()
    await stranger.write("page-name", names[3])
    await stranger.press("page-look-on")
    await expect(stranger.page.locator(".plate")).to_have_count(4)
    await look(stranger, "09-onlooker")
    await stranger.page.close()

    await club.hurry(until=lambda table: table.results)
    await anna.press("next")
    for friend in everyone[1:]:
        await friend.move()
    await anna.until_asked()
    await club.hurry(until=lambda table: len(table.results) == 2)
    await expect(anna.key("next")).to_be_visible()
    await look(anna, "10-interval")
    for friend in friends:
        await friend.post(f"tables/{code}/end", on=True)
    await friends[0].post(f"tables/{code}/words", line=LINES[language], seat=0)
    await anna.sees(f"{names[1]} → {names[0]}")
    await look(anna, "11-afterword")
    await in_sheet(anna, look, "warm-word", "12-word")
    await anna.press("play-again")
    await anna.sees(anna.tr("page-invite"))
    for path, shows, name in (
        ("", "my-tables", "13-home"),
        ("you", "history", "14-you"),
        ("rules/vandtia", "vandtia-rules-title-7", "15-rules"),
        ("nowhere", "page-not-found", "16-nowhere"),
    ):
        await anna.page.goto(club.url + path)
        await anna.sees(anna.tr(shows))
        await look(anna, name)


@in_every_setting
@pytest.mark.soak
async def test_vandtia_for_five(club, http, visit, look, by, language, scheme):
    names = NAMES[language]
    anna = await visit(club.url, by, language, color_scheme=scheme)
    await anna.begin(names[0], "vandtia", "page-new-table")
    friends = [await Visitor.arrive(http, club.url, name) for name in names[1:]]
    for friend in friends:
        await friend.post(f"tables/{anna.code}/join")
    await anna.until_asked()
    await look(anna, "17-swap")
    everyone = [anna, *(Friend(friend, anna.code, club.rng) for friend in friends)]

    async def has_a_pile():
        table = club.stored_table()
        return table.awaited == [0] and len(table.deal.pile) > 3

    await play_until(has_a_pile, *everyone)
    await friends[0].post(f"tables/{anna.code}/talk", line=LINES[language])
    await friends[2].post(f"tables/{anna.code}/talk", phrase="gasp")
    await anna.until_asked()
    await look(anna, "18-pile")

    await club.hurry(until=lambda table: table.awaited == [0] and not table.deal.players[0].hand)
    await anna.page.reload()  # or the turn before might still be on show
    await anna.until_asked()
    await look(anna, "19-face-up")

    async def has_turned_a_card():
        table = club.stored_table()
        return table.finished_at or any(e.verb == "flip" and e.seat == 0 for e in table.deal.events)

    await play_until(has_turned_a_card, *everyone)
    await club.hurry(until=lambda table: any(event.out for event in table.deal.events))
    await expect(anna.page.locator(".plate", has_text="🎉").first).to_be_visible()
    await look(anna, "19-out")
    await club.hurry()
    await play_until(anna.is_over)
    await look(anna, "20-round-over")


@in_every_setting
async def test_a_hand_of_44_cards_stays_playable(
    club, http, visit, look, monkeypatch, by, language, scheme
):
    def deal(self, options, players, deck, results):
        mine, theirs = (Player(hand, (), down, True) for hand, down in LOPSIDED)
        return Round(options, (mine, theirs), (), read_cards("5C"), turn=0)

    monkeypatch.setattr(Vandtia, "deal", deal)
    anna = await visit(club.url, by, language, color_scheme=scheme)
    await anna.begin(NAMES[language][0], "vandtia", "page-new-table")
    friend = await Visitor.arrive(http, club.url, NAMES[language][1])
    await friend.post(f"tables/{anna.code}/join")
    await anna.sees(friend.name)
    await anna.press("start")
    await anna.until_asked()
    assert len(await anna.hand()) == 44
    for card in ("9D", "9S"):
        await anna.press(anna.card(card))
    await look(anna, "21-big-hand")
    await anna.press(anna.card("9D"))
    await expect(anna.page.locator("button[data-card]")).to_have_count(42)
    await club.settle()
    assert club.stored_table().deal.pile == read_cards("5C 9D 9S")
