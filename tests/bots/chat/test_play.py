import asyncio

import pytest

from engine.cards import read_cards
from engine.game import Offers, read_move
from engine.games import GAMES
from tests.bots.chat.decks import HEARTS_DECK, PASSES, passed, vandtia_deck
from tests.evening import CARD, Since, button, buttons, from_bot, labels, last, sent

STALE = "That button is out of date."


@pytest.fixture
def four(evening, messenger):
    return evening.guests(*[messenger] * 4)


async def test_passing_takes_three_ticks_and_a_press_and_shows_what_came(evening, four):
    anna, boris, *_ = four
    evening.decks = [HEARTS_DECK]
    await evening.seat_by_code(four)
    for card in ("3♠", "7♠", "4♥", "✓ 4♥"):
        await anna.press(card)
        assert ("Pass" in labels(anna.screen)) == (card == "4♥")
    await anna.press("J♠")
    assert "untick one first" in (await anna.press("Q♥")).text
    await anna.press("Pass")
    assert "You passed: 3♠ 7♠ J♠" in anna.text
    assert "received" not in boris.text
    for guest, cards in zip(four[1:], PASSES[1:], strict=True):
        await guest.say(cards)
    assert "You received: 3♠ 7♠ J♠" in boris.text


async def test_on_vk_thirteen_cards_are_paged_by_suit_and_more_wraps_round(evening):
    anna = evening.guest("Anna", "vk")
    evening.decks = [HEARTS_DECK]
    await evening.seat_by_code([anna])
    first = labels(anna.screen)
    assert first == ["J♠", "7♠", "3♠", "Q♥", "8♥", "4♥", "More", "Hint", "⋯"]
    for label in ("J♠", "7♠", "3♠", "More"):
        await anna.press(label)
    assert labels(anna.screen) == ["A♣", "10♣", "6♣", "2♣", "K♦", "9♦", "5♦", "More", "Pass", "⋯"]
    await anna.press("More")
    assert labels(anna.screen) == [*first[:-2], "Pass", "Hint", "⋯"]


async def test_only_legal_cards_are_buttons_and_one_press_plays(evening, four):
    anna, boris, clara, _ = four
    await passed(evening, four)
    assert labels(anna.screen) == ["2♣", "⋯"]
    assert labels(boris.screen) == ["⋯"]
    await anna.press("2♣")
    assert labels(boris.screen) == ["J♣", "7♣", "3♣", "⋯"]
    assert "On the table: Anna 2♣" in clara.text
    assert "Waiting for: Boris" in clara.text


async def test_moves_that_begin_with_one_card_have_a_button_each(evening, four, monkeypatch):
    await passed(evening, four)
    moves = [read_move(f"1 play {cards}") for cards in ("3C", "3C 3D", "7C")]
    monkeypatch.setattr(GAMES["hearts"], "offers", lambda view: Offers(moves))
    await four[0].press("2♣")
    assert labels(four[1].screen) == ["7♣", "3♣", "3♣ 3♦", "⋯"]


async def test_four_passes_arrive_together_and_each_counts_once(evening, four):
    await evening.seat_by_code(four)
    for guest in four:
        while "Pass" not in labels(guest.screen):
            await guest.move()
    for guest in four + four:
        guest.stand_in.press(guest.account, guest.screen, button(guest.screen, "Pass"))
    await evening.settle()
    assert evening.moves_made() == 4
    assert all("You received" in guest.text for guest in four)


async def test_old_doubled_forged_and_foreign_presses_change_nothing(evening, four):
    anna, boris, clara, _ = four
    await passed(evening, four)
    lead = button(anna.screen, "2♣")
    assert (await boris.press(lead)).text == STALE
    await anna.press(lead)
    assert (await anna.press(lead)).text == STALE

    before = evening.stored_table()
    his, hers = (before.seats[seat].turn.number for seat in (1, 2))
    assert (
        await boris.forge(f"move 1 {his} play 2D")
    ).text == "You must follow suit while you can."
    assert (await boris.forge(f"move 1 {his} play AC")).text == "You don't hold that card."
    assert (await clara.forge(f"move 1 {hers} play 4C")).text == "It is not your turn."
    forgeries = [
        "x", "move", "move 1", f"move 1 {his}", f"move 1 {his} play", f"move 1 {his} play ZZ",
        "move 99 1 play 2C", "move -1 1", "move 99999999999999999999999 1", "move ١ 1", "start 1",
        f"queue 1 {his} ZZ", f"choose 1 {his} 3C 1", "pace 1 days", "option 1 50", "replace 1 1",
        "word 1 0 thanks", "gesture 1 0 rude", "next 1 0", "set zone ../../x", "set a b",
        "forget 1",
        "open secrets 0 -", "new poker", "mute 77 1", "invite 1", "invite", f"hint 1 {his}",
        "record 1 0", "decline 1", "write 1 0", "again 1", "remove 1 1", "bots 1 9", "away 1 0",
    ]  # fmt: skip
    for data in forgeries:
        assert (await boris.forge(data)).text, data
    assert evening.stored_table() == before


