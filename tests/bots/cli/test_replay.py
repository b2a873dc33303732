import json
import os
import re
import subprocess
import sys
import tracemalloc
from pathlib import Path

import pytest
from typer.testing import CliRunner

from bots.cli import app
from engine.game import Level
from engine.games import GAMES
from engine.record import MAX_RECORD_CHARS, write_record
from tests.engine.playing import play_through, record_of, setup_of

RANKS = "23456789TJQKA"
COMMAND = [sys.executable, "-X", "importtime", "-c", "from bots.cli import main; main()", "replay"]
# Each seat holds one suit, so after these passes seat 1 leads.
SUITS = " ".join(rank + suit for suit in "CDHS" for rank in RANKS)
PASSES = ["0 pass 2C 3C 4C", "1 pass 2D 3D 4D", "2 pass 2H 3H 4H", "3 pass 2S 3S 4S"]


def hearts(*moves, deck=SUITS, **options):
    fields = {"game": "hearts", "players": 4, "options": options, "decks": [deck], "moves": moves}
    return json.dumps(fields)


def whole_game(name, seed, **given):
    setup = setup_of(name, **given)
    return write_record(record_of(setup, play_through(setup, seed)))


LEAD = hearts(*PASSES)
LEAD_ANSWER = {"legal": {"1": ["play 2C"]}, "scores": [0, 0, 0, 0], "finished": False}


def run(given, *options):
    result = CliRunner().invoke(app, ["replay", "-", *options], given, catch_exceptions=False)
    return result.exit_code, result.stdout


def ask(given, *options):
    status, output = run(given, "--json", *options)
    return status, [json.loads(line) for line in output.splitlines()]


def test_an_answer_holds_the_legal_moves_the_scores_and_whether_the_game_is_over():
    assert ask(LEAD) == (0, [LEAD_ANSWER])


def test_every_seat_that_is_to_move_gets_its_moves_and_a_suggestion():
    _, [answer] = ask(hearts(PASSES[1]), "--suggest", "NOVICE")
    assert {seat: len(moves) for seat, moves in answer["legal"].items()} == dict.fromkeys(
        "023", 286
    )
    assert all(answer["suggest"][seat] in answer["legal"][seat] for seat in "023")


def test_a_finished_round_scores_one_for_the_loser():
    _, [answer] = ask(whole_game("vandtia", seed=1), "--suggest", "novice")
    assert sorted(answer.pop("scores")) == [0, 0, 0, 1]
    assert answer == {"legal": {}, "finished": True, "suggest": {}}


def test_a_club_player_is_given_only_the_seats_view_the_level_and_the_seed(monkeypatch):
    game, calls = GAMES["hearts"], []

    def suggest(*arguments):
        calls.append(arguments)
        return game.legal(arguments[0])[0]

    monkeypatch.setattr(game, "suggest", suggest)
    monkeypatch.setattr("bots.thinking.prepare_cache", lambda: calls.append("cache"))
    swapped = SUITS.replace("AC", "xx").replace("AS", "AC").replace("xx", "AS")
    ask(f"{LEAD}\n{hearts(*PASSES, deck=swapped)}", "--suggest", "master", "--seed", "7")
    view = calls[1][0]
    assert calls == ["cache", (view, Level.MASTER, 7), (view, Level.MASTER, 7)]


def test_a_bad_record_gets_its_error_and_the_others_their_answers():
    status, answers = ask("\n".join([hearts(*PASSES, "1 play 3C"), "{", LEAD]))
    assert status == 1
    assert answers[0] == {"error": "seat 1 must lead 2C", "move": 4}
    assert list(answers[1]) == ["error"]
    assert answers[2:] == [LEAD_ANSWER]


def test_a_file_as_windows_saves_it_with_blank_lines_and_capitals(tmp_path):
    file = tmp_path / "партии.jsonl"
    file.write_bytes(f"{LEAD}\r\n\r\n  \r\n {LEAD.upper()} \r\n".encode("utf-8-sig"))
    result = CliRunner().invoke(app, ["replay", str(file), "--json"])
    assert (result.exit_code, result.stdout) == (0, f"{json.dumps(LEAD_ANSWER)}\n" * 2)


@pytest.mark.parametrize("saved", [LEAD.encode("utf-16"), "червы".encode("cp1251")], ids=len)
def test_another_encoding_is_named_as_the_cause(saved):
    status, answers = ask(saved + b"\n" + LEAD.encode())
    assert status == 1
    assert "save the file as UTF-8" in answers[0]["error"]
    assert answers[1:] == [LEAD_ANSWER]


def test_a_missing_file_is_named():
    result = CliRunner().invoke(app, ["replay", "no-such.jsonl"], catch_exceptions=False)
    assert result.exit_code == 2
    assert "no-such.jsonl" in result.stderr


@pytest.mark.parametrize(("extra", "status"), [(0, 0), (1, 1), (2, 1)])
def test_a_record_may_be_exactly_as_long_as_the_limit(extra, status):
    found, answers = ask(f"{LEAD.rjust(MAX_RECORD_CHARS + extra)}\n{LEAD}")
    assert (found, answers[1:]) == (status, [LEAD_ANSWER])


def test_an_over_long_line_is_refused_without_being_held_whole(tmp_path):
    file = tmp_path / "long.jsonl"
    file.write_text(" " * 20 * MAX_RECORD_CHARS + f"x\n{LEAD}\n")
    tracemalloc.start()
    result = CliRunner().invoke(app, ["replay", str(file), "--json"])
    _, peak = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    refusal, answer = map(json.loads, result.stdout.splitlines())
    assert ("at most" in refusal["error"], answer) == (True, LEAD_ANSWER)
    assert peak < 10 * MAX_RECORD_CHARS


