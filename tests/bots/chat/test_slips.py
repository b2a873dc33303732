"""A slip costs nothing, and what people type is understood."""

import pytest

from bots.chat.intake import double_taps
from bots.wording.time_zones import read_configured_zone
from tests.bots.chat.decks import HEARTS_DECK, vandtia_deck
from tests.evening import buttons, labels, last


class Fingers:
    """The time between taps, at the pace of a real chat."""

    def __init__(self, evening, monkeypatch):
        self.now = 0
        monkeypatch.setattr(double_taps, "time", self)
        for connection in evening.club.chat.connections.values():
            connection.intake._double_taps = double_taps.DoubleTaps(double_taps.DOUBLE_TAP_SECONDS)

    def monotonic(self):
        return self.now

    async def tap(self, guest, key, after, message=None):
        self.now += after
        return await guest.press(key, message)


async def test_a_card_tapped_twice_plays_no_second_card(evening, messenger, monkeypatch):
    anna = evening.guest("Anna", messenger)
    evening.decks = [HEARTS_DECK]
    await evening.seat_by_code([anna])
    fingers = Fingers(evening, monkeypatch)
    for card in ("3♠", "7♠", "J♠"):
        await fingers.tap(anna, card, after=0.25)
    await fingers.tap(anna, "Pass", after=1)
    pressed = "SELECT count(*) FROM moves WHERE source = 'pressed'"
    for after, made in ((2, 2), (0.25, 2), (0.5, 3)):
        answer = await fingers.tap(anna, buttons(anna.screen)[0], after)
        assert evening.sql(pressed) == [(made,)]
        assert ("double tap" in answer.text) == (after == 0.25)


async def test_a_double_tap_removes_nobody_and_nobody_removes_themselves(evening, monkeypatch):
    anna, boris = two = evening.guests("telegram", "telegram")
    group = await evening.group(two)
    await anna.say("/hearts", group)
    lobby = last(group)
    await boris.join(lobby)
    await anna.press("Options", lobby)
    fingers = Fingers(evening, monkeypatch)
    await fingers.tap(anna, "Remove someone", 1, lobby)
    assert labels(lobby) == ["Boris", "Back", "Join", "Start"] and "Remove whom?" in lobby.text
    await fingers.tap(anna, "Boris", 0.25, lobby)
    fingers.now += 1
    assert "can't remove yourself" in (await anna.forge("remove 1 1", lobby)).text
    assert evening.stored_table().people == [1, 2]


async def test_a_removed_person_cannot_fill_the_table_by_button_or_code(evening, messenger):
    anna, boris, clara, david = four = evening.guests(*[messenger] * 4)
    group = await evening.group(four)
    await anna.say("/hearts", group)
    lobby = last(group)
    await boris.join(lobby)
    await anna.forge("remove 1 2", lobby)
    assert "You were removed" in boris.text
    for guest in (clara, david):
        await guest.join(lobby)
    await boris.press("Join", lobby)
    await boris.say(evening.stored_table().code)
    assert "cannot join" in boris.text and evening.stored_table().phase == "lobby"


async def test_a_cancel_button_from_before_the_question_asks_it(evening):
    anna = evening.guest("Anna")
    await anna.say("/hearts")
    await anna.forge("cancel 1")
    assert labels(anna.screen) == ["Yes, close it", "Keep it"]
    await anna.press("Keep it")
    assert "Start" in labels(anna.screen)


async def at_vandtia(evening, mine, theirs, stock, command="/vandtia"):
    evening.decks = [
        vandtia_deck(
            f"4C 4D 4H / KC KD KH / {mine}", f"6C 6D 6H / QC QD QH / {theirs}", stock=stock
        )
    ]
    guests = evening.guests("telegram", "vk")
    await evening.seat_by_code(guests, command)
    for guest in guests:
        await guest.say("ready")
    return guests


async def test_three_threes_are_three(evening):
    anna, boris = await at_vandtia(evening, "3C 3D 3H", "9C 9D JS", "")
    await anna.say("3 тройки")
    assert "Anna plays 3♣ 3♦ 3♥" in boris.text


async def test_a_card_that_is_too_low_is_answered_with_all_that_would_do(evening):
    anna, boris = await at_vandtia(evening, "3C 4S 7C", "9C 9D JS", "7D 5C")
    await anna.press("3")
    await boris.say("9")
    await anna.say("4")
    assert anna.text == (
        "That card is too low for the pile.\n"
        "To go on 9♣ you need that rank or higher, or a two, seven or ten.\n"
        "You can play: 7♣ 7♦"
    )


@pytest.mark.parametrize("language", ["ru", "en"])
async def test_the_words_on_a_button_can_be_typed(new_evening, language):
    evening = await new_evening(seed=4)
    anna = evening.guest("Anna", language=language)
    await evening.seat_by_code([anna], "/vandtia")
    await anna.say("hint" if language == "en" else "Подсказка")
    assert "💡" in anna.text and labels(anna.screen)[-1] == "⋯"
    typed = set()
    while (found := anna.pending()) and not evening.stored_table().finished_at:
        made = evening.moves_made()
        await anna.say(found[0].label)
        assert evening.moves_made() > made, found[0].label
        typed.add(found[0].data.split()[3])
    assert typed > {"up", "play"}


async def test_a_typed_next_goes_on(evening):
    anna = evening.guest("Anna")
    await evening.seat_by_code([anna])
    await evening.play([anna], until=lambda: "Next" in labels(anna.screen))
    await anna.say("Дальше")
    assert "Deal 2," in anna.text


@pytest.mark.parametrize("text", ["правила вендтии", "/rules of Vändtia", "Правила игры в вендтию"])
async def test_the_rules_are_asked_for_in_any_case_and_show_ones_own_options(evening, text):
    anna = evening.guest("Anna")
    await anna.say("/vandtia")
    for label in ("House rules", "Chance card", "Start"):
        await anna.press(label)
    await anna.say(text)
    assert anna.text.startswith("Vändtia · Beacon table · In short")
    assert "take the pile.\n" in anna.text and "chance card" not in anna.text


@pytest.mark.parametrize(
    ("answer", "clock"), [("Omsk", "15:00"), ("казань", "12:00"), ("UTC+5", "14:00")]
)
async def test_the_time_zone_question_takes_a_typed_answer_and_it_is_no_talk(
    evening, answer, clock
):
    anna, boris = two = evening.guests("vk", "telegram")
    await evening.seat_by_code(two, "/hearts days")
    await anna.say(answer)
    assert f"where it is {clock}" in anna.text and "💬" not in boris.text
    await anna.say(answer)
    assert "Say it" in labels(anna.screen)


async def test_localtime_is_refused_when_typed_but_read_in_a_configuration(
    new_evening, monkeypatch
):
    monkeypatch.setattr(
        "bots.wording.time_zones._names",
        lambda: {"localtime": "localtime", "europe/moscow": "Europe/Moscow"},
    )
    assert read_configured_zone("LocalTime") == "localtime"
    evening = await new_evening()
    anna = evening.guest("Anna")
    await anna.say("/settings localtime")
    assert "I don't know that city" in anna.text
