"""A friend nudges whoever a game by days waits for: in chats, by mail and through the API."""

import re
from datetime import date

import pytest

from bots.host import requests as r
from bots.host.requests import Caller
from tests.bots.chat.decks import HEARTS_DECK
from tests.bots.chat.test_forced_moves import PASSES, until_boris_has_no_choice
from tests.evening import DAY, HOUR, Since, button, buttons, from_bot, labels, last
from tests.faults.test_accidents import restore
from tests.stories.test_mail import waiting_for, with_address
from tests.stories.test_restoring import backed_up
from tests.visitors import Visitor
from tests.ways_in import in_app, join_in_chats

HELLO = "👋 Anna says hello, and is waiting for your move."
UNTIL_MIDNIGHT, UNTIL_MORNING = 12 * HOUR, 8 * HOUR


async def two_friends(evening, messenger):
    """Anna has passed, and the table waits for Boris."""
    anna, boris = guests = evening.guests(messenger, messenger)
    await evening.seat_by_code(guests, "/hearts days")
    await anna.say(" ".join(map(str, evening.stored_table().view(0).hand[:3])).replace("T", "10"))
    assert evening.stored_table().awaited == [1]
    return anna, boris


async def until_clara_is_to_play(evening, messenger):
    four = evening.guests(*[messenger] * 4)
    group, _ = await until_boris_has_no_choice(evening, four)
    await four[1].press("J♣", four[1].table)
    return four, group


async def nudge(guest):
    """Returns the page, and its button."""
    page = guest.table
    await guest.press("Nudge", page)
    await guest.press(key := button(page, "Nudge: "), page)
    return page, key


def everything_in(chat):
    return "\n".join(message.text for message in from_bot(chat))


async def test_a_nudge_brings_the_turn_afresh_with_one_sound_and_only_once(evening, messenger):
    anna, boris = await two_friends(evening, messenger)
    await evening.skip(3 * HOUR)
    heard, left = Since(boris.chat), evening.time_left(1)
    page, key = await nudge(anna)
    assert key.label == "👋 Nudge: Boris" and "The nudge has gone to Boris." in page.text
    assert boris.text.startswith(HELLO) and "Choose three" in boris.text and boris.pending()

    await evening.restart()
    assert "has had its nudge" in (await anna.press(key, page)).text
    assert len(heard.messages) == len(heard.sounds) == 1
    assert evening.time_left(1) == pytest.approx(left, abs=60)
    await anna.press("Back", page)
    assert "You have nudged Boris" in page.text


async def test_all_see_it_until_the_move_and_nobody_else_is_disturbed(evening, messenger):
    (anna, boris, clara, david), group = await until_clara_is_to_play(evening, messenger)
    others = [Since(chat) for chat in (anna.chat, boris.chat, david.chat, group)]
    await nudge(anna)
    assert all("Anna has nudged Clara" in m.text for m in (boris.table, david.table, last(group)))
    assert "Nudge" not in labels(last(group)) and not any(each.messages for each in others)
    await clara.move()
    for chat in (anna.chat, boris.chat, clara.chat, david.chat, group):
        assert not re.search("nudged|says hello|Nudge: ", everything_in(chat))


async def test_a_waiting_screen_names_nobody_and_a_named_button_dies_with_the_turn(
    evening, messenger
):
    (anna, _, clara, david), _ = await until_clara_is_to_play(evening, messenger)
    page = anna.table
    assert button(page, "Nudge").label == "👋 Nudge"
    await anna.press("Nudge", page)
    key = button(page, "Nudge: Clara")
    await clara.move()
    assert "Nudge: Clara" not in labels(page) and "Waiting for" not in page.text
    heard = Since(david.chat)
    assert "nobody was nudged" in (await anna.press(key, page)).text and heard.messages == []


async def test_the_board_nudges_for_players_alone_and_only_whom_it_named(evening, messenger):
    (anna, _, clara, david), group = await until_clara_is_to_play(evening, messenger)
    board = last(group)
    key, outsider = button(board, "Nudge"), evening.guest("Emma", messenger)
    for guest in (outsider, clara):
        assert (await guest.press(key, board)).text and not evening.stored_table().nudges
    assert (await anna.press(key, board)).text == "The nudge has gone."
    assert clara.text.startswith(HELLO)
    await clara.move()
    assert "nobody was nudged" in (await anna.press(key, board)).text
    assert "says hello" not in david.text


