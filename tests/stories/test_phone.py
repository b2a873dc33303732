"""Screens in the playground's page at 390 × 780, in Android's typeface: each must fit."""

import os
from base64 import b64encode
from itertools import product
from pathlib import Path

import pytest
from playwright.async_api import expect

from bots.pictures.lettering import _FONT
from bots.playground.chats import Message
from bots.playground.server import Playground
from bots.playground.snapshot import SHOWN_MESSAGES
from bots.runtime.clock import Clock
from tests.bots.playground.driver import PHONE, Driver
from tests.evening import buttons, code_in, labels, last
from tests.stories.house_ruled import start_with

USE_ROBOTO = """async (encoded) => {
  const bytes = Uint8Array.from(atob(encoded), (char) => char.charCodeAt(0));
  const font = new FontFace("Phone", bytes, {weight: "100 900"});
  document.fonts.add(await font.load());
  document.documentElement.style.fontFamily = "Phone";
}"""
FAULTS = """(log) => [...log.querySelectorAll("article")].flatMap((message) => [
  ...(message.offsetHeight > log.clientHeight
    ? [`${message.offsetHeight} px of ${log.clientHeight}: ${message.innerText}`] : []),
  ...[...message.querySelectorAll(".row button")]
    .filter((key) => key.scrollWidth > key.clientWidth).map((key) => `cut: ${key.innerText}`),
])"""
LONGEST_RULES = {
    "hearts": ("jack_of_diamonds", "moon", "queen_breaks_hearts", "first_trick_points"),
    "vandtia": ("voluntary_take", "two_again"),
}
WORDS = {
    "ru": ("Условия игры", "Эта раздача", "Разговор", "Назад", "Сказать", "ну ты даёшь, Борис!"),
    "en": ("Options", "This deal", "Talk", "Back", "Say it", "well I never, Boris!"),
}


async def an_evening(evening, messenger, language):
    """Every version of every message that a newcomer and their group get."""
    options, this_deal, talk, back, say_it, line = WORDS[language]
    anna, boris = two = evening.guests(messenger, messenger, language=language)
    group = await evening.group(two)
    for command, presses in (("/hearts days", 45), ("/vandtia", 400)):
        await boris.say("/start")
        await anna.say(command, group)
        lobby = last(group)
        await anna.join(lobby)
        await boris.join(lobby)
        await boris.say(code_in(lobby))
        for label in (options, back):
            await boris.press(label)
        for label in (options, *["+ 🤖"] * 2 * ("vandtia" in command), back):
            await anna.choose(label, lobby)
        await anna.press(next(key for key in buttons(lobby) if key.style == "primary"), lobby)
        for number in range(presses):
            if not (await anna.move() or await boris.move()):
                break
            if number % 20 == 19 and not evening.stored_table().finished_at:
                await boris.say(line, reply_to=boris.table)
                if say_it in labels(boris.screen):
                    await boris.press(say_it)
                screen = anna.table
                for label in ("⋯", this_deal, back, "⋯", talk, back):
                    await anna.press(label, screen)
        await evening.play(two)
    for command in ("/tables", "/profile", "/history", "/settings", "/help"):
        await anna.say(command)
    await anna.say("/history", group)
    for game, pages in (("hearts", 7), ("vandtia", 8)):
        await anna.say(f"/rules {game}")
        for page in range(1, pages):
            await anna.forge(f"turn rules {page} {game}")
        # At their longest.
        longest = LONGEST_RULES[game]
        for switches, pace in ((longest[:1], "days"), (longest, "live")):
            table = await start_with(anna, f"/{game} {pace}", switches)
        for page, whose in [(0, ""), *product(range(pages), [table])]:
            await anna.forge(f"open rules {page} {game} {whose}".strip())
    return [*anna.chat.history, *boris.chat.history[-40:], *group.history]


@pytest.mark.parametrize(("messenger", "language"), [("telegram", "ru"), ("vk", "en")])
@pytest.mark.soak
async def test_every_screen_fits_and_no_label_is_cut(new_evening, browser, messenger, language):
    evening = await new_evening(club={"pictures": True, "language": language}, seed=5)
    versions = await an_evening(evening, messenger, language)
    playground = Playground(Clock(), language)
    stand_in = getattr(playground, messenger)
    chat = next(chat for chat in stand_in.chats.values() if not chat.is_group)
    try:
        page, faults = await Driver.visit(browser, await playground.start(0), PHONE), set()
        await page.page.evaluate(USE_ROBOTO, b64encode(_FONT.read_bytes()).decode())
        await page.page.locator(".guide").evaluate("(hint) => hint.remove()")  # no phone has one
        chat.opened = True
        await page.open(chat.title)
        for start in range(0, len(versions), SHOWN_MESSAGES - 1):
            chat.messages = [
                Message(chat.next_id(), chat, None, v.text, list(v.entities), v.buttons, v.picture)
                for v in versions[start : start + SHOWN_MESSAGES - 1]
            ]
            chat.add(Message(chat.next_id(), chat, None, f"batch{start}"))
            stand_in._touch()
            await expect(page.messages(chat.title).last).to_contain_text(f"batch{start}")
            faults |= set(await page.chat(chat.title).locator(".log").evaluate(FAULTS))
            if folder := os.environ.get("SCREENSHOTS"):
                for number, message in enumerate(await page.messages(chat.title).all(), start):
                    await message.screenshot(path=Path(folder) / f"{language}-{number:03}.png")
    finally:
        await playground.stop()
    assert not faults, "\n\n".join(sorted(faults)[:12])
