import io

import pytest
from PIL import Image


class Clock:
    def __init__(self):
        self.time = 1_800_000_000.0

    def now(self):
        return self.time

    def skip(self, seconds):
        self.time += seconds


@pytest.fixture
def clock():
    return Clock()


@pytest.fixture
def png():
    out = io.BytesIO()
    Image.new("RGB", (600, 200), "seagreen").save(out, "PNG")
    return out.getvalue()
