"""A circle's screen in a chat: coming to it, keeping it true, and its keeper's pages."""

import shutil
from functools import partial

import pytest

from bots.chat.screens.buttons import MOST_ROWS
from bots.chat.screens.circle_actions import CirclePart
from bots.host import circle_requests as cr
from bots.host import handlers, members
from bots.host.requests import Caller
from bots.wording.text import rows_taken
from engine.company.chronicle import Entry
from engine.table.holders import Holder
from storage import chronicle, housekeeping
from storage.people import Account
from tests.bots.chat.circles import circle_in, code_of, found, gather, in_a_group, screens_in, walk
from tests.evening import DAY, HOUR, Since, button, buttons, from_bot, labels, last, web_settings
from tests.faults.test_accidents import swap_bot


async def test_a_circle_is_founded_by_buttons_and_named_by_the_next_line(evening, messenger):
    (anna,) = evening.guests(messenger)
    await anna.say("/start")
    await walk(anna, "Circle", "Found a circle")
    await anna.say("Night <owls>")
    assert circle_in(anna.chat).text.startswith("👥 Night <owls> · 1 member")
    await anna.say("circle of friends")
    await anna.say("hello")
    assert evening.sql("SELECT count(*) FROM circles") == [(1,)]
    assert "Night <owls>" in circle_in(anna.chat).text


async def test_the_question_for_a_name_swallows_neither_a_move_nor_talk(evening):
    anna, boris = guests = evening.guests("telegram", "telegram")
    await found(guests)
    await evening.seat_by_code(guests)
    cards = " ".join(labels(anna.table)[:3])
    for line in ("good luck", cards):
        await anna.say("/circle")
        await walk(anna, "Menu", "Keeper", "Rename")
        assert "/name" in anna.text
        await anna.say(line)
        assert "Say it" in labels(anna.screen) or evening.moves_made() == 3
    await anna.say("/name Larks")
    assert evening.moves_made() == 3 and "Larks" in circle_in(boris.chat).text


@pytest.mark.parametrize("way", ["link", "pasted", "forwarded"])
async def test_its_link_makes_a_member_at_once_even_in_a_closed_club(evening, messenger, way):
    anna, boris = evening.guests(messenger, messenger)
    await found([anna])
    await evening.reconfigure(club={"open": False})
    await anna.press("Invite friends")
    link = next(word for word in anna.text.split() if word.startswith("https"))
    if way == "forwarded":
        boris.stand_in.forward(boris.account, anna.screen)
        await evening.settle()
    else:
        await (boris.follow if way == "link" else boris.say)(link)
    assert [message.text[:19] for message in from_bot(boris.chat)] == ["👥 Owls · 2 members\n"]


async def test_an_outsider_comes_in_by_answering_in_a_members_group(evening):
    anna, boris, clara = guests = evening.guests("telegram", "telegram", "telegram")
    group = await evening.group(guests)
    await anna.say("/evening fri 19:00", group)
    await evening.reconfigure(club={"open": False})
    await clara.press("Menu", last(group))
    await boris.press("Coming", last(group))
    await boris.say("/circle")
    assert "Friends · 2 members" in boris.text and "Coming: Anna, Boris" in last(group).text
    assert evening.sql("SELECT name FROM people") == [("Anna",), ("Boris",)]


async def test_an_anonymous_admin_sees_the_circle_and_plans_nothing(evening):
    (anna,) = guests = evening.guests("telegram")
    group = await in_a_group(evening, guests)
    for words, answer in (("/evening fri 19:00", "anonymous"), ("/circle", "No evening")):
        evening.telegram.say_anonymously(anna.account, words, group)
        await evening.settle()
        assert answer in last(group).text


async def test_nobody_outside_is_shown_anything_of_it(evening):
    anna, boris = evening.guests("telegram", "telegram")
    await found([anna])
    group = await in_a_group(evening, [boris])
    for message in (boris.screen, last(group)):
        for data in (*(f"of 1 {part} 1 0" for part in CirclePart), "circle 1", "of 2 ask-join 1 0"):
            await boris.forge(data, message)
    await boris.say("/start circle1")
    shown = [version.text for chat in (boris.chat, group) for version in chat.history]
    assert not any("Owls" in text or "Anna" in text for text in shown)


