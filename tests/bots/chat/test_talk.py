import pytest

from tests.bots.chat.decks import HEARTS_DECK, passed
from tests.bots.chat.test_play import two_at_vandtia
from tests.evening import HOUR, Since, button, from_bot, labels, last, live_screens


@pytest.fixture
async def four(evening):
    """At the first trick, with Anna to lead, and all past their first Say it."""
    guests = evening.guests("telegram", "vk", "telegram", "vk")
    await passed(evening, guests)
    await know_of_talk(evening)
    return guests


async def know_of_talk(evening):
    evening.sql("UPDATE people SET learned = json_insert(learned, '$[#]', 'talk')")


def heard(guest, text):
    return any(text in version.text for version in guest.chat.history)


async def test_the_first_line_asks_and_then_lines_reach_both_messengers_by_an_edit(evening):
    anna, boris, clara, _ = guests = evening.guests(
        "telegram", "vk", "telegram", "vk", language="ru"
    )
    await passed(evening, guests)
    news = [Since(guest.chat) for guest in (boris, clara)]
    await anna.say("ну ты даёшь!")
    assert "Прочтут: Борис, Вера, Глеб" in anna.text and not heard(boris, "даёшь")
    question, say_it = anna.screen, button(anna.screen, "Сказать")
    await anna.press(say_it)
    assert "уже отправлена" in (await anna.press(say_it, question)).text
    await anna.say("да")
    for guest in (boris, clara):
        assert "💬 Анна: ну ты даёшь!\n💬 Анна: да" in guest.text
    assert [each.messages for each in news] == [[], []]
    assert question.deleted and live_screens(anna.chat) == [anna.screen]
    assert "💬 Вы: да" in anna.text and "2♣" in labels(anna.screen)


@pytest.mark.parametrize(
    "slip",
    [
        "tc",
        "дама пмк",
        "дн",
        "lg",
        "2",
        "дп тч 1б",
        "queen of spaeds",
        "туз",
        "E234567",
        "дамапик",
        "dama pik",
        "lfvf",
        "ну тогда двойка треф, наверное",
    ],
)
async def test_a_line_like_a_mistyped_card_always_asks_and_can_be_dropped(four, slip):
    anna, boris, *_ = four
    await anna.say(slip)
    assert "I can't read that move" in anna.text and "Say it" in labels(anna.screen)
    await anna.press("No")
    assert "between us" in anna.text and not heard(boris, "💬")


async def test_moves_commands_and_codes_are_never_talk(evening, four):
    anna, boris, clara, _ = four
    emma = evening.guest("Emma")
    await emma.say("/vandtia")
    for text in ("3c", "правила", "столы", "/nonsense", evening.stored_table().code, "hint"):
        await boris.say(text)
    await anna.say("2c")
    assert "2. Boris" in emma.text and "Anna 2♣" in clara.text and not heard(clara, "💬")


@pytest.mark.parametrize(
    "line",
    [
        "правила тут странные",
        "червы уже вскрыты!",
        "кто скинул даму пик?!",
        "+1",
        "я дома",
        "😂",
        "спс",
        "ща",
        "мда",
        "хах",
        "жду",
        "упс",
        "чай",
        "пять минут",
        "забудь!",
        "🤷\u200d♀️",
    ],
)
async def test_what_only_begins_like_a_command_or_mentions_a_card_is_talk(four, line):
    await four[1].say(line)
    assert f"💬 Boris: {line}" in four[0].text


@pytest.mark.parametrize("word", ["да", "так", "как"])
async def test_a_word_that_is_spelt_in_ranks_is_no_vandtia_move(evening, word):
    anna, boris = await two_at_vandtia(evening, "telegram")
    await know_of_talk(evening)
    await boris.say("shall we?")
    await anna.say(word)
    assert f"💬 Anna: {word}" in boris.text and evening.moves_made() == 0


