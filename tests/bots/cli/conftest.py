import asyncio
import os
import time

import pytest
from typer.testing import CliRunner

from bots.cli import app
from tests.evening import Evening
from tests.process import write_config


@pytest.fixture(autouse=True)
def bare_surroundings(tmp_path, monkeypatch):
    """No test may pick up a developer's own config.toml or tokens."""
    monkeypatch.chdir(tmp_path)
    for name in [name for name in os.environ if name.upper().startswith("CARDCLUB_")]:
        monkeypatch.delenv(name)


@pytest.fixture
async def running(tmp_path):
    """A club on the real time, with its config.toml in the working folder."""
    evening = Evening(tmp_path)
    evening.clock.skip(time.time() - evening.clock.now())
    await evening.open()
    write_config(tmp_path, evening.stand_ins.values())
    yield evening
    await evening.close()


async def cardclub(*arguments):
    """In a thread, so that the club and the stand-ins go on meanwhile."""
    result = await asyncio.to_thread(CliRunner().invoke, app, arguments, catch_exceptions=False)
    return result.exit_code, result.output
