import pytest

from tests.evening import DAY, button, code_in, from_bot, labels, last, sent


async def lobby_in_group(evening, messenger, people=3, command="/hearts"):
    guests = evening.guests(*[messenger] * people)
    group = await evening.group(guests)
    await guests[0].say(command, group)
    return guests, group, last(group)


async def test_a_newcomer_holds_cards_two_presses_after_start(evening, messenger):
    anna = evening.guest("Anna", messenger)
    await anna.say("/start")
    assert labels(anna.screen) == [
        "Hearts",
        "Vändtia",
        "Learn to play",
        "Deal of the day",
        "Find a table",
        "Rules",
        "Circle",
        "Add to a group",
    ]
    await anna.press("Hearts")
    await anna.press("Start")
    assert "Choose three cards" in anna.text


async def test_the_bot_greets_a_group_once_when_added(evening):
    anna = evening.guest("Anna")
    group = await evening.group([anna])
    await anna.say("/start@cardclub_bot club", group)
    assert [labels(message) for message in from_bot(group)] == [
        ["Hearts", "Vändtia", "Plan an evening", "Circle", "Rules"]
    ]


async def test_telegram_is_given_command_menus_at_start_up(evening):
    assert "hearts" in str(evening.telegram.commands)
    assert "открыть стол для вендтии" in str(evening.telegram.commands)


async def test_repeating_the_command_brings_back_the_same_lobby(evening, messenger):
    (anna, *_), group, lobby = await lobby_in_group(evening, messenger)
    await anna.say("/hearts", group)
    assert lobby.deleted
    assert code_in(last(group)) == code_in(lobby)


async def test_a_groups_next_table_follows_the_pace_of_its_last(evening, messenger):
    (_, boris, _), group, _ = await lobby_in_group(evening, messenger, command="/hearts days")
    await boris.say("/vandtia", group)
    assert "By days:" in last(group).text


@pytest.mark.parametrize(
    "text",
    ["/червы по дням", "  ЧЕРВЫ   По  Дням ", "/Hearts DAYS", "hearts by days", "/ черви дни"],
)
async def test_commands_are_read_as_people_type_them(evening, text):
    anna = evening.guest("Anna")
    await anna.say(text)
    assert anna.text.startswith("Hearts")
    assert "By days:" in anna.text


async def test_an_unknown_pace_is_explained_and_opens_nothing(evening):
    anna = evening.guest("Anna")
    await anna.say("/hearts slowly")
    assert "“live” or “days”" in anna.text
    assert evening.sql("SELECT * FROM tables") == []


async def test_talk_in_a_group_and_other_bots_commands_are_left_alone(evening):
    anna = evening.guest("Anna")
    group = await evening.group([anna])
    greeting = last(group)
    await anna.say("/hearts@other_bot", group)
    await anna.say("/weather", group)
    await anna.say("hearts are trumps", group, reply_to=greeting)
    assert from_bot(group) == [greeting]


async def test_a_mention_on_vk_needs_no_slash(evening):
    anna = evening.guest("Anna", "vk")
    group = await evening.group([anna])
    await anna.say(f"[club{evening.vk.group_id}|@cardclub], червы", group)
    assert "1. Anna" in last(group).text


async def test_an_anonymous_admin_is_not_seated(evening):
    anna = evening.guest("Anna")
    group = await evening.group([anna])
    evening.telegram.say_anonymously(anna.account, "/hearts", group)
    await evening.settle()
    assert "anonymous" in last(group).text
    assert evening.sql("SELECT * FROM tables") == []


async def test_join_opens_the_private_chat_and_the_hand_and_clock_wait_for_it(evening, messenger):
    (anna, boris, _), group, lobby = await lobby_in_group(evening, messenger)
    await anna.say("/start")
    press = await boris.press("Join", lobby)
    await anna.press("Start", lobby)
    assert "Not in the private chat yet: Boris" in lobby.text
    assert last(group).calls == (boris.account,)
    assert boris.chat.history == []

    await anna.press("⋯")
    await anna.press("Step away")
    await evening.skip(600)
    await boris.follow(press.url)
    assert "Choose three cards" in boris.text
    assert "90 s" in boris.text
    assert len(sent(boris.chat)) == 1
    assert "Not in the private chat" not in lobby.text


async def test_a_club_player_may_sit_in_for_someone_who_never_came(evening, messenger):
    (anna, boris, clara), _, lobby = await lobby_in_group(evening, messenger)
    await anna.say("/start")
    await boris.press("Join", lobby)
    await anna.press("Start", lobby)
    assert (await clara.press("Replace Boris", lobby)).text == "You are not at this table."
    await anna.press("Replace Boris", lobby)
    assert "Boris has not come" in lobby.text
    await evening.play([anna], until=lambda: "trick 1" in anna.text)
    assert "trick 1" in anna.text


async def test_the_last_to_join_is_not_called_while_on_their_way(evening):
    guests = evening.guests(*["telegram"] * 4)
    group = await evening.seat_in_group(guests)
    await evening.skip(20)
    assert len(sent(group)) == 2  # the greeting and the lobby


