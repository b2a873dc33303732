"""A restore takes the games back, and nothing else."""

import os
import shutil
from pathlib import Path

import pytest

from storage.file.backup import back_up
from storage.file.schema import StorageError
from tests.evening import DAY, Since
from tests.faults.test_accidents import restore
from tests.stories.test_forgetting import forget
from tests.stories.test_moderation import ban, with_admin
from tests.visitors import Visitor
from tests.ways_in import in_app, join_in_chats


def backed_up(evening, name="backup.db"):
    back_up(evening.path, target := evening.path.parent.parent / name)
    return target


def files_with(evening, text):
    return [f.name for f in evening.path.parent.iterdir() if text.encode() in f.read_bytes()]


async def is_banned(guest):
    await guest.say("/start")
    return "closed the club to you" in guest.text


async def test_someone_forgotten_since_stays_forgotten_and_is_not_written_to(evening):
    anna, boris = guests = evening.guests("telegram", "vk")
    await evening.seat_by_code(guests, "/hearts days")
    backup = backed_up(evening)
    await forget(boris)
    for _ in range(2):
        heard = Since(boris.chat)
        await restore(evening, backup)
        assert evening.stored_table().people == [1] and heard.messages == []
        assert "Boris" not in anna.text
    await evening.stop()
    assert files_with(evening, "Boris") == files_with(evening, str(boris.account.id)) == []


async def test_bans_and_their_lifting_hold_even_for_those_whom_the_backup_never_knew(new_evening):
    evening = await new_evening()
    olga = await with_admin(evening)
    anna, boris, clara, david = evening.guests("telegram", "vk", "telegram", "vk")
    await evening.seat_by_code([anna, boris], "/hearts days")
    await ban(olga, "Anna")
    backup = backed_up(evening)
    await olga.press("Lift")
    for guest in (boris, clara, david):
        await guest.say("/start")
        await ban(olga, guest.name)
    await forget(david)

    await restore(evening, backup)
    await evening.restart()

    assert [await is_banned(g) for g in (anna, boris, clara, david)] == [False, True, True, True]
    assert evening.sql("SELECT * FROM open_tables") == []
    await evening.stop()
    assert files_with(evening, "Clara") == files_with(evening, str(clara.account.id)) == []


async def test_two_who_were_joined_and_then_forgotten_are_both_forgotten(evening):
    anna, twin = evening.guest("Anna"), evening.guest("Annushka", "vk")
    for guest in (anna, twin):
        await guest.say("/start")
    backup = backed_up(evening)
    await join_in_chats(anna, twin)
    await forget(anna)
    await restore(evening, backup)
    assert evening.sql("SELECT name, forgotten FROM people") == [("", 1), ("", 1)]


async def test_two_whom_a_restore_has_parted_no_longer_share_a_fate(evening):
    anna, twin = evening.guest("Anna"), evening.guest("Annushka", "vk")
    for guest in (anna, twin):
        await guest.say("/start")
    backup = backed_up(evening)
    await join_in_chats(anna, twin)
    await restore(evening, backup)
    await forget(anna)
    await evening.restart()
    assert evening.sql("SELECT name FROM people WHERE NOT forgotten") == [("Annushka",)]


async def test_an_ended_session_and_a_removed_account_do_not_come_back(club, http):
    anna, twin = club.guest("Anna"), club.guest("Annushka", "vk")
    await join_in_chats(anna, twin)
    stolen = await in_app(anna, http)
    backup = backed_up(club)
    await anna.say("/accounts")
    for label in ("Sign out everywhere", "✕ 2. VK", "Yes, remove"):
        await anna.press(label)
    await restore(club, backup)
    assert (await stolen.send("GET", "me")).status == 401
    assert club.sql("SELECT provider FROM accounts") == [("telegram",)]


async def test_a_plain_copy_that_is_put_back_gives_no_newcomer_a_forgotten_number(evening):
    anna, boris, clara = evening.guests("telegram", "telegram", "telegram")
    await anna.say("/start")
    await evening.stop()
    copy = Path(shutil.copy(evening.path, evening.path.parent.parent))
    await evening.start()
    await forget(anna)
    await forget(boris)
    await restore(evening, copy)
    await clara.say("/start")
    await evening.restart()
    assert evening.sql("SELECT name FROM people WHERE NOT forgotten") == [("Clara",)]


async def test_a_new_club_in_the_same_place_neither_heeds_nor_loses_the_old_ones_file(evening):
    anna, boris = evening.guests("telegram", "telegram")
    await anna.say("/start")
    backup = backed_up(evening)
    await forget(anna)
    await evening.stop()
    evening.path.unlink()
    await evening.start()
    await boris.say("/start")
    await evening.restart()
    assert evening.sql("SELECT id, name FROM people") == [(1, "Boris")]
    await restore(evening, backup)
    assert evening.sql("SELECT id, name FROM people") == [(1, "")]


async def test_a_damaged_file_is_named_and_once_deleted_is_made_again(evening):
    anna = evening.guest("Anna")
    await anna.say("/start")
    backup = backed_up(evening)
    await forget(anna)
    await evening.stop()
    (file := Path(f"{evening.path}.removals")).write_text("not a database " * 99)
    with pytest.raises(StorageError, match="removals is damaged: delete it"):
        await evening.start()
    file.unlink()
    await evening.start()
    await restore(evening, backup)
    assert evening.sql("SELECT name FROM people") == [("",)]


@pytest.mark.parametrize(("keep", "days"), [(3, 3), (0, 7)])
async def test_the_copy_from_before_an_upgrade_expires_as_a_backup_does(new_evening, keep, days):
    evening = await new_evening(backup={"keep": keep})
    copy = Path(shutil.copy(backed_up(evening), f"{evening.path}.format-2"))
    os.utime(copy, (evening.clock.now(),) * 2)
    for wait, is_kept in ((days * DAY - 60, True), (120, False)):
        await evening.skip(wait)
        await evening.club.watchdog.backups.make_if_due()
        assert copy.exists() == is_kept


async def test_on_the_page_people_are_told_and_no_version_falls(club, http):
    pia = await Visitor.arrive(http, club.url, "Pia")
    over = (await pia.post("tables", game="hearts", options={"deals": 1}, start=True))["code"]
    while await pia.move(over, club.rng):
        pass
    code = (await pia.post("tables", game="hearts", start=True))["code"]
    backup = backed_up(club)
    for _ in range(2):
        for _ in range(3):
            await pia.move(code, club.rng)
        made_since = (await pia.post(f"tables/{over}/again"))["code"]
        before = [await pia.get(f"tables/{each}") for each in (code, over)]
        assert "restored" not in str(before)
        await restore(club, backup)
        after = [await pia.get(f"tables/{each}") for each in (code, over)]
        assert all(old["version"] < new["version"] for old, new in zip(before, after, strict=True))
        assert "restored from a backup" in after[0]["notes"][0]
    assert (await pia.get("tables"))["restored"]
    lost = await pia.send("GET", f"tables/{made_since}")
    assert (lost.status, lost["reason"]) == (404, "unknown-code") and "backup" in lost["error"]
    await club.skip(4 * DAY)
    assert not (await pia.get("tables"))["restored"]


async def test_too_old_a_backup_tried_first_erases_nobody_from_the_right_one(evening):
    olga, clara = await with_admin(evening), evening.guest("Clara")
    too_old = backed_up(evening, "old.db")
    await clara.say("/start")
    await ban(olga, "Clara")
    right = backed_up(evening)
    await restore(evening, too_old)
    await evening.restart()
    await restore(evening, right)
    assert evening.sql("SELECT name FROM people") == [("Olga",), ("Clara",)]
