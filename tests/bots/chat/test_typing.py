"""Names, mentions and invites, as they come from people's keyboards."""

import pytest
from aiogram.types import Update

from bots.host.codes import read_code
from bots.messengers.screen import Button
from bots.messengers.telegram.updates import read_update
from bots.messengers.vk.encode import MAX_LABEL, _action
from bots.playground.vk.people import MENTION
from bots.wording.text import utf16_length
from tests.bots.chat.test_talk import heard, know_of_talk
from tests.evening import code_in, from_bot, labels, last

IN_SENTENCES = (
    *("{},", "({})", "«{}»!", "t/{})", "here is the code {}", "вот код: {}, заходи"),
    *("/join {},", "/join the code is {}.", "код {})", "(https://club.example/t/{})"),
)


async def test_namesakes_and_whoever_passes_for_the_reader_are_told_apart(evening):
    guests = [evening.guest(name) for name in ("Maria", "Maria♥️", "Mаria", "Yоu")]
    await evening.seat_by_code(guests, "/vandtia")
    assert "Maria, Maria (2), Mаria (3), “Yоu”" in guests[0].text


def test_a_long_label_on_vk_is_cut_between_whole_characters():
    for start in range(MAX_LABEL - 8, MAX_LABEL):
        label = _action(Button("x" * start + "👩‍💻" * 3, "data"), False).label
        assert utf16_length(label) <= MAX_LABEL and label.replace("👩‍💻", "") == "x" * start + "…"


@pytest.mark.parametrize("text", ["червы {}", "червы, {}!", "червы {} по дням", "{} червы"])
async def test_a_vk_group_is_answered_wherever_the_mention_stands(evening, text):
    anna = evening.guest("Anna", "vk")
    group = await evening.group([anna])
    await anna.say(text.format(MENTION), group)
    assert "Start" in labels(last(group))


async def test_talk_about_the_bot_in_a_group_is_not_answered(evening):
    anna = evening.guest("Anna", "vk")
    group = await evening.group([anna])
    before = len(from_bot(group))
    for text in ("мне этот {} нравится", "правила у {} странные"):
        await anna.say(text.format(MENTION), group)
    assert len(from_bot(group)) == before


def test_a_telegram_bot_that_hears_the_whole_group_takes_a_mention_last():
    chat, anna = {"id": -1, "type": "group"}, {"id": 1, "is_bot": False, "first_name": "Anna"}
    message = {"message_id": 1, "date": 1, "chat": chat, "from": anna, "text": "червы @our_bot"}
    said = read_update(Update.model_validate({"update_id": 1, "message": message}), "our_bot")
    assert (said.text, said.names_bot) == ("червы", True)


@pytest.mark.parametrize(
    "text",
    [
        *(form.format("EABC2345") for form in IN_SENTENCES),
        *("код еавс2345!", "the code is eabc-2345", "это EABC 2345, да", "_EABC2345_"),
        "https   t me bot?start=EABC2345",
        "на МАТРАСАХ: EABC2345",
    ],
)
def test_a_code_is_found_in_a_sentence(text):
    assert read_code(text) == "EABC2345"


@pytest.mark.parametrize(
    "text",
    [
        "we will make them pay",
        "спим на матрасах",
        "Матрасах и т. д.",
        "xEABC2345",
        "EABC23456",
        "у меня 2345 очков",
    ],
)
def test_ordinary_words_are_no_code(text):
    assert read_code(text) is None


@pytest.mark.parametrize("form", IN_SENTENCES)
async def test_an_invite_out_of_a_sentence_seats_its_guest(evening, form):
    anna, boris = evening.guests("telegram", "vk")
    await anna.say("/hearts")
    await boris.say(form.format(code_in(anna.screen)))
    assert "2. Boris" in boris.text


async def test_a_line_with_ones_own_invite_is_talk_and_feedback_is_feedback(evening):
    anna, boris = guests = evening.guests("telegram", "vk")
    await evening.seat_by_code(guests)
    await know_of_talk(evening)
    await anna.say("/vandtia")
    code = code_in(anna.screen)
    await anna.say(f"afterwards come over to {code}", reply_to=anna.table)
    assert heard(boris, f"come over to {code}")
    await boris.say(f"feedback my friend's {code} is hard to read")
    assert evening.stored_table().people == [1]
