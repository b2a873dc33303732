"""By days a forced move waits, as if its owner were thinking."""

from functools import partial

import pytest

from storage.file.backup import back_up
from tests.bots.chat.decks import HEARTS_DECK
from tests.evening import Since, labels, last
from tests.faults.test_accidents import restore
from tests.ways_in import in_app

# Anna leads 2♣, and Boris has kept one club.
PASSES = {1: "3c 7c qs", 2: "5s 9s ks", 3: "2s 6s 10s", 0: "3s 7s js"}


async def until_boris_has_no_choice(evening, four, before_the_last_pass=lambda: None):
    evening.decks = [HEARTS_DECK]
    group = await evening.seat_in_group(four, "/hearts days")
    for seat, cards in PASSES.items():
        if seat == 0:
            before_the_last_pass()
            heard = Since(four[1].chat)
        await four[seat].say(cards)
    return group, heard


async def test_the_table_waits_for_it_as_for_any_move_and_its_owner_hears_nothing(
    evening, messenger
):
    anna, boris, clara, _ = four = evening.guests(*[messenger] * 4)
    group, heard = await until_boris_has_no_choice(evening, four)
    assert "Waiting for: Boris · ⏳" in last(group).text
    assert "J♣" not in anna.text + last(group).text
    assert labels(boris.table) == ["J♣", "⋯"] and "I will shortly" in boris.table.text

    await evening.skip(55)
    assert "Waiting for: Boris" in last(group).text
    await evening.restart()
    await evening.skip(15 * 60)
    assert "Boris J♣" in clara.text and "Your turn" in clara.text
    assert "Played for you J♣" in boris.table.text and labels(boris.table) == ["Nudge", "⋯"]
    assert heard.sounds == []


async def test_its_owner_may_make_it_meanwhile_in_the_chat(evening):
    four = evening.guests(*["telegram"] * 4)
    await until_boris_has_no_choice(evening, four)
    await four[1].press("J♣", four[1].table)
    await evening.skip(20 * 60)
    assert evening.sql("SELECT source FROM moves WHERE move = '1 play JC'") == [("pressed",)]


async def test_legal_offers_it_and_others_see_an_ordinary_turn(club, http):
    four = club.guests(*["telegram"] * 4)
    await until_boris_has_no_choice(club, four)
    path = f"tables/{club.stored_table().code}"
    anna, boris = [await (await in_app(guest, http)).get(path) for guest in four[:2]]
    assert boris["legal"] == ["play JC"] and not boris["turn"]["is_needed"]
    assert anna["to_move"] == [1]
    assert anna["seats"][1]["deadline"] == pytest.approx(anna["now"] + 24 * 3600, abs=60)


@pytest.mark.parametrize("uses_the_page", [False, True])
@pytest.mark.parametrize("blocks_first", [False, True])
async def test_someone_out_of_reach_is_called_in_the_group_whatever_they_hold(
    club, http, blocks_first, uses_the_page
):
    _, boris, *_ = four = club.guests(*["telegram"] * 4)
    if uses_the_page:
        await in_app(boris, http)
    block = partial(club.telegram.block, boris.account)
    group, _ = await until_boris_has_no_choice(club, four, *[block] * blocks_first)
    if not blocks_first:
        block()
        await club.settle()
    assert "Boris, the table is waiting" in last(group).text
    await club.skip(16 * 60)
    # Everyone can see that he has no chat, so only with the page could the card be his choice.
    assert bool(club.sql("SELECT 1 FROM moves WHERE move = '1 play JC'")) == uses_the_page


async def test_a_range_of_nothing_makes_it_at_once(new_evening):
    evening = await new_evening(pace={"forced_move_minutes": [0, 0]})
    four = evening.guests(*["telegram"] * 4)
    await until_boris_has_no_choice(evening, four)
    assert "Boris J♣" in four[2].text


async def test_after_downtime_its_wait_begins_anew(evening):
    group, _ = await until_boris_has_no_choice(evening, evening.guests(*["telegram"] * 4))
    await evening.restart(down_for=20 * 60)
    await evening.skip(30)
    assert "J♣" not in last(group).text
    await evening.skip(15 * 60)
    assert "Boris J♣" in last(group).text


@pytest.mark.parametrize("is_pressed", [True, False])
async def test_word_of_a_restore_leaves_the_board_however_it_is_made(evening, tmp_path, is_pressed):
    four = evening.guests(*["telegram"] * 4)
    group, _ = await until_boris_has_no_choice(evening, four)
    back_up(evening.path, tmp_path / "backup.db")
    await restore(evening, tmp_path / "backup.db")
    assert "restored" in last(group).text
    await (four[1].press("J♣", four[1].table) if is_pressed else evening.skip(16 * 60))
    assert "Boris J♣" in last(group).text and "restored" not in last(group).text