async def test_with_several_tables_a_line_goes_to_the_one_replied_to_or_else_asks(evening):
    anna, boris, clara = evening.guests("telegram", "vk", "telegram")
    await evening.seat_by_code([anna, boris])
    with_boris = anna.screen
    await evening.seat_by_code([anna, clara], "/vandtia")
    await know_of_talk(evening)
    await anna.say("for Boris", reply_to=with_boris)
    await anna.say("for Clara")
    assert "Which table" in anna.text and "To be read by Clara" in anna.text
    await anna.press("Say it: Vändtia")
    assert [heard(guest, "for Boris") for guest in (boris, clara)] == [True, False]
    assert [heard(guest, "for Clara") for guest in (boris, clara)] == [False, True]


async def test_the_group_and_a_latecomer_see_no_earlier_lines(evening):
    anna, boris, clara = evening.guests("telegram", "telegram", "vk")
    group = await evening.seat_in_group([anna, boris])
    await know_of_talk(evening)
    await anna.say("between us two")
    await clara.say(evening.stored_table().code)
    await anna.say("welcome!")
    for label in ("⋯", "Talk"):
        await clara.press(label)
    assert "Anna: welcome!" in clara.text and not heard(clara, "between us")
    await clara.press("😱")
    assert "Clara: 😱" in last(group).text
    assert not any("welcome" in version.text for version in group.history)


async def test_a_line_stays_through_one_move_and_then_is_kept_behind_the_dots(evening, four):
    anna, boris, *others = four
    await boris.say("good luck")
    for shown in (True, False):
        await anna.move()
        assert ("good luck" in anna.text) == shown
        await evening.play([boris, *others])
    for label in ("⋯", "Talk"):
        await anna.press(label)
    assert "Boris: good luck" in anna.text and "200 characters, and 15 lines" in anna.text


async def test_a_flood_of_long_lines_is_limited_and_leaves_the_hand_in_sight(evening, four):
    anna, boris, *_ = four
    await boris.say("x" * 201)
    assert "200 characters" in boris.text
    for number in range(16):
        await boris.say(f"line {'abcdefghijklmnop'[number]}x " + "wow " * 45)
    assert "The limit is 15" in boris.text
    assert "…and 14 more" in anna.text and "line ox" in anna.text and "2♣" in labels(anna.screen)
    await evening.skip(61)
    await boris.say("there we are")
    assert "there we are" in anna.table.text


async def test_a_muted_person_is_not_heard_during_the_game_or_after_it(evening):
    anna, boris, clara = guests = evening.guests("vk", "telegram", "telegram")
    await evening.seat_by_code(guests, length="One deal")
    await know_of_talk(evening)
    for label in ("⋯", "Talk", "Mute Boris", "Back"):
        await anna.press(label)
    await boris.say("blah blah")
    await evening.play(guests)
    await boris.say("more blah")
    assert heard(clara, "blah blah") and heard(clara, "more blah") and not heard(anna, "blah")
    for label in ("⋯", "Talk", "Unmute Boris", "Back"):
        await anna.press(label)
    assert "Boris: more blah" in anna.text


async def test_strangers_have_gestures_at_any_time_and_no_lines(evening):
    anna, boris = guests = evening.guests("telegram", "vk")
    for guest in guests:
        await guest.say("/find")
        await guest.press("Hearts · live")
    await boris.press("Start")
    await anna.say("call me")
    assert "there are gestures" in anna.text and not heard(boris, "call me")
    await anna.say("👏")
    assert "Anna: 👏" in boris.text
    for label in ("⋯", "Talk", "😂"):
        await boris.press(label)
    assert "Boris: 😂" in anna.text and "Choose three cards" in boris.text


async def test_when_the_queen_drops_a_gesture_is_one_press_away(evening, four):
    anna, boris, *_ = four
    assert "😱" not in str(anna.screen.buttons)
    await evening.play(four, until=lambda: "Clara Q♠" in anna.text)
    await boris.press("😱")
    assert "Boris: 😱" in anna.text


async def test_by_days_only_the_line_that_opens_a_conversation_rings(evening, messenger):
    anna, boris = guests = evening.guests("telegram", messenger)
    await evening.seat_by_code(guests, "/hearts days")
    await know_of_talk(evening)
    news = Since(boris.chat)
    for line in ("hello there", "anyone home"):
        await anna.say(line)
    assert len(news.sounds) == 1 and "anyone home" in boris.text
    await evening.skip(12 * HOUR)
    news = Since(boris.chat)
    await anna.say("good night")
    assert news.sounds == [] and "good night" in boris.text


