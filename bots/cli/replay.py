"""`cardclub replay`: checks game records and answers each, for a person or a program."""

import json
from collections.abc import Callable, Iterator
from functools import partial
from io import TextIOWrapper
from typing import Annotated

import typer

from bots.cli import retelling
from engine import record as records
from engine.game import Judgement, Level, Move
from engine.record import MAX_RECORD_CHARS, IllegalMove, Position, Record, RecordError
from engine.review import review

Adviser = Callable[[Position], dict[int, Move]]
Judge = Callable[[Record], dict[int, Judgement]]


def replay(
    file: Annotated[
        typer.FileBinaryRead,
        typer.Argument(metavar="FILE", help="Game records, one a line; - is standard input."),
    ],
    as_json: Annotated[
        bool, typer.Option("--json", help="Answer each record with one line of JSON.")
    ] = False,
    suggest: Annotated[
        Level | None,
        typer.Option(case_sensitive=False, help="Say what a club player of this level would do."),
    ] = None,
    seed: Annotated[int, typer.Option(help="The same seed gives the same answers.")] = 0,
    with_review: Annotated[
        bool, typer.Option("--review", help="Have the master judge each move of a finished deal.")
    ] = False,
) -> None:
    """Check game records and show each one. The exit status is 1 if any has an error."""
    if with_review or suggest not in (None, Level.NOVICE):
        # Imported here, so that merely checking records starts quickly.
        from bots.thinking import prepare_cache

        prepare_cache()
    adviser = None if suggest is None else partial(_advice, level=suggest, seed=seed)
    judge = partial(review, seed=seed) if with_review else None
    # Bad bytes spoil only their own line, so that every other record still gets its answer.
    text = TextIOWrapper(file, encoding="utf-8-sig", errors="replace")
    sound = True
    for number, line in _lines(text):
        sound &= _answer(line, adviser, judge) if as_json else _retell(number, line, adviser, judge)
    raise typer.Exit(0 if sound else 1)


def _lines(text: TextIOWrapper) -> Iterator[tuple[int, str]]:
    """Numbered lines, blank ones left out. Of an over-long one only enough to refuse it."""
    pieces = iter(partial(text.readline, MAX_RECORD_CHARS + 1), "")
    for number, piece in enumerate(pieces, 1):
        line = piece.removesuffix("\n")
        if line.strip() or len(line) > MAX_RECORD_CHARS:
            yield number, line
        while not piece.endswith("\n"):
            piece = next(pieces, "\n")


def _read(line: str) -> Record:
    if "\N{REPLACEMENT CHARACTER}" in line:
        raise RecordError("this line is not UTF-8 text: save the file as UTF-8")
    return records.read_record(line)


def _advice(position: Position, level: Level, seed: int) -> dict[int, Move]:
    game = position.record.game
    return {seat: game.suggest(view, level, seed) for seat, view in position.views.items()}


def _answer(line: str, adviser: Adviser | None, judge: Judge | None) -> bool:
    """Answer a program. Returns whether the record is sound."""
    try:
        position = records.replay(_read(line))
    except RecordError as error:
        where = {"move": error.move} if isinstance(error, IllegalMove) else {}
        _say(json.dumps({"error": str(error), **where}))
        return False
    game = position.record.game
    legal = {seat: [m.action for m in game.legal(view)] for seat, view in position.views.items()}
    answer = {"legal": legal, "scores": position.scores, "finished": position.finished}
    if adviser:
        answer["suggest"] = {seat: move.action for seat, move in adviser(position).items()}
    if judge:
        moves = position.record.moves
        answer["review"] = [_entry(n, moves[n], each) for n, each in judge(position.record).items()]
    _say(json.dumps(answer))
    return True


def _entry(number: int, move: Move, judged: Judgement) -> dict[str, object]:
    return {
        "move": number,
        "seat": move.seat,
        "played": move.action,
        "best": judged.best.action,
        "loss": round(judged.loss, 4),
        "error": round(judged.error, 4),
        "verdict": judged.verdict,
    }


def _retell(number: int, line: str, adviser: Adviser | None, judge: Judge | None) -> bool:
    """Answer a person, with the story as far as it goes. Returns whether the record is sound."""
    try:
        record = _read(line)
        _say(f"Line {number}: {retelling.title(record)}")
        for told in retelling.story(record):
            _say(told)
    except RecordError as error:
        where = f", move {error.move}" if isinstance(error, IllegalMove) else ""
        _say(f"Error in line {number}{where}: {error}\n")
        return False
    position = records.replay(record)
    if judge:
        _say("\n".join(retelling.faults(record, judge(record))))
    _say("\n".join([*retelling.ending(position, adviser(position) if adviser else {}), ""]))
    return True


def _say(text: str) -> None:
    # As bytes, since a pipe's own encoding may lack the suit signs. `echo` flushes.
    typer.echo(text.encode())
