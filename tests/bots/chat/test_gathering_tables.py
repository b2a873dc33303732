"""A circle's and a gathering's tables, as their own screens show them."""

from bots.host import circle_requests as cr
from bots.host.requests import Caller
from bots.messengers.screen import BUTTON_ROWS, PHONE_ROWS
from bots.wording.text import rows_taken
from tests.bots.chat.circles import circle_in, in_a_group
from tests.bots.chat.test_talk import heard, know_of_talk
from tests.evening import Since, code_in, from_bot, labels

NAMES = "Anna Boris Clara David Emma Felix Greta"
CIRCLE = 1


async def ask(guest, request):
    evening = guest.evening
    ((person,),) = evening.sql("SELECT id FROM people WHERE name = ?", guest.name)
    await evening.club.host.ask(Caller(person), request)
    await evening.settle()


async def circle_of(evening, count):
    messengers = ("telegram", "vk")
    guests = [evening.guest(n, messengers[i % 2]) for i, n in enumerate(NAMES.split()[:count])]
    for guest in guests:
        await guest.say("/start")
    await ask(guests[0], cr.FoundCircle("Fridays"))
    ((code,),) = evening.sql("SELECT code FROM circle_codes")
    for guest in guests[1:]:
        await ask(guest, cr.JoinCircle(code))
    await ask(guests[0], cr.SetUsual(CIRCLE, "hearts", {"deals": 1}))
    return guests


async def gathered(evening, count):
    guests = await circle_of(evening, count)
    await ask(guests[0], cr.Gather(CIRCLE))
    for guest in guests:
        await ask(guest, cr.SetHere(CIRCLE, True))
    return guests


def at_table(evening, guests, table):
    return [guests[person - 1] for person in evening.stored_table(table).people]


def versions(guests):
    return [len(guest.chat.history) for guest in guests]


async def test_a_line_before_the_first_deal_goes_to_the_gathering(evening):
    anna, boris = await gathered(evening, 2)
    await anna.say("who else is coming?")
    assert "the whole gathering" in anna.text and "all tables" in anna.text
    await anna.say("yes")
    await anna.say("I have made tea")
    assert "Anna: who else is coming?\n💬 Anna: I have made tea" in boris.text
    assert anna.screen is circle_in(anna.chat) and "You: I have made tea" in anna.text


async def test_a_reply_to_the_circles_screen_is_for_the_gathering_and_no_other_table(evening):
    anna, boris = await gathered(evening, 2)
    zoe = evening.guest("Zoe")
    await evening.seat_by_code([anna, zoe], "/hearts days")
    await know_of_talk(evening)
    await anna.say("first")
    await anna.press("Say it: The gathering")
    await anna.say("second", reply_to=circle_in(anna.chat))
    assert "first" in boris.text and "second" in boris.text and not heard(zoe, "💬")


async def test_a_deal_between_a_question_and_its_answer_loses_no_line(evening):
    anna, boris = await gathered(evening, 2)
    await anna.say("wait for me")
    question = anna.screen
    await ask(boris, cr.DealGathering(CIRCLE))
    await anna.press("Say it", question)
    assert boris.text.count("Anna: wait for me") == 1 and "Choose three cards" in anna.text


async def test_seven_are_dealt_with_one_sound_and_talk_across_tables(evening):
    guests = await gathered(evening, 7)
    await know_of_talk(evening)
    news = [Since(guest.chat) for guest in guests]
    await ask(guests[0], cr.DealGathering(CIRCLE))
    assert all(len(each.messages) == len(each.sounds) == 1 for each in news)
    assert all("Choose three cards" in guest.text for guest in guests)
    (speaker, *_), (hearer, *_) = at_table(evening, guests, 1), at_table(evening, guests, 2)
    await speaker.say("how is it over there?")
    assert all("over there?" in guest.text for guest in guests)
    for label in ("⋯", "Talk", "Who else spoke", speaker.name, "Mute"):
        await hearer.press(label)
    await speaker.say("well?")
    assert not heard(hearer, "well?")


async def test_an_afterword_leads_to_the_other_table_and_then_to_the_next_game(evening):
    guests = await gathered(evening, 7)
    await know_of_talk(evening)
    await ask(guests[0], cr.DealGathering(CIRCLE))
    (first, second, *_), (other, *_) = at_table(evening, guests, 1), at_table(evening, guests, 2)
    await evening.hurry(table=1)
    own = first.screen
    assert "Another table is still playing" in own.text and "To the gathering" in labels(own)
    assert "still playing" in (await first.press("Play again")).text
    await first.press("Watch")
    assert "You are watching" in first.text and "Play again" not in labels(own)
    await other.say("nearly done")
    assert sum("nearly done" in m.text for m in from_bot(first.chat)) == 1
    assert "nearly done" in second.text
    await first.say("take your time")
    assert "take your time" in other.text

    await evening.hurry(table=2)
    assert all("deals to everyone" in guest.text for guest in guests)
    afterwords, news = [g.screen for g in guests], [Since(guest.chat) for guest in guests]
    again = next(key for row in second.screen.buttons for key in row if key.label == "Play again")
    await first.press("Play again")
    await second.press(again, afterwords[guests.index(second)])
    assert all(len(each.messages) == 1 for each in news) and evening.stored_table().id == 4
    assert not any("Play again" in labels(m) or "deals to" in m.text for m in afterwords)
    before, texts = versions(guests), [m.text for m in afterwords]
    await other.say("good luck")
    assert versions(guests) == [count + 1 for count in before]
    assert [m.text for m in afterwords] == texts


