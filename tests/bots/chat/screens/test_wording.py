import pytest
from fluent.syntax import ast, parse

from bots.chat.handling.messages import MAX_MESSAGE_CHARS
from bots.host.seating import TABLE_NAMES
from bots.wording.notice_codec import every_line
from bots.wording.notices import Remark, key_of
from bots.wording.time_zones import ZONES
from bots.wording.translator import LANGUAGES, translator_for, wording_files
from bots.wording.typed_times import WhenRule
from engine.company.talk import MOST_A_MINUTE
from engine.company.words import MAX_LINE_CHARS
from engine.game import Rule
from tests.evening import labels, last


def keys_of(language):
    entries = [e for file in wording_files(language) for e in parse(file.read_text("utf-8")).body]
    assert not [entry.content for entry in entries if isinstance(entry, ast.Junk)]
    return sorted(entry.id.name for entry in entries if isinstance(entry, ast.Message))


def test_both_languages_have_the_same_messages_once_each():
    assert keys_of("ru") == keys_of("en") == sorted(set(keys_of("en")))


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_refusal_has_words_that_fit_a_vk_pop_up(language):
    refusals = {key for key in keys_of(language) if key.startswith("refused-")}
    rules = [*WhenRule, *(line for line in every_line() if isinstance(line, Rule))]
    assert refusals == set(map(key_of, rules))
    assert [key for key in refusals if len(translator_for(language)(key)) > 90] == []
    assert {key_of(remark) for remark in Remark} <= set(keys_of(language))


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_wording_agrees_with_the_code(language):
    words = translator_for(language)
    assert len(set(words("table-names").split(","))) == TABLE_NAMES
    assert len(words("zone-names").split(",")) == len(ZONES)
    assert str(MAX_LINE_CHARS) in words("refused-line-too-long")
    assert str(MOST_A_MINUTE) in words("refused-too-much-talk")
    assert str(MAX_MESSAGE_CHARS) in words("refused-too-long")


def test_russian_plurals():
    days = [translator_for("ru")("days", count=count) for count in (1, 2, 5, 11, 21)]
    assert days == ["1 день", "2 дня", "5 дней", "11 дней", "21 день"]


async def test_names_that_look_like_markup_stay_text_on_every_screen(evening, messenger):
    guests = [evening.guest(name, messenger) for name in ("_*<b>&amp;", "[id1|x]", "@all", "*id1")]
    group = await evening.seat_in_group(guests, length="One deal")
    await evening.play(guests)
    await guests[1].press("Thank everyone")
    for command in ("/profile", "/history", "/tables"):
        await guests[0].say(command)
    assert "Play again" in labels(last(group))
    for chat in (group, *(guest.chat for guest in guests)):
        assert not any(message.mentions for message in chat.messages)
    shown = (
        ("_*<b>&amp;", "[id1|x]", "@all")
        if messenger == "telegram"
        else ("_*<b>＆amp;", "［id1|x]", "＠all")
    )
    assert all(name in last(group).text for name in shown)


async def test_blank_equal_and_long_names_give_distinct_short_labels(evening):
    guests = [evening.guest(name) for name in ("\u3164", "\u200b", "Anna" * 15, "Anna" * 16)]
    await evening.seat_by_code(guests, "/vandtia")
    assert "Incognito, Incognito (2), AnnaAnnaAnnaA…, AnnaAnnaAnnaA… (2)" in guests[0].text
