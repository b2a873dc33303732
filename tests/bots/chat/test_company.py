import json

import pytest

from engine.record import read_record, replay
from tests.evening import DAY, HOUR, button, code_in, from_bot, labels, last, sent
from tests.visitors import play_out


@pytest.fixture
def two(evening):
    return evening.guests("telegram", "vk")


async def finish_game(evening, guests, command="/hearts"):
    await evening.seat_by_code(guests, command, "One deal" if "hearts" in command else None)
    await evening.hurry()


async def authority(guest):
    await guest.say("/profile")
    return int(guest.text.split("Authority: ")[1].split()[0])


def afterword(guest):
    return [message for message in from_bot(guest.chat) if "Play again" in labels(message)][-1]


async def keep_house(evening):
    await evening.club.scheduler.keep_house()


async def test_a_warm_word_reaches_its_partner_and_can_be_answered(evening):
    anna, boris, clara = guests = evening.guests("telegram", "vk", "vk")
    await finish_game(evening, guests)
    for label in ("A warm word", "Boris", "You're good company"):
        await anna.press(label)
    assert "Anna → Boris: You're good company" in clara.text
    await boris.press("Answer Anna")
    await boris.press("Likewise!")
    assert "Boris → Anna: Likewise!" in anna.text
    assert [await authority(guest) for guest in guests] == [1, 1, 0]


async def test_repeated_thanks_and_thanks_to_oneself_or_a_club_player_earn_nothing(evening, two):
    anna, boris = two
    await finish_game(evening, two)
    thanks = button(anna.screen, "Thank everyone")
    await anna.press(thanks)
    assert (await anna.press(thanks)).text == "You have said that already."
    await anna.forge("word 1 2 fine-play")
    for recipient in (1, 3):
        assert "goes to a partner" in (await anna.forge(f"word 1 {recipient} thanks")).text
    first = anna.screen

    await finish_game(evening, two)
    await anna.press("Thank everyone")  # another game, but the same day
    await evening.skip(DAY + 1)
    await anna.forge("word 1 2 again-soon", first)  # another day, but the same game
    assert (await authority(anna), await authority(boris)) == (0, 1)
    evening.vk.refusals.clear()  # edits of messages older than a day


async def test_an_abandoned_game_earns_nothing_and_leaves_no_history(evening, two):
    anna, boris = two
    await evening.seat_by_code(two)
    for guest in two:
        for label in ("⋯", "Leave", "Yes, leave"):
            await guest.press(label)
    assert (await anna.forge("word 1 2 thanks")).text == "You are not at this table."
    assert await authority(boris) == 0
    assert "Games finished: 0" in boris.text


async def test_alone_there_is_nobody_to_thank(evening):
    anna = evening.guest("Anna")
    await finish_game(evening, [anna])
    assert labels(anna.screen) == ["Play again", "Review", "⋯"]


async def test_a_line_of_ones_own_stays_text_has_a_limit_and_keeps_out_of_the_group(evening):
    anna, boris = guests = evening.guests("vk", "vk")
    group = await evening.seat_in_group(guests, length="One deal")
    await evening.play(guests)
    await anna.press("A warm word")
    await anna.press("Write")
    await anna.say("x" * 201)
    assert "200 characters" in anna.text
    await anna.say(f"rules <b>ok</b>\n[id{boris.account.id}|hi] @all")
    assert "Anna → Boris: rules <b>ok</b> ［id" in boris.text
    assert boris.screen.mentions == ()
    assert not any("<b>" in version.text for version in group.history)
    await boris.say("Спасибо!", reply_to=boris.screen)
    assert "Boris: Спасибо!" in anna.text


async def test_the_longest_afterword_still_fits_a_message(evening, two):
    await finish_game(evening, two)
    for number in range(11):
        for guest in two:
            await guest.say(f"{number:02d}" + "🃏" * 198, reply_to=afterword(guest))
    assert "ten lines" in two[0].text
    assert "Boris: 09" in afterword(two[0]).text


async def test_among_strangers_there_are_only_the_clubs_phrases(evening, two):
    anna, boris = two
    for guest in two:
        await guest.say("/find")
        await guest.press("Vändtia · live")
    await boris.press("Start")
    for table in (1, 2):
        await evening.hurry()
        await anna.press("A warm word")
        assert "Write" not in labels(anna.screen)
        assert "only the club's phrases" in (await anna.forge(f"write {table} 0")).text
        await anna.say("call me", reply_to=anna.screen)
        assert "only the club's phrases" in anna.text
        await boris.press("Play again")
        await anna.forge(f"again {table}")
        await boris.press("Start")
    assert not any("call me" in version.text for version in boris.chat.history)