async def test_a_stale_press_on_an_old_message_brings_the_screen_back(evening, four):
    anna = four[0]
    await passed(evening, four)
    await anna.say("/help")
    await anna.forge("move 1 1 play 2C")
    assert labels(anna.screen) == ["2♣", "⋯"]


async def test_a_turn_brings_a_fresh_screen_only_if_something_lies_below_the_old(evening, four):
    anna, boris, clara, _ = four
    await passed(evening, four)
    await boris.say("/help")
    his, hers = boris.table, clara.screen
    await anna.press("2♣")
    assert his.deleted
    await boris.press("3♣")
    assert clara.screen is hers
    assert "Your turn" in hers.text


@pytest.mark.parametrize(
    "text", ["вт", "В♣", "валет треф", "JC", " j  ♣️ ", "крестовый валет", "jack of clubs"]
)
async def test_a_move_may_be_typed(evening, text):
    anna, boris, *_ = four = evening.guests("telegram", "vk", "telegram", "vk")
    await passed(evening, four)
    await anna.say("2c")
    await boris.say(text)
    assert "Anna 2♣ · You J♣" in boris.text


async def test_a_typed_move_that_cannot_be_made_says_why(evening, four):
    anna, boris, *_ = four
    await passed(evening, four)
    for guest, text, answer in (
        (anna, "6c", "The two of clubs leads the first trick."),
        (anna, "черви дама", "The two of clubs leads the first trick."),
        (anna, "2c 6c", "A turn is one card."),
        (anna, "tc", "I can't read that move."),
        (boris, "3c", "It is not your turn."),
        (boris, "/hello", "I didn't understand that."),
    ):
        await guest.say(text)
        assert guest.text.startswith(answer)
    assert evening.moves_made() == 4


async def test_a_move_typed_before_its_decision_arose_is_refused(evening, four):
    anna, boris, *_ = four
    await passed(evening, four)
    anna.stand_in.say(anna.account, "2c")
    await boris.say("3c")
    assert any("before your turn came" in message.text for message in from_bot(boris.chat))
    assert evening.moves_made() == 5


async def test_with_two_tables_waiting_the_bot_asks_unless_the_move_is_a_reply(evening, messenger):
    anna = evening.guest("Anna", messenger)
    evening.decks = [HEARTS_DECK, HEARTS_DECK]
    await evening.seat_by_code([anna])
    first = anna.screen
    await evening.seat_by_code([anna])
    made = evening.moves_made()
    await anna.say(PASSES[0])
    assert "Which table" in anna.text
    assert evening.moves_made() == made
    await anna.say(PASSES[0], reply_to=first)
    assert not evening.stored_table(1).deal.passing
    assert evening.stored_table(2).deal.passing


async def test_a_move_typed_in_the_group_is_not_played(evening, four):
    group = await passed(evening, four, in_group=True)
    await four[0].say("2c", group, reply_to=last(group))
    assert evening.moves_made() == 4


async def test_the_board_is_edited_in_place_and_comes_below_a_deals_summary(evening, four):
    group = await passed(evening, four, in_group=True)
    board = last(group)
    await four[0].press("2♣")
    assert "Anna 2♣" in board.text
    news = Since(group)
    await evening.play(four, until=evening.reached_deal(2))
    _, summary, board = from_bot(group)
    assert "Deal 1 is over" in summary.text and "Deal 2," in board.text
    assert len(news.sounds) == (four[0].stand_in.name == "vk")


async def test_the_next_deal_waits_for_everyones_next_or_ninety_seconds(evening, four):
    anna, boris, *_ = four
    await passed(evening, four)
    for deal in (2, 3):
        await evening.hurry(until=lambda table: table.phase == "interval")
        await anna.press("👏")
        assert "Anna: 👏" in boris.text
        await anna.press("Next")
        assert "Waiting for: You, Clara, David" in boris.text
        if deal == 2:
            for guest in four[1:]:
                await guest.press("Next")
        else:
            await evening.skip(91)
        assert f"Deal {deal}," in boris.text
        assert "Anna: 👏" in boris.text


async def test_alone_the_club_players_answer_in_the_same_edit_and_there_is_no_clock(
    new_evening, messenger
):
    evening = await new_evening(club={"level": "regular"})
    anna = evening.guest("Anna", messenger)
    await evening.seat_by_code([anna], length="One deal")
    await evening.skip(3600)
    presses, before = 0, len(anna.chat.history)
    while await anna.move():
        presses += 1
    assert len(anna.chat.history) - before == presses
    assert len(sent(anna.chat)) == 1
    assert not any("⏳" in version.text for version in anna.chat.history)
    assert "The game goes to" in anna.text


