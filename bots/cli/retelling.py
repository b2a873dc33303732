"""A game record laid out for a person to read. Each game words its own cards and moves."""

import json
from collections.abc import Iterable, Iterator

from engine.cards import show_cards
from engine.game import Judgement, Move, Scores, Verdict
from engine.record import Position, Record, steps

# Beyond this many, such as the 286 ways to pass, legal moves are counted and not listed.
_MOST_LISTED = 15


def title(record: Record) -> str:
    options = (f"{name} {json.dumps(value)}" for name, value in record.options.items())
    return f"{record.game.name} for {record.players} ({', '.join(options)})"


def story(record: Record) -> Iterator[str]:
    """Raises IllegalMove once it has told all that came before."""
    game, opened = record.game, False
    results: tuple[Scores, ...] = ()
    for move, position in steps(record):
        if not opened:
            dealt = game.deal(record.options, record.players, record.decks[len(results)], results)
            yield from ("", f"Deal {len(results) + 1}", *_indented(game.lay_open(dealt)), "")
        if told := game.retell(move, position.state):
            yield f"  {told}"
        opened, results = position.results == results, position.results
        if not opened:
            yield from ("", *_indented(_score_sheet(position)))


def ending(position: Position, advice: dict[int, Move]) -> list[str]:
    if position.finished:
        return ["", _verdict(position)]
    game, deal = position.record.game, len(position.results) + 1
    if not position.views:
        return ["", f"The record stops before deal {deal}, whose deck it lacks."]
    lines = ["", f"Deal {deal} now stands at", *_indented(game.lay_open(position.state)), ""]
    for seat, view in position.views.items():
        moves = game.legal(view)
        listed = ", ".join(map(_shown, moves))
        if len(moves) > _MOST_LISTED:
            listed = f"{len(moves)} legal moves"
        lines.append(f"Seat {seat} to move: {listed}")
        if seat in advice:
            lines.append(f"  suggested: {_shown(advice[seat])}")
    return lines


def faults(record: Record, judged: dict[int, Judgement]) -> Iterator[str]:
    flagged = {number: each for number, each in judged.items() if each.verdict is not Verdict.GOOD}
    if not judged:
        yield from ("", "Review: no finished deal has a decision to judge.")
        return
    yield from ("", f"Review: {len(judged) - len(flagged)} of {len(judged)} decisions are good.")
    for number, each in flagged.items():
        move, loss = record.moves[number], f"{each.loss:.2f} ± {each.error:.2f}"
        told = f"{_shown(move)} loses {loss} against {_shown(each.best)} ({each.verdict})"
        yield f"  move {number}, seat {move.seat}: {told}"


def _score_sheet(position: Position) -> list[str]:
    if position.record.game.keeps_tally:
        return position.record.game.lay_open(position.state)
    rows: dict[str, Iterable[object]] = {
        "": (f"seat {seat}" for seat in range(position.record.players)),
        "score": position.results[-1],
        "total": position.scores,
    }
    return [f"{name:5}" + "".join(f"{cell!s:>8}" for cell in row) for name, row in rows.items()]


def _verdict(position: Position) -> str:
    scores, tally = position.scores, position.record.game.keeps_tally
    score = max(scores) if tally else min(scores)
    seats = " and ".join(f"seat {seat}" for seat, total in enumerate(scores) if total == score)
    return f"The round is lost by {seats}." if tally else f"The game is won by {seats}."


def _shown(move: Move) -> str:
    return f"{move.verb} {show_cards(move.cards)}" if move.cards else move.action


def _indented(lines: list[str]) -> list[str]:
    return [f"  {line}" for line in lines]
