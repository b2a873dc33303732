"""Friends choose their house rules once, and whoever comes sees how the table differs."""

import pytest

from bots.messengers.screen import BUTTON_ROWS, PHONE_ROWS, PICTURE_ROWS
from bots.wording.house_rules import label
from bots.wording.text import rows_taken
from bots.wording.translator import translator_for
from engine.cards import read_cards
from engine.games import GAMES
from engine.options import house_rules, switches
from tests.bots.chat.circles import circle_in, found, gather, in_a_group, walk
from tests.engine.hearts.positions import whole_suit
from tests.engine.table.test_house_rules import EARLY_MOON
from tests.evening import DAY, HOUR, button, code_in, labels, last

JACK, JACK_LINE = {"jack_of_diamonds": True}, "House rules: jack of diamonds −10"


def rules_at(evening, table=None):
    stored = evening.stored_table(table)
    return house_rules(stored.game.declared, stored.options)


async def say_all(guest, *lines, chat=None):
    for words in lines:
        await guest.say(words, chat)


async def test_a_friend_sees_each_change_and_may_read_what_it_means(evening, messenger):
    anna, boris = evening.guests(messenger, messenger)
    await anna.say("/hearts")
    await boris.say(code_in(anna.screen))
    assert "House rules" not in boris.text
    await anna.press("House rules")
    for rule in ("Jack of diamonds", "No passing"):
        await anna.press(rule)
    assert f"{JACK_LINE}, no passing\n" in boris.text
    await anna.press("No passing")
    assert f"{JACK_LINE}\n" in boris.text
    await boris.press("House rules")
    assert "✓ Jack of diamonds. Whoever takes it scores −10." in boris.text
    assert "✕ No passing." in boris.text and labels(boris.screen) == ["Back"]
    assert "whoever opened" in (await boris.forge("option 1 moon 1")).text
    await evening.restart()
    await anna.press("Start")
    assert evening.stored_table().options == {"target": 100, **JACK}
    assert JACK_LINE in boris.text
    await evening.play([anna, boris], until=lambda: evening.stored_table().moves > 12)
    assert "House rules" not in boris.text
    for key in ("⋯", "This deal"):
        await boris.press(key)
    assert JACK_LINE in boris.text


async def test_an_old_or_doubled_press_changes_nothing(evening, messenger):
    anna = evening.guest("Anna", messenger)
    await say_all(anna, "/hearts", "house rules")
    screen, key = anna.screen, button(anna.screen, "Jack of diamonds")
    for _ in range(2):
        await anna.press(key, screen)
        await evening.skip(5)
    assert rules_at(evening) == JACK
    for forged in ("option 1 moon 2", "option 1 two_again 1"):
        await anna.forge(forged)
    await anna.press("Start")
    await anna.forge("option 1 jack_of_diamonds 0")
    assert rules_at(evening) == JACK


async def test_a_switch_left_behind_options_by_an_earlier_version_still_works(evening, messenger):
    anna = evening.guest("Anna", messenger)
    await anna.say("/vandtia")
    await anna.forge("menu 1 options 2")
    await anna.forge("option 1 chance_card 0")
    assert rules_at(evening) == {"chance_card": False} and "no chance card" in anna.text
    await found([anna])
    await walk(anna, "Menu", "Our game", "Vändtia")
    await anna.forge("usual 1 vandtia voluntary_take 1 0")
    assert "✓ Take" in anna.text


async def test_the_length_follows_the_pace_until_it_is_chosen_and_the_rules_stay(evening):
    anna = evening.guest("Anna", "vk")
    await say_all(anna, "/hearts", "луна списывает 26", "by days")
    assert evening.stored_table().options == {"target": 100, "deals": 2, "moon": "subtract"}
    await say_all(anna, "to 50 points", "live", "by days")
    assert evening.stored_table().options == {"target": 50, "moon": "subtract"}


@pytest.mark.parametrize(
    ("game", "lines", "rules"),
    [
        ("hearts", ["бубновый валет -10"], JACK),
        ("hearts", ["Бубновый валет", "Бубновый валет"], JACK),
        ("vandtia", ["карта на удачу"], {}),
        ("vandtia", ["без карты на удачу"], {"chance_card": False}),
        ("vandtia", ["семерка обычная"], {"transparent_seven": False}),
        ("vandtia", ["семёрка обычная", "прозрачная семёрка"], {}),
    ],
)
async def test_a_rule_typed_under_the_lobby_means_what_it_says(evening, game, lines, rules):
    await say_all(evening.guest("Анна", language="ru"), f"/{game}", *lines)
    assert rules_at(evening) == rules