@pytest.mark.parametrize("word", ["nudge", "Напомнить"])
async def test_it_can_be_typed(evening, messenger, word):
    anna, boris = await two_friends(evening, messenger)
    await anna.say(word)
    assert "Nudge: Boris" in labels(anna.screen) and HELLO not in boris.text
    await anna.say(word)
    assert HELLO in boris.text and evening.sql("SELECT * FROM talk") == []


async def test_while_passing_one_press_is_for_all_who_have_not(evening):
    anna, boris, clara, david = four = evening.guests(*["vk"] * 4)
    evening.decks = [HEARTS_DECK]
    await evening.seat_by_code(four, "/hearts days")
    for seat in (0, 2):
        await four[seat].say(PASSES[seat])
    _, key = await nudge(anna)
    assert key.label == "👋 Nudge: Boris, David"
    assert [HELLO in guest.text for guest in (boris, clara, david)] == [True, False, True]


@pytest.mark.parametrize("has_moved", [False, True])
async def test_at_night_it_waits_for_the_morning_and_says_so(evening, messenger, has_moved):
    anna, boris = await two_friends(evening, messenger)
    await evening.skip(UNTIL_MIDNIGHT)
    heard = Since(boris.chat)
    page, _ = await nudge(anna)
    assert "fell in quiet hours for Boris" in page.text
    await evening.restart()
    await evening.skip(UNTIL_MORNING - 60)
    assert heard.sounds == []
    if has_moved:
        await evening.hurry(lambda table: table.awaited == [0])
    heard = Since(boris.chat)
    await evening.skip(120)
    assert [HELLO in each.text for each in heard.sounds] == ([] if has_moved else [True])


async def test_two_nudges_held_overnight_make_one_message_that_forgets_its_sender(evening):
    anna, boris = await two_friends(evening, "telegram")
    await evening.seat_by_code([anna, boris], "/vandtia days")
    await anna.press("Ready", anna.table)
    await evening.skip(UNTIL_MIDNIGHT)
    for table in (1, 2):
        await evening.club.host.ask(Caller(1), r.SendNudge(table, None))
    await evening.settle()
    heard = Since(boris.chat)
    await evening.skip(UNTIL_MORNING + 1)
    (both,) = heard.sounds
    assert both.text.count(HELLO) == 2
    await anna.say("/forget")
    await anna.press("Yes, erase")
    await evening.skip(1)
    assert "Anna" not in everything_in(boris.chat)


async def test_a_forgotten_nudgers_name_goes_and_the_turn_stays_nudged(evening, messenger):
    (anna, boris, clara, _), group = await until_clara_is_to_play(evening, messenger)
    await nudge(anna)
    await anna.say("/forget")
    await anna.press("Yes, erase")
    await evening.skip(1)
    assert "Anna" not in everything_in(clara.chat) + everything_in(boris.chat) + last(group).text
    assert "Already nudged: Clara" in last(group).text


async def test_a_nudge_survives_its_senders_joining_accounts_and_a_restore(evening):
    her_vk = evening.guest("Anya", "vk")
    await her_vk.say("/start")
    anna, boris = await two_friends(evening, "telegram")
    await nudge(anna)
    await join_in_chats(her_vk, anna)
    await restore(evening, backed_up(evening))
    table = evening.stored_table()
    assert table.nudges[1].by == table.seats[0].person
    await anna.say("nudge")
    assert "The nudge has gone to Boris" in anna.text and labels(anna.screen) == ["Back"]
    assert boris.pending()


@pytest.mark.parametrize("mutes_first", [True, False])
async def test_someone_muted_is_not_heard_and_cannot_tell(evening, mutes_first):
    anna, boris = await two_friends(evening, "telegram")
    await evening.skip(UNTIL_MIDNIGHT)
    heard, mute = Since(boris.chat), r.MuteTalk(1, 1, True)
    if mutes_first:
        await evening.club.host.ask(Caller(2), mute)
    page, _ = await nudge(anna)
    await evening.club.host.ask(Caller(2), mute)
    await evening.skip(UNTIL_MORNING + 1)
    assert "fell in quiet hours for Boris" in page.text
    assert heard.sounds == [] and "👋" not in boris.table.text


