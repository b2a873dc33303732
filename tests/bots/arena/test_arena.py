import json
import shlex
import sys
from math import sqrt

import pytest
from typer.testing import CliRunner

from bots.arena import report
from bots.arena.match import Side, rotations
from bots.arena.players import ClubPlayer, OutsidePlayer, PlayerError
from bots.cli import app
from engine.game import Level
from engine.games import GAMES
from engine.record import Record


def arena(*words):
    return CliRunner().invoke(app, ["arena", *words], env={"COLUMNS": "200"})


def figures(*words):
    done = arena(*words, "--json")
    assert done.exit_code == 0, done.output
    return json.loads(done.stdout)


def python(*words):
    return shlex.join([sys.executable, *words])


def answering(line):
    return python("-c", f"import sys\nfor _ in sys.stdin: print({line!r}, flush=True)")


REPLAY = python("-c", "from bots.cli import main; main()", "replay", "-", "--json")


@pytest.mark.parametrize(
    ("players", "seats", "expected"),
    [
        (4, 2, [{0, 2}, {1, 3}]),
        (4, 1, [{0}, {1}, {2}, {3}]),
        (5, 2, [{0, 2}, {1, 3}, {2, 4}, {3, 0}, {4, 1}]),
    ],
)
def test_each_side_holds_every_hand_equally_often(players, seats, expected):
    assert rotations(players, seats) == expected


@pytest.mark.parametrize("game", GAMES)
def test_luck_cancels_exactly_between_equal_players(game):
    match = figures("novice", "novice", "--game", game, "--deals", "6")
    assert match["difference"] == {"mean": 0, "error": 0}
    assert (match["deals"], match["played"]) == (6, 12)


def test_the_difference_and_its_error_are_over_duplicate_deals():
    player = ClubPlayer(Level.NOVICE)
    first, second = Side(player, 2, [4, 6, 2]), Side(player, 2, [9, 7, 11])
    assert report.difference(first, second) == pytest.approx({"mean": 5, "error": 4 / sqrt(3)})


@pytest.mark.soak
def test_the_regular_beats_the_novice_at_hearts():
    match = figures("regular", "novice", "--deals", "30")
    assert match["difference"]["mean"] > 1


@pytest.mark.soak
def test_the_regular_loses_far_fewer_rounds_of_vandtia_than_chance():
    match = figures("regular", "novice", "--game", "vandtia", "--seats", "1", "--deals", "15")
    assert match["sides"][0]["score"]["mean"] < 0.2


def test_a_person_sees_progress_means_moons_times_and_the_difference():
    done = arena("Novice", "novice", "--deals", "40", "--seed", "3")
    assert "20/40" in done.stderr
    for words in ("mean score", "moon", "ms a play", "ms a pass", "Difference: 0.000 ± 0.000"):
        assert words in done.stdout


@pytest.mark.parametrize("game", GAMES)
def test_replay_as_an_outside_player_plays_as_its_level_does(game):
    match = figures(f"{REPLAY} --suggest novice", "novice", "--game", game, "--deals", "5")
    assert match["difference"] == {"mean": 0, "error": 0}
    assert [side["clock"] for side in match["sides"]] == ["wall", "CPU"]


def test_open_spiels_ismcts_plays_from_every_seat_in_every_direction_of_passing(monkeypatch):
    monkeypatch.chdir(__file__.rpartition("tests")[0])
    ismcts = python("-m", "tests.benchmarks.ismcts_player", "--simulations", "5")
    assert figures(ismcts, "novice", "--deals", "4")["played"] == 8


@pytest.mark.parametrize(
    ("program", "complaint"),
    [
        (python("-c", "pass"), "ended without answering"),
        (answering("hello"), "suggests no move for seat 0 and 2: hello"),
        (answering('{"error": "too hard"}'), "too hard"),
        (answering('{"suggest": {"0": "play 2C", "2": "play 2C"}}'), "illegal move 0 play 2C"),
    ],
    ids=["ends", "babbles", "refuses", "cheats"],
)
def test_a_faulty_program_stops_the_match_with_the_reason(program, complaint):
    done = arena(program, "novice")
    assert done.exit_code == 1
    assert complaint in done.stderr


def test_a_silent_program_is_not_waited_for_without_end():
    program = OutsidePlayer(python("-c", "import sys; sys.stdin.read()"), patience=0.05)
    with pytest.raises(PlayerError, match="gave no answer"):
        program.answer(Record(GAMES["hearts"], 4, {}, (), ()), {0: None}, 0)
    program.close()


@pytest.mark.parametrize(
    ("words", "cure"),
    [
        ("mastr novice", "neither a level (novice, regular, master) nor a command"),
        ("'' novice", "neither a level"),
        ("--game poker", "hearts or vandtia"),
        ("--players 3", "hearts is for 4"),
        ("--seats 4", "from 1 to 3"),
        ("--deals 0", "--deals"),
        ("--option target", "NAME=VALUE"),
        ("--option trumps=1", "the options are target, deals"),
    ],
)
def test_a_bad_command_line_names_the_cure(words, cure):
    done = arena(*shlex.split(words))
    assert done.exit_code == 2
    assert cure in done.stderr