async def test_options_are_the_authors_until_ten_idle_minutes_pass(evening, messenger):
    (anna, boris, clara), _, lobby = await lobby_in_group(evening, messenger)
    await boris.join(lobby)
    assert (await clara.press("Start", lobby)).text == "Join the table first."
    for label in ("Start", "Options"):
        assert "whoever opened the table" in (await boris.press(label, lobby)).text
    await anna.press("Options", lobby)
    assert "whoever opened the table" in (await boris.press("By days", lobby)).text
    await evening.skip(601)
    await boris.press("By days", lobby)
    await boris.press("Start", lobby)
    assert "Choose three cards" in boris.text


async def test_options_left_open_in_a_group_give_way_to_a_joiner_and_to_the_warning(evening):
    anna, boris = evening.guests("telegram", "telegram")
    group = await evening.group([anna, boris])
    await anna.say("/start")
    await anna.say("/hearts", group)
    await anna.choose("By days", last(group))
    await boris.join(last(group))
    assert "Leave" in labels(last(group)) and "/join" in last(group).text
    await anna.press("Options", last(group))
    while not evening.stored_table().closes_at:
        await evening.skip(3600)
    assert "Keep it another day" in labels(last(group))


async def test_the_author_removes_someone_and_cancels(evening, messenger):
    (anna, boris, _), _, lobby = await lobby_in_group(evening, messenger)
    await boris.join(lobby)
    for label in ("Remove someone", "Boris"):
        await anna.choose(label, lobby)
    assert "Boris" not in lobby.text
    assert "You were removed" in boris.text
    assert "You were removed" in (await boris.press("Join", lobby)).text
    await anna.choose("Cancel", lobby)
    assert "Close this table?" in lobby.text and evening.stored_table().phase == "lobby"
    await anna.press("Yes, close it", lobby)
    assert "closed" in lobby.text
    assert lobby.buttons == []


async def test_when_the_author_leaves_the_next_person_arranges_things(evening):
    (anna, boris, _), _, lobby = await lobby_in_group(evening, "telegram")
    await boris.join(lobby)
    await anna.press("Leave", lobby)
    await boris.press("Start", lobby)
    assert "Choose three cards" in boris.text


async def test_the_lobbys_leave_button_does_not_give_up_a_seat_once_play_began(evening):
    anna = evening.guest("Anna")
    await anna.say("/hearts")
    await anna.press("Options")
    leave = button(anna.screen, "Leave")
    await anna.press("Start")
    assert (await anna.press(leave)).text == "That button is out of date."
    assert "Choose three cards" in anna.text


async def test_an_untouched_lobby_closes_after_a_day_without_a_sound(evening):
    _, group, lobby = await lobby_in_group(evening, "telegram")
    await evening.skip(DAY - 60)
    assert "Join" in labels(lobby)
    await evening.skip(120)
    assert "closed" in lobby.text
    assert last(group) is lobby


@pytest.mark.parametrize(
    "typed",
    [
        "/join {code}",
        "{code}",
        "/JOIN  {lower} ",
        "сесть {cyrillic}",
        "https://t.me/cardclub_bot?start={code}",
        "Hearts · Beacon table\nLive: 90 s a move\n\nInvite: /join {code}",
    ],
)
async def test_an_invite_seats_a_vk_player_at_a_telegram_table(evening, typed):
    anna, boris = evening.guests("telegram", "vk")
    await anna.say("/hearts")
    code = code_in(anna.screen)
    cyrillic = code.translate(str.maketrans("ABCEHKMPTX", "авсенкмртх"))
    await boris.say(typed.format(code=code, lower=code.lower(), cyrillic=cyrillic))
    assert "2. Boris" in anna.text
    assert "2. Boris" in boris.text


async def test_a_vk_link_seats_whoever_follows_it_whatever_they_then_say(evening):
    anna, boris = evening.guests("telegram", "vk")
    await anna.say("/vandtia")
    await boris.follow(f"https://vk.me/cardclub?ref={code_in(anna.screen)}")
    assert [message.text for message in from_bot(boris.chat)] == [boris.text]
    assert "2. Boris" in boris.text


async def test_unknown_and_full_tables_get_a_clear_answer(evening):
    *four, emma = evening.guests("telegram", "vk", "vk", "telegram", "vk")
    await emma.say("/join EEEEEEEE")
    assert "no table with that code" in emma.text
    await evening.seat_by_code(four)
    await emma.say(f"/join {evening.stored_table().code}")
    assert "full" in emma.text


async def test_a_table_cannot_be_joined_by_guessing_its_number(evening, messenger):
    anna, boris = evening.guests(messenger, messenger)
    await anna.say("/hearts")
    await boris.say("/start")
    for data in ("join 1", "again 1", "show 1", "record 1 0"):
        assert (await boris.forge(data)).text
    assert evening.stored_table().people == [1]
    assert len(boris.chat.history) == 1