def test_a_program_can_hold_a_conversation_and_no_heavy_library_is_loaded(tmp_path):
    imports = tmp_path / "imports"
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
    with (
        imports.open("w") as log,
        subprocess.Popen([*COMMAND, "-", "--json"], **pipes, stderr=log, text=True) as process,
    ):
        for _ in range(2):
            print(LEAD, file=process.stdin, flush=True)
            assert json.loads(process.stdout.readline()) == LEAD_ANSWER
    assert process.returncode == 0
    assert not re.search(r"\b(aiogram|vkbottle|numba|PIL)\b", imports.read_text())


def test_suit_signs_survive_an_output_encoding_that_lacks_them():
    settings = os.environ | {"PYTHONIOENCODING": "cp1251"}
    done = subprocess.run([*COMMAND, "-"], input=LEAD.encode(), capture_output=True, env=settings)
    assert (done.returncode, "play 2♣" in done.stdout.decode()) == (0, True)


def test_a_person_reads_of_tricks_a_moon_and_the_winner():
    # Dealt so that the passing leaves each seat one whole suit.
    deck = " ".join(
        rank + ("DHSC" if rank in "234" else "CDHS")[i] for i in range(4) for rank in RANKS
    )
    passes = [f"{seat} pass 2{suit} 3{suit} 4{suit}" for seat, suit in enumerate("DHSC")]
    plays = [f"{seat} play {rank}{suit}" for rank in RANKS for seat, suit in enumerate("CDHS")]
    status, story = run(hearts(*passes, *plays, deck=deck, deals=1))
    assert status == 0
    assert "  seat 3 passes 2♣ 3♣ 4♣ to seat 0\n" in story
    assert "  trick 11  seat 0 leads  Q♣  Q♦  Q♥  Q♠  seat 0 takes 14 points\n" in story
    assert story.endswith(
        "seat 0 takes 1 point, and shoots the moon!\n"
        "\n"
        "         seat 0  seat 1  seat 2  seat 3\n"
        "  score       0      26      26      26\n"
        "  total       0      26      26      26\n"
        "\n"
        "The game is won by seat 0.\n\n"
    )


def test_equal_lowest_totals_share_the_win():
    setup = setup_of("hearts", deals=1)
    games = (list(play_through(setup, seed)) for seed in range(100))
    steps = next(steps for steps in games if steps[-1].state.taken.count(0) == 2)
    winners = [seat for seat, points in enumerate(steps[-1].state.taken) if not points]
    _, story = run(write_record(record_of(setup, steps)))
    assert "The game is won by seat {} and seat {}.".format(*winners) in story


def test_every_deal_of_a_long_game_is_told():
    record = whole_game("hearts", seed=1)
    deals = len(json.loads(record)["decks"])
    _, story = run(record)
    assert re.findall(r"^Deal (\d+)$", story, re.MULTILINE) == [str(n + 1) for n in range(deals)]
    assert story.count("  trick ") == 13 * deals


def test_a_person_reads_of_every_kind_of_event_in_a_round():
    _, story = run("\n".join(whole_game("vandtia", seed) for seed in range(5)))
    events = ("face up", "it fits", "no luck, takes", "takes the pile", "burning", "and is out!")
    assert [event for event in events if event not in story] == []
    assert story.count("The round is lost by seat") == 5


def test_a_person_gets_the_story_up_to_an_error_and_its_place():
    status, story = run(f"\n{hearts(*PASSES, '1 play 3C')}\n[]")
    assert status == 1
    assert story.endswith(
        "  seat 3 passes 2♠ 3♠ 4♠ to seat 0\n"
        "Error in line 2, move 4: seat 1 must lead 2C\n\n"
        "Error in line 3: a record is one JSON object on one line\n\n"
    )


def test_a_person_is_told_of_a_missing_deck():
    _, story = run(json.dumps({"game": "vandtia", "players": 2, "decks": [], "moves": []}))
    assert "stops before deal 1" in story


def test_the_record_in_the_manual_is_answered_as_it_says():
    page = (Path(__file__).parents[3] / "docs" / "records.md").read_text(encoding="utf-8")
    record, answer = re.findall(r"```json\n(.*?)```", page, re.DOTALL)[:2]
    assert run(record, "--json", "--suggest", "novice") == (0, answer)
    assert run(record, "--suggest", "novice")[1].strip() in page


@pytest.mark.soak
def test_a_review_has_an_entry_for_each_choice_of_a_finished_deal():
    record = json.loads(whole_game("hearts", 3, deals=2))
    first_deal = json.dumps(record | {"moves": record["moves"][:60]})
    status, [answer, unfinished] = ask(f"{first_deal}\n{LEAD}", "--review", "--seed", "5")

    assert (status, unfinished["review"]) == (0, [])
    entries = {entry["move"]: entry for entry in answer["review"]}
    before = [json.dumps(record | {"moves": record["moves"][:n]}) for n in range(56)]
    for number, asked in enumerate(ask("\n".join(before))[1]):
        seat, played = record["moves"][number].split(" ", 1)
        assert (number in entries) == (len(asked["legal"][seat]) > 1)
        if entry := entries.pop(number, None):
            assert (entry["seat"], entry["played"]) == (int(seat), played)
            assert entry["best"] in asked["legal"][seat] and min(entry["loss"], entry["error"]) >= 0
    assert entries == {}
    assert {entry["verdict"] for entry in answer["review"]} == {"good", "inaccuracy", "mistake"}
    told = run(first_deal, "--review", "--seed", "5")[1]
    assert told.count("(mistake)") == [e["verdict"] for e in answer["review"]].count("mistake")
