"""The real command, from a wheel, far from the checkout."""

import asyncio
import os
import re
import subprocess
import sys
from pathlib import Path
from random import Random

import pytest

from bots.playground.telegram import TelegramStandIn
from bots.playground.vk import VkStandIn
from tests.evening import button, code_in, from_bot, last, next_button, web_settings
from tests.process import Process, write_config
from tests.visitors import Visitor

ROOT = Path(__file__).parents[2]


def install_wheel(folder):
    """Unpacked in a folder of its own. Its dependencies are this environment's."""
    build = [sys.executable, "-m", "hatchling", "build", "-t", "wheel", "-d", folder / "dist"]
    subprocess.run(build, cwd=ROOT, check=True, capture_output=True)
    (wheel,) = (folder / "dist").iterdir()
    install = [sys.executable, "-m", "pip", "install", "--no-deps", "--no-index", "--target"]
    subprocess.run([*install, folder / "site", wheel], check=True, capture_output=True)
    return folder / "site"


async def play_to_the_end(stand_in, account, chance):
    chat = stand_in.private(account)
    while "The game goes to" not in last(chat).text:
        shown, screen = len(chat.history), last(chat)
        if key := next_button(screen, chance):
            stand_in.press(account, screen, key)
        await stand_in.until(lambda shown=shown: len(chat.history) > shown, timeout=60)


async def play_on_the_page(http, url):
    page = await (await http.get(url)).text()
    files = re.findall(r'(?:src|href)="/(static/[^"]+)"', page)
    assert len(files) == 3 and {(await http.head(url + file)).status for file in files} == {200}
    guest, chance = await Visitor.arrive(http, url, "Dora"), Random(1)
    code = await guest.open(options={"deals": 1}, start=True)
    async for message in await guest.watch(code):
        if (view := message.json())["phase"] == "afterword":
            break
        await guest.move(code, chance)
    assert sum(view["scores"]) in (26, 78)


@pytest.mark.soak
async def test_a_mixed_table_and_a_guest_on_the_page_each_finish_a_game(tmp_path, http):
    """`INSTALLED=PATH` tries that `cardclub` instead, from an environment of its own."""
    command, env = [os.environ.get("INSTALLED")], {}
    if not command[0]:
        site = install_wheel(tmp_path)
        command, env = [sys.executable, str(site / "bin/cardclub")], {"PYTHONPATH": str(site)}
    telegram, vk = TelegramStandIn(flood_control=False), VkStandIn(flood_control=False)
    await telegram.start()
    await vk.start()
    web = web_settings(requests_per_second=1e5)
    write_config(tmp_path, [telegram, vk], club={"level": "regular", "pictures": True}, web=web)
    people = [
        (on, on.person(name, "en"))
        for on, name in ((telegram, "Anna"), (vk, "Boris"), (vk, "Clara"))
    ]
    anna = people[0][1]
    try:
        async with Process(tmp_path, command=command, env=env) as club:
            await club.ready()
            assert "https://t.me/cardclub_bot?startgroup=" in club.log
            telegram.say(anna, "/hearts")
            await telegram.until(lambda: from_bot(telegram.private(anna)))
            lobby = last(telegram.private(anna))
            for label in ("Options", "One deal", "Back"):
                shown = len(lobby.chat.history)
                telegram.press(anna, lobby, button(lobby, label))
                await telegram.until(lambda shown=shown: len(lobby.chat.history) > shown)
            for _, account in people[1:]:
                vk.say(account, f"/join {code_in(lobby)}")
                await vk.until(lambda account=account: from_bot(vk.private(account)))
            telegram.press(anna, lobby, lobby.buttons[0][0])
            await asyncio.gather(*(play_to_the_end(*person, Random(1)) for person in people))
            await club.logged("full strength")  # the search worker runs from the wheel too
            await play_on_the_page(http, web["public_url"])
            assert await club.stop() == 0
    finally:
        await telegram.stop()
        await vk.stop()
    assert last(telegram.private(anna)).picture
    assert telegram.refusals + vk.refusals == []
    assert "ERROR" not in club.log
