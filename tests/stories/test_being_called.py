"""A person is called in one place: the page that they watch, a chat, or else their mailbox."""

import asyncio
import re

import pytest

from tests.evening import DAY, HOUR, Since, from_bot, labels, last, live_screens
from tests.visitors import Visitor, heard, play_out
from tests.ways_in import by_email, in_app, join_in_chats


@pytest.fixture
def club(full_club):
    return full_club


async def watching(club, app, **greeting):
    socket = await app.http.ws_connect(f"{app.api}tables/{club.stored_table().code}/socket")
    await socket.send_json({"token": app.token, **greeting})
    await heard(socket)
    await club.settle()
    app.socket = socket  # or it would be collected, and closed
    return socket


async def tell(club, socket, word):
    await socket.send_str(word)
    await socket.send_str("ping")
    await heard(socket, lambda message: message == "pong")
    await club.settle()
    await club.skip(4)


async def cut_off(club, stand_in, seconds):
    stand_in.down = True
    listener = club.club.chat.connections[stand_in.name].listener
    while listener.up or not club.sql("SELECT 1 FROM outages WHERE ended IS NULL"):
        await asyncio.sleep(0.01)
    await club.skip(seconds)
    await club.club.scheduler.heartbeat()
    await club.settle()


async def test_a_deal_in_vks_mini_app_costs_at_most_three_calls_in_private(club, http):
    anna, boris = club.guests("vk", "vk")
    await boris.say("/start")
    group = await club.group([anna, boris])
    await anna.say("/start")
    await anna.say("/hearts", group)
    for label in ("Options", "One deal", "Back"):
        await anna.press(label, last(group))
    before, code = len(club.vk.calls), club.stored_table().code
    apps = [await in_app(guest, http) for guest in (anna, boris)]
    sockets = [await watching(club, app) for app in apps]
    await apps[1].post(f"tables/{code}/join")
    await apps[0].post(f"tables/{code}/start")
    await club.skip(70)  # past a call and a reminder
    await play_out(code, apps, club.rng)
    await apps[0].post(f"tables/{code}/words", phrase="thanks")
    for socket in sockets:
        await tell(club, socket, "hidden")
    assert club.stored_table().finished_at and "Play again" in labels(last(group))
    assert len([call for call in club.vk.calls[before:] if call.chat != group.id]) <= 3


async def test_the_chat_rests_while_the_page_is_in_sight_and_then_catches_up(club, http, messenger):
    anna, boris = club.guests(messenger, "telegram")
    await club.seat_by_code([anna, boris])
    app, code = await in_app(anna, http), club.stored_table().code
    socket, history = await watching(club, app), len(anna.chat.history)
    while club.moves_made() < 10 or club.stored_table().awaited != [0]:
        await club.settle()
        await boris.move() or await app.move(code, club.rng)
    await boris.say("/tables")
    await club.skip(20)
    assert len(anna.chat.history) == history
    since, made = Since(anna.chat), club.moves_made()
    await tell(club, socket, "hidden")
    await club.skip(1)
    assert len(since.sounds) == len(live_screens(anna.chat)) == 1
    await tell(club, socket, "visible")
    await anna.move()
    assert club.moves_made() > made and "Your turn" not in anna.text


async def test_a_hidden_page_or_a_restart_silences_no_chat(club, http):
    await club.seat_by_code([anna := club.guest("Anna"), club.guest("Boris")])
    app, since = await in_app(anna, http), Since(anna.chat)
    await watching(club, app, visible=False)
    await club.skip(16)
    assert len(since.sounds) == 1
    await watching(club, app)
    await club.restart()
    await club.skip(50)
    assert len(since.sounds) == 2


async def test_by_days_a_glance_brings_no_second_call_but_a_turn_left_waiting_does(club, http):
    anna, boris = club.guests("telegram", "telegram")
    await club.seat_by_code([anna, boris], "/hearts days")
    app, since = await in_app(anna, http), Since(anna.chat)
    await tell(club, socket := await watching(club, app), "hidden")
    assert since.messages == []
    await tell(club, socket, "visible")
    await app.move(club.stored_table().code, club.rng)
    await club.play([boris])
    assert since.messages == [] and club.stored_table().awaited == [0]
    await tell(club, socket, "hidden")
    assert len(since.sounds) == 1 and "Your turn" in anna.text


