import re

import pytest

from engine.record import replay
from storage import tables
from tests.evening import from_bot, labels, last
from tests.soak import soak
from tests.stories.secrets import Watch


async def a_watcher(evening, messenger):
    zoe = evening.guest("Zoe", messenger)
    await zoe.say("/start")
    await zoe.forge(f"look {evening.stored_table().code} 0")
    return zoe


@pytest.mark.soak
async def test_four_people_in_a_group_finish_a_game_to_a_hundred(evening, messenger):
    four = evening.guests(*[messenger] * 4)
    group = await evening.seat_in_group(four)
    watch = Watch(evening, four, group)
    await evening.play(four, until=watch)

    table = evening.stored_table()
    assert max(table.totals) >= 100
    assert watch.cards_seen > 10_000
    for guest, total in zip(four, table.totals, strict=True):
        assert re.search(rf"{guest.name}: \d+ \+ \d+ = {total}\b", last(group).text)
        assert re.search(rf"You: \d+ \+ \d+ = {total}\b", guest.text)
    assert len(from_bot(group)) == 1 + len(table.results)
    record = await evening.club.host.db.read(lambda db: tables.record(db, table))
    assert replay(record).scores == table.totals


async def test_four_people_in_a_group_finish_a_deal_and_see_no_hidden_card(evening, messenger):
    four = evening.guests(*[messenger] * 4)
    group = await evening.seat_in_group(four, length="One deal")
    zoe = await a_watcher(evening, messenger)
    watch = Watch(evening, four, group, [zoe])
    await evening.play(four, until=watch)
    assert "The game goes to" in zoe.text and len(zoe.chat.history) > 20
    assert evening.stored_table().finished_at and watch.cards_seen > 1000


@pytest.mark.parametrize(
    ("people", "pace"), [(1, "days"), soak(1, "live"), soak(3, "live"), soak(3, "days")]
)
async def test_a_round_of_vandtia_finishes(evening, messenger, people, pace):
    guests = evening.guests(*[messenger] * people)
    group = await evening.seat_in_group(guests, f"/vandtia {pace}")
    zoe = await a_watcher(evening, messenger)
    watch = Watch(evening, guests, group, [zoe])
    await evening.play(guests, until=watch)
    assert "Losses at this table" in zoe.text and len(zoe.chat.history) > 5
    assert watch.cards_seen > 100
    assert "Losses at this table" in last(group).text
    assert all("Play again" in labels(guest.screen) for guest in guests)


@pytest.mark.parametrize("command", ["/hearts days", soak("/vandtia")])
async def test_restarted_after_every_press_the_game_goes_on_by_the_buttons_already_sent(
    evening, command
):
    guests = evening.guests("telegram", "vk")
    await evening.seat_by_code(guests, command, "One deal" if "hearts" in command else None)
    restarts = 0
    while guest := next((guest for guest in guests if guest.pending()), None):
        key, before = guest.pending(), evening.stored_table()
        heard = [len(guest.chat.history) for guest in guests]
        await evening.restart()
        assert evening.stored_table() == before
        assert [len(guest.chat.history) for guest in guests] == heard
        assert not (await guest.press(*key)).text
        restarts += 1
        if restarts == 30:
            await evening.play(guests)
    assert restarts >= 20
    assert evening.stored_table().finished_at


async def test_four_friends_become_regular_partners_and_meet_again(evening):
    anna, boris, *_ = four = evening.guests("telegram", "vk", "telegram", "vk")
    await evening.seat_by_code(four, length="One deal")
    for game in (1, 2, 3):
        await evening.hurry()
        screens = [guest.screen for guest in four]
        for guest in four:
            await guest.press("Thank everyone")
        await anna.say("/partners")
        assert ("Boris · 3 games together · Authority 9" in anna.text) == (game == 3)
        if game < 3:
            await evening.skip(24 * 3600 + 1)
            for guest, screen in zip(four, screens, strict=True):
                await guest.press("Play again", screen)

    await anna.press("Invite these three")
    assert "Invited: Boris, Clara, David" in anna.text
    await boris.press("Join")
    assert "2. Boris · Authority 9" in anna.text
    for guest in four[2:]:
        await guest.press("Join")
    assert all("Choose three cards" in guest.text for guest in four)
    evening.vk.refusals[:] = [r for r in evening.vk.refusals if r.method != "messages.edit"]
