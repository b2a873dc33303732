"""A word typed for one table, or for a friend, does nothing at another."""

import pytest

from tests.bots.chat.test_typing import MENTION
from tests.evening import HOUR, Since, from_bot, labels, last


@pytest.fixture
def three(evening):
    return evening.guests(*["telegram"] * 3, language="ru")


async def says(guest, line):
    await guest.say(line)
    await guest.press("Сказать")


async def invited_while_talking(evening, anna, boris, clara):
    """Boris talks with Clara at one table, and Anna invites him to another."""
    await evening.seat_by_code([anna, boris], "/vandtia")
    await evening.hurry()
    await evening.skip(HOUR)
    await evening.seat_by_code([clara, boris])
    await says(boris, "привет")
    await anna.press("Сыграть ещё")
    await says(clara, "ты спешишь?")
    return next(m for m in from_bot(boris.chat) if "В другой раз" in labels(m))


async def test_a_yes_to_a_friend_lays_no_cards_at_another_table(evening, three):
    anna, boris, clara = three
    await evening.seat_by_code([clara, boris])
    await says(boris, "привет")
    await evening.seat_by_code([anna, boris], "/vandtia days")
    await says(clara, "ты тут?")
    await boris.say("да")
    assert evening.sql("SELECT * FROM moves WHERE source = 'pressed'") == []


@pytest.mark.parametrize("word", ["ок", "давай", "хорошо"])
async def test_a_loose_word_of_agreement_lays_no_cards(evening, three, word):
    await evening.seat_by_code(three[:2], "/vandtia")
    await three[1].say(word)
    assert evening.moves_made() == 0 and "Сказать" in labels(three[1].screen)


async def test_a_no_to_a_friend_declines_no_invitation(evening, three):
    await invited_while_talking(evening, *three)
    await three[1].say("нет")
    assert evening.stored_table().declined == [] and "Борис: нет" in three[2].table.text


async def test_a_reply_to_an_invitation_answers_it_and_is_said_nowhere_else(evening, three):
    _, boris, clara = three
    invitation = await invited_while_talking(evening, *three)
    await boris.say("с удовольствием, но позже", reply_to=invitation)
    assert "Сначала сядьте" in boris.text
    await boris.say("да", reply_to=invitation)
    assert len(evening.stored_table().people) == 2
    assert "Борис: да" not in clara.table.text and "позже" not in clara.table.text


async def test_a_typed_refusal_of_an_invitation_is_answered_once(evening, three):
    anna, boris, _ = three
    await evening.seat_by_code([anna, boris], "/vandtia")
    await evening.hurry()
    await evening.skip(HOUR)
    await anna.press("Сыграть ещё")
    await boris.say("в другой раз")
    assert sum("Хорошо, в другой раз" in m.text for m in from_bot(boris.chat)) == 1


async def test_in_a_group_a_reply_is_for_the_lobby_that_it_answers(evening, three):
    anna, group = three[0], await evening.group(three)
    await anna.say("/start")
    await anna.say("/hearts", group)
    hearts = last(group)
    await anna.say("/vandtia", group)
    await anna.say("начать @cardclub_bot", group, reply_to=hearts)
    assert [evening.stored_table(number).deals for number in (1, 2)] == [1, 0]


@pytest.mark.parametrize("remark", ["спасибо, {}!", "вечером играем через {}"])
async def test_a_remark_that_ends_in_the_bots_name_gets_no_answer(evening, remark):
    anna = evening.guest("Анна", "vk", "ru")
    heard = Since(group := await evening.group([anna]))
    await anna.say(remark.format(MENTION), group)
    assert heard.messages == []