async def test_a_gathering_is_dealt_and_ends_in_a_page_with_its_picture(new_evening):
    evening = await new_evening(club={"pictures": True})
    guests = evening.guests("vk", "vk", "vk", "telegram", "vk")
    anna, boris, clara, david, emma = guests
    group = await in_a_group(evening, [anna, boris, clara])
    code = await code_of(anna)
    await david.say(code)
    await anna.say("/circle")
    await walk(anna, "Menu", "Our game", "One deal", "Back", "Gather now")
    for guest in (boris, clara, david):
        await guest.press("I'm here")
    group.members.append(emma.account)
    link = (await emma.press("I'm here", last(group))).url
    assert "We will sit at 2 tables: 3 + 2" in anna.text and "All at one table" in labels(
        anna.screen
    )
    await anna.press("Deal")
    assert last(group).calls == (emma.account,) and "Watch · 2" in labels(circle_in(group))
    await emma.follow(link)
    assert all("Choose three cards" in guest.text for guest in guests)
    for table in (1, 2):
        await evening.hurry(table=table)
    await anna.press("End the gathering", circle_in(group))
    await anna.press("Yes, end it", last(group))
    pages = [
        [m for m in from_bot(chat) if "A new page" in m.text]
        for chat in (group, david.chat, anna.chat)
    ]
    assert [[bool(page.picture) for page in each] for each in pages] == [[True], [True], []]
    assert "Who came: Anna, Boris, Clara, David, Emma" in pages[0][0].text
    await clara.say("/forget")
    await clara.press("Yes")
    await evening.skip(1)
    assert not any(
        "Clara" in m.text for chat in (group, david.chat, anna.chat) for m in from_bot(chat)
    )


async def test_whoever_came_by_the_group_hears_the_talk_in_private(evening):
    anna, boris = guests = evening.guests("vk", "vk")
    group = await in_a_group(evening, guests)
    await anna.press("Gather now", last(group))
    await boris.press("I'm here")
    await boris.say("put the kettle on")
    await boris.press("Say it")
    assert "💬 Boris: put the kettle on" in anna.text and "kettle" not in circle_in(group).text


async def test_a_screen_is_edited_only_for_a_change_and_on_vk_only_while_in_use(evening):
    anna, boris, clara = guests = evening.guests("telegram", "telegram", "vk")
    await found(guests)
    await anna.say("/evening fri 19:00")
    await evening.skip(HOUR)
    edits = anna.screen.edits
    for _ in range(2):
        await boris.press("Coming")
    assert anna.screen.edits == edits + 1 and "Coming: Anna, Boris" in anna.text
    assert clara.screen.edits == 0 and clara.text.endswith("Mon 12:00")
    await clara.press("Can't")
    await boris.press("Maybe")
    assert "Maybe: Boris" in clara.text and clara.text.endswith("Mon 13:00")


async def test_a_move_edits_no_circles_screen(evening):
    anna, _ = guests = evening.guests("telegram", "telegram")
    await found(guests)
    await gather(guests)
    await anna.say("Deal")
    wanted = evening.sql("SELECT wanted FROM screens WHERE circle_id")
    await evening.play(guests, lambda: evening.moves_made() > 8)
    assert evening.sql("SELECT wanted FROM screens WHERE circle_id") == wanted


async def test_a_screen_that_cannot_be_edited_comes_afresh_for_a_press(new_evening, messenger):
    evening = await new_evening()
    anna, boris = guests = evening.guests(messenger, messenger)
    group = await in_a_group(evening, guests)
    await anna.say("/evening 20.03 19:00", group)
    old = last(group)
    if messenger == "telegram":
        evening.telegram.delete(old)
    await evening.skip(3 * DAY)
    since = Since(group)
    await boris.press("Maybe")
    assert since.messages == []
    await boris.press("Coming", old)
    assert len(since.messages) == 1 and "Coming: Anna, Boris" in last(group).text