@pytest.mark.parametrize("words", ["Бубновый валет", "jack of diamonds"])
async def test_a_rule_named_for_an_awaited_card_is_taken_for_neither(evening, words):
    anna, boris, clara = evening.guests("telegram", "vk", "telegram")
    evening.decks = [read_cards(" ".join(map(whole_suit, "DHSC")))]
    await say_all(anna, "/hearts days", "no passing")
    await boris.say(code_in(anna.screen))
    await anna.press("Start")
    await evening.skip(HOUR)
    assert (waiting := evening.stored_table(1)).to_move == (0,)
    await say_all(anna, "/hearts", words)
    assert "The card or the rule?" in anna.text
    assert rules_at(evening, 2) == {} and evening.stored_table(1).moves == waiting.moves
    await say_all(boris, "/hearts", words)
    assert rules_at(evening, 3) == JACK
    # In a friend's lobby she may change nothing, so it can only be the card.
    await clara.say("/hearts")
    await say_all(anna, code_in(clara.screen), words)
    assert rules_at(evening, 4) == {} and evening.stored_table(1).moves > waiting.moves


async def test_the_jack_makes_a_game_to_a_hundred_longer_by_days(evening):
    anna = evening.guest("Anna")
    await say_all(anna, "/hearts days", "to 100 points")
    assert "≈ 5 weeks" in anna.text
    await anna.say("jack of diamonds")
    assert "≈ 8 weeks for four" in anna.text
    await anna.press("Options")
    assert "To 100 points ≈ 8 weeks" in labels(anna.screen)


@pytest.mark.parametrize("wait", [0, 3 * DAY])
async def test_a_swede_plays_again_with_any_last_card(evening, wait):
    anna = evening.guest("Anna")
    await say_all(anna, "/vandtia", "go out on any card", "no chance card")
    assert "House rules: no chance card, go out on any card\n" in anna.text
    await anna.press("Start")
    await evening.hurry()
    screen, again = anna.screen, button(anna.screen, "Play again")
    await evening.skip(wait)
    await anna.press(again, screen)
    assert rules_at(evening, 2) == {"chance_card": False, "any_last_card": True}


@pytest.mark.parametrize(("chosen", "rules"), [([], JACK), (["no passing"], {"passing": False})])
async def test_an_old_play_again_brings_its_rules_to_a_lobby_with_none(evening, chosen, rules):
    anna = evening.guest("Anna")
    await say_all(anna, "/hearts", "jack of diamonds", "one deal", "start")
    await evening.hurry()
    screen, again = anna.screen, button(anna.screen, "Play again")
    await evening.skip(7 * DAY)
    await say_all(anna, "/hearts", *chosen)
    await anna.press(again, screen)
    assert rules_at(evening, 2) == rules and "House rules: " in anna.text


async def test_an_old_play_again_leaves_off_a_rule_that_was_switched_off(evening):
    await found([anna := evening.guest("Anna")])
    await walk(anna, "Menu", "Our game", "House rules", "Jack of diamonds")
    await say_all(anna, "/circle", "tables", "Hearts · live", "one deal", "start")
    await evening.hurry()
    screen, again = anna.table, button(anna.table, "Play again")
    await evening.skip(7 * DAY)
    await say_all(anna, "/circle", "tables", "Hearts · live", "house rules", "jack of diamonds")
    await anna.press(again, screen)
    assert evening.stored_table().id == 2 and rules_at(evening) == {}


async def test_a_latecomer_inherits_what_a_moon_is_worth(evening):
    four = evening.guests("telegram", "vk", "telegram", "vk")
    late, anna = evening.guest("Elena"), four[0]
    await late.say("/start")
    evening.decks = [read_cards(" ".join(EARLY_MOON))]
    await say_all(anna, "/hearts live", "jack of diamonds", "no passing", "first-trick points")
    await anna.say("the moon takes 26 off")
    code = code_in(anna.screen)
    for guest in four[1:]:
        await guest.say(code)
    for number in range(28):
        trick, seat = divmod(number, 4)
        await four[seat].say(EARLY_MOON[seat].split()[trick].replace("T", "10"))
    await walk(anna, "⋯", "Leave")
    await evening.skip(3)
    await anna.press("Yes, leave")
    await late.say(f"/join {code}")
    assert "−26 in this" in late.text


