import pytest

from bots.playground.faults import WireFault
from tests.evening import labels, sent


@pytest.fixture
async def evening(new_evening):
    return await new_evening(club={"pictures": True})


async def test_on_telegram_the_picture_costs_no_extra_message_and_a_chart_ends_the_game(evening):
    anna = evening.guest("Anna")
    await evening.seat_by_code([anna], length="One deal")
    before = len(anna.chat.history)
    presses = 0
    while await anna.move():
        presses += 1
    shown = anna.chat.history[before:]
    assert len(shown) == presses
    assert len({version.picture for version in shown}) == presses
    assert len(sent(anna.chat)) == 1
    assert "The game goes to" in anna.text
    assert evening.refusals == []


async def test_a_menu_keeps_the_picture_without_sending_it_again(evening):
    anna = evening.guest("Anna")
    await evening.seat_by_code([anna], "/vandtia")
    picture = anna.screen.picture
    await anna.press("⋯")
    assert "editMessageCaption" in [call.method for call in evening.telegram.calls]
    assert anna.screen.picture == picture


async def test_pictures_can_be_switched_off_and_the_text_then_holds_the_hand(evening):
    anna = evening.guest("Anna")
    await evening.seat_by_code([anna])
    pictured = anna.screen
    await anna.say("/settings")
    await anna.press("Pictures")
    assert pictured.deleted
    assert anna.screen.picture is None
    assert "♠ " in anna.text and "♠ " not in pictured.text


async def test_on_vk_pictures_are_off_until_asked_for_and_come_only_with_a_turn(evening):
    anna, boris = guests = evening.guests("vk", "vk")
    await anna.say("/settings")
    await anna.press("Pictures")
    await evening.seat_by_code(guests, "/vandtia")
    assert anna.screen.picture
    assert not boris.screen.picture
    await anna.press("Ready")
    assert not anna.screen.picture
    assert evening.refusals == []


@pytest.mark.parametrize(
    ("messenger", "method"), [("telegram", "editMessageMedia"), ("vk", "upload")]
)
@pytest.mark.parametrize("failures", [1, 2])
async def test_an_upload_is_tried_twice_before_text_comes_instead(
    evening, messenger, method, failures
):
    anna = evening.guest("Anna", messenger)
    await anna.say("/start")
    await anna.forge("set pictures on")
    anna.stand_in.fail(method, WireFault.BAD_GATEWAY, failures)
    await evening.seat_by_code([anna], "/vandtia")
    assert "Ready" in labels(anna.screen)
    assert bool(anna.screen.picture) == (failures == 1)


async def test_a_photo_too_old_to_delete_loses_its_buttons_when_pictures_go_off(evening):
    anna = evening.guest("Anna")
    await evening.seat_by_code([anna])
    pictured = anna.screen
    await evening.skip(49 * 3600)
    await anna.say("/settings")
    await anna.press("Pictures")
    assert (pictured.text, pictured.buttons) == ("↓ Continued below", [])
    assert "Choose three cards" in anna.text


async def test_a_pictured_table_that_closes_loses_its_buttons(evening):
    anna, boris = evening.guests("telegram", "telegram")
    for guest in (anna, boris):
        await evening.seat_by_code([guest])
    for label in ("⋯", "Leave", "Yes, leave"):
        await anna.press(label)
    await evening.skip(31 * 24 * 3600)
    for guest in (anna, boris):
        assert "closed" in guest.text
        assert not any(message.buttons for message in guest.chat.messages)
    assert len(sent(boris.chat)) == 1