async def test_a_forced_move_looks_the_same_to_all_but_its_owner(new_evening, messenger):
    seen = []
    for is_made_for_him in (True, False):
        evening = await new_evening()
        anna, boris, *_ = four = evening.guests(*[messenger] * 4)
        group, _ = await until_boris_has_no_choice(evening, four)
        await evening.club.host.ask(Caller(2), r.SetForcedMoves(is_made_for_him))
        await evening.settle()
        assert evening.stored_table().needed == ([] if is_made_for_him else [1])
        chats, heard = [group, anna.chat, four[2].chat], Since(boris.chat)
        before = [len(chat.history) for chat in chats]
        page, key = await nudge(anna)
        again = await anna.press(key, page)
        shown = [
            [(re.sub(r"\d\d:\d\d", "", each.text), each.silent) for each in chat.history[start:]]
            for chat, start in zip(chats, before, strict=True)
        ]
        seen.append([again.text, buttons(page), *(versions[-1] for versions in shown)])
        assert len(heard.sounds) == (not is_made_for_him)
    assert seen[0] == seen[1]


async def test_someone_with_no_private_chat_is_called_in_the_group_and_by_hand(evening, messenger):
    anna, boris = guests = evening.guests(messenger, messenger)
    group = await evening.group(guests)
    await anna.say("/start")
    await anna.say("/vandtia days", group)
    board = last(group)
    await boris.press("Join", board)
    await anna.press("Start", board)
    await anna.press("Ready", anna.table)
    await evening.skip(HOUR)
    heard = Since(group)
    assert "message to pass on" in (await anna.press("Nudge", board)).text
    (call,) = heard.sounds
    assert "Anna says hello" in call.text and re.search("Boris]?, the table is waiting", call.text)

    assert anna.text.startswith("👋 Boris, it's your move!") and not anna.screen.buttons
    link = re.search(r"https://\S+", anna.text)[0]
    await (emma := evening.guest("Emma", messenger)).follow(link)
    assert len(evening.stored_table().company) == 2 and not emma.pending()
    await anna.say("/forget")
    await anna.press("Yes, erase")
    await evening.skip(1)
    assert "Anna" not in everything_in(group)
    await boris.follow(link)
    assert "Ready" in labels(boris.table)


async def test_a_nudger_who_has_closed_her_chat_gets_the_message_on_opening_it(evening, messenger):
    anna, _ = guests = evening.guests(messenger, messenger)
    group = await evening.seat_in_group(guests, "/vandtia days")
    await anna.press("Ready", anna.table)
    for guest in guests:
        guest.stand_in.block(guest.account)
    await evening.settle()
    board = next(message for message in from_bot(group) if "Nudge" in labels(message))
    press = await anna.press("Nudge", board)
    assert press.url and evening.stored_table().nudges
    anna.stand_in.unblock(anna.account)
    await anna.follow(press.url)
    assert "Boris, it's your move!" in everything_in(anna.chat)


async def test_a_guest_gets_the_pages_link_which_can_be_had_again_until_she_is_forgotten(
    club, arrive, messenger
):
    anna, vera = club.guest("Anna", messenger), await arrive("Vera")
    code = await vera.open("vandtia", pace="days")
    await anna.say(f"/join {code}")
    await vera.post(f"tables/{code}/start")
    await club.settle()
    await anna.press("Ready", anna.table)
    page, _ = await nudge(anna)
    first = anna.screen
    assert "The club cannot write to Vera" in page.text and first is not page
    assert re.findall(r"http\S+", first.text) == [f"{club.url}t/{code}#seat"]
    await anna.press("Message to pass on", page)
    assert anna.screen is not first and anna.text == first.text
    await vera.post("me/forget")
    await club.skip(1)
    assert "Vera" not in everything_in(anna.chat)


async def test_mail_brings_it_with_the_link_to_her_seat(full_club, http):
    club, vera = full_club, await with_address(full_club, http, "Vera")
    code = await waiting_for(club, http, vera)
    await club.hurry(lambda table: table.awaited == [1])
    await club.skip(61)
    club.mail.messages.clear()
    await club.club.host.ask(Caller(club.stored_table().people[0]), r.SendNudge(1, None))
    await club.skip(61)
    (letter,) = club.mail.messages
    assert letter["Subject"].startswith("Your turn")
    assert "Friend says hello" in club.mail.text and f"t/{code}#seat" in club.mail.text


