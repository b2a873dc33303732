"""Groups that move, people who block the bot, topics, and crowds."""

import asyncio

import pytest

from bots.playground.faults import WireFault
from tests.evening import CARD, button, from_bot, labels, last, sent
from tests.faults.conftest import at_cards, eventually


@pytest.mark.parametrize("told", [True, False], ids=["by an update", "by a failed send"])
async def test_the_board_follows_a_group_that_becomes_a_supergroup(evening, told):
    guests = evening.guests("telegram", "telegram")
    group = await evening.seat_in_group(guests, length="One deal")
    old = last(group)
    if told:
        evening.telegram.upgrade(group)
    else:
        await evening.stop()
        evening.telegram.upgrade(group)
        await evening.restart(down_for=25 * 3600)  # Telegram keeps an update for a day
    await evening.settle()
    await evening.play(guests, until=lambda: evening.moves_made() > 8)
    assert [m.id > old.id for m in from_bot(group) if "My cards" in labels(m)] == [False, True]
    assert evening.sql("SELECT address FROM chats WHERE person_id IS NULL") == [(str(group.id),)]


@pytest.mark.parametrize("told", [True, False], ids=["by an update", "by a refused message"])
async def test_a_blocked_bot_keeps_the_move_tells_the_table_and_shows_no_hand(
    evening, messenger, told
):
    guests = anna, boris = evening.guests(messenger, messenger)
    group = await evening.seat_in_group(guests)
    await evening.play([boris], until=lambda: "Pass" in labels(boris.screen))
    boris.stand_in.press(boris.account, boris.screen, button(boris.screen, "Pass"))
    if told:
        boris.stand_in.block(boris.account)
    else:
        boris.chat.blocked = True
    await evening.settle()
    assert evening.sql("SELECT count(*) FROM moves WHERE source = 'pressed'") == [(1,)]

    called = len(sent(group))
    await evening.play([anna])
    table = evening.stored_table()
    assert table.awaited == [1] and len(sent(group)) == called + 1 and "Boris" in last(group).text
    shown = {card for version in group.history for card in CARD.findall(version.text)}
    assert len(shown) <= table.moves - 4  # only cards that were played

    await boris.say("/start")
    assert await boris.move() and evening.stored_table().moves > table.moves


async def test_a_table_stays_in_its_topic_and_a_closed_one_stops_only_the_board(evening):
    guests = anna, boris = evening.guests("telegram", "telegram")
    forum = await evening.group(guests, forum=True)
    await anna.say("/vandtia", forum)
    assert last(forum).thread is None and evening.refusals == []
    await anna.choose("Leave", last(forum))

    await anna.say("/start")
    general = len(sent(forum))
    await anna.say("/hearts", forum, thread=7)
    lobby = last(forum)
    await boris.join(lobby)
    await anna.press("Start", lobby)
    await anna.say("/tables", forum)
    assert {version.thread for version in sent(forum)[general:]} == {7}

    evening.telegram.close_topic(forum, 7)
    seen = len(forum.history)
    await evening.play(guests, until=lambda: evening.moves_made() > 8)
    assert evening.moves_made() > 8 and len(forum.history) == seen
    assert [refusal.kind for refusal in evening.refusals] == ["topic_closed"]


async def test_six_joins_at_once_under_flood_control_give_four_seats(new_evening):
    evening = await new_evening(limited=True)
    await asyncio.gather(*(six_joins(evening, messenger) for messenger in evening.stand_ins))
    assert evening.refusals == []
    assert [len(evening.stored_table(table).people) for table in (1, 2)] == [4, 4]


async def six_joins(evening, messenger):
    stand_in, host = evening.stand_ins[messenger], evening.guest("Host", messenger)
    guests = evening.guests(*[messenger] * 6)
    group = stand_in.group("Friends", [g.account for g in (host, *guests)], with_bot=False)
    group.opened = True  # without the greeting, which would cost this test three seconds
    stand_in.say(host.account, "/hearts", group)
    await stand_in.until(lambda: from_bot(group))
    lobby, join = last(group), button(last(group), "Join")
    presses = [stand_in.press(guest.account, lobby, join) for guest in guests]
    await stand_in.until(lambda: all(p.answered for p in presses) and lobby.edits, timeout=30)
    assert ["table is full" in press.text for press in presses] == [False] * 3 + [True] * 3
    assert all(guest.name in lobby.text for guest in guests[:3])


async def test_a_screen_sent_unrecorded_is_never_left_stale_below_the_true_one(evening):
    anna, boris = await at_cards(evening, "telegram", "telegram", pace="days")
    await evening.play([anna, boris], until=lambda: evening.moves_made() >= 4)
    for _ in range(20):  # until a move calls the other with a message that is never confirmed
        seat = evening.stored_table().awaited[0]
        mover, other = (anna, boris) if seat == 0 else (boris, anna)
        evening.telegram.fail("sendMessage", WireFault.CUT_AFTER, chat=other.chat)
        evening.telegram.fail("sendMessage", WireFault.CUT_BEFORE, 10_000, other.chat)
        before, (key, screen) = other.screen, mover.pending()
        press = evening.telegram.press(mover.account, screen, key)
        await eventually(lambda press=press: press.answered)
        if evening.stored_table().awaited != [seat]:
            break
        evening.telegram.mend()
        await evening.settle()
    await eventually(lambda: other.screen is not before)
    key, orphan = other.pending()
    press = evening.telegram.press(other.account, orphan, key)
    await eventually(lambda: press.answered)
    evening.telegram.mend()
    await evening.settle()
    await other.press(key, orphan)
    assert other.screen is not orphan


async def test_whoever_unblocks_with_two_tables_gets_the_live_turn_at_the_bottom(
    evening, messenger
):
    anna, _ = guests = evening.guests(messenger, messenger)
    await anna.say("/vandtia days")
    await evening.seat_by_code(guests)
    await anna.say("/help")
    for change in (anna.stand_in.block, anna.stand_in.unblock):
        change(anna.account)
        await evening.settle()
    assert "Choose three cards" in anna.text


async def test_the_group_is_called_once_for_a_decision_however_often_one_blocks(evening):
    anna, _ = guests = evening.guests("telegram", "telegram")
    group = await evening.seat_in_group(guests, "/hearts days")
    for change in (anna.stand_in.block, anna.stand_in.unblock) * 3:
        change(anna.account)
        await evening.skip(20)
    assert sum("the table is waiting" in version.text for version in group.history) == 1


async def test_a_message_whose_answer_aiogram_cannot_parse_is_not_sent_again(evening, monkeypatch):
    anna, succeed = evening.guest("Anna"), evening.telegram._success

    def with_a_new_field(method, result):
        odd = {"forward_origin": {"type": "newer_than_aiogram"}}
        return succeed(method, result | odd if method == "sendMessage" else result)

    monkeypatch.setattr(evening.telegram, "_success", with_a_new_field)
    await anna.say("/hearts")
    await anna.press("Start")
    assert [version.edited for version in anna.chat.history] == [False, True]