async def test_the_invitation_a_latecomer_and_a_watcher_are_told(evening):
    anna, boris, clara, david = evening.guests("telegram", "vk", "telegram", "vk")
    await say_all(anna, "/hearts", "jack of diamonds", "one deal")
    await boris.say(code_in(anna.screen))
    await anna.press("Start")
    await evening.hurry()
    await evening.skip(600)
    await anna.press("Play again")
    assert "Anna invites you" in boris.text and JACK_LINE in boris.text
    await boris.press("Join")
    code = code_in(anna.screen)
    await anna.press("Start")
    await evening.play([anna, boris], until=lambda: evening.stored_table().moves > 12)
    await clara.say(f"/join {code}")
    assert "You take over" in clara.text and JACK_LINE in clara.text
    await david.say("/start")
    await david.forge(f"look {code} 0")
    assert JACK_LINE in david.text


async def test_strangers_meet_under_the_standard_rules_and_may_agree_on_others_after(evening):
    anna, boris = two = evening.guests("telegram", "vk")
    for guest in two:
        await guest.say("/start")
        await guest.press("Find a table")
        assert "standard rules" in guest.text
        await guest.press("Vändtia · live")
    assert "standard rules" in (await anna.forge("option 1 two_again 1")).text
    await anna.press("Start")
    await evening.hurry()
    await anna.press("Play again")
    assert rules_at(evening) == {}
    await walk(anna, "House rules", "Chance card")
    await boris.press("Play again")
    assert "House rules: no chance card" in boris.text


async def test_a_group_goes_by_the_last_game_of_each_kind(evening, messenger):
    anna, boris = two = evening.guests(messenger, messenger)
    group = await in_a_group(evening, two)

    async def play(command, *rules):
        await anna.say(command, group)
        lobby = last(group)
        began_with = rules_at(evening)
        await boris.join(lobby)
        for key in ("House rules", *rules, "Start"):
            await anna.press(key, lobby)
        await evening.hurry()
        await evening.skip(120)
        return began_with

    assert await play("/hearts days", "Jack of diamonds") == {}
    assert await play("/vandtia live", "Move again after a two") == {}
    await evening.restart()
    assert await play("/hearts days", "Jack of diamonds") == JACK
    assert await play("/hearts days") == {}
    assert await play("/vandtia") == {"two_again": True}


async def test_a_circle_chooses_once_for_its_evenings_gatherings_and_tables(evening, messenger):
    anna, boris = two = evening.guests(messenger, messenger)
    await found(two)
    await walk(anna, "Menu", "Our game", "House rules", "Jack of diamonds", "No passing")
    await walk(anna, "No passing", "Back", "One deal", "Vändtia")
    assert "House rules" not in anna.text
    await walk(anna, "Hearts")
    assert JACK_LINE in anna.text
    await anna.say("/evening friday 19:00")
    await anna.say("once")
    assert JACK_LINE in circle_in(boris.chat).text
    await say_all(boris, "/circle", "tables", "Hearts · live", "house rules", "jack of diamonds")
    await say_all(boris, "back", "by days")
    assert evening.stored_table().options == {"target": 100, "deals": 2}
    await boris.press("Start")
    await gather(two)
    assert JACK_LINE in circle_in(boris.chat).text
    await anna.press("Deal", circle_in(anna.chat))
    assert evening.stored_table().gathering and rules_at(evening) == JACK
    assert JACK_LINE in boris.table.text


async def test_a_call_to_a_table_follows_its_rules(evening):
    anna, boris = two = evening.guests("telegram", "vk")
    await found(two)
    await say_all(anna, "/circle", "tables", "Hearts · live", "jack of diamonds", "call the others")
    assert f"{JACK_LINE}\n" in circle_in(boris.chat).text
    await anna.say("no passing")
    await evening.skip(120)
    assert f"{JACK_LINE}, no passing" in circle_in(boris.chat).text


async def test_a_circles_screen_says_its_rules_once_and_where_a_lobby_differs(evening):
    anna, boris, clara, david = four = evening.guests("telegram", "telegram", "vk", "vk")
    await found(four)
    tr, hearts = translator_for("en"), GAMES["hearts"]
    rules = [label(tr, hearts, pick.option) for pick in switches(hearts.declared, {})]
    await walk(anna, "Menu", "Our game", "House rules", *rules)
    await anna.say("/evening every friday 19:00")
    for guest in (boris, clara):
        await say_all(guest, "/circle", "tables", "Hearts · live")
    await david.say("/circle")
    assert david.text.count(JACK_LINE) == 1 and "Standard rules" not in david.text
    assert david.text.index(JACK_LINE) < david.text.index("Waiting to play")
    assert rows_taken(david.text) + BUTTON_ROWS * len(david.screen.buttons) <= PHONE_ROWS
    await walk(clara, "House rules", *rules)
    await david.say("/circle")
    assert "Waiting to play: Clara\nStandard rules" in david.text