async def test_a_games_name_in_mid_game_asks_first_and_its_command_does_not(evening):
    anna = evening.guest("Anna")
    evening.decks = [HEARTS_DECK]
    await evening.seat_by_code([anna])
    await anna.say("черви")
    assert "Open another table" in anna.text and len(evening.sql("SELECT * FROM tables")) == 1
    await anna.press("Open a new table")
    assert "1. Anna" in anna.text
    await anna.choose("Leave")
    await anna.say("/червы")
    assert "1. Anna" in anna.text


async def test_forget_erases_lines_said_and_unsaid(evening, four):
    anna, boris, *_ = four
    await boris.say("marmalade")
    await boris.say("quince 10")
    await boris.say("/forget")
    await boris.press("Yes, erase")
    files = b"".join(file.read_bytes() for file in evening.path.parent.iterdir())
    assert b"marmalade" not in files and b"quince" not in files
    assert not any("marmalade" in m.text or "Boris" in m.text for m in from_bot(anna.chat))


@pytest.mark.parametrize(("text", "why"), [("дама пик!", "not your turn"), ("мне 5 карт", "code")])
async def test_what_fails_as_a_move_or_a_code_can_still_be_said(four, text, why):
    anna, boris, *_ = four
    await boris.say(text)
    assert why in boris.text and not heard(anna, text)
    await boris.press("💬")
    assert f"💬 Boris: {text}" in anna.text


@pytest.mark.parametrize(("wait", "text"), [(0, "дама пмк"), (HOUR, "whose turn is it")])
async def test_a_write_prompt_takes_no_slip_and_when_old_no_line_for_another_table(
    evening, wait, text
):
    anna, boris, clara = evening.guests("telegram", "vk", "telegram")
    await evening.seat_by_code([anna, boris], length="One deal")
    await evening.play([anna, boris])
    afterword = anna.screen
    await evening.seat_by_code([anna, clara], "/hearts days")
    for label in ("A warm word", "Write"):
        await anna.press(label, afterword)
    await evening.skip(wait)
    await anna.say(text)
    assert "as a reply" in anna.text and not heard(boris, text)


async def test_the_zone_question_takes_an_offset_and_ends_with_the_first_line_of_talk(evening):
    anna, boris = guests = evening.guests("telegram", "vk")
    await evening.seat_by_code(guests, "/hearts days")
    await know_of_talk(evening)
    await anna.say("Глухоманск")
    assert "don't know that city" in anna.text and not heard(boris, "Глухоманск")
    await anna.say("+5")
    assert "UTC+5" in anna.text
    for line in ("hello there", "Находка"):
        await boris.say(line)
    assert heard(anna, "Boris: Находка")


async def test_by_days_a_long_conversation_rings_once_an_hour_and_an_answer_rings_too(evening):
    anna, boris = guests = evening.guests("telegram", "telegram")
    await evening.seat_by_code(guests, "/hearts days")
    await know_of_talk(evening)
    news = Since(boris.chat)
    for _ in range(3):
        await anna.say("still thinking")
        await evening.skip(0.6 * HOUR)
    answer = Since(anna.chat)
    await boris.say("take your time")
    assert len([v for v in news.sounds if "take your" not in v.text]) == 2
    assert len(answer.sounds) == 1


async def test_talk_after_the_game_is_no_warm_word(evening):
    anna, boris = guests = evening.guests("telegram", "vk")
    await evening.seat_by_code(guests, length="One deal")
    await know_of_talk(evening)
    await evening.hurry()
    await boris.press("Thank everyone")
    for _ in range(2):
        await anna.say("never again")
    assert boris.text.count("💬 Anna: never again") == 2
    assert evening.sql("SELECT count(*) FROM thanks") == [(1,)]


async def test_a_sticker_and_talk_in_an_empty_lobby_are_told_why_not(evening):
    anna = evening.guest("Anna", "vk")
    await anna.say("/hearts")
    await anna.say("where is everyone")
    assert "Nobody else is at the table yet" in anna.text
    await anna.press("Start", from_bot(anna.chat)[-2])
    await anna.say("")
    assert "only text" in anna.text