async def test_a_late_word_comes_as_a_message_and_the_afterword_closes_after_two_days(evening):
    anna, boris = two = evening.guests("telegram", "telegram")
    await finish_game(evening, two)
    await evening.skip(47 * HOUR)
    await anna.press("Thank everyone")
    assert "A warm word for you" in sent(boris.chat)[-1].text
    answer = button(boris.screen, "Play again")
    await evening.skip(HOUR + 60)
    assert boris.screen.buttons == []
    assert "The game goes to" in boris.text
    await boris.press(answer)
    assert "1. Boris" in boris.text


async def test_play_again_opens_one_lobby_and_carries_the_vandtia_tally(evening, two):
    anna, boris = two
    await finish_game(evening, two, "/vandtia")
    await anna.press("Play again")
    assert "Invited: Boris" in anna.text
    assert "A new table is open" in boris.text
    await boris.press("Play again")
    await boris.press("Start")
    await evening.hurry()
    first, second = evening.stored_table(1), evening.stored_table(2)
    losses = [a + b for a, b in zip(first.results[0], second.results[0], strict=True)]
    assert f"Losses at this table:\nYou {losses[0]} · Boris {losses[1]}" in anna.text


async def test_play_again_in_a_group_posts_the_lobby_there(evening, messenger):
    anna, boris = two = evening.guests(messenger, messenger)
    group = await evening.seat_in_group(two, length="One deal")
    await evening.hurry()
    result = last(group)
    await boris.press("Play again", result)
    await anna.press("Play again", result)
    assert "One deal" in last(group).text
    assert "1. Boris\n2. Anna" in last(group).text


async def partners(evening, two):
    for _ in range(3):
        await finish_game(evening, two)


async def test_a_partner_may_decline_or_mute_invitations(evening, two):
    anna, boris = two
    await partners(evening, two)
    await anna.say("/partners")
    page = anna.screen
    await anna.press("Invite Boris")
    assert (await anna.press("Invite Boris", page)).text == "The invitation has already gone."
    mute = button(boris.screen, "Mute")
    await boris.press("Another time")
    assert "Can't make it: Boris" in anna.text
    await boris.press(mute)
    await anna.choose("Leave")
    assert "cannot be invited" in (await anna.press("Invite Boris", page)).text
    await boris.say("/partners")
    await boris.press("Unmute")
    await anna.press("Invite Boris", page)
    assert "Anna invites you" in boris.text


async def test_whoever_comes_by_a_messenger_keeps_their_games_with_no_offer_or_press(evening):
    anna, boris = two = evening.guests("telegram", "telegram")
    await partners(evening, two)
    for guest in two:
        await guest.press("Thank everyone")
    written = len(sent(boris.chat))
    for days in (3, 26, 2, 400):
        await evening.skip(days * DAY)
        await keep_house(evening)
    assert len(sent(boris.chat)) == written
    await anna.say("/profile")
    assert "Anna · profile\nAuthority: 1\nGames finished: 3\nRegular partners: 1" in anna.text


async def test_a_browsers_warm_word_counts_once_they_are_partners_and_its_games_for_thirty_days(
    club, arrive
):
    anna, pia, rita = club.guest("Anna"), await arrive("Pia"), await arrive("Rita")
    await rita.post("me", profile=True)
    earned = []
    for _ in range(3):
        code = await pia.open("hearts", rita, options={"deals": 1})
        await anna.say(f"/join {code}")
        await pia.post(f"tables/{code}/start")
        while not club.stored_table().finished_at:
            await play_out(code, [pia, rita], club.rng)
            await club.settle()
            await club.play([anna])
        await pia.post(f"tables/{code}/words", phrase="thanks")
        earned += club.sql("SELECT count(*) FROM thanks")[0]
    assert earned == [0, 0, 2]
    await club.skip(31 * DAY)
    await keep_house(club)
    assert [(await guest.get("me"))["games"] for guest in (pia, rita)] == [0, 3]


@pytest.mark.parametrize("command", ["/hearts", "/vandtia"])
async def test_history_gives_a_finished_games_record(evening, messenger, command):
    anna = evening.guest("Anna", messenger)
    await finish_game(evening, [anna], command)
    await anna.say("/history")
    await anna.press("Record 1")
    position = replay(read_record(anna.screen.file[1].decode()))
    assert position.finished
    assert position.scores == evening.stored_table().totals