async def test_vandtia_starts_with_whoever_sits_and_buttons_add_club_players(evening, messenger):
    anna, boris = evening.guests(messenger, messenger)
    await anna.say("/vandtia")
    assert "3 club players" in anna.text
    await boris.say(code_in(anna.screen))
    assert "club player" not in anna.text
    await anna.press("Options")
    assert "+ 🤖" in labels(anna.screen) and "− 🤖" not in labels(anna.screen)
    for label in (
        "+ 🤖",
        "+ 🤖",
        "− 🤖",
        "Back",
        "House rules",
        "Transparent seven",
        "Take the pile at will",
        "Start",
    ):
        await anna.press(label)
    table = evening.stored_table()
    assert len(table.seats) == 3
    assert table.options == {
        "chance_card": True,
        "transparent_seven": False,
        "voluntary_take": True,
    }


async def test_five_people_fill_a_vandtia_table_and_it_starts_by_itself(evening):
    anna, *others = evening.guests("telegram", "vk", "vk", "telegram", "vk")
    await anna.say("/vandtia")
    code = code_in(anna.screen)
    for guest in others:
        await guest.say(code)
    assert "Ready" in labels(anna.screen)


async def test_by_days_each_length_of_hearts_has_an_estimate(evening):
    anna = evening.guest("Anna", "vk")
    await anna.say("/hearts days")
    await anna.press("Options")
    assert "One deal ≈ 3 days" in labels(anna.screen)
    await anna.choose("Level: novice")
    assert "Level: regular" in labels(anna.screen)


async def test_a_latecomer_takes_a_club_players_seat_but_nobody_sits_twice(evening):
    anna, boris, clara = evening.guests("telegram", "telegram", "vk")
    await evening.seat_by_code([anna, boris])
    await anna.press("⋯")
    code = code_in(anna.screen)
    await clara.say(code)
    assert "Clara takes over from a club player" in anna.text
    assert "Passed from this seat" in clara.text
    for label in ("⋯", "Leave", "Yes, leave"):
        await boris.press(label)
    assert "Boris leaves, and 🤖" in anna.text
    await boris.say(code)
    assert "cannot come back" in boris.text


async def test_my_cards_does_not_seat_an_onlooker(evening, messenger):
    anna, boris = evening.guests(messenger, messenger)
    group = await evening.seat_in_group([anna])
    await boris.follow(button(last(group), "My cards").url)
    assert [message.text[:20] for message in from_bot(boris.chat)] == [
        "You are not at this ",
        "Welcome to the card ",
    ]
    await anna.say("/help")
    await anna.follow(button(last(group), "My cards").url)
    assert "Choose three cards" in anna.text


async def test_the_games_command_offers_to_continue_a_game_alone(evening, messenger):
    anna = evening.guest("Anna", messenger)
    await evening.seat_by_code([anna])
    await anna.say("/hearts")
    await anna.press("Continue your last game")
    assert "Choose three cards" in anna.text


async def test_tables_lists_those_waiting_first_and_in_a_group_brings_back_boards(
    evening, messenger
):
    anna = evening.guest("Anna", messenger)
    group = await evening.seat_in_group([anna])
    board = last(group)
    await anna.say("/vandtia")
    await anna.say("/tables")
    assert anna.text.index("Your turn") < anna.text.index("Gathering players")
    await anna.press("Hearts")
    assert "Choose three cards" in anna.text
    await anna.say("/tables", group)
    assert board.deleted
    assert last(group).text == board.text


async def test_personal_commands_in_a_group_answer_only_with_a_link(evening, messenger):
    anna = evening.guest("Anna", messenger)
    group = await evening.group([anna])
    await anna.say("/profile", group)
    assert "Authority" not in last(group).text
    await anna.follow(button(last(group), "Open the private chat").url)
    assert "Authority: 0" in anna.text


async def test_help_in_a_telegram_group_prints_commands_that_reach_the_bot(evening):
    anna = evening.guest("Anna")
    group = await evening.group([anna])
    await anna.say("/help", group)
    assert "/hearts@cardclub_bot" in last(group).text


async def test_find_a_table_seats_strangers_together_and_fills_up_after_the_wait(evening):
    anna, boris, clara = evening.guests("telegram", "vk", "vk")
    for guest, wish in (
        (anna, "Hearts · live"),
        (boris, "Hearts · live"),
        (clara, "Hearts · by days"),
    ):
        await guest.say("/find")
        await guest.press(wish)
    assert "2. Boris" in anna.text
    assert "in 60 s" in boris.text
    await evening.skip(61)
    assert "Choose three cards" in anna.text
    assert "Choose three cards" in boris.text
    assert "Looking for company" in clara.text
    await clara.press("Start")
    assert "Choose three cards" in clara.text


async def test_two_people_pressing_one_game_in_a_group_sit_at_one_table(evening, messenger):
    anna, boris, clara = guests = evening.guests(*[messenger] * 3)
    group = await evening.group(guests)
    greeting = last(group)
    await anna.press("Hearts", greeting)
    await boris.press("Hearts", greeting)
    await clara.say("/join", group)
    assert "1. Anna\n2. Boris\n3. Clara" in last(group).text
    await clara.say("/start")
    await clara.say("/join")
    assert "send the code" in clara.text