async def test_a_slow_club_player_holds_up_nobody_and_a_latecomer_outdates_its_answer(new_evening):
    evening = await new_evening(club={"level": "master"})
    anna, boris = evening.guests("telegram", "vk")
    suggest, go_on = evening.thinker.suggest, asyncio.Event()

    async def slowly(*question):
        await go_on.wait()
        return await suggest(*question)

    evening.thinker.suggest = slowly
    await anna.say("/hearts")
    evening.telegram.press(anna.account, anna.screen, button(anna.screen, "Start"))
    await evening.telegram.until(lambda: "Choose three cards" in anna.text)
    evening.vk.say(boris.account, evening.stored_table().code)
    await evening.vk.until(lambda: from_bot(boris.chat))
    go_on.set()
    await evening.settle()
    assert evening.stored_table().to_move == (0, 1)


async def test_alone_a_person_may_ask_for_a_hint(evening, messenger):
    anna = evening.guest("Anna", messenger)
    evening.decks = [HEARTS_DECK]
    await evening.seat_by_code([anna])
    made = evening.moves_made()
    await anna.press("⋯")
    await anna.press("Hint")
    assert "A club player suggests: pass Q♥ K♦ A♣" in anna.text
    assert evening.moves_made() == made


async def test_guidance_comes_once_for_each_kind_of_decision_and_only_in_a_first_game(evening):
    anna = evening.guest("Anna")
    await evening.seat_by_code([anna], length="One deal")
    await evening.play([anna])
    assert sum("💡 Follow suit" in version.text for version in anna.chat.history) == 1
    before = len(anna.chat.history)
    await anna.press("Play again")
    await evening.play([anna])
    assert not any("💡" in version.text for version in anna.chat.history[before:])


async def test_an_old_vk_app_gets_buttons_that_post_messages(evening):
    anna = evening.guest("Anna", "vk", callback_buttons=False)
    await anna.say("/hearts")
    assert all(key.sends_text for key in buttons(anna.screen))
    await anna.press("Start")
    await evening.play([anna], until=lambda: "trick 2" in anna.text)
    assert "trick 2" in anna.text


VANDTIA_DECK = vandtia_deck(
    "4C 4D 4H / KC KD AS / 3C 5C 5D", "6C 6D 6H / QC QD JS / 8C 7D TD", stock="5H 9C 9D JH"
)


async def two_at_vandtia(evening, messenger, command="/vandtia"):
    evening.decks = [VANDTIA_DECK]
    guests = evening.guests(messenger, messenger)
    await evening.seat_by_code(guests, command)
    return guests


async def test_the_swap_opens_with_the_dealt_cards_and_stays_private_until_all_choose(
    evening, messenger
):
    anna, boris = await two_at_vandtia(evening, messenger)
    assert [key.label for key in buttons(anna.screen) if "✓" in key.label] == [
        "✓ K♣",
        "✓ K♦",
        "✓ A♠",
    ]
    for label in ("✓ J♠", "10♦", "Ready"):
        await boris.press(label)
    assert set(CARD.findall(anna.text)) == {"K♣", "K♦", "A♠", "3♣", "5♣", "5♦"}
    await anna.press("Ready")
    assert "Boris — [10♦ Q♣ Q♦], 3 in hand\n" in anna.text
    assert labels(anna.screen) == ["3", "⋯"]


async def test_a_vandtia_screen_shows_what_to_beat_and_has_a_button_for_each_count(
    evening, messenger
):
    anna, boris = await two_at_vandtia(evening, messenger)
    await anna.press("Ready")
    await boris.say("готово")
    await anna.press("3")
    await boris.press("7")
    assert "Match or beat 3♣ (under the seven)" in anna.text
    assert labels(anna.screen) == ["5 ×1", "5 ×2", "5 ×3", "⋯"]
    await anna.press("5 ×2")
    assert "Two of a kind on top: four burn the pile\nStock: 30 · pile: 4" in boris.text
    await boris.say("10")
    assert "Boris plays 10♦ 🔥 the pile burns (5)" in anna.text
    await boris.say("беру")
    assert "Either there is no pile to take, or you have a move" in boris.text
    assert evening.stored_table().deal.pile == read_cards("")


async def test_a_typed_ready_confirms_the_ticked_cards(evening):
    anna, _ = await two_at_vandtia(evening, "telegram")
    await anna.press("✓ A♠")
    await anna.press("3♣")
    await anna.say("ready")
    assert evening.sql("SELECT move FROM moves") == [("0 up 3C KC KD",)]


async def test_on_vk_a_move_typed_after_my_cards_is_played(evening):
    anna = evening.guest("Anna", "vk")
    evening.decks = [HEARTS_DECK]
    group = await evening.seat_in_group([anna])
    await anna.press("My cards", last(group))
    await anna.say(PASSES[0])
    assert "You received" in anna.text


async def test_a_forgotten_game_alone_does_not_take_a_move_meant_for_friends(evening):
    _, boris, *_ = four = evening.guests(*["telegram"] * 4)
    evening.decks = [HEARTS_DECK]
    await evening.seat_by_code([boris])
    await evening.skip(3600)
    await evening.seat_by_code(four)
    while "You passed" not in boris.text:
        await boris.move()
    made = evening.moves_made()
    await boris.say(PASSES[1])
    assert "Which table" in boris.text
    assert evening.moves_made() == made
