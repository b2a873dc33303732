import io
from types import SimpleNamespace

import pytest
from PIL import Image

from bots.playground.server import Playground
from bots.runtime.clock import Clock


class StillClock(Clock):
    def now(self):
        return 1_800_000_000.0 + self.skipped


@pytest.fixture
def clock():
    return StillClock()


@pytest.fixture
def flood_clock(clock, monkeypatch):
    """Puts flood control on the test's clock, so that a slow machine changes nothing."""
    monkeypatch.setattr("bots.playground.flood.time", SimpleNamespace(monotonic=clock.now))
    return clock


@pytest.fixture
def png():
    out = io.BytesIO()
    Image.new("RGB", (600, 200), "seagreen").save(out, "PNG")
    return out.getvalue()


@pytest.fixture
def language():
    return "en"


@pytest.fixture
async def playground(clock, language):
    playground = Playground(clock, language)
    yield playground
    await playground.stop()


@pytest.fixture
async def url(playground):
    return await playground.start(0)
