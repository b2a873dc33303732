import json
import re
from pathlib import Path

import pytest

from engine.cards import DECK, read_cards, write_cards
from engine.game import read_move
from engine.record import (
    MAX_RECORD_CHARS,
    IllegalMove,
    RecordError,
    read_record,
    replay,
    write_record,
)
from tests.engine.playing import play_through, record_of, setup_of

SORTED = write_cards(DECK)


def line(**fields):
    return json.dumps({"game": "hearts", "players": 4, "decks": [SORTED], "moves": []} | fields)


def first_deal():
    setup = setup_of("hearts", deals=1)
    fields = json.loads(write_record(record_of(setup, play_through(setup, seed=1))))
    return fields["decks"], fields["moves"]


def test_cards_in_a_move_are_read_in_any_order_and_written_by_rank_then_suit():
    assert str(read_move("0 pass AH QS 9H")) == "0 pass 9H QS AH"
    assert str(read_move("1 play TS TC TH")) == "1 play TC TH TS"
    assert str(read_move("2 flip 0")) == "2 flip 0"


def test_letter_case_stray_spaces_and_10_for_t_do_not_matter():
    typed = {"Game": " Vändtia", "PLAYERS": 2, "decks": [f" {SORTED.lower()} "]}
    typed |= {"options": {"Chance_Card": False}, "moves": [" 0  UP 10c 3d  2s "]}
    tidy = line(game="vandtia", players=2, options={"chance_card": False}, moves=["0 up 2S 3D TC"])
    assert read_record(json.dumps(typed)) == read_record(tidy)


def test_options_may_be_left_out_or_partial():
    assert read_record(line()).options == {"target": 100}
    options = read_record(line(game="vandtia", options={"voluntary_take": True})).options
    assert options == {"chance_card": True, "transparent_seven": True, "voluntary_take": True}


def test_seats_take_their_cards_from_the_deck_in_blocks():
    assert replay(read_record(line())).views[1].hand == DECK[13:26]
    view = replay(read_record(line(game="vandtia"))).views[0]
    assert (view.up, view.hand) == (read_cards("2S 3C 3D"), read_cards("3H 3S 4C"))


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("hearts", "one JSON object"),
        ("[]", "one JSON object"),
        ("[" * 100_000, "one JSON object"),
        (" " * MAX_RECORD_CHARS + line(), "at most 1,000,000 characters"),
        (line(game="poker"), "game must be one of hearts, vandtia"),
        (line(game=["hearts"]), "game must be"),
        (line(players=3), "players must be the number 4"),
        (line(players=4.0), "players must be the number 4"),
        (line(game="vandtia", players=6), "players must be the number 2 or 3 or 4 or 5"),
        (line(option={}), "unknown key 'option'"),
        (line(options=[]), "options must be an object"),
        (line(options={"chance_card": True}), "unknown option 'chance_card'"),
        (line(options={"target": 0}), "target must be a whole number"),
        (line(options={"deals": True}), "deals must be a whole number"),
        (line(game="vandtia", options={"chance_card": 1}), "must be true or false"),
        (line(decks=SORTED), "decks must be a list"),
        (line(decks=[SORTED[3:]]), "52 cards, not 51"),
        (line(decks=[SORTED.replace("QS", "QH")]), "QS is missing"),
        (line(decks=[SORTED.replace("QS", "ZZ")]), "'ZZ' is not a card"),
        (line(game="vandtia", decks=[SORTED] * 2), "one round"),
        (line(moves=[7]), "moves must be a list of strings"),
    ],
    ids=lambda text: text[:30],
)
def test_a_malformed_record_names_the_cause_and_no_move(text, cause):
    with pytest.raises(RecordError, match=cause) as caught:
        read_record(text)
    assert not isinstance(caught.value, IllegalMove)


@pytest.mark.parametrize(
    ("move", "cause"),
    [
        ("", "is not a move"),
        ("pass 2C 2D 2H", "is not a move"),
        ("0 pass 2C 2D 1X", "'1X' is not a card"),
        ("0 pass 2C 2D AS", "seat 0 does not hold AS"),
        ("0 dance", "seat 0 must pass three"),
        ("7 pass 2C 2D 2H", "seat 7 is not to move"),
    ],
)
def test_an_unreadable_or_illegal_move_is_named_by_its_number(move, cause):
    with pytest.raises(IllegalMove, match=cause) as caught:
        replay(read_record(line(moves=["3 pass AC AD AH", move])))
    assert caught.value.move == 1


def test_the_next_deck_is_dealt_as_soon_as_a_deal_ends():
    decks, moves = first_deal()
    position = replay(read_record(line(decks=[*decks, SORTED], moves=moves)))
    assert (list(position.views), position.finished) == ([0, 1, 2, 3], False)
    assert position.views[0].totals == position.scores == position.results[0]


def test_without_its_next_deck_a_game_waits_unfinished():
    for decks, moves in (first_deal(), ([], [])):
        position = replay(read_record(line(decks=decks, moves=moves)))
        assert (position.views, position.finished) == ({}, False)


@pytest.mark.parametrize(
    ("options", "cause"), [({}, "deck for deal 2 is missing"), ({"deals": 1}, "the game is over")]
)
def test_no_move_follows_the_last_deck_or_the_end(options, cause):
    decks, moves = first_deal()
    with pytest.raises(IllegalMove, match=cause) as caught:
        replay(read_record(line(options=options, decks=decks, moves=[*moves, "0 pass 2C 2D 2H"])))
    assert caught.value.move == 56


def test_the_python_example_in_the_manual_prints_what_it_says(capsys):
    page = (Path(__file__).parents[2] / "docs" / "records.md").read_text(encoding="utf-8")
    code, printed = re.search(r"```python\n(.*?)```.*?```text\n(.*?)```", page, re.DOTALL).groups()
    exec(code, {})
    assert capsys.readouterr().out == printed
