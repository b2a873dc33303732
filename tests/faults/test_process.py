"""The real command: killed, stopped, started twice, and what it writes to its log."""

import asyncio
import logging
import signal
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from bots.playground.faults import WireFault
from bots.playground.telegram import TelegramStandIn
from bots.playground.vk import VkStandIn
from bots.runtime.log import Discreet
from tests.evening import from_bot
from tests.faults import kills
from tests.faults.conftest import eventually
from tests.faults.parties import Player
from tests.process import Forked, Process, write_config


@pytest.fixture
async def stand_ins(tmp_path):
    both = [TelegramStandIn(flood_control=False), VkStandIn(flood_control=False)]
    for stand_in in both:
        await stand_in.start()
    write_config(tmp_path, both)
    yield both
    for stand_in in both:
        await stand_in.stop()


@pytest.mark.soak
async def test_kills_at_busy_tables_lose_no_answered_move(tmp_path):
    counts = await kills.run(tmp_path, kills=5, tables=2, circles=1, seed=1, lengths=["One deal"])
    assert counts["games finished"] >= 4 and counts["answered moves, all kept"] > 20
    assert counts["gatherings"] >= 1


async def test_a_second_club_on_one_database_is_refused_and_ctrl_c_ends_the_first(
    tmp_path, stand_ins
):
    async with Forked(tmp_path) as first:
        await first.ready()
        async with Forked(tmp_path) as second:
            assert await second.ended() == 2
        assert "club.database: another club is running" in second.log
        assert await first.stop(signal.SIGINT) == 0
    assert stand_ins[0].refusals == [] and "Traceback" not in first.log + second.log


async def test_the_process_exits_after_a_failed_start(tmp_path, stand_ins):
    write_config(tmp_path, stand_ins, vk={"token": "vk1.a.revoked"})
    async with Forked(tmp_path) as club:
        assert await club.ended() == 2
    assert "vk.token was refused" in club.log
    assert "Traceback" not in club.log and "revoked" not in club.log


@pytest.mark.skipif(not Path("/proc/self/maps").exists(), reason="it watches the imports in /proc")
async def test_sigterm_ends_it_while_the_libraries_load(tmp_path, stand_ins):
    async with Process(tmp_path) as club:
        await eventually(lambda: "_sqlite3" in Path(f"/proc/{club.pid}/maps").read_text())
        assert await club.stop() == 0
    assert club.log == ""


async def test_sigterm_ends_it_while_a_messenger_hangs_at_start(tmp_path, stand_ins):
    telegram, _ = stand_ins
    telegram.fail("getMe", WireFault.HANG)
    async with Forked(tmp_path) as club:
        await telegram.until(lambda: telegram.calls, timeout=60)
        assert await club.stop() == 0
    assert "Traceback" not in club.log


async def test_the_log_stays_clean_through_faults_and_sigterm_ends_a_stuck_club(
    tmp_path, stand_ins
):
    telegram, vk = stand_ins
    methods = {
        telegram: ("getUpdates", "editMessageText", "answerCallbackQuery", "sendMessage"),
        vk: ("poll", "messages.edit", "messages.sendMessageEventAnswer", "messages.send"),
    }
    async with Forked(tmp_path) as club, asyncio.timeout(60):
        await club.ready()

        async def deal_through_faults(stand_in):
            player = Player(stand_in, "Anna", rng=None)
            player.say("/hearts")
            await player.sees("Start")
            for method in methods[stand_in]:
                for fault in (WireFault.BAD_GATEWAY, WireFault.CUT_BEFORE):
                    stand_in.fail(method, fault)
            stand_in.fail(methods[stand_in][1], "bad_parameter")
            await player.press("Start")
            await player.sees("⋯")
            stand_in.fail(methods[stand_in][-1], "text_too_long")
            stand_in.inject({"message": {"text": from_bot(player.chat)[-1].text}})
            player.say("/help")
            await club.logged(f"{stand_in.name} rejected")
            stand_in.fail(methods[stand_in][-1], WireFault.HANG)
            calls = len(stand_in.calls)
            player.say("/help")
            await stand_in.until(lambda: any(not call.ok for call in stand_in.calls[calls:]))

        await asyncio.gather(*map(deal_through_faults, stand_ins))
        with closing(sqlite3.connect(tmp_path / "club.db", timeout=30)) as other:
            other.execute("BEGIN IMMEDIATE")
            assert await club.stop() == 0
    assert "held up" in club.log and "Skipped" in club.log and "out of reach" in club.log
    assert not kills.A_CARD.search(club.log), club.log
    assert not any(stand_in.token in club.log for stand_in in stand_ins)


def test_a_traceback_in_the_log_quotes_no_value():
    hand = " ".join(rank + "S" for rank in "QKA")
    with pytest.raises(ValueError) as caught:
        int(hand)
    trace = (caught.type, caught.value, caught.tb)
    line = Discreet().format(logging.makeLogRecord({"msg": "Failed", "exc_info": trace}))
    assert "int(hand)" in line and "ValueError" in line and hand not in line