async def test_whoever_may_deal_without_waiting_is_shown_the_rules(evening):
    six = evening.guests(*["telegram"] * 6)
    await found(six)
    await walk(six[0], "Menu", "Our game", "House rules", "Jack of diamonds")
    await gather(six[:4])
    await six[0].press("Deal", circle_in(six[0].chat))
    for guest in six[4:]:
        await say_all(guest, "/circle", "I'm here", "/circle")
    assert "Deal without waiting" in labels(six[5].screen) and JACK_LINE in six[5].text


async def test_a_standard_evening_stays_so_when_a_group_is_joined(evening):
    anna, boris = two = evening.guests("telegram", "telegram")
    code = await found(two)
    await anna.say("/evening every friday 19:00")
    group = await in_a_group(evening, two)
    await walk(anna, "Menu", "Our game", "House rules", "Jack of diamonds", chat=group)
    await anna.say(f"/join {code}", group)
    await anna.press(last(group).buttons[0][0], last(group))
    await boris.say("/circle", group)
    assert "Owls" in last(group).text and "Fri" in last(group).text
    assert "House rules" not in last(group).text


async def test_between_a_gatherings_games_the_rules_of_the_next_are_shown(evening):
    anna, boris = two = evening.guests("telegram", "vk")
    await found(two)
    await gather(two)
    await anna.press("Deal", circle_in(anna.chat))
    await evening.hurry()
    await anna.say("/circle")
    await walk(anna, "Menu", "Our game", "House rules", "Jack of diamonds")
    await boris.say("/circle")
    assert JACK_LINE in boris.text and "Deal" in labels(boris.screen)


@pytest.mark.parametrize("is_the_groups", [False, True])
async def test_an_evening_keeps_its_rules_when_a_group_is_joined(evening, is_the_groups):
    anna, boris = two = evening.guests("telegram", "telegram")
    code = await found(two)
    rules = [] if is_the_groups else ["jack of diamonds"]
    await say_all(anna, "/circle", "tables", "Hearts · live", *rules, "start")
    await evening.hurry()
    if not is_the_groups:
        await anna.say("/evening every friday 19:00")
    group = await in_a_group(evening, two)
    if is_the_groups:
        await anna.say("/hearts live", group)
        await walk(anna, "House rules", "Jack of diamonds", "Start", chat=group)
        await evening.hurry()
        await anna.say("/evening every friday 19:00", group)
    else:
        await walk(anna, "Menu", "Our game", "To 50 points", chat=group)
    await anna.say(f"/join {code}", group)
    await anna.press(last(group).buttons[0][0], last(group))
    await boris.say("/circle")
    assert "Owls" in boris.text and "Fri" in boris.text and JACK_LINE in boris.text


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize("language", ["ru", "en"])
async def test_with_every_rule_changed_the_screens_fit_a_phone(
    new_evening, messenger, game, language
):
    evening = await new_evening(club={"language": language, "pictures": True})
    anna, boris, vera = three = evening.guests(*[messenger] * 3, language=language)
    group, tr = await in_a_group(evening, three), translator_for(language)
    rules = [label(tr, GAMES[game], pick.option) for pick in switches(GAMES[game].declared, {})]
    await walk(anna, tr("circle-menu"), tr("circle-usual"), chat=group)
    if game != "hearts":
        await walk(anna, tr(game), chat=group)
    await walk(anna, tr("house-rules"), *rules, tr("back"), tr("back"), chat=group)
    await anna.say("/evening every friday 19:00", group)
    await anna.say(f"/{game} days", group)
    lobby = last(group)
    await boris.join(lobby)
    for key in ("house-rules", "back", "options", "back"):
        await anna.press(tr(key), lobby)
    await boris.say(code_in(lobby))
    for key in ("house-rules", "back"):
        await boris.press(tr(key))
    await anna.say("/circle", group)
    await walk(anna, tr("circle-tables"), chat=group)
    await boris.press(tr("call-others"))
    await anna.press(tr("start"), lobby)
    await vera.press(tr("watch"), last(group))
    assert tr("house-rules") in vera.text
    assert len(rules_at(evening)) == len(rules) and evening.refusals == []
    for shown in (*group.history, *(shown for guest in three for shown in guest.chat.history)):
        others = BUTTON_ROWS * len(shown.buttons) + PICTURE_ROWS * bool(shown.picture)
        assert rows_taken(shown.text) + others <= PHONE_ROWS, shown.text
