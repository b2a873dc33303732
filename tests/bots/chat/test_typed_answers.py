"""Whatever a screen asks can be answered by typing, and a slip still costs nothing."""

import re
from itertools import product

import pytest

from tests.bots.chat.decks import HEARTS_DECK, passed, vandtia_deck
from tests.bots.chat.test_talk import heard, know_of_talk
from tests.evening import code_in, labels, last
from tests.soak import soak


async def at_the_swap(evening, guests, mine="KC KD 5H / 2C JC JD"):
    evening.decks = [vandtia_deck(f"4C 4D 4H / {mine}", "6C 6D 6H / QC QD QH / 9C 9D 8S")]
    await evening.seat_by_code(guests, "/vandtia")


def pressed(evening):
    return [move for (move,) in evening.sql("SELECT move FROM moves WHERE source = 'pressed'")]


@pytest.mark.parametrize("text", ["начать", "Start", "Поехали!"])
async def test_start_in_a_lobby_starts_it(evening, messenger, text):
    anna = evening.guest("Anna", messenger, "ru")
    await anna.say("червы")
    await anna.say(text)
    assert "Выберите три" in anna.text


async def test_the_start_command_and_the_word_that_opens_a_chat_start_no_game(evening):
    anna = evening.guest("Anna", "vk")
    group = await evening.group([anna])
    await anna.say("/hearts", group)
    for text in ("начать", "/start"):
        await anna.say(text)
        assert evening.stored_table().phase == "lobby"
    await anna.say(f"начать [club{evening.vk.group_id}|@cardclub]", group)
    assert evening.stored_table().phase == "playing"


async def test_a_lobby_is_arranged_by_typing_in_either_language(evening):
    anna = evening.guest("Anna")
    for text in ("/hearts", "по дням", "OPTIONS", "one deal", "мастер", "назад"):
        await anna.say(text)
    table = evening.stored_table()
    assert (table.pace, table.level, table.options["deals"]) == ("days", "master", 1)
    assert "Options" in labels(anna.screen)


async def test_the_rules_are_read_by_typing_even_across_a_restart(evening, messenger):
    anna = evening.guest("Anna", messenger, "ru")
    await anna.say("правила")
    await evening.restart()
    for text, title in (
        ("вендтия", "Вендтия · Коротко"),
        ("дальше", "Вендтия · Особые карты"),
        ("next", "Вендтия · Пример"),
        ("назад", "Вендтия · Особые карты"),
        ("история", "Вендтия · История"),
        ("дальше", "Вендтия · Коротко"),
    ):
        await anna.say(text)
        assert anna.text.startswith(title)
    assert evening.sql("SELECT * FROM tables") == []
    await anna.say("сыграть")
    assert "Начать" in labels(anna.screen)


async def test_next_is_for_the_rules_until_the_table_is_played_again(evening):
    anna = evening.guest("Anna")
    await evening.seat_by_code([anna])
    await evening.play([anna], until=lambda: "Next" in labels(anna.screen))
    for text in ("/rules hearts", "next"):
        await anna.say(text)
    assert evening.stored_table().deals == 1
    table = anna.table
    for label in ("⋯", "Back"):
        await anna.press(label, table)
    await anna.say("next")
    assert evening.stored_table().deals == 2


@pytest.mark.parametrize(
    ("text", "company"), [("ok", 1), *product(["оставить", "да", "Keep these", "готово"], [1, 2])]
)
async def test_the_face_up_cards_are_kept_by_a_plain_answer(evening, text, company):
    guests = evening.guests(*["vk"] * company)
    await at_the_swap(evening, guests)
    await guests[0].say(text)
    assert pressed(evening) == ["0 up 5H KC KD"]


async def test_a_yes_to_a_friend_is_talk_and_answers_no_question_of_the_clubs(evening):
    anna, boris = guests = evening.guests("telegram", "vk")
    await at_the_swap(evening, guests)
    await know_of_talk(evening)
    await anna.say("дама пмк")
    await boris.say("are you there?")
    for text in ("да", "no"):
        await anna.say(text)
        assert f"💬 Anna: {text}" in boris.text
    assert pressed(evening) == [] and not heard(boris, "пмк")