async def test_someone_who_never_opened_the_chat_is_left_in_peace_until_they_allow_it(
    club, http, messenger
):
    anna, boris = club.guests(messenger, messenger)
    await anna.say("/start")
    await anna.say("/hearts", group := await club.group([anna, boris]))
    app, code = await in_app(boris, http), club.stored_table().code
    socket = await watching(club, app)
    assert not (await app.post(f"tables/{code}/join"))["can_be_called"]
    await anna.press("Start", last(group))
    await club.skip(20)
    assert len(from_bot(group)) == 2 and "🔕" not in last(group).text
    boris.stand_in.allow_messages(boris.account)
    await club.settle()
    assert (await app.get(f"tables/{code}"))["can_be_called"] and from_bot(boris.chat) == []
    await tell(club, socket, "hidden")
    assert "Choose three cards" in boris.text and club.refusals == []


async def test_an_outage_stops_no_clock_while_its_person_watches_the_page(club, http):
    anna, boris = club.guests("telegram", "telegram")
    await club.seat_by_code([anna, boris])
    await cut_off(club, club.telegram, 1000)
    await watching(club, app := await in_app(anna, http))
    await club.skip(60)
    assert club.timed_out() == []
    await club.skip(35)
    assert club.timed_out() == [0] and not app.socket.closed


async def test_a_second_chat_takes_the_calls_while_home_is_down_or_blocked(club):
    anna, her_vk, boris = club.guests("telegram", "vk", "vk")
    await join_in_chats(anna, her_vk)
    await club.seat_by_code([anna, boris], "/hearts days")
    await club.play([boris])
    since = Since(her_vk.chat)
    await cut_off(club, club.telegram, 20)
    assert since.messages == []
    await cut_off(club, club.telegram, 20)
    assert "Choose three cards" in her_vk.text
    too_old_to_delete = her_vk.screen
    await club.skip(DAY + 100)
    assert club.timed_out() == [0]
    club.telegram.down = False
    await club.restart()
    await club.club.scheduler.heartbeat()
    await club.play([boris])
    assert "Your turn" in anna.text
    await anna.move()
    assert live_screens(her_vk.chat) == [too_old_to_delete]
    club.telegram.block(anna.account)
    await club.play([boris])
    await club.settle()
    await club.play([boris])
    assert "Your turn" in her_vk.text


async def test_a_table_played_away_from_home_stays_true_there(club):
    anna, her_vk = club.guests("telegram", "vk")
    await join_in_chats(anna, her_vk)
    await club.seat_by_code([her_vk, boris := club.guest("Boris")], length="One deal")
    await club.play([her_vk, boris])
    assert all("Play again" in labels(guest.screen) for guest in (anna, her_vk))


@pytest.fixture
async def by_mail(club, http):
    """Anna, who has only an address, and Boris, with two games by days that have just begun."""
    anna, boris = [await Visitor.arrive(http, club.url, name) for name in ("Anna", "Boris")]
    await by_email(anna, club, "anna@example.org")
    club.mail.messages.clear()
    codes = [await boris.open("hearts", anna, pace="days") for _ in range(2)]
    await club.skip(4)
    for code in codes:
        await boris.post(f"tables/{code}/start")
    return anna, boris, codes


async def test_turns_that_are_due_together_make_one_message_with_links(club, by_mail, http):
    anna, _, codes = by_mail
    await club.skip(61)
    (message,) = club.mail.messages
    assert message["Subject"].startswith("Your turn")
    assert re.findall(rf"{club.url}t/(\w+)", club.mail.text) == codes
    key = re.search(r"stop#(\S+)", club.mail.text)[1]
    stop = message["List-Unsubscribe"].strip("<>")
    assert key in stop
    async with http.post(stop, data={"List-Unsubscribe": "One-Click"}) as response:
        assert response.status == 200
    await club.skip(23.5 * HOUR)
    await club.skip(61)
    assert len(club.mail.messages) == 1
    assert not (await anna.get(f"tables/{codes[0]}"))["can_be_called"]


