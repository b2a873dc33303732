"""Time during which the club or a messenger was down is nobody's loss."""

from datetime import datetime
from zoneinfo import ZoneInfo

import pytest

from tests.evening import DAY, HOUR, last, sent
from tests.faults.conftest import at_cards, connection_to, eventually

MOSCOW = ZoneInfo("Europe/Moscow")


async def test_one_messenger_down_stops_its_players_clocks_and_the_other_plays(
    evening, messenger, caplog
):
    other = "vk" if messenger == "telegram" else "telegram"
    cut_off, _ = await at_cards(evening, messenger, other)
    cut_off.stand_in.down = True
    await eventually(lambda: "out of reach" in caplog.text)
    newcomer = evening.guest("Clara", other)
    await newcomer.say("/help")
    assert "/hearts" in newcomer.text
    await evening.skip(HOUR)
    assert evening.timed_out() == [1]

    cut_off.stand_in.down = False
    await evening.settle()
    await evening.skip(50)
    assert evening.timed_out() == [1]
    await evening.skip(80)
    assert evening.timed_out() == [1, 0]


async def test_clocks_stop_too_while_a_messenger_can_be_read_but_takes_no_messages(evening, caplog):
    anna, _ = await at_cards(evening, "vk", "telegram")
    evening.vk.fail("messages.send", "quota", times=10_000)
    evening.vk.say(anna.account, "/help")
    await eventually(lambda: "quota" in caplog.text)
    for seconds in (20, HOUR):
        evening.clock.skip(seconds)
        await evening.club.scheduler.heartbeat()
        await evening.club.scheduler.sweep()
    assert evening.timed_out() == [1]

    evening.vk.mend()
    await evening.settle()
    await evening.club.scheduler.heartbeat()
    await evening.skip(100)
    assert evening.timed_out() == [1, 0]


async def test_two_days_of_downtime_are_given_back_without_stale_reminders(new_evening):
    evening = await new_evening(pace={"quiet_hours": []})
    guests = await at_cards(evening, "telegram", "vk", pace="days")
    await evening.skip(10 * HOUR)
    before = [len(sent(guest.chat)) for guest in guests]

    def new_messages():
        return [len(sent(g.chat)) - n for g, n in zip(guests, before, strict=True)]

    await evening.restart(down_for=2 * DAY)
    await evening.skip(0)
    assert evening.timed_out() == [] and new_messages() == [0, 0]
    assert evening.time_left(0) == pytest.approx(14 * HOUR, abs=120)
    await evening.skip(8.1 * HOUR)
    assert new_messages() == [1, 1]


@pytest.mark.parametrize("cause", ["downtime", "messenger", "chat"])
async def test_screens_show_the_time_that_was_given_back(new_evening, messenger, cause):
    evening = await new_evening(pace={"quiet_hours": []})
    guests = evening.guests(messenger, messenger)
    group = await evening.seat_in_group(guests, "/hearts days")
    anna, before = guests[0], len(sent(guests[0].chat))

    def times_shown():
        moment = datetime.fromtimestamp(evening.stored_table().seats[0].turn.deadline, MOSCOW)
        shown = [message.text for message in (anna.screen, last(group))]
        return [f"{moment:%H:%M}" in text for text in shown]

    if cause == "downtime":
        await evening.restart(down_for=2 * HOUR)
    elif cause == "messenger":
        anna.stand_in.down = True
        await eventually(lambda: not connection_to(evening, messenger).listener.up)
        evening.clock.skip(2 * HOUR)
        anna.stand_in.down = False
        await eventually(lambda: connection_to(evening, messenger).listener.up)
    else:
        ((chat,),) = evening.sql("SELECT id FROM chats WHERE person_id = 1")
        await connection_to(evening, messenger).chat_held_up(chat, 0)
        evening.clock.skip(2 * HOUR)
        await connection_to(evening, messenger).chat_freed(chat)
    await evening.skip(1)
    assert evening.time_left(0) == pytest.approx(DAY, abs=120)
    assert times_shown() == [True, True] and len(sent(anna.chat)) == before


async def test_time_given_back_brings_no_new_board_where_the_old_cannot_be_edited(new_evening):
    evening = await new_evening(pace={"quiet_hours": []})
    guests = evening.guests("vk", "vk")
    group = await evening.seat_in_group(guests, "/hearts days")
    await evening.skip(10 * HOUR)
    await evening.play(guests, until=lambda: evening.moves_made() > 6)
    await evening.skip(16 * HOUR)
    before = len(sent(group))
    await evening.restart(down_for=70)
    await evening.skip(1)
    assert len(sent(group)) == before
    await guests[evening.stored_table().needed[0]].move()
    assert len(sent(group)) == before + 1


async def test_a_stop_across_a_reminder_and_a_deadline_drops_neither(new_evening):
    evening = await new_evening(pace={"live_turn_seconds": 600, "live_call_seconds": 500})
    anna, _ = await at_cards(evening, "telegram", "vk")
    before = len(sent(anna.chat))
    await evening.restart(down_for=900)
    await evening.skip(0)
    assert len(sent(anna.chat)) == before and evening.timed_out() == []
    # No sweep by hand from here: the scheduler's own job must find what is long overdue.
    evening.clock.skip(500)
    await eventually(lambda: len(sent(anna.chat)) == before + 1)
    evening.clock.skip(200)
    await eventually(lambda: sorted(evening.timed_out()) == [0, 1])


async def test_a_move_sent_while_the_club_was_down_is_made_when_it_starts(evening, messenger):
    anna, _ = await at_cards(evening, messenger, messenger)
    cards = evening.stored_table().deal.hands[0][:3]
    await evening.stop()
    anna.stand_in.say(anna.account, " ".join(str(card).replace("T", "10") for card in cards))
    await evening.restart(down_for=HOUR)
    assert evening.sql("SELECT source FROM moves WHERE move LIKE '0 %'") == [("pressed",)]


async def test_a_messenger_out_of_reach_at_start_is_reported_and_retried(
    evening, messenger, caplog
):
    caplog.set_level("INFO", "bots")
    await evening.stop()
    evening.sql("DELETE FROM messengers")  # as at a first start: not even the bot's name is known
    evening.stand_ins[messenger].down = True
    await evening.start()
    assert "out of reach" in caplog.text
    (anna,) = await at_cards(evening, "vk" if messenger == "telegram" else "telegram")
    assert await anna.move()

    evening.stand_ins[messenger].down = False
    await eventually(lambda: connection_to(evening, messenger).listener.up)
    boris = evening.guest("Boris", messenger)
    await boris.say("/help")
    assert "/hearts" in boris.text and "is back" in caplog.text
