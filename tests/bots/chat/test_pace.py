from datetime import datetime

import pytest

from engine.cards import read_cards
from tests.bots.chat.decks import HEARTS_DECK, passed
from tests.bots.chat.test_play import two_at_vandtia
from tests.evening import CARD, DAY, HOUR, button, from_bot, labels, last, sent


@pytest.fixture
def four(evening, messenger):
    return evening.guests(*[messenger] * 4)


def reminders(guest):
    return [version for version in sent(guest.chat) if "⏰" in version.text]


async def leave(guest):
    for label in ("⋯", "Leave", "Yes, leave"):
        await guest.press(label, None if label != "⋯" else guest.table)


async def test_a_silent_player_gets_the_turn_each_reminder_once_and_then_a_move(
    new_evening, messenger
):
    evening = await new_evening(pace={"quiet_hours": []})
    anna, boris, *_ = four = evening.guests(*[messenger] * 4)
    await passed(evening, four, "/hearts days")
    assert "Anna 2♣" in boris.text  # her forced lead was made for her
    assert "Your turn" in sent(boris.chat)[-1].text
    assert not sent(boris.chat)[-1].silent

    for hours, expected in ((17.9, 0), (0.2, 1), (4, 1), (1, 2), (0.8, 2)):
        await evening.skip(hours * HOUR)
        assert len(reminders(boris)) == expected
    assert labels(boris.screen) == ["J♣", "7♣", "3♣", "⋯"]
    assert "⏰" in boris.text

    await evening.skip(0.2 * HOUR)
    assert "Time ran out, so a club player moved for you: J♣" in boris.text
    assert evening.sql("SELECT move FROM moves WHERE source = 'timeout'") == [("1 play JC",)]
    assert reminders(anna) == []


async def test_no_reminder_follows_a_move(evening, four):
    await passed(evening, four, "/hearts days")
    await four[1].press("3♣")
    await evening.skip(23.5 * HOUR)
    assert reminders(four[1]) == []
    assert len(reminders(four[2])) == 1  # both were due, and came as one


async def test_live_there_is_one_reminder_at_two_thirds(evening, four):
    await passed(evening, four)
    await evening.skip(50)
    assert reminders(four[0]) == []
    await evening.skip(11)
    assert labels(four[0].screen) == ["2♣", "⋯"]
    await evening.skip(10)
    assert len(reminders(four[0])) == 1


async def test_after_two_misses_a_club_player_keeps_the_seat_until_im_back(evening, four):
    anna, *others = four
    await passed(evening, four)
    for _ in range(2):
        await evening.play(others)
        await evening.skip(91)
    assert "twice in a row" in "".join(message.text for message in from_bot(anna.chat))
    assert "standing in for: Anna" in others[0].text
    heard = len(anna.chat.history)
    await evening.play(others, until=lambda: "Deal 2," in others[0].text)
    assert len(anna.chat.history) == heard
    await anna.press("I'm back")
    assert "standing in" not in others[0].text
    assert "Deal 2," in anna.text


async def test_a_move_between_two_misses_starts_the_count_again(evening):
    anna, *others = four = evening.guests(*["telegram"] * 4)
    await passed(evening, four)
    await evening.skip(91)
    await evening.play(others)
    await anna.move()
    await evening.play(others)
    await evening.skip(91)
    assert not evening.stored_table().seats[0].away


async def test_someone_who_stepped_away_hears_only_the_result(evening, four):
    anna, *others = four
    await passed(evening, four, length="One deal")
    await anna.press("⋯")
    await anna.press("Step away")
    heard = len(anna.chat.history)
    await evening.play(others)
    (result,) = anna.chat.history[heard:]
    assert "The game goes to" in result.text
    assert not result.edited


async def test_a_game_alone_closes_silently_after_thirty_days(evening, messenger):
    anna = evening.guest("Anna", messenger)
    await evening.seat_by_code([anna])
    await evening.skip(29 * DAY)
    assert evening.stored_table().running
    await evening.skip(2 * DAY)
    assert not evening.stored_table().running
    assert len(sent(anna.chat)) == 1
    evening.vk.refusals.clear()  # the edit of a message older than a day


