"""Each limit gives a quick, clear refusal, and touches nobody else."""

from tests.evening import HOUR, code_in, last
from tests.faults.conftest import eventually


async def test_a_flood_of_presses_is_cut_short_with_one_warning(new_evening, messenger):
    slow = {"chat_messages_per_second": 0.5}
    evening = await new_evening(limits={"presses_per_second": 1}, **{messenger: slow})
    anna, boris = evening.guests(messenger, messenger)
    stand_in = anna.stand_in
    for guest in (anna, boris):
        stand_in.say(guest.account, "/help")
    await eventually(lambda: anna.chat.history and boris.chat.history)
    flood = [stand_in.press(anna.account, anna.screen, "old") for _ in range(60)]
    calm = stand_in.press(boris.account, boris.screen, "old")
    await eventually(lambda: calm.answered and any("Too fast" in press.text for press in flood))
    answers = [press.text for press in flood if press.answered]
    assert len(answers) < 10 and "out of date" in calm.text


async def test_a_person_and_a_group_hold_only_so_many_tables(new_evening):
    evening = await new_evening(limits={"tables_per_person": 2, "tables_per_group": 1})
    anna, boris = evening.guests("telegram", "telegram")
    group = await evening.group([anna, boris])
    await anna.say("/hearts", group)
    await boris.say("/hearts", group)
    assert "circle has too many" in last(group).text

    await anna.say("/hearts")
    await boris.say("/vandtia")
    for another in ("/vandtia", f"/join {code_in(boris.screen)}"):
        await anna.say(another)
        assert "You have too many" in anna.text
    assert evening.sql("SELECT count(*) FROM tables") == [(3,)]
    await anna.choose("Leave", [m for m in group.messages if m.buttons][-1])
    await anna.say("/vandtia")
    assert "/join" in anna.text


async def test_after_twenty_wrong_codes_even_the_right_one_must_wait(evening):
    anna, boris, clara = evening.guests("telegram", "vk", "vk")
    await anna.say("/hearts")
    invite = f"/join {code_in(anna.screen)}"
    for _ in range(20):
        await boris.say("/join E2222222")
        assert "no table with that code" in boris.text
    await boris.say("/forget")
    await boris.press("Yes, erase")
    await boris.say(invite)
    assert "Too many wrong codes" in boris.text
    await clara.say(invite)
    await evening.skip(HOUR / 10)
    await boris.say(invite)
    assert len(evening.stored_table().people) == 3


async def test_a_long_message_is_refused_unread(evening, messenger):
    anna = evening.guest("Anna", messenger)
    await anna.say("/hearts" + " " * 1000 + "live")
    assert "too long" in anna.text and evening.sql("SELECT * FROM tables") == []