async def test_the_api(club, http, arrive):
    boris, anna, watcher = club.guest("Boris"), await arrive("Anna"), await arrive("Walter")
    path = f"tables/{await anna.open('vandtia', await arrive('Vera'), pace='days')}"
    await boris.say(f"/join {path[-8:]}")
    await anna.post(f"{path}/start")
    await watcher.post(f"{path}/watch")

    async def refusal(who, **body):
        answer = await who.try_post(f"{path}/nudge", **body)
        return answer.status, answer["reason"]

    assert await refusal(anna) == (409, "nudge-when-waiting")
    await anna.move(path[-8:], club.rng)
    view = await anna.get(path)
    assert "nudge" in view["may"] and view["nudging"]["label"] == "👋 Nudge: Vera, Boris"
    assert await refusal(watcher) == await refusal(await arrive("X")) == (403, "not-seated")
    assert await refusal(Visitor(http, club.url)) == (401, "no-session")
    assert await refusal(anna, moment="now") == (422, "malformed")
    for moment in (view["nudging"]["moment"] - 1, 10**30):
        assert await refusal(anna, moment=moment) == (409, "nudge-moved-on")

    nudging = (await anna.post(f"{path}/nudge"))["nudging"]
    assert nudging["link"] == f"{club.url}t/{path[-8:]}#seat" and not nudging["label"]
    assert nudging["message"].startswith("👋 Vera, it's your move!")
    assert anna.token not in nudging["message"] and nudging["link"] in nudging["message"]
    assert await refusal(anna) == (409, "already-nudged")
    seen = await watcher.get(path)
    assert [seat["nudged"] for seat in seen["seats"]] == [False, True, True]
    assert seen["nudging"] is None and "👋 Anna has nudged Vera, Boris" in seen["notes"]
    assert (await (await in_app(boris, http)).get(path))["notes"][0] == HELLO


async def test_a_push_brings_it_and_then_there_is_nothing_to_pass_on(pushing_club, http):
    club = pushing_club
    anna, vera = [await Visitor.arrive(http, club.url, name) for name in ("Anna", "Vera")]
    browser, code = await club.pushes.subscribe(vera), await anna.open("hearts", vera, pace="days")
    await anna.post(f"tables/{code}/start")
    await anna.move(code, club.rng)
    for wait in (4, 61):
        await club.skip(wait)
    browser.take()
    assert (await anna.post(f"tables/{code}/nudge"))["nudging"]["message"] == ""
    await club.skip(61)
    (push,) = browser.take()
    assert push.body.startswith(HELLO) and not push.silent and push.url == f"{club.url}t/{code}"


@pytest.mark.parametrize("is_nudged_first", [False, True])
async def test_someone_on_holiday_is_left_in_peace(new_evening, messenger, is_nudged_first):
    evening = await new_evening()
    anna, boris = await two_friends(evening, messenger)
    await evening.skip(UNTIL_MIDNIGHT)
    if is_nudged_first:
        page, _ = await nudge(anna)
        await anna.press("Back", page)
    heard = Since(boris.chat)
    await evening.club.host.ask(Caller(2), r.SetHoliday(date(2027, 3, 9)))
    await evening.skip(UNTIL_MORNING + 1)
    await anna.press("Nudge", page := anna.table)
    assert "someone on holiday" in page.text and labels(page) == ["Back"]
    assert heard.sounds == []
    await evening.skip(8 * DAY)
    assert len(heard.sounds) == 1


async def test_where_cards_fill_vks_keyboard_it_is_behind_the_dots(evening):
    four = evening.guests(*["vk"] * 4)
    await evening.seat_by_code(four, "/hearts days")
    crowded = None
    while crowded is None:
        made = evening.stored_table().moves
        await evening.hurry(lambda table, made=made: table.moves > made)
        waiting = [g for n, g in enumerate(four) if n not in evening.stored_table().awaited]
        crowded = next((g for g in waiting if "Nudge" not in labels(g.table)), None)
    screen = crowded.table
    assert len(buttons(screen)) > 5 and "choose your card" in screen.text
    for label in ("⋯", "Nudge", "Nudge: "):
        await crowded.press(label, screen)
    assert evening.stored_table().nudges