async def test_say_it_takes_a_yes_but_what_may_show_a_hand_takes_the_buttons_words(evening):
    anna, boris, *_ = guests = evening.guests(*["telegram"] * 4)
    await passed(evening, guests)
    for text in ("first thoughts", "нет", "hello all", "yes", "дама пмк", "да"):
        await anna.say(text)
    assert "in full" in anna.text and heard(boris, "hello all")
    assert not any(heard(boris, text) for text in ("first thoughts", "пмк", "Anna: да"))
    await anna.say("say it")
    assert heard(boris, "пмк")


@pytest.mark.parametrize("game", ["/hearts", "/vandtia"])
async def test_what_follows_a_game_can_be_typed(evening, game):
    anna, boris = evening.guests("telegram", "vk", language="ru")
    await anna.say(game)
    for text in ("условия игры", "одна раздача") if game == "/hearts" else ():
        await anna.say(text)
    await boris.say(evening.stored_table().code)
    await anna.say("начать")
    await evening.hurry()
    await anna.say("эта раздача")
    assert "Назад" in labels(anna.screen) and "Сыграть ещё" not in labels(anna.screen)
    for text in ("назад", "тёплое слово", "написать", "назад", "тёплое слово", "отличная игра"):
        await anna.say(text)
    assert "Анна → Борис: Отличная игра!" in boris.text and not heard(boris, "назад")
    await boris.say("сыграть ещё")
    assert evening.stored_table().phase == "lobby"


async def test_nobody_is_removed_and_nothing_is_closed_or_erased_by_a_slip(evening):
    anna, boris = evening.guests("telegram", "vk")
    await anna.say("/hearts")
    await boris.say(code_in(anna.screen))
    for text in ("options", "remove someone", "Boris"):
        await anna.say(text)
    assert "press the button" in anna.text and evening.stored_table().people == [1, 2]
    for text in ("back", "options", "cancel", "отмена", "options", "cancel", "yes"):
        await anna.say(text)
    assert "in full" in anna.text and evening.stored_table().phase == "lobby"
    await anna.say("no")
    assert "Options" in labels(anna.screen)
    for text in ("/forget", "да", "нет"):
        await boris.say(text)
    assert boris.text.startswith("Boris")
    for text in ("/forget", "Да, стереть"):
        await boris.say(text)
    assert evening.stored_table().people == [1]


async def test_a_menus_question_takes_a_no_even_while_friends_talk(evening):
    anna, boris = guests = evening.guests("telegram", "vk")
    await at_the_swap(evening, guests)
    await know_of_talk(evening)
    await boris.say("are you there?")
    await anna.say("leave")
    assert "Stay" in labels(anna.screen)
    await anna.say("stay")
    assert "Ready" in labels(anna.screen) and not heard(boris, "Anna: ")


async def test_the_zone_question_is_put_off_by_typing_and_half_a_label_is_not_guessed(evening):
    anna, _ = guests = evening.guests("telegram", "vk")
    await evening.seat_by_code(guests, "/hearts days")
    await anna.say("not now")
    assert "/settings" in anna.text
    for text in ("/find", "hearts"):
        await anna.say(text)
    assert "in full" in anna.text and evening.stored_table().id == 1


async def test_accounts_are_joined_only_by_the_button(evening):
    here, there = evening.guests("telegram", "vk")
    await here.say("/code")
    await there.say("/start")
    await there.say(here.text)
    for text in ("yes", labels(there.screen)[0]):
        await there.say(text)
        assert "press the button itself" in there.text
    await there.say("no")
    assert there.text.startswith("Accounts") and "Telegram" not in there.text


async def test_a_cry_queues_no_card(evening):
    guests = evening.guests(*["telegram"] * 4)
    await passed(evening, guests, "/hearts days")
    await guests[0].say("2c")
    waiting = next(g for g in guests[2:] if any("♣" in label for label in labels(g.table)))
    await waiting.say(labels(waiting.table)[0])
    assert "not your turn" in waiting.text and "✓" not in str(waiting.table.buttons)


