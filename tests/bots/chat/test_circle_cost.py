"""What a weekly evening costs of VK's monthly calls. Run it with -s to see the figures."""

import pytest

from tests.bots.chat.circles import UNTIL_FRIDAY_AT_SEVEN, code_of, in_a_group, walk
from tests.evening import DAY, HOUR, labels, last

MINUTE = 60


class Meter:
    """Counts as the club does for its allowance: every call of a method."""

    def __init__(self, evening):
        self.stages = {}
        self._evening, self._before = evening, 0

    def note(self, stage):
        calls = [call for call in self._evening.vk.calls if "." in call.method]
        self.stages[stage] = self.stages.get(stage, 0) + len(calls) - self._before
        self._before = len(calls)


async def second_week(new_evening, play):
    """Eight people, of whom four are on VK and in its group. The first week only sets the scene."""
    evening = await new_evening(club={"pictures": True})
    on_vk = [evening.guest(name, "vk") for name in ("Anna", "Boris", "Clara", "David")]
    guests = [*on_vk, *(evening.guest(name) for name in ("Emma", "Felix", "Gita", "Hugo"))]
    group, anna = await in_a_group(evening, on_vk), on_vk[0]
    code = await code_of(anna)
    for guest in guests[4:]:
        await guest.say(code)
        await guest.forge("set pictures off")
    await walk(anna, "Menu", "Our game", "One deal", "Back")
    await anna.say("/evening every friday 19:00")
    await evening.skip(UNTIL_FRIDAY_AT_SEVEN)
    await evening.skip(3 * HOUR)
    meter = Meter(evening)
    meter.note("before")
    await evening.skip(5 * DAY - 3 * HOUR)
    meter.note("ask")
    for guest in guests:
        await guest.press("Coming")
        await evening.skip(10 * MINUTE)
    meter.note("answers")
    await evening.skip(2 * DAY - 110 * MINUTE)
    meter.note("reminders")
    await evening.skip(30 * MINUTE)
    meter.note("call")
    for guest in guests:
        await guest.press("I'm here")
    meter.note("coming")
    await anna.press("Deal")
    meter.note("deal")
    await play(evening, guests)
    assert all("Play again" in labels(guest.screen) for guest in guests)
    meter.note("games")
    await evening.skip(2 * HOUR + MINUTE)
    meter.note("page")
    assert last(group).picture
    del meter.stages["before"]
    print(meter.stages)
    return meter.stages


async def test_an_evening_apart_from_its_games(new_evening):
    async def hurry(evening, _):
        for table in (1, 2):
            await evening.hurry(table=table)

    stages = await second_week(new_evening, hurry)
    assert sum(stages.values()) - stages["games"] <= 100


@pytest.mark.soak
async def test_an_evening_with_one_deal_of_hearts_at_each_table(new_evening):
    stages = await second_week(new_evening, lambda evening, guests: evening.play(guests))
    assert sum(stages.values()) <= 450
