import pytest

from engine.hearts.game import Hearts
from engine.table import lobby
from storage import tables


async def test_a_table_under_newer_rules_is_refused_with_the_cure(new_evening):
    evening = await new_evening()
    await evening.seat_by_code([evening.guest("Anna")])
    evening.sql("UPDATE tables SET state = json_set(state, '$.rules_version', 2)")
    with pytest.raises(tables.UnreadableTable, match="install the newer cardclub"):
        evening.stored_table()


async def test_a_rule_fix_hides_no_finished_game(evening, monkeypatch):
    anna = evening.guest("Anna")
    await evening.seat_by_code([anna], length="One deal")
    await evening.play([anna])
    await anna.say("/history")
    before = anna.text
    # As a move looks that the old rules allowed and the new do not.
    evening.sql("UPDATE moves SET move = '0 play AH' WHERE number = 4")
    with pytest.raises(tables.UnreadableTable):
        evening.stored_table()
    monkeypatch.setattr(Hearts, "rules_version", 2)
    await anna.say("/history")
    assert anna.text == before


async def test_a_stored_table_keeps_its_options_whatever_lobbies_preselect(evening, monkeypatch):
    anna = evening.guest("Anna")
    await anna.say("/hearts")
    monkeypatch.setattr(lobby, "preselected", lambda game, pace: {"target": 75})
    await evening.restart()
    await anna.press("Start")
    assert evening.stored_table().options == {"target": 100}

    await anna.say("/hearts days")
    await anna.press("Options")
    assert "To 75 points" in anna.text