async def test_it_stays_in_its_topic_until_it_is_asked_for_in_another(evening):
    anna, boris = guests = evening.guests("telegram", "telegram")
    forum = await evening.group(guests, forum=True)
    await anna.say("/evening fri 19:00", forum, thread=7)
    await evening.skip(3 * DAY)
    assert "is near" in last(forum).text and circle_in(forum).thread == 7
    await boris.say("/circle", forum, thread=9)
    assert circle_in(forum).thread == 9


async def test_after_a_restore_each_chat_still_has_one_true_screen(evening, tmp_path):
    anna, boris = guests = evening.guests("telegram", "telegram")
    await found(guests)
    evening.sql("VACUUM INTO ?", str(backup := tmp_path / "backup.db"))
    await anna.say("/evening fri 19:00")
    await evening.stop()
    shutil.copy(backup, evening.path)
    await evening.start()
    assert "No evening" in circle_in(boris.chat).text


async def test_a_keeper_removes_and_lets_back_and_a_member_mutes_and_leaves(evening, messenger):
    anna, boris, clara = guests = evening.guests(messenger, messenger, messenger)
    code = await found(guests)
    await walk(anna, "Menu", "Keeper", "Remove someone", "Boris", "Yes, remove")
    assert "has removed you" in boris.text and not screens_in(boris.chat)
    await walk(anna, "Let back", "Boris")
    await boris.say(code)
    assert "no longer works" in boris.text
    await boris.say(await code_of(anna))
    await walk(clara, "Menu", "Mute")
    since = Since(clara.chat)
    await walk(boris, "Gather now")
    assert since.messages == [] and "Keeper" not in labels(clara.screen)
    await walk(anna, "Menu", "Leave", "Yes, leave")
    assert "You have left" in anna.text and not screens_in(anna.chat)
    await walk(clara, "Back", "Menu")
    assert "Keeper" in labels(clara.screen)


async def test_two_groups_become_one_circle_when_both_keepers_agree_and_part_again(evening):
    anna, boris = evening.guests("telegram", "vk")
    first, second = await in_a_group(evening, [anna]), await in_a_group(evening, [boris])
    await boris.say(f"/join {await code_of(anna)}", second)
    await boris.press("Yes, join them", last(second))
    assert "must agree" in last(second).text and not anna.screen.silent
    await walk(anna, "Answer the proposal", "Yes, join them")
    await anna.say("/evening fri 19:00", first)
    await boris.press("Coming", circle_in(second))
    assert all("Friends · 2 members" in circle_in(chat).text for chat in (first, second))
    assert "Coming: Anna, Boris" in circle_in(first).text
    await walk(anna, "Menu", "Keeper", "Groups", "Part with: VK", "Yes, part")
    assert not screens_in(second)
    kept = "SELECT count(*) FROM screens"
    before = evening.sql(kept)[0][0]
    for job in housekeeping.JOBS:
        await evening.club.host.db.write(partial(housekeeping.sweep_up, now=0, job=job))
    assert evening.sql(kept) == [(before - 1,)]


async def test_a_keeper_in_a_group_is_offered_their_circles(evening):
    (anna,) = guests = evening.guests("vk")
    await found(guests)
    group = await in_a_group(evening, guests)
    await walk(anna, "Link to a circle", "Owls", "Yes, join them", chat=group)
    assert "Owls" in circle_in(group).text and evening.sql("SELECT count(*) FROM circles") == [(1,)]


async def test_its_tables_are_opened_called_to_joined_and_listed(evening, messenger):
    anna, boris = guests = evening.guests(messenger, messenger)
    group = await in_a_group(evening, guests)
    await anna.say("/circle")
    await walk(anna, "Tables", "Vändtia · by days", "Call the others")
    assert "Waiting to play by days: Anna" in boris.text and labels(boris.screen)[0] == "Join"
    await boris.press("Join")
    await boris.say("/tables", group)
    assert "by days: Anna, Boris" in last(group).text
    await boris.say("/tables")
    await boris.press("Circle")
    assert "To the table" in labels(boris.screen)


