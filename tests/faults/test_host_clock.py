"""The host's clock stops, jumps, or differs from the messengers'."""

from datetime import timedelta

import pytest

from tests.bots.chat.decks import passed
from tests.evening import DAY, HOUR, Since, from_bot
from tests.faults.conftest import at_cards, eventually
from tests.visitors import play_out


async def test_a_pause_of_the_whole_machine_is_given_back(new_evening):
    evening = await new_evening(pace={"live_turn_seconds": 800})
    await at_cards(evening, "telegram", "vk")
    evening.host_clock.error += 2000
    await evening.skip(700)
    assert evening.timed_out() == []
    await evening.skip(110)
    assert sorted(evening.timed_out()) == [0, 1]


@pytest.mark.parametrize("corrected", ["while stopped", "while running"])
async def test_one_start_with_the_clock_ahead_leaves_every_turn_its_own_length(evening, corrected):
    await at_cards(evening, "telegram", "vk")
    await evening.stop()
    evening.host_clock.error = 3 * HOUR
    await evening.start()
    await at_cards(evening, "telegram", "vk")
    if corrected == "while stopped":
        await evening.stop()
    evening.host_clock.error = 0
    await (evening.skip(0) if evening.club else evening.start())
    anna, _ = await at_cards(evening, "telegram", "vk")

    await evening.skip(61)
    assert evening.timed_out() == [] and " h" not in anna.text.split("⏳")[1].splitlines()[0]
    await evening.skip(40)
    tables = evening.sql("SELECT DISTINCT table_id FROM moves WHERE source = 'timeout' ORDER BY 1")
    assert tables == [(1,), (2,), (3,)]


async def test_timers_and_the_heartbeat_go_on_when_the_clock_is_set_back(evening, caplog):
    await at_cards(evening, "telegram", "vk")
    evening.host_clock.error = -HOUR
    for job in evening.club.scheduler._jobs.get_jobs():  # as APScheduler then sees them
        job.modify(next_run_time=job.next_run_time + timedelta(hours=1))
    await eventually(lambda: "set back by 3600 s" in caplog.text or "3599 s" in caplog.text)
    evening.clock.skip(95)
    await eventually(lambda: sorted(evening.timed_out()) == [0, 1])
    ((heartbeat,),) = evening.sql("SELECT max(heartbeat) FROM messengers")
    assert evening.host_clock.now() - 200 < heartbeat <= evening.host_clock.now()


async def test_by_days_a_clock_set_back_corrects_the_deadline_on_screen(evening):
    (anna,) = await at_cards(evening, "telegram", pace="days")
    news = Since(anna.chat)
    assert "until Tue 12:00" in anna.text
    evening.host_clock.error = -3 * HOUR + 30
    await evening.skip(0)
    assert "until Tue 09:00" in anna.text and news.messages == []


@pytest.mark.parametrize("error", [5, -5, 3 * HOUR])
async def test_a_typed_move_is_judged_alike_however_the_two_clocks_differ(
    evening, messenger, error
):
    evening.host_clock.error = error
    anna, boris, clara, _ = four = evening.guests(*[messenger] * 4)
    await passed(evening, four)
    await anna.say("2c")
    await boris.say("3c")
    assert evening.moves_made() == 6

    clara.stand_in.now = lambda: evening.clock.now() - 30  # written earlier, and delivered late
    await clara.say("4c")
    assert "before your turn came" in from_bot(clara.chat)[-1].text


@pytest.mark.parametrize("restarted", [False, True])
async def test_a_guests_games_are_forgotten_on_time_with_no_hour_of_running(
    club, arrive, restarted
):
    anna = await arrive("Anna")
    code = (await anna.post("tables", game="hearts", options={"deals": 1}, start=True))["code"]
    await play_out(code, [anna], club.rng)
    await club.skip(30 * DAY - 900)
    assert (await anna.get("me"))["games"] == 1
    await (club.restart(down_for=1800) if restarted else club.skip(DAY))
    await club.skip(0)
    assert (await anna.get("me"))["games"] == 0


@pytest.mark.parametrize("error", [365 * DAY, -40 * DAY])
async def test_a_wildly_wrong_clock_that_is_corrected_closes_and_erases_nothing(evening, error):
    (anna,) = await at_cards(evening, "telegram")
    await evening.play([anna])
    await at_cards(evening, "vk")
    await anna.say("/vandtia")
    await evening.stop()
    evening.host_clock.error = error
    await evening.start()
    await evening.skip(60)
    evening.host_clock.error = 0
    await evening.skip(60)
    await evening.skip(2 * HOUR)
    assert [evening.stored_table(n).phase for n in (1, 2, 3)] == ["afterword", "playing", "lobby"]
    assert evening.sql("SELECT remembered FROM finishers") == [(1,)]
    await evening.skip(2 * DAY)
    assert evening.sql("SELECT table_id FROM open_tables") == [(2,)]


async def test_a_pause_of_the_machine_leaves_the_time_between_deals(evening):
    guests = evening.guests("telegram", "vk")
    await evening.seat_by_code(guests)
    await evening.play(guests, until=lambda: evening.stored_table().results)
    evening.host_clock.error += 200
    for seconds, phase in ((0, "interval"), (60, "interval"), (40, "playing")):
        await evening.skip(seconds)
        assert evening.stored_table().phase == phase
