"""A backup is restored, or the token turns out to be another bot's."""

from pathlib import Path

import pytest

from storage.file.backup import back_up
from tests.evening import HOUR, Since, button, from_bot, labels, live_screens
from tests.faults.conftest import at_cards


async def restore(evening, backup, same_machine=True):
    """As docs/running.md says."""
    await evening.stop()
    for ending in ("-wal", "-shm", *([] if same_machine else [".screens"])):
        Path(f"{evening.path}{ending}").unlink(missing_ok=True)
    evening.path.write_bytes(backup.read_bytes())
    await evening.start()


@pytest.fixture
async def moved_on(evening, messenger, tmp_path):
    """Two people whose game by days has gone on since the backup, and what they saw then."""
    guests = await at_cards(evening, messenger, messenger, pace="days")
    await evening.play(guests, until=lambda: evening.moves_made() > 6)
    back_up(evening.path, tmp_path / "backup.db")
    then = evening.stored_table()
    await evening.play(guests, until=lambda: evening.moves_made() > 20)
    await evening.skip(HOUR)
    return guests, then


async def test_after_a_restore_each_player_has_one_screen_and_it_is_true(
    evening, moved_on, tmp_path
):
    guests, then = moved_on
    await guests[0].say("/vandtia")  # a table that the backup never had
    news = [Since(guest.chat) for guest in guests]
    await restore(evening, tmp_path / "backup.db")
    for seat, guest in enumerate(guests):
        assert live_screens(guest.chat) == [guest.screen]
        lost = ["taken since then is lost" in version.text for version in news[seat].messages]
        assert lost == ([True, False] if seat == 0 else [False])
        assert "restored from a backup" in guest.text
        assert ("Your turn" in guest.text) == (seat in then.awaited)
    mover = guests[then.awaited[0]]
    assert not mover.screen.silent
    await evening.skip(1)  # which redraws it with the time given back
    assert "restored from a backup" in mover.text
    await mover.move()
    assert "restored from a backup" not in mover.text
    await evening.play(guests)
    assert evening.stored_table(1).finished_at


async def test_on_another_machine_a_later_screen_goes_when_it_is_pressed(
    evening, moved_on, tmp_path
):
    guests, _ = moved_on
    mover = guests[evening.stored_table().awaited[0]]
    key, later = mover.pending()
    await restore(evening, tmp_path / "backup.db", same_machine=False)
    assert all("restored from a backup" in guest.text for guest in guests)
    assert (await mover.press(key, later)).text == "That button is out of date."
    assert live_screens(mover.chat) == [mover.screen]


async def test_no_button_of_the_lost_moves_ever_fits_a_new_decision(evening, moved_on, tmp_path):
    guests, then = moved_on
    lost = evening.stored_table().decisions
    await restore(evening, tmp_path / "backup.db")
    await evening.play(guests, until=lambda: evening.moves_made() > then.moves + 4)
    assert all(seat.turn.number > lost for seat in evening.stored_table().seats)


async def test_a_game_that_goes_back_to_its_lobby_says_so(evening, messenger, tmp_path):
    anna, boris = guests = evening.guests(messenger, messenger)
    await anna.say("/hearts days")
    await boris.say(evening.stored_table().code)
    back_up(evening.path, tmp_path / "backup.db")
    await anna.press("Start")
    await restore(evening, tmp_path / "backup.db")
    assert all("restored" in guest.text and "Start" in labels(guest.screen) for guest in guests)


def swap_bot(stand_in):
    """Another bot has chats of its own with the same people, where the numbers mean otherwise."""
    if stand_in.name == "telegram":
        stand_in.token = "7000000002:another"
    else:
        stand_in.group_id += 1
    for chat in stand_in.chats.values():
        for message in from_bot(chat):
            message.text, message.buttons = "Unrelated", []


async def test_another_bots_token_touches_no_old_message_and_calls_the_players_anew(
    evening, messenger
):
    guests = evening.guests(messenger, messenger)
    group = await evening.seat_in_group(guests, "/hearts days")
    await evening.stop()
    swap_bot(guests[0].stand_in)
    old = [m for chat in (group, *(guest.chat for guest in guests)) for m in from_bot(chat)]
    in_group = Since(group)
    await evening.start()
    assert all("Choose three cards" in guest.text for guest in guests)
    await evening.play(guests, until=lambda: evening.moves_made() > 10)
    assert {(message.text, message.deleted) for message in old} == {("Unrelated", False)}
    # On VK that number is now some other group's.
    assert len(in_group.messages) == (messenger == "telegram")


async def test_a_bot_that_is_only_renamed_keeps_its_screens(evening, messenger):
    (anna,) = await at_cards(evening, messenger)
    screen = anna.screen
    await evening.stop()
    evening.sql("UPDATE messengers SET bot = 'its_old_name'")
    await evening.start()
    await anna.press(button(screen, "⋯"))
    assert anna.screen is screen and "Rules" in labels(screen)


async def test_a_button_from_before_a_restore_closes_no_newer_report(evening, tmp_path):
    olga = evening.guest("Olga")
    await evening.reconfigure(club={"admins": [f"telegram:{olga.account.id}"]})
    back_up(evening.path, backup := tmp_path / "backup.db")
    await olga.say("/feedback old")
    await olga.forge("admin page reports 0 0")
    page = olga.screen
    await restore(evening, backup)
    await olga.say("/feedback new")
    await olga.press("Done", page)
    assert evening.sql("SELECT text FROM reports WHERE NOT is_done") == [("new",)]
