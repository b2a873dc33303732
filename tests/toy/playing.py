"""Run by `test_toy.py`, in a club that has the toy game."""

import pytest

from engine.record import read_record, replay, write_record
from storage import tables
from tests.evening import labels
from tests.pages.conftest import MISFITS, visit  # noqa: F401
from tests.pages.player import play_until


async def assert_played_out(evening, points):
    table = evening.stored_table()
    record = await evening.club.host.db.read(lambda db: tables.record(db, table))
    position = replay(read_record(write_record(record)))
    plays = [move for move in record.moves if move.cards]
    assert (record.players, len(record.decks[0]), len(plays)) == (6, 36, 36)
    assert len(record.moves) > len(plays)
    assert position.finished and position.scores == table.totals and sum(table.totals) == points


@pytest.mark.parametrize("messenger", ["telegram", "vk"])
async def test_in_a_chat(new_evening, messenger, caplog):
    evening = await new_evening(club={"pictures": True})
    anna, boris = evening.guests(messenger, messenger)
    await anna.say("/toy")
    await boris.say(evening.stored_table().code)
    await anna.press("Options")
    await anna.press("Cost 3")
    for label in ("Back", "House rules", "Double points"):
        await anna.press(label)
    assert "House rules: double points" in boris.text
    await anna.press("Start")
    assert "Your hand" in anna.text and "Stock" in anna.text
    await anna.say("2c")
    assert "“7c”, “seven of clubs”" in anna.text
    await anna.press("Knock", anna.table)
    assert "Anna: Knock" in boris.table.text
    await boris.say(labels(boris.table)[0])
    assert evening.stored_table().moves > 1
    await boris.say("good luck, everyone")
    await boris.press("Say it")
    assert "good luck, everyone" in anna.text
    await evening.play([anna, boris])
    assert "The game goes to" in anna.text
    assert not [label for label in labels(anna.screen) if "Review" in label]
    await assert_played_out(evening, 36)
    assert evening.refusals == [] and "ERROR" not in caplog.text


async def test_on_the_page(club, visit):  # noqa: F811
    anna = await visit(club.url, language="ru")
    await anna.begin("Анна", "toy")

    async def in_mid_trick():
        return club.stored_table().moves > 12 and club.stored_table().deal.trick

    await anna.until_asked()
    await anna.press("toy-knock")
    await play_until(in_mid_trick, anna)
    await anna.until_asked()
    await anna.page.evaluate("Promise.allSettled(document.getAnimations().map(a => a.finished))")
    await anna.shot("toy")
    assert await anna.page.locator(".plate").count() == 6
    assert await anna.page.evaluate(MISFITS) == []
    await play_until(anna.is_over, anna)
    assert await anna.page.get_by_role("link", name=anna.tr("review")).count() == 0
    await assert_played_out(club, 6)
