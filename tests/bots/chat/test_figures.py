"""A person's own figures in their private chat."""

import os
from pathlib import Path

import pytest

from bots.messengers.screen import BUTTON_ROWS, PHONE_ROWS
from bots.wording.text import rows_taken
from tests.evening import labels, last, web_settings
from tests.many_games import play_a_season, with_a_hasty_master
from tests.ways_in import in_app


async def open_figures(guest, label="Your figures"):
    await guest.say("/profile")
    await guest.press(label)


async def test_they_are_reached_from_the_profile_a_game_to_a_page(evening, messenger):
    anna = evening.guest("Anna", messenger)
    await open_figures(anna)
    assert "Nothing to count yet" in anna.text
    points = []
    for _ in range(2):
        await evening.seat_by_code([anna], length="One deal")
        await evening.hurry()
        points.append(evening.stored_table().totals[0])
    await evening.seat_by_code([anna], "/vandtia")
    await evening.hurry()

    await open_figures(anna)
    page = anna.screen
    assert f"Points a deal: {sum(points) / 2:.1f} (over 2 deals, even share 6.5)" in page.text
    assert "Too few to tell: it takes 20 deals" in page.text and "0 moons shot" in page.text
    await anna.press("Vändtia")
    assert anna.screen is page and "Hearts" in labels(page)
    assert f"Rounds lost: {evening.stored_table().totals[0]} of 1 (even share 25%)" in page.text


async def test_they_are_never_shown_in_a_group(evening):
    anna, boris = guests = evening.guests("telegram", "telegram")
    group = await evening.seat_in_group(guests, length="One deal")
    await evening.hurry()
    before = [message.text for message in group.messages]
    for data in ("open figures 0 -", "turn figures 0 hearts"):
        assert "out of date" in (await boris.forge(data, last(group))).text
    assert [message.text for message in group.messages] == before
    await open_figures(anna)
    assert "Points a deal" in anna.text


@pytest.mark.parametrize(("language", "label"), [("ru", "Статистика"), ("en", "Your figures")])
async def test_a_long_history_is_drawn_or_told_in_words(new_evening, http, language, label):
    web = web_settings(requests_per_second=1e5)
    club = await new_evening(web=web, club={"pictures": True}, telegram={"sign_in": True})
    await with_a_hasty_master(club)
    anna = club.guest("Anna", language=language)
    await anna.say("/start")
    hers = await in_app(anna, http)
    await play_a_season(club, [hers], games=200)
    own, _ = (await hers.get("me/figures"))["games"]

    await open_figures(anna, label)
    drawn = anna.screen
    if folder := os.environ.get("SCREENSHOTS"):
        Path(folder, f"{language}-chat-figures.png").write_bytes(drawn.picture)
    club.sql("UPDATE people SET pictures = 0")
    await open_figures(anna, label)

    assert drawn.picture and own["trend"] in drawn.text and not anna.screen.picture
    for gauge in (*own["gauges"], own["decisions"]):
        assert f"{gauge['title']}: {gauge['figure']} ({gauge['detail']}" in anna.text
    assert all(line in anna.text for line in (own["trend"], own["slip"], *own["reviewed"]))
    assert own["slip"] and club.refusals == []
    assert rows_taken(anna.text) + BUTTON_ROWS <= PHONE_ROWS