async def test_the_one_who_sits_out_is_told_why_and_plays_the_next_game(evening):
    *four, emma = await gathered(evening, 5)
    news = Since(emma.chat)
    await ask(four[0], cr.DealGathering(CIRCLE, one_table=True))
    assert "too few seats" in emma.text and len(news.messages) == 1 and news.sounds == []
    await evening.hurry()
    await emma.press("Play again")
    assert "Choose three cards" in emma.text
    assert sum("too few seats" in guest.text for guest in four) == 1


async def test_the_end_of_a_gathering_leaves_an_ordinary_afterword(evening):
    anna, boris = await gathered(evening, 2)
    await ask(anna, cr.DealGathering(CIRCLE))
    await evening.hurry()
    afterword = boris.screen
    await ask(anna, cr.EndGathering(CIRCLE))
    assert "gathering" not in afterword.text and "Play again" in labels(afterword)


async def test_a_circles_lobby_names_it_and_calls_the_others_only_for_members(evening):
    anna, _ = await circle_of(evening, 2)
    await ask(anna, cr.OpenCircleTable(CIRCLE))
    await anna.say("/tables")
    await anna.press("Hearts")
    friend = evening.guest("Zoe")
    await friend.say(code_in(anna.screen))
    assert "Fridays" not in friend.text and "Call the others" not in labels(friend.screen)
    await ask(anna, cr.RenameCircle(CIRCLE, "Saturdays"))
    lobby, keys = anna.screen, labels(anna.screen)
    assert "👥 Saturdays" in lobby.text
    assert "calling the others" in (await anna.press("Call the others")).text
    assert labels(lobby) == keys
    await anna.press("Start", lobby)
    await anna.press("⋯")
    assert "already" in (await anna.press("Call the others")).text


async def test_friends_keep_their_company_after_a_game(evening):
    anna, boris = two = evening.guests("telegram", "vk")
    await evening.seat_by_code(two, length="One deal")
    await evening.hurry()
    afterword, keys = boris.screen, labels(boris.screen)
    await anna.press("Keep this company")
    assert anna.screen is circle_in(anna.chat)
    assert labels(afterword) == [key.replace("Keep this company", "To the circle") for key in keys]


async def test_whoever_is_on_the_page_is_not_dealt_to_in_the_chat_as_well(evening):
    *four, emma = await gathered(evening, 5)
    news = [Since(guest.chat) for guest in (four[0], emma)]
    await evening.club.host.ask(Caller(1, on_the_page=True), cr.DealGathering(CIRCLE, True))
    await evening.settle()
    assert [len(each.messages) for each in news] == [0, 1]
    await evening.skip(16)
    assert "Choose three cards" in four[0].text


async def test_a_warm_word_being_written_outlasts_anothers_deal(evening):
    anna, boris = await gathered(evening, 2)
    await ask(anna, cr.DealGathering(CIRCLE))
    await evening.hurry()
    for label in ("A warm word", "Write"):
        await anna.press(label)
    await boris.press("Play again")
    await anna.say("that was a fine game")
    assert sum("that was a fine game" in m.text for m in from_bot(boris.chat)) == 1
    await anna.move()
    assert evening.stored_table().seats[evening.stored_table().seat_of(1)].turn.chosen


async def test_a_member_watches_from_the_circles_screen_in_the_group(evening):
    *four, emma = guests = evening.guests(*["telegram"] * 5)
    group = await in_a_group(evening, guests, open_chats=False)
    for guest in four:
        await guest.say("/start")
    await four[0].press("Gather now", circle_in(group))
    for guest in four[1:]:
        await guest.press("I'm here", circle_in(group))
    await four[0].press("Deal", circle_in(group))
    news = Since(group)
    await emma.follow((await emma.press("Watch", circle_in(group))).url)
    assert "You are watching" in emma.text and news.messages == []
    await know_of_talk(evening)
    await emma.say("only looking")
    assert all("only looking" in guest.text for guest in guests)


async def test_thanks_after_the_next_deal_leave_the_new_hand_at_the_bottom(evening):
    anna, boris, clara = await gathered(evening, 3)
    await ask(anna, cr.DealGathering(CIRCLE))
    await evening.hurry()
    afterwords = {guest: guest.table for guest in (anna, boris, clara)}
    await anna.press("Play again", afterwords[anna])
    since = [Since(guest.chat) for guest in (anna, boris)]
    await clara.press("Thank everyone", afterwords[clara])
    assert [each.messages for each in since] == [[], []]
    assert all("Clara: Thank" in afterwords[guest].text for guest in (anna, boris))


async def test_an_afterword_in_which_everyone_has_spoken_fits_a_phone(evening):
    guests = await gathered(evening, 4)
    await ask(guests[0], cr.DealGathering(CIRCLE))
    await evening.play(guests)  # after a hurry the last trick would stay, as made for them
    for guest in guests:
        await guest.press("Thank everyone", guest.table)
    for guest in guests:
        await guest.say(f"Well played, says {guest.name}", reply_to=guest.table)
    screen = guests[0].table
    assert all(f"says {guest.name}" in screen.text for guest in guests[1:])
    assert "Boris, Clara, David: Thank" in screen.text
    assert rows_taken(screen.text) + BUTTON_ROWS * len(screen.buttons) <= PHONE_ROWS
