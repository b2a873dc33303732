from itertools import islice
from random import Random

import pytest

from bots.chat.screens.actions import MenuName, OpenMenu, PickRank
from bots.chat.screens.codec import decode
from bots.host.requests import Play
from engine.cards import DECK, write_cards
from engine.game import Move
from engine.table.model import Pace
from tests.bots.chat.screens.positions import WATCHER, assert_fits, keys, screen_of
from tests.engine.hearts.positions import HEARTS, LEFT, MIXED, dealt, may_play, play, whole_suit
from tests.engine.hearts.test_house_rules import JACK, THE_LAST_HEARTS, moon_then_the_jack
from tests.engine.playing import SETUPS, play_through, shuffle_hidden
from tests.engine.vandtia.positions import VANDTIA, position


def moves_within_two_presses(game, state, players, seat, messenger):
    """Every move that the buttons lead to, on any page. Each keyboard on the way must fit."""
    found = set()

    def look(may_narrow, **menu):
        screen = screen_of(game, state, players, seat, messenger, **menu)
        assert_fits(screen, messenger)
        for key in keys(screen):
            match decode(key.data):
                case Play(_, _, move):
                    found.add(move._replace(seat=seat))
                case PickRank(_, _, rank) if may_narrow:
                    look(False, name=MenuName.COUNTS, about=rank)
                case OpenMenu(_, None, page) if page:
                    look(may_narrow, page=page)

    look(True)
    return found


def kinds(moves):
    return {(move.verb, tuple(card.rank for card in move.cards)) for move in moves}


@pytest.mark.parametrize("setup", SETUPS, ids=str)
def test_no_screen_changes_with_hidden_cards_and_the_buttons_are_the_legal_moves(setup):
    game, players, _ = setup
    chance = Random(str(setup))
    for number, (_, state, move) in enumerate(islice(play_through(setup, str(setup)), 0, 240, 3)):
        if move is None:
            continue
        messenger, language = ("vk", "telegram")[number % 2], chance.choice(["ru", "en"])
        for seat in (move.seat, chance.randrange(players), None):
            shuffled = shuffle_hidden(game, state, seat, chance)
            screen = screen_of(game, state, players, seat, messenger, language)
            assert screen == screen_of(game, shuffled, players, seat, messenger, language)
            assert_fits(screen, messenger)
        view = game.view(state, move.seat)
        if not game.offers(view).choice:
            offered = moves_within_two_presses(game, state, players, move.seat, messenger)
            assert offered <= set(game.legal(view))
            assert kinds(offered) == kinds(game.legal(view))


@pytest.mark.parametrize("setup", SETUPS[::3], ids=str)
def test_no_watchers_screen_changes_with_hidden_cards(setup):
    game, players, _ = setup
    chance = Random(str(setup))
    for _, state, move in islice(play_through(setup, str(setup)), 0, 240, 9):
        if move is None:
            continue
        shuffled = shuffle_hidden(game, state, None, chance)
        reading = players, WATCHER, chance.choice(["vk", "telegram"]), chance.choice(["ru", "en"])
        for name in (None, chance.choice([MenuName.MORE, MenuName.DEAL])):
            how = {"name": name, "pace": chance.choice(list(Pace)), "page": chance.randrange(3)}
            screen = screen_of(game, state, *reading, **how)
            assert screen == screen_of(game, shuffled, *reading, **how)
            assert_fits(screen, reading[2])
            assert screen.fits_a_phone, screen.plain


def test_a_hand_of_44_cards_fits_and_any_play_takes_two_presses(messenger):
    hand = [card for card in DECK if card.suit or card.rank > 9]
    state = position(write_cards(hand), "3C / 4C / 5C", pile="2C", voluntary_take=True)
    assert len(hand) == 44
    offered = moves_within_two_presses(VANDTIA, state, 2, 0, messenger)
    assert len(kinds(offered)) == 44 + 1


