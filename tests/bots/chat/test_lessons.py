"""The first lessons, by buttons alone."""

import pytest

from bots.wording.translator import translator_for
from engine.games import GAMES
from tests.evening import buttons, labels, last
from tests.lessons import own_moves, too_early


async def press_data(guest, wanted):
    """The button whose data ends so, on whichever page."""
    for _ in range(4):
        for key in buttons(guest.screen):
            if key.data and key.data.rstrip('"}').endswith(wanted):
                return await guest.press(key)
        await guest.press("›")
    raise AssertionError(f"no {wanted!r} among {labels(guest.screen)}")


async def make(evening, guest, move):
    if move.verb in ("pass", "up"):
        chosen = set(evening.stored_table().seats[0].turn.chosen)
        for card in (*(chosen - set(move.cards)), *(set(move.cards) - chosen)):
            await press_data(guest, f"{card} {int(card in move.cards)}")
    await press_data(guest, move.action)


@pytest.mark.parametrize("language", ["ru", "en"])
@pytest.mark.parametrize("game", ["hearts", "vandtia"])
async def test_a_lesson_uses_no_word_before_it_shows_it(evening, messenger, game, language):
    (anna,), tr = evening.guests(messenger, language=language), translator_for(language)
    await anna.say("/start")
    await anna.press(tr("lesson-learn"))
    await anna.press(tr(game))
    for step, (name, move) in enumerate(
        zip(GAMES[game].lesson.steps, own_moves(game), strict=True)
    ):
        assert tr(f"{game}-lesson-{name}") in anna.text
        assert too_early(game, language, step, " ".join([anna.text, *labels(anna.screen)])) == []
        await make(evening, anna, move)
    assert tr(f"{game}-lesson-over") in anna.text
    await anna.press(tr("lesson-play-on"))
    assert evening.stored_table().set_deal is None
    assert evening.stored_table().running


async def test_a_wrong_card_typed_is_explained_and_the_hand_is_whole(evening):
    (anna,) = evening.guests("telegram")
    await anna.say("lesson hearts")
    for card in ("2♣", "3♣", "6♣"):
        await anna.press(card)
    await anna.say("pass")
    assert "Those are not your highest" in anna.text
    assert not any(key.label.startswith("✓") for key in buttons(anna.screen))
    assert evening.stored_table().moves == 0


async def test_the_greeting_stops_offering_it_and_the_rules_never_do(evening):
    (anna,) = evening.guests("telegram")
    await anna.say("/hearts")
    await anna.press("Start")
    await evening.hurry()
    await anna.say("/start")
    assert "Learn to play" not in labels(anna.screen)
    await anna.say("/rules hearts")
    await anna.press("Lesson")
    assert "Step 1 of 11" in anna.text


async def test_a_lesson_asked_for_in_a_group_is_given_in_private(evening, messenger):
    anna, boris = evening.guests(messenger, messenger)
    group = await evening.group([anna, boris])
    await anna.say("/start")
    await anna.say("/rules hearts", group)
    rules = last(group)
    await anna.press("Lesson", rules)
    await boris.follow((await boris.press("Lesson", rules)).url)
    assert all("Step 1 of 11" in guest.text for guest in (anna, boris))
    assert last(group) is rules


async def test_a_hint_is_in_sight_when_playing_alone(evening):
    (anna,) = evening.guests("telegram")
    await anna.say("/hearts")
    await anna.press("Start")
    await anna.press("Hint")
    assert "club player" in anna.text
    assert "Hint" not in labels(anna.screen)