async def test_alone_by_days_has_a_clock(evening):
    anna = evening.guest("Anna")
    await evening.seat_by_code([anna], "/hearts days")
    await evening.skip(18.1 * HOUR)
    assert len(reminders(anna)) == 1


@pytest.mark.parametrize("moment", ["passing", "on turn", "off turn", "between deals"])
@pytest.mark.soak
async def test_whenever_someone_leaves_the_game_still_ends(evening, moment):
    anna, boris = guests = evening.guests("telegram", "vk")
    await evening.seat_by_code(guests, length="Four deals")
    reached = {
        "passing": lambda: True,
        "on turn": lambda: "Your turn" in boris.text,
        "off turn": lambda: "Your turn" in anna.text,
        "between deals": lambda: "Next" in labels(boris.screen),
    }
    await evening.play(guests, until=reached[moment])
    await leave(boris)
    assert "no longer at this table" in boris.text
    heard = len(boris.chat.history)
    await evening.play([anna])
    assert "The game goes to" in anna.text
    assert len(boris.chat.history) == heard


async def test_leaving_the_group_does_not_leave_the_table(evening, messenger):
    anna, boris = guests = evening.guests(messenger, messenger)
    group = await evening.seat_in_group(guests, length="One deal")
    boris.stand_in.leave(boris.account, group)
    await evening.play(guests)
    assert "The game goes to" in last(group).text
    assert "Boris" in anna.text


async def test_a_majority_ends_the_game_after_this_deal(evening, four):
    await passed(evening, four)
    for guest, note in zip(four, ("Would end", "Would end", "A majority"), strict=False):
        await guest.press("⋯")
        await guest.press("End after this deal")
        assert note in four[3].text
    await evening.hurry()
    assert len(evening.stored_table().results) == 1
    assert "The game goes to" in four[3].text


async def test_a_card_is_queued_in_private_changed_and_played_on_its_turn(evening, four):
    anna, boris, clara, david = four
    group = await passed(evening, four, "/hearts days", in_group=True)
    invitation = clara.chat.history[-1]
    assert "choose your card now" in invitation.text
    assert invitation.edited or invitation.silent
    others = len(group.history), len(boris.chat.history), len(anna.chat.history)
    await clara.press("4♣")
    await clara.press("Q♣")
    assert button(clara.screen, "Q♣").label == "✓ Q♣"
    assert others == (len(group.history), len(boris.chat.history), len(anna.chat.history))
    await boris.press("3♣")
    assert "Clara Q♣" in david.text
    assert labels(clara.screen) == ["Nudge", "⋯"]
    assert evening.sql("SELECT move FROM moves WHERE source = 'queued'") == [("2 play QC",)]


async def test_a_queued_card_can_be_taken_back_and_holds_for_its_trick_only(evening, four):
    _, boris, clara, david = four
    await passed(evening, four, "/hearts days")
    old = button(clara.screen, "8♣")
    await clara.press("4♣")
    await clara.press("✓ 4♣")
    late = button(david.screen, "K♣")
    await boris.press("3♣")
    await clara.press("4♣")
    await david.press(late)  # the turn came while the button was on its way
    assert "You take trick 1" in david.text
    await david.press("5♣")
    assert (await clara.press(old)).text == "That button is out of date."


async def test_whoever_queues_a_card_is_not_told_the_same_news_again(evening, four):
    _, boris, clara, david = four
    await passed(evening, four, "/hearts days")
    assert "You received" in david.text
    await david.press("K♣")
    await boris.press("3♣")
    await clara.press("4♣")
    assert david.text.splitlines()[1] == "You take trick 1:"


async def test_vandtia_plays_the_lowest_that_fits_when_asked_to(evening, messenger):
    anna, boris = await two_at_vandtia(evening, messenger, "/vandtia days")
    await anna.press("Ready")
    await boris.press("Ready")
    await anna.press("3")
    await anna.say("/tables")
    await anna.press("Vändtia")
    await anna.press("play my lowest that fits")
    await boris.press("7")
    await evening.skip(15 * 60)
    assert "Anna plays 5♣ 5♦ 5♥" in boris.text