async def test_a_groups_way_to_the_page_signs_a_member_in(new_evening):
    evening = await new_evening(web=web_settings())
    (anna,) = guests = evening.guests("vk")
    group = await in_a_group(evening, guests)
    await anna.follow(button(last(group), "Open on the page").url)
    assert "enter#" in anna.text + str(buttons(anna.screen))


async def test_every_page_fits_with_fifty_long_names_and_forty_games(new_evening, messenger):
    evening = await new_evening(club={"language": "ru", "pictures": True}, web=web_settings())
    anna = evening.guest("Анна", messenger, "ru")
    await anna.say("/circle " + "Щ" * 40)
    await anna.say("/evening по пятницам в 19:00")
    ((code,),) = evening.sql("SELECT code FROM circle_codes")

    def fill(tx):
        for n in range(49):
            person, _ = members.meet(tx, Account(messenger, f"9{n}"), f"{n} {'Ш' * 30}", "ru")
            for request in (cr.JoinCircle(code), cr.AnswerEvening(1, [*cr.Coming][n % 3])):
                handlers.handle(tx, Caller(person.id), request)
            if n < 3:
                handlers.handle(tx, Caller(person.id), cr.OpenCircleTable(1))
        page = chronicle.open_page(tx.db, 1, tx.now)
        chronicle.note_who_came(tx.db, page, range(1, 51))
        for n in range(40):
            players = tuple(Holder(person) for person in range(n + 2, n + 8))
            chronicle.add(
                tx.db, 1, page, Entry(100 + n, "vandtia", tx.now, 1, players, (1, *[0] * 5), ())
            )

    def gather_all(tx):
        for person in range(1, 51):
            for request in (cr.Gather(1), cr.SetHere(1, True)):
                handlers.handle(tx, Caller(person), request)

    for work in (fill, gather_all):
        await evening.club.host.run(work)
        await anna.say("/circle")
        assert rows_taken(anna.text) + 2 * len(anna.screen.buttons) <= 34
        screen = anna.screen
        for part in CirclePart:
            await anna.forge(f"of 1 {part} 2 0", screen)
            assert len(screen.buttons) <= MOST_ROWS
    await anna.say("/circle")
    await walk(anna, "Меню", "Летопись")
    assert "Летопись: 40 партий" in anna.text and "И ещё 34 партии" in anna.text
    assert "Поражения в вендтии" in anna.text
    assert {refused.kind for refused in evening.refusals} <= {"not_modified"}


async def test_it_comes_back_to_a_group_that_adds_the_bot_again_or_moves(new_evening):
    evening = await new_evening()
    anna, boris = guests = evening.guests("telegram", "telegram")
    group = await in_a_group(evening, guests)
    evening.telegram.remove_bot(group)
    await anna.say("/evening fri 19:00")
    evening.telegram.add_bot(group)
    await evening.settle()
    assert "Coming: Anna" in circle_in(group).text
    evening.telegram.upgrade(group)
    await evening.settle()
    await boris.say("@cardclub_bot maybe", group, reply_to=last(group))
    assert "Maybe: Boris" in last(group).text


async def test_a_plain_no_answers_once_and_is_then_talk_again(evening):
    anna, boris = guests = evening.guests("telegram", "telegram")
    await found(guests)
    await evening.seat_by_code(guests, "/hearts days")
    await anna.say("/evening fri 19:00")
    await boris.say("yes")
    await boris.say("no")
    assert "Say it" in labels(boris.screen) and "Coming: Anna, Boris" in circle_in(anna.chat).text


async def test_another_bots_token_touches_no_old_screen_and_the_news_still_comes(
    evening, messenger
):
    anna, boris = guests = evening.guests(messenger, messenger)
    await found(guests)
    await anna.say("/evening fri 19:00")
    await evening.stop()
    swap_bot(anna.stand_in)
    old = from_bot(boris.chat)
    await evening.start()
    await evening.skip(3 * DAY)
    assert {(message.text, message.deleted) for message in old} == {("Unrelated", False)}
    assert "Will you come?" in boris.text
