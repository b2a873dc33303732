"""A lobby has one link and few buttons, and all the rest is behind Options."""

import re

import pytest

from bots.chat.screens.actions import OpenMenu
from bots.chat.screens.buttons import paged_rows
from bots.messengers.screen import Button, compose
from bots.wording.translator import translator_for
from tests.bots.chat.screens.positions import LINKS, assert_fits, keys
from tests.bots.chat.test_lobby import lobby_in_group
from tests.evening import code_in, labels

LINK = {"telegram": "https://t.me/cardclub_bot?start={}", "vk": "https://vk.me/cardclub?ref={}"}


def links_in(message):
    return re.findall(r"https?://\S+", message.text)


async def test_the_link_is_the_messengers_own_and_the_other_is_a_press_away(evening, messenger):
    (anna, *_), _, lobby = await lobby_in_group(evening, messenger)
    links = {name: link.format(code_in(lobby)) for name, link in LINK.items()}
    assert links_in(lobby) == [links.pop(messenger)]
    assert labels(lobby) == ["Join", "Start", "Options", "House rules"]
    await anna.press("Options", lobby)
    assert links_in(lobby) == [*links.values()]


async def test_with_the_page_on_the_link_is_the_pages(club, messenger):
    anna = club.guest("Anna", messenger)
    await anna.say("/vandtia")
    code = code_in(anna.screen)
    assert links_in(anna.screen) == [f"{club.url}t/{code}"]
    assert labels(anna.screen) == ["Start", "Options", "House rules", "Open table"]
    await anna.press("Options")
    assert set(links_in(anna.screen)) == {link.format(code) for link in LINK.values()}


async def test_a_guest_sees_how_to_leave_and_the_other_links_but_changes_nothing(evening):
    anna, boris = evening.guests("telegram", "vk")
    await anna.say("/hearts")
    await boris.say(code := code_in(anna.screen))
    assert labels(boris.screen) == ["Start", "Options", "House rules", "Talk", "Leave"]
    await boris.press("Options")
    assert "Anna chooses the options" in boris.text and labels(boris.screen) == ["Back", "Leave"]
    assert links_in(boris.screen) == [LINK["telegram"].format(code)]
    for forged in ("pace 1 days", "menu 1 cancel 0", "menu 1 remove 0"):
        assert "whoever opened the table" in (await boris.forge(forged)).text
    await boris.press("Leave")
    assert evening.stored_table().people == [1] and "Leave" not in labels(anna.screen)


@pytest.mark.parametrize("game", ["/hearts", "/vandtia"])
async def test_in_a_group_no_menu_hides_join_or_start_and_anyone_closes_it(
    evening, messenger, game
):
    (anna, boris, _), _, lobby = await lobby_in_group(evening, messenger, command=game)
    await boris.join(lobby)
    for label, way_back in (
        ("House rules", "Back"),
        ("One deal" if game == "/hearts" else "By days", "Back"),
        ("Remove someone", "Back"),
        ("Cancel", "Keep it"),
    ):
        await anna.choose(label, lobby)
        assert labels(lobby)[-2:] == ["Join", "Start"]
        await boris.press(way_back, lobby)
        assert labels(lobby) == ["Join", "Start", "Options", "House rules", "Leave"]


async def test_options_that_are_out_of_sight_may_be_typed(evening):
    anna = evening.guest("Anna", "vk")
    await anna.say("/vandtia")
    for words in ("по дням", "+ 🤖", "ordinary sevens"):
        await anna.say(words)
    assert "By days:" in anna.text and "4 club players" in anna.text
    assert "House rules: ordinary sevens\n" in anna.text
    await anna.say("90 s a move")
    await anna.say("24 h a move")
    assert evening.stored_table().turn_seconds is None
    await anna.say("leave")
    assert evening.stored_table().phase == "closed"


@pytest.mark.parametrize("footer", [2, 3])
@pytest.mark.parametrize("widths", ["2", "22022", "2111222", "2221111122", "33312", "1" * 12])
def test_any_number_of_options_is_paged_in_whole_rows(messenger, widths, footer):
    rows = [[Button(f"{n} {m}") for m in range(int(width))] for n, width in enumerate(widths)]
    below, shown = [Button(f"kept {n}") for n in range(footer)], []
    most, tr = LINKS[messenger].traits.max_buttons, translator_for("en")
    for number in range(len(rows)):
        page = compose(
            [], paged_rows(tr, rows, below, most, number, lambda n: OpenMenu(1, None, n))
        )
        assert_fits(page, messenger)
        assert set(below) < set(keys(page))
        shown += [list(row) for row in page.buttons if row[0].label[0].isdigit()]
        if not any(key.data and not key.data.endswith(" 0") for key in keys(page)):
            break
    assert shown == [row for row in rows if row]