async def test_forced_moves_are_a_setting(evening):
    anna, boris, *_ = four = evening.guests(*["telegram"] * 4)
    await passed(evening, four)
    assert "Anna 2♣" not in boris.text
    await anna.say("/settings")
    await anna.press("Forced moves")
    assert "always made for you" in from_bot(anna.chat)[-1].text
    assert "Anna 2♣" in boris.text


async def test_by_days_the_next_deal_starts_at_once_after_a_summary_with_gestures(evening, four):
    anna, boris, *_ = four
    await passed(evening, four, "/hearts days")
    await evening.play(four, until=evening.reached_deal(2))
    summary = from_bot(anna.chat)[-2]
    assert "Deal 1 is over" in summary.text
    assert "Choose three cards" in anna.text
    await anna.press("Nicely played!", summary)
    assert "Anna: Nicely played!" in boris.text


async def test_by_days_a_summary_tells_each_player_the_tricks_since_their_last_press(
    new_evening, messenger
):
    evening = await new_evening(pace={"forced_move_minutes": [0, 0]})
    anna, boris, *_ = four = evening.guests(*[messenger] * 4)
    await passed(evening, four, "/hearts days")
    await evening.play(four, until=evening.reached_deal(2))
    assert from_bot(boris.chat)[-2].text.splitlines()[1:8] == [
        "You take trick 12 (+4):",
        "You K♥ · Clara 2♥ · David J♥",
        "Anna 4♥",
        "Clara takes trick 13 (+3):",
        "Played for you 5♥ · Clara 10♥",
        "David 7♥ · Anna 6♣",
        "",
    ]
    # Her last two cards were forced.
    assert from_bot(anna.chat)[-2].text.splitlines()[1] == "Boris takes trick 11 (+4):"


async def test_reminders_that_fall_due_close_together_are_one_message(new_evening, messenger):
    evening = await new_evening(pace={"quiet_hours": []})
    anna = evening.guest("Anna", messenger)
    await evening.seat_by_code([anna], "/hearts days")
    await evening.skip(600)
    await evening.seat_by_code([anna], "/vandtia days")
    await evening.skip(18 * HOUR - 590)
    await evening.skip(HOUR)
    (merged,) = reminders(anna)
    assert "Hearts" in merged.text
    assert "Vändtia" in merged.text
    await anna.press("Vändtia")
    assert "Ready" in labels(anna.screen)


async def test_the_time_zone_is_asked_once_and_can_be_skipped(evening, messenger):
    anna = evening.guest("Anna", messenger)
    await evening.seat_by_code([anna], "/hearts days")
    question = from_bot(anna.chat)[-2]
    assert "Choose three cards" in anna.text
    await anna.press("Not now", question)
    assert question.buttons == []
    await evening.seat_by_code([anna], "/vandtia days")
    assert sum("What is your time zone" in version.text for version in sent(anna.chat)) == 1


async def test_at_night_telegram_is_silent_and_vk_waits_for_morning(evening):
    _, boris, clara, david = four = evening.guests("telegram", "telegram", "telegram", "vk")
    await passed(evening, four, "/hearts days")
    await evening.skip(12 * HOUR)  # midnight in Moscow
    await boris.press("3♣")
    assert "Your turn" in clara.text
    assert clara.screen.silent
    heard = len(sent(david.chat))
    await clara.press("4♣")
    deadline = evening.stored_table().seats[3].turn.deadline
    await evening.skip(7.9 * HOUR)
    assert len(sent(david.chat)) == heard
    await evening.skip(0.2 * HOUR)
    assert "Your turn" in sent(david.chat)[heard].text
    assert evening.stored_table().seats[3].turn.deadline == deadline


async def test_a_notice_held_for_morning_lapses_if_the_move_is_made(evening):
    _, boris, clara, _ = four = evening.guests("telegram", "telegram", "vk", "telegram")
    await passed(evening, four, "/hearts days")
    await evening.skip(12 * HOUR)
    await boris.press("3♣")
    await clara.press("4♣")
    heard = len(sent(clara.chat))
    await evening.skip(9 * HOUR)
    assert len(sent(clara.chat)) == heard


