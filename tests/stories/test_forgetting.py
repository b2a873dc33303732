"""A forgotten name leaves the messages that others still have."""

import pytest

from tests.bots.chat.test_being_away import play_on
from tests.evening import DAY, HOUR, Since, from_bot, last
from tests.stories.test_moderation import ban, with_admin
from tests.ways_in import in_app


def naming(name, *chats):
    shown = (message for chat in chats for message in from_bot(chat))
    return [m.text for m in shown if name in m.text or name in str(m.buttons)]


async def forget(guest):
    await guest.say("/forget")
    await guest.press("Yes, erase")
    await guest.evening.skip(0)


async def test_results_summaries_chronicles_and_friends_pages_are_worded_again(evening):
    anna, boris = guests = evening.guests("telegram", "telegram")
    group = await evening.seat_in_group(guests, "/hearts days", "Four deals")
    await play_on(evening, guests)
    await anna.say("/history", group)
    await evening.skip(10 * DAY)
    await evening.club.scheduler.keep_house()
    await anna.say("/history")
    await anna.press("Review 1")
    await evening.restart()
    assert len(naming("Boris", group)) >= 5 and len(naming("Boris", anna.chat)) >= 5
    before = [len(from_bot(chat)) for chat in (group, anna.chat)]
    heard = Since(group), Since(anna.chat)

    await forget(boris)

    assert naming("Boris", group, anna.chat) == []
    assert [len(from_bot(chat)) for chat in (group, anna.chat)] == before
    assert [each.messages for each in heard] == [[], []]
    assert len(naming("Deal 2 is over", group, anna.chat)) == 2
    assert naming("Anna", group) and "Someone" in last(group).text

    await forget(anna)
    assert naming("Anna", group) == []


async def test_a_picture_is_drawn_again(new_evening):
    evening = await new_evening(club={"pictures": True})
    anna, boris = guests = evening.guests("telegram", "telegram")
    await evening.seat_by_code(guests, length="One deal")
    await evening.play(guests)
    await evening.skip(3 * DAY)
    await evening.club.scheduler.keep_house()
    result = anna.screen
    picture = result.picture
    await anna.say("/settings")
    await anna.press("Pictures")
    await forget(boris)
    assert "Boris" not in result.text and "Anna" not in result.text and "You" in result.text
    assert result.picture not in (None, picture) and not result.deleted


async def test_what_is_left_of_a_table_that_is_gone_is_taken_away(new_evening):
    evening = await new_evening()
    anna, boris = guests = evening.guests("telegram", "telegram")
    group = await evening.seat_in_group(guests)
    await evening.play(guests, until=evening.reached_deal(2))
    for guest in guests:
        for label in ("⋯", "Leave", "Yes, leave"):
            await guest.press(label)
    await evening.skip(3 * DAY)
    await evening.club.scheduler.keep_house()
    assert evening.sql("SELECT id FROM tables") == [] and naming("Boris", group)
    await forget(boris)
    assert naming("Boris", group, anna.chat) == [] and naming("no longer in the club", group)


async def test_vk_is_asked_only_for_what_it_may_still_edit(new_evening):
    evening = await new_evening()
    anna, boris = guests = evening.guests("vk", "vk")
    group = await evening.seat_in_group(guests, length="One deal")
    await evening.play(guests)
    await anna.say("/history", group)
    await evening.skip(3 * DAY)
    await anna.say("/history", group)
    await evening.skip(HOUR)
    refused, heard = len(evening.vk.refusals), Since(group)
    await forget(boris)
    assert "Boris" not in last(group).text and heard.messages == []
    assert len(evening.vk.refusals) == refused
    assert evening.sql("SELECT 1 FROM sent_messages WHERE is_outdated") == []


async def test_the_question_says_what_stays_and_for_how_long(new_evening):
    evening = await new_evening(backup={"keep": 3, "every_hours": 12})
    anna = evening.guest("Анна", language="ru")
    await anna.say("/forget")
    assert "ВКонтакте старше суток" in anna.text and "ещё 2 дня" in anna.text
    await evening.reconfigure(backup={"keep": 0})
    await anna.say("/forget")
    assert "свои резервные копии" in anna.text


async def test_a_banned_persons_lines_leave_every_screen_but_stay_in_the_report(club, http):
    olga = await with_admin(club)
    anna, boris, _ = guests = club.guests("telegram", "telegram", "vk")
    await club.seat_by_code(guests, "/hearts days")
    await boris.say("you all play like goats")
    await boris.press("Say it")
    page, path = await in_app(anna, http), f"tables/{club.stored_table().code}"
    assert (await page.post(f"{path}/report", seat=1))["talk"]
    await club.skip(HOUR)
    assert all(naming("goats", guest.chat) for guest in guests[::2])
    await ban(olga, "Boris")
    await club.skip(0)
    assert naming("goats", anna.chat, guests[2].chat) == []
    assert (await page.get(path))["talk"] == []
    assert club.sql("SELECT text FROM reports") == [("you all play like goats",)]


