from random import Random

import pytest

from bots.club import open_club
from bots.config import Config
from bots.host import members
from bots.host.requests import Caller
from bots.runtime.clock import Clock
from bots.thinking import Thinker


@pytest.fixture
async def club(tmp_path):
    """With no messenger at all."""
    config = Config.model_validate({"club": {"database": str(tmp_path / "c"), "level": "novice"}})
    dealer = Random(1)
    async with open_club(
        config, Clock(), Thinker(), lambda deck: tuple(dealer.sample(deck, len(deck)))
    ) as it:
        yield it


@pytest.fixture
def host(club):
    return club.host


@pytest.fixture
async def friends(host):
    """Two people who have no account and no chat."""
    names = ("Anna", "Boris")
    _, added = await host.run(lambda tx: [members.add_guest(tx, name) for name in names])
    return [Caller(person.id) for person in added]