async def test_a_number_answers_how_many(evening):
    anna = evening.guest("Anna")
    await at_the_swap(evening, [anna], "KC KD 5H / 2C 3C 3D")
    await anna.say("keep")
    await anna.forge(f"narrow 1 {evening.stored_table().seats[0].turn.number} 3")
    await anna.say("all of them")
    assert "how many" in anna.text
    await anna.say("2")
    assert pressed(evening)[-1] == "0 play 3C 3D"


@pytest.mark.parametrize("words", ["два валета и туз", "два В и Т"])
async def test_a_count_that_may_be_a_card_is_asked_about(evening, messenger, words):
    anna = evening.guest("Анна", messenger, "ru")
    await at_the_swap(evening, [anna], "KC AD 5H / 2C JC JD")
    await anna.say(words)
    assert labels(anna.screen) == ["В♣ В♦ Т♦", "2♣ В♣ Т♦"] and pressed(evening) == []
    await anna.press("В♣ В♦ Т♦")
    assert pressed(evening) == ["0 up JC JD AD"]


@pytest.mark.parametrize("language", ["ru", "en"])
@pytest.mark.parametrize("game", ["/hearts", soak("/vandtia")])
async def test_a_whole_deal_is_played_by_the_examples_in_the_hints(evening, game, language):
    anna = evening.guest("Anna", language=language)
    evening.decks = [HEARTS_DECK]
    await evening.seat_by_code([anna], game)
    while not evening.stored_table().results:
        made = evening.moves_made()
        await anna.say("абракадабра")
        await anna.say(evening.rng.choice(re.findall("[«“](.+?)[»”]", anna.text)))
        assert evening.moves_made() > made, anna.text


async def among_friends_and_strangers(evening):
    anna, boris, clara = guests = evening.guests("telegram", "vk", "telegram")
    await evening.seat_by_code([anna, boris], "/hearts days")
    await know_of_talk(evening)
    for guest in (anna, clara):
        await guest.say("/find")
        await guest.press("Vändtia · live")
    if "Start" in labels(clara.screen):
        await clara.press("Start")
    return guests


async def test_a_line_for_strangers_never_goes_unasked_to_a_friend(evening):
    anna, boris, clara = await among_friends_and_strangers(evening)
    await boris.say("your move soon")
    for text in ("Nice to meet you", "yes"):
        await anna.say(text)
        assert not any(heard(guest, "Anna: ") for guest in (boris, clara))
    await anna.say("for you, Boris")
    assert anna.text.startswith("Among strangers there is no talk") and "Boris" in anna.text
    await anna.press("Say it")
    assert heard(boris, "Anna: for you") and not heard(clara, "for you, Boris")


async def test_nor_does_it_just_after_their_game_but_later_talk_is_unasked_again(evening):
    anna, boris, clara = await among_friends_and_strangers(evening)
    await evening.play([anna, clara], until=lambda: evening.stored_table().finished_at)
    await anna.say("good game")
    assert "no talk" in anna.text and not heard(boris, "good game")
    await evening.skip(16 * 60)
    await anna.say("hello again")
    assert heard(boris, "hello again")


async def test_nor_does_a_line_for_the_people_in_a_lobby(evening):
    anna, boris, clara = evening.guests("telegram", "vk", "telegram")
    await evening.seat_by_code([anna, boris], "/hearts days")
    await know_of_talk(evening)
    await clara.say("/hearts")
    await anna.say(code_in(last(clara.chat)))
    await anna.say("who else is coming")
    assert "Which table is this for" in anna.text and not heard(boris, "who else")


async def test_after_two_quick_games_of_one_company_a_line_needs_no_question(evening):
    anna, boris = guests = evening.guests("telegram", "vk")
    await evening.seat_by_code(guests, length="One deal")
    await know_of_talk(evening)
    await evening.hurry()
    for guest in guests:
        await guest.say("play again")
    if evening.stored_table().phase == "lobby":
        await anna.say("start")
    await evening.hurry()
    await anna.say("enough for today")
    assert evening.stored_table(2).finished_at and heard(boris, "enough for today")
