"""The real command, from a wheel, far from the checkout."""

import asyncio
import subprocess
import sys
from pathlib import Path
from random import Random

from bots.playground.telegram import TelegramStandIn
from bots.playground.vk import VkStandIn
from tests.evening import code_in, from_bot, last, next_button
from tests.process import Process, write_config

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


async def test_a_mixed_table_with_a_club_player_finishes_a_game_to_a_hundred(tmp_path):
    site = install_wheel(tmp_path)
    telegram, vk = TelegramStandIn(flood_control=False), VkStandIn(flood_control=False)
    await telegram.start()
    await vk.start()
    write_config(tmp_path, [telegram, vk], club={"level": "regular"})
    people = [
        (on, on.person(name, "en"))
        for on, name in ((telegram, "Anna"), (vk, "Boris"), (vk, "Clara"))
    ]
    anna = people[0][1]
    try:
        command = [sys.executable, str(site / "bin" / "cardclub")]
        async with Process(tmp_path, command=command, env={"PYTHONPATH": str(site)}) as club:
            await club.ready()
            assert "https://t.me/cardclub_bot?startgroup=" in club.log
            telegram.say(anna, "/hearts")
            await telegram.until(lambda: from_bot(telegram.private(anna)))
            lobby = last(telegram.private(anna))
            for _, account in people[1:]:
                vk.say(account, f"/join {code_in(lobby)}")
                await vk.until(lambda account=account: from_bot(vk.private(account)))
            telegram.press(anna, lobby, lobby.buttons[0][0])
            await asyncio.gather(*(play_to_the_end(*person, Random(1)) for person in people))
            await club.logged("full strength")  # the search worker runs from the wheel too
            assert await club.stop() == 0
    finally:
        await telegram.stop()
        await vk.stop()
    scores = [
        int(line.split()[-1])
        for line in last(telegram.private(anna)).text.split("\n\n")[1].splitlines()[1:]
    ]
    assert len(scores) == 4
    assert max(scores) >= 100
    assert telegram.refusals + vk.refusals == []
    assert "ERROR" not in club.log