async def test_a_reminder_due_at_night_comes_before_the_persons_own_quiet_hours(evening, messenger):
    anna, boris = guests = evening.guests(messenger, messenger)
    await boris.say("/settings Владивосток")
    await evening.seat_by_code(guests, "/hearts days")
    # The first is due at 06:00 in Moscow, which is 13:00 in Vladivostok.
    await evening.skip(10.8 * HOUR)
    assert (len(reminders(anna)), len(reminders(boris))) == (1, 0)
    assert not anna.screen.silent
    await evening.skip(7.3 * HOUR)
    assert (len(reminders(anna)), len(reminders(boris))) == (1, 1)


async def test_quiet_hours_follow_the_wall_clock_over_a_change_to_summer_time(evening):
    anna, boris = guests = evening.guests("vk", "telegram")
    await anna.say("/settings Europe/Berlin")
    evening.clock.skip(
        datetime.fromisoformat("2027-03-27T23:30+01:00").timestamp() - evening.clock.now()
    )
    await anna.say("/hearts days")
    await evening.skip(601)
    await boris.say(evening.stored_table().code)
    await evening.skip(601)
    await boris.press("Start")
    heard = len(sent(guests[0].chat))
    await evening.skip(7 * HOUR)  # 07:50, since this night is an hour short
    assert len(sent(anna.chat)) == heard
    await evening.skip(0.2 * HOUR)
    assert "Choose three cards" in sent(anna.chat)[-1].text


@pytest.mark.parametrize("quiet", [[23, 8], [0, 23.9], [12, 11.5], [5, 5]])
async def test_with_any_quiet_hours_an_absent_players_turn_still_expires(new_evening, quiet):
    evening = await new_evening(pace={"quiet_hours": quiet})
    await evening.seat_by_code(evening.guests("telegram", "vk"), "/hearts days")
    for _ in range(8):
        await evening.skip(3 * HOUR + 1)
    assert evening.sql("SELECT count(*) FROM moves WHERE source = 'timeout'") == [(2,)]


async def test_cards_that_were_ticked_are_passed_when_time_runs_out(evening):
    anna, _ = guests = evening.guests("telegram", "vk")
    evening.decks = [HEARTS_DECK]
    await evening.seat_by_code(guests)
    for card in ("2♣", "3♠", "4♥"):
        await anna.press(card)
    await evening.skip(91)
    assert evening.stored_table().deal.passed[0] == read_cards("2C 3S 4H")


async def test_someone_away_does_not_block_ending_the_game(evening):
    anna, boris = guests = evening.guests("telegram", "vk")
    await evening.seat_by_code(guests)
    for guest, label in ((boris, "Step away"), (anna, "End after this deal")):
        await guest.press("⋯")
        await guest.press(label)
    await evening.play([anna])
    assert len(evening.stored_table().results) == 1


@pytest.mark.parametrize(
    ("people", "pace", "source"),
    [(1, "live", "pressed"), (1, "days", "pressed"), (2, "live", "pressed"), (2, "days", "forced")],
)
@pytest.mark.soak
async def test_people_turn_their_own_blind_cards_unless_others_would_wait_a_day(
    evening, people, pace, source
):
    guests = evening.guests(*["telegram"] * people)
    flips = "SELECT DISTINCT source FROM moves WHERE move LIKE '% flip %' AND source != 'club'"
    for _ in range(4):  # a person may lose without ever coming to their blind cards
        await evening.seat_by_code(guests, f"/vandtia {pace}")
        await evening.play(guests)
        if evening.sql(flips):
            break
    assert evening.sql(flips) == [(source,)]


async def test_by_days_the_board_names_who_is_silent_and_waiting_screens_name_nobody(evening, four):
    anna, boris, *_ = four
    group = await passed(evening, four, "/hearts days", in_group=True)
    await boris.press("3♣")
    assert "Waiting for: Clara" in last(group).text
    assert all("The others are playing" in guest.text for guest in (anna, boris))


async def test_whoever_comes_back_is_told_their_cards_in_the_deals_that_they_missed(
    evening, messenger
):
    anna, boris = two = evening.guests(messenger, "telegram")
    await evening.seat_by_code(two)
    await anna.press("⋯")
    await anna.press("Step away")
    await evening.play([boris], until=evening.reached_deal(3))
    await anna.press("I'm back")
    note = from_bot(anna.chat)[-2].text
    assert [len(CARD.findall(line)) for line in note.splitlines()[2:]] == [16, 16]
    assert "Passed for you" in anna.text