async def test_a_summary_that_is_worded_again_keeps_the_people_who_played_that_deal(evening):
    anna, boris, clara = evening.guests(*["telegram"] * 3)
    group = await evening.seat_in_group([anna, boris], "/hearts days")
    await evening.play([anna, boris], until=evening.reached_deal(2))
    await clara.say(evening.stored_table().code)
    await anna.forge("quit 1")
    before = naming("Deal 1 is over", group, anna.chat)
    await forget(boris)
    after = naming("Deal 1 is over", group, anna.chat)
    assert len(before) == 2 and all("Boris" in text for text in before)
    words = [sorted(text.replace("Boris", "Player #2").replace("·", "").split()) for text in before]
    assert [sorted(text.replace("·", "").split()) for text in after] == words


@pytest.mark.parametrize("is_back_first", [False, True])
async def test_a_friend_who_had_blocked_the_bot_does_not_keep_the_name(new_evening, is_back_first):
    evening = await new_evening()
    anna, boris = guests = evening.guests("telegram", "telegram")
    await evening.seat_by_code(guests, "/vandtia")
    await evening.play(guests)
    evening.telegram.block(anna.account)
    await evening.skip(0)
    await evening.skip(7 * DAY)
    await evening.club.scheduler.keep_house()
    if not is_back_first:
        await forget(boris)
    evening.telegram.unblock(anna.account)
    await anna.say("/start")
    await evening.club.scheduler.keep_house()
    if is_back_first:
        await forget(boris)
    assert naming("Boris", anna.chat) == [] and naming("Vändtia ·", anna.chat)


async def test_nor_does_an_admin_who_looked_them_up(evening):
    olga = await with_admin(evening)
    await evening.seat_by_code(guests := evening.guests("telegram", "telegram"))
    await olga.say("/admin Boris")
    await olga.press("Boris")
    await forget(guests[1])
    assert naming("Boris", olga.chat) == []


async def test_someone_with_no_name_to_show_does_not_read_as_forgotten(evening):
    anna, blank, boris = guests = [evening.guest(name) for name in ("Anna", "\u3164", "Boris")]
    await evening.reconfigure(club={"admins": [f"telegram:{anna.account.id}"]})
    group = await evening.seat_in_group(guests, length="One deal")
    await evening.hurry()
    await blank.press("Play again", last(group))
    assert "Incognito offers" in anna.text
    await forget(boris)
    await anna.say("/history")
    assert "Incognito" in anna.text and "Player #3" in anna.text and "Player #2" not in anna.text
    await anna.say("/history", group)
    assert "Anna, Incognito, Someone," in last(group).text
    for person, called in ((2, "Incognito #2"), (3, "Someone #3")):
        await anna.say(f"/admin {person}")
        assert called in anna.text
    await anna.say("/admin 1")
    assert "Incognito #2" in anna.text and "#3" not in anna.text


async def test_whoever_leaves_with_no_name_is_said_to_leave(evening):
    anna, blank = guests = [evening.guest(name) for name in ("Anna", "\u3164")]
    await evening.seat_by_code(guests)
    for label in ("⋯", "Leave", "Yes, leave"):
        await blank.press(label)
    assert "Incognito leaves" in anna.text


async def test_a_reminder_of_turns_that_have_all_passed_is_taken_away(new_evening):
    evening = await new_evening(pace={"quiet_hours": []})
    anna, boris, clara, david = evening.guests(*["telegram"] * 4)
    for friends in ([boris, david], [clara]):
        await evening.seat_by_code([anna, *friends], "/hearts days")
    await evening.skip(18.1 * HOUR)
    reminder = anna.screen
    assert "Boris" in reminder.text and "Clara" in reminder.text
    for table in (1, 2):
        await anna.forge(f"away {table} 1")
    await forget(boris)
    assert not naming("Boris", anna.chat) and evening.refusals == []


async def test_the_result_that_is_left_to_a_watcher_is_worded_again(evening):
    anna, boris, clara = evening.guests("telegram", "telegram", "telegram")
    group = await evening.seat_in_group([anna, boris], length="One deal")
    group.members.append(clara.account)
    await clara.say("/start")
    await clara.press("Watch", last(group))
    await evening.hurry()
    await anna.press("Play again", anna.table)
    for _ in range(3):
        await evening.skip(3 * DAY)
    await evening.club.scheduler.keep_house()
    assert naming("Boris", clara.chat)
    await forget(boris)
    assert naming("Boris", clara.chat) == []
