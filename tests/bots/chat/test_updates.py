"""What the messengers really send."""

from itertools import permutations

import pytest

from storage import tables
from tests.evening import DAY, Since, button, code_in, from_bot, labels, last, sent


async def test_a_callback_button_works_on_a_vk_app_that_has_none(evening):
    anna, boris = evening.guest("Anna", "vk"), evening.guest("Boris", "vk", callback_buttons=False)
    group = await evening.group([anna, boris])
    await boris.say("/start")
    await boris.press("Hearts", last(group))
    assert not button(last(group), "Start").sends_text
    await boris.press("Start", last(group))
    assert "Choose three cards" in boris.text


async def test_a_pin_is_met_with_silence(evening, messenger):
    anna = evening.guest("Anna", messenger)
    await evening.seat_by_code([anna])
    news = Since(anna.chat)
    anna.stand_in.pin(anna.account, anna.screen)
    await evening.settle()
    assert news.messages == []


@pytest.mark.parametrize("text", ["/hearts {}", "/hearts days {}", "/hearts {} days"])
@pytest.mark.parametrize("in_group", [True, False])
async def test_the_bots_name_may_stand_anywhere_in_a_command(evening, messenger, text, in_group):
    anna = evening.guest("Anna", messenger)
    chat = await evening.group([anna]) if in_group else anna.chat
    await anna.say(text.format({"telegram": "@CardClub_bot", "vk": "@cardclub"}[messenger]), chat)
    assert ("By days:" if "days" in text else "Live:") in last(chat).text


async def test_a_command_for_another_bot_is_left_alone_with_a_space_too(evening):
    anna = evening.guest("Anna")
    group = await evening.group([anna])
    await anna.say("/hearts @other_bot", group)
    assert len(sent(group)) == 1


async def test_a_forwarded_command_does_nothing_and_a_forwarded_invite_seats(evening, messenger):
    anna, boris = guests = evening.guests(messenger, messenger)
    group = await evening.group(guests)
    command = anna.stand_in.say(anna.account, "/hearts")
    await boris.say("/start")
    news = [Since(chat) for chat in (group, boris.chat)]
    for chat in (group, boris.chat):
        boris.stand_in.forward(boris.account, command, chat)
    await evening.settle()
    assert [each.messages for each in news] == [[], []]
    boris.stand_in.forward(boris.account, anna.screen)
    await evening.settle()
    assert "2. Boris" in boris.text and evening.sql("SELECT id FROM tables") == [(1,)]


@pytest.mark.parametrize(
    ("command", "answer"),
    [("/rules", "Which game"), ("/help", "What you can do"), ("/tables", "Nobody is playing")],
)
async def test_an_anonymous_admin_gets_whatever_needs_no_seat(evening, command, answer):
    anna = evening.guest("Anna")
    group = await evening.group([anna])
    evening.telegram.say_anonymously(anna.account, command, group)
    await evening.settle()
    assert answer in last(group).text and evening.sql("SELECT * FROM people") == []


@pytest.mark.parametrize("order", list(permutations(["to", "from", "joined"])), ids="-".join)
async def test_in_any_order_a_supergroup_gets_the_board_and_no_greeting(evening, order):
    group = await evening.seat_in_group(evening.guests("telegram", "telegram"))
    news = Since(group)
    evening.telegram.upgrade(group, order)
    await evening.settle()
    await evening.skip(5)
    assert ["My cards" in labels(version) for version in news.messages] == [True]


async def test_a_supergroup_that_really_adds_the_bot_is_greeted(evening):
    group = await evening.group([evening.guest("Anna")], forum=True)
    await evening.skip(5)
    assert [labels(message) for message in from_bot(group)] == [
        ["Hearts", "Vändtia", "Plan an evening", "Circle", "Rules"]
    ]


@pytest.mark.parametrize("text", ["Червы давай", "червы", "/hearts", "дп", "x" * 1001])
async def test_a_vk_invite_link_gives_a_seat_and_nothing_more(evening, text):
    anna, boris = evening.guests("telegram", "vk")
    await anna.say("/hearts")
    evening.vk.follow(boris.account, f"https://vk.me/cardclub?ref={code_in(anna.screen)}")
    await boris.say(text)
    assert len(sent(boris.chat)) == 1 and "2. Boris" in boris.text
    assert evening.sql("SELECT id FROM tables") == [(1,)]


async def test_a_refused_command_does_not_undo_the_link_that_it_came_with(evening):
    anna, boris = evening.guests("telegram", "vk")
    await anna.say("/hearts")
    evening.vk.follow(boris.account, f"https://vk.me/cardclub?ref={code_in(anna.screen)}")
    await boris.say("/settings Atlantis")
    assert "2. Boris" in anna.text and "time zone" in from_bot(boris.chat)[0].text


async def test_a_vk_name_is_asked_for_once_a_day_and_at_start(evening):
    anna = evening.guest("Anna", "vk")

    async def name_after(text):
        await anna.say(text)
        return evening.sql("SELECT name FROM people")[0][0]

    assert await name_after("/help") == "Anna"
    anna.account = evening.vk.rename(anna.account, "Annette")
    assert await name_after("/help") == "Anna"
    await evening.skip(DAY + 1)
    assert await name_after("/help") == "Annette"
    anna.account = evening.vk.rename(anna.account, "Anya")
    assert await name_after("/start") == "Anya"


async def test_a_table_stays_in_its_private_topic_while_there_is_one(new_evening):
    evening = await new_evening()
    anna, boris = guests = evening.guests("telegram", "telegram")
    await anna.say("/hearts days", thread=5)
    await boris.say(code_in(anna.screen), thread=9)
    await anna.press("Start")
    await evening.play(guests, until=lambda: evening.stored_table().results)
    await evening.skip(DAY + 60)
    assert [{version.thread for version in sent(g.chat)} for g in guests] == [{5}, {9}]

    evening.telegram.delete_topic(anna.chat, 5)
    await evening.skip(DAY + 60)
    assert anna.screen.thread is None and evening.stored_table().seats[0].can_be_called


async def test_a_message_reads_no_more_tables_however_many_afterwords_there_are(
    evening, monkeypatch
):
    anna, _ = guests = evening.guests("telegram", "vk")
    loaded, load = [], tables.load
    monkeypatch.setattr(tables, "load", lambda db, table: loaded.append(table) or load(db, table))

    async def cost_after(games):
        for _ in range(games):
            await evening.seat_by_code(guests, length="One deal")
            for guest, label in ((anna, "⋯"), (anna, "Step away")):
                await guest.press(label)
            await evening.hurry()
        loaded.clear()
        for text in ("/help", "hello", "/tables", "/settings Omsk", "/vandtia"):
            await anna.say(text)
        await anna.choose("Leave")
        return len(loaded)

    assert await cost_after(4) >= await cost_after(5) > 0


async def test_someone_forgotten_cannot_come_back_for_a_second_hand_of_the_deal(evening):
    anna, boris = guests = evening.guests("telegram", "telegram")
    await evening.seat_by_code(guests)
    await boris.say("/forget")
    await boris.press("Yes, erase")
    await boris.say(evening.stored_table().code)
    assert "from the next deal" in boris.text
    await evening.play([anna], until=lambda: "Deal 2," in anna.text)
    await boris.say(evening.stored_table().code)
    assert "Deal 2," in boris.text