async def test_mail_waits_for_morning_and_lapses_once_it_is_untrue(club, by_mail):
    anna, _, codes = by_mail
    await anna.post("me", quiet=[11, 15])
    await club.skip(HOUR)
    assert club.mail.messages == []
    await anna.move(codes[0], club.rng)
    await club.skip(2 * HOUR)
    assert re.findall(rf"{club.url}t/(\w+)", club.mail.text) == codes[1:]


async def test_a_move_made_for_them_is_mailed(club, by_mail):
    await club.skip(61)
    await club.skip(DAY)
    await club.skip(61)
    assert club.timed_out().count(1) == 2 and "Time ran out" in club.mail.text


async def test_nobody_runs_out_of_time_while_their_mail_cannot_go(club, by_mail):
    club.mail.refusing = True
    await club.skip(61)
    await club.skip(2 * DAY)
    assert 1 not in club.timed_out()
    club.mail.refusing = False
    await club.skip(301)
    await club.skip(20 * HOUR)
    assert club.mail.messages and 1 not in club.timed_out()


async def test_mail_calls_only_when_no_chat_can(club, http):
    anna, boris = club.guests("telegram", "vk")
    await anna.say("/start")
    app = await in_app(anna, http)
    ticket = (await by_email(app, club, "anna@example.org"))["ticket"]
    await app.post("me/accounts/join", ticket=ticket)
    await club.seat_by_code([anna, boris], "/hearts days")
    await club.skip(61)
    assert not [message for message in club.mail.messages if "turn" in message["Subject"]]
    club.telegram.block(anna.account)
    await club.settle()
    await club.skip(61)
    assert club.mail.messages[-1]["Subject"].startswith("Your turn")


@pytest.mark.parametrize(
    ("answer", "is_final"),
    [
        ("550 5.1.1 No such user", True),
        ("550 mailbox unavailable", True),
        ("554 5.7.1 Relay access denied", False),
        ("550 relay not permitted", False),
        ("553 5.1.8 Sender address rejected", False),
        ("451 4.7.1 Too many messages", False),
    ],
)
async def test_only_a_missing_mailbox_is_given_up(club, by_mail, answer, is_final):
    anna, _, codes = by_mail
    club.mail.to_recipients = answer
    await club.skip(61)
    assert (await anna.get(f"tables/{codes[0]}"))["can_be_called"] is not is_final
    await club.skip(4)
    await club.skip(2 * DAY)
    assert (1 in club.timed_out()) is is_final


async def test_a_newcomer_and_a_removal_are_mailed(club, http):
    anna, boris, clara = [await Visitor.arrive(http, club.url, n) for n in ("Anna", "Bo", "Clara")]
    await by_email(anna, club, "anna@example.org")
    code = await boris.open("hearts", anna, pace="days")
    await club.skip(4)
    await clara.post(f"tables/{code}/join")
    await club.skip(61)
    assert "Clara" in club.mail.text and code in club.mail.text

    version = (await boris.get(f"tables/{code}"))["version"]
    await boris.post(f"tables/{code}/remove", seat=1, version=version)
    await club.skip(61)
    assert "removed" in club.mail.text and f"{club.url}t/" not in club.mail.text


async def test_a_mailed_code_may_be_pasted_with_its_words(club, http):
    anna = await Visitor.arrive(http, club.url, "Anna")
    attempt = (await anna.post("attempts/email", address="anna@example.org"))["attempt"]
    pasted = await anna.try_post("sessions/email", attempt=attempt, code=f"Код: {club.mail.code}")
    assert pasted.status == 200


async def test_when_both_chats_are_down_the_first_to_return_calls(club):
    anna, her_vk, boris = club.guests("telegram", "vk", "vk")
    await join_in_chats(anna, her_vk)
    await club.seat_by_code([anna, boris], "/hearts days")
    await cut_off(club, club.vk, 40)
    await cut_off(club, club.telegram, 40)
    club.vk.down = False
    await club.restart()
    await club.club.scheduler.heartbeat()
    await club.settle()
    assert "Choose three cards" in her_vk.text