@pytest.mark.parametrize("hands", [MIXED, [whole_suit(suit) for suit in "CDHS"]])
def test_a_pass_from_thirteen_cards_fits_with_pass_on_every_page(messenger, hands):
    deal, offered = dealt(hands, LEFT), set()
    for page in range(3):
        screen = screen_of(HEARTS, deal, 4, 0, messenger, chosen=deal.hands[0][:3], page=page)
        assert_fits(screen, messenger)
        assert "Pass" in [key.label for key in keys(screen)]
        offered |= {key.label for key in keys(screen) if key.data.startswith("choose")}
    assert len(offered) == 13


def test_a_play_that_would_leave_only_a_barred_card_is_warned_of_in_the_text():
    screen = screen_of(VANDTIA, position("5C 5D AS"), 2, 0)
    assert "Playing 5 ×2 leaves you only twos, tens or aces" in screen.plain
    assert "⚠" not in screen_of(VANDTIA, position("5C 6D AS"), 2, 0).plain


def test_blind_cards_are_counted_once_the_face_up_ones_are_gone():
    screen = screen_of(VANDTIA, position("5C", "6C 6D / / 4C - 4D"), 2, 0, pictures=False)
    assert "2 face down, 2 in hand" in screen.plain


@pytest.mark.parametrize("language", ["ru", "en"])
def test_a_moon_with_the_jack_still_out_is_pictured_as_scored_and_fits(language):
    deal = play(moon_then_the_jack(**JACK), f"{THE_LAST_HEARTS} 2D 6D TD")
    pictured = screen_of(HEARTS, deal, 4, 0, "telegram", language).scene.spots
    assert [spot.note for spot in pictured] == ["0 + 26", "0 + 26", "0 + 26", "0"]
    for seat in (0, 3, WATCHER, None):
        screen = screen_of(HEARTS, deal, 4, seat, "telegram", language, pictures=False)
        assert "🌙" in screen.plain and screen.fits_a_phone, screen.plain


def test_a_deal_that_was_played_out_is_told_up_to_its_last_points():
    deal = dealt(
        [
            whole_suit("C"),
            "2H 3H 4H 5H 6H 2D 3D 4D 5D 6D 7D 8D 9D",
            "7H 8H 9H TH QS TD JD QD KD AD 2S 3S 4S",
            "JH QH KH AH 5S 6S 7S 8S 9S TS JS KS AS",
        ]
    )
    deal = play(deal, "2C 2D TD 5S 3C 2H 7H JH 4C 3H 8H QH 5C 4H 9H KH 6C 5H TH AH 7C 6H QS 6S")
    while HEARTS.to_move(deal):
        deal = play(deal, str(may_play(deal)[0]))
    lines = screen_of(HEARTS, deal, 4, None).plain.splitlines()
    trick, *_, closing = lines[1 : lines.index("")]
    assert trick == "Константин Ив0 takes trick 6 (+14):"
    assert closing == "All 26 points are taken."
    pictured = screen_of(HEARTS, deal, 4, 3, "telegram").scene.spots
    assert write_cards(face.card for spot in pictured for face in spot.cards) == "7C 6H QS 6S"


@pytest.mark.parametrize(
    ("blind", "told"),
    [("AS", "A♠, but nobody goes out on a two, ten or ace."), ("4S", "4♠, too low for 9♦.")],
)
def test_a_blind_card_that_fails_says_why(blind, told):
    state = VANDTIA.apply(position(f"/ / {blind}", "3C", pile="9D 7C"), Move(0, "flip", slot=0))
    assert f"flips {told} That's 3 cards to pick up" in screen_of(VANDTIA, state, 2, None).plain


@pytest.mark.parametrize(
    ("messenger", "offered"),
    [
        ("telegram", "3 ×1,3 ×2,3 ×3,5,8 ×1,8 ×2,9 ×1,9 ×2,9 ×3,K ×1,K ×2,⋯"),
        ("vk", "3 ×1,3 ×2,3 ×3,5,8 ×1,8 ×2,9,K ×1,K ×2,⋯"),
    ],
)
def test_counts_are_on_the_first_keyboard_as_far_as_they_fit(messenger, offered):
    screen = screen_of(VANDTIA, position("3C 3D 3H 5C 8C 8D 9C 9D 9H KC KD"), 2, 0, messenger)
    assert ",".join(key.label for key in keys(screen)) == offered