async def test_a_game_ended_by_agreement_is_a_finished_record_even_as_text(new_evening):
    evening = await new_evening()
    anna = evening.guest("Anna", "vk")
    await evening.seat_by_code([anna])
    await evening.play([anna], until=lambda: "Next" in labels(anna.screen))
    await anna.press("⋯")
    await anna.press("End the game here")
    evening.vk.fail("docs.getMessagesUploadServer", 15, times=2)
    await anna.say("/history")
    await anna.press("Record 1")
    record = anna.text.partition("\n\n")[2]
    assert json.loads(record)["options"] == {"target": 100, "deals": 1}
    assert replay(read_record(record)).finished


async def test_settings_change_the_language_of_running_screens(evening, messenger):
    anna = evening.guest("Anna", messenger)
    await evening.seat_by_code([anna])
    screen = anna.screen
    await anna.say("/settings")
    await anna.press("Русский")
    assert anna.text.startswith("Настройки")
    assert "Выберите три карты" in screen.text
    for label in ("Часовой пояс", "Омск", "Тихие часы"):
        await anna.press(label)
    assert "Омск, сейчас 15:00" in anna.text
    assert "22:00–07:00" in anna.text


async def test_an_app_language_that_the_club_lacks_gives_the_clubs(new_evening):
    evening = await new_evening(club={"language": "ru"})
    for language, greeting in (("de", "Добро пожаловать"), ("en-GB", "Welcome")):
        guest = evening.guest("Anna", language=language)
        await guest.say("/start")
        assert guest.text.startswith(greeting)


async def test_every_page_of_the_rules_can_be_reached(evening, messenger):
    anna = evening.guest("Anna", messenger)
    for game in ("Hearts", "Vändtia"):
        await anna.say("/rules")
        for page in (game, "Example", "Tips", "Questions", "In short"):
            await anna.press(page)
            assert page in anna.text.partition("\n")[0]
    await anna.say("правила вендтия")
    assert anna.text.startswith("Vändtia · In short")
    assert len(from_bot(anna.chat)) == 3


async def test_after_forget_nothing_of_the_person_is_in_the_files(evening, messenger):
    zoe, boris = two = [evening.guest("Quixley", messenger), evening.guest("Boris", "vk")]
    await evening.seat_by_code(two, length="One deal")
    await evening.play(two)
    await zoe.say("what a splendid marmalade of a game", reply_to=zoe.screen)
    await zoe.say("/profile")
    await evening.seat_by_code(two, length="One deal")

    secrets = [b"Quixley", b"marmalade", str(zoe.account.id).encode()]

    def traces():
        files = b"".join(file.read_bytes() for file in evening.path.parent.iterdir())
        return [secret for secret in secrets if secret in files]

    assert traces() == secrets
    await zoe.say("/forget")
    confirmation, erase = zoe.screen, button(zoe.screen, "Yes, erase")
    for _ in range(2):
        await zoe.press(erase, confirmation)
    assert "forgotten you" in zoe.text
    zoe.stand_in.block(zoe.account)
    await evening.settle()
    assert traces() == []

    await evening.play([boris])
    assert "The game goes to" in boris.text
    await boris.say("/history")
    assert "Player #1" in boris.text
    assert await authority(boris) == 1


async def test_write_takes_no_invite_code_and_works_as_long_as_it_asks(evening, two):
    anna, boris = two
    clara = evening.guest("Clara")
    await finish_game(evening, two)
    await clara.say("/vandtia")
    code = code_in(clara.screen)
    for wait, text in ((0, code), (16 * 60, "a fine game")):
        await anna.forge("write 1 2")
        await evening.skip(wait)
        await anna.say(text)
    assert "2. Anna" in clara.text and code not in boris.text
    assert "Anna → Boris: a fine game" in boris.text
    await anna.forge("stand 2")
    await anna.say("note to self")
    assert "then Write" in anna.text


async def test_on_vk_a_word_at_night_makes_no_sound_though_the_screen_is_too_old_to_edit(
    new_evening,
):
    evening = await new_evening()
    anna, boris = two = evening.guests("telegram", "vk")
    await finish_game(evening, two)
    await evening.skip(39 * HOUR)
    heard = len(sent(boris.chat))
    await anna.press("Thank everyone")
    assert len(sent(boris.chat)) == heard
    await evening.skip(6 * HOUR)
    assert [version.text[:15] for version in sent(boris.chat)[heard:]] == ["💬 A warm word f"]


async def test_by_days_play_again_invites_the_partners(evening, two):
    anna, boris = two
    await finish_game(evening, two, "/hearts days")
    await anna.press("Play again")
    assert "Anna invites you" in boris.text
