"""The game record: one line of JSON that holds a whole game."""

import json
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

from engine.cards import Cards, read_cards, without, write_cards
from engine.game import AnyGame, Move, Refusal, Scores, read_move, totals
from engine.games import GAMES, game_named
from engine.options import Options

# A game of Hearts to 100 takes about 10,000.
MAX_RECORD_CHARS = 1_000_000
_KEYS = ("game", "players", "options", "decks", "moves")


class RecordError(ValueError):
    """The record is malformed."""


class IllegalMove(RecordError):
    """The move with this number (from 0) is unreadable or breaks the rules."""

    def __init__(self, reason: str, move: int) -> None:
        super().__init__(reason)
        self.move = move


@dataclass(frozen=True)
class Record:
    game: AnyGame
    players: int
    options: Options
    decks: tuple[Cards, ...]
    moves: tuple[Move, ...]


@dataclass(frozen=True)
class Position:
    """Where a record stands. `state` is the latest deal, or None before the first deck."""

    record: Record
    state: Any
    results: tuple[Scores, ...]

    @property
    def finished(self) -> bool:
        return self.record.game.is_over(self.record.options, self.results)

    @property
    def scores(self) -> Scores:
        return totals(self.results, self.record.players)

    @property
    def views(self) -> dict[int, Any]:
        """The view of each seat that is to move."""
        game = self.record.game
        seats = () if self.state is None else game.to_move(self.state)
        return {seat: game.view(self.state, seat) for seat in seats}


def read_record(line: str) -> Record:
    """Raises RecordError. Whether the moves keep the rules is for `replay` to say."""
    if len(line) > MAX_RECORD_CHARS:
        raise RecordError(f"a record may hold at most {MAX_RECORD_CHARS:,} characters")
    try:
        fields = json.loads(line)
    except (ValueError, RecursionError) as error:
        raise RecordError(f"a record is one JSON object on one line: {error}") from None
    try:
        return _from_fields(fields)
    except IllegalMove:
        raise
    except ValueError as error:
        raise RecordError(str(error)) from None


def write_record(record: Record) -> str:
    return json.dumps(
        {
            "game": record.game.name,
            "players": record.players,
            "options": dict(record.options),
            "decks": [write_cards(deck) for deck in record.decks],
            "moves": [str(move) for move in record.moves],
        }
    )


def replay(record: Record) -> Position:
    """The position after the last move. Raises IllegalMove."""
    position = _dealt(Position(record, None, ()))
    for _, after in steps(record):
        position = after
    return _dealt(position)


def steps(record: Record) -> Iterator[tuple[Move, Position]]:
    """Each move with the position it leaves, before any next deal. Raises IllegalMove."""
    game, position = record.game, Position(record, None, ())
    for number, move in enumerate(record.moves):
        position = _dealt(position)
        if position.state is None or not game.to_move(position.state):
            missing = f"the deck for deal {len(position.results) + 1} is missing"
            raise IllegalMove("the game is over" if position.finished else missing, number)
        state = game.apply(position.state, move)
        if isinstance(state, Refusal):
            raise IllegalMove(state.detail, number)
        result = game.result(state)
        results = position.results if result is None else (*position.results, result)
        position = Position(record, state, results)
        yield move, position


def _dealt(position: Position) -> Position:
    """Deal the next deck, if one is due and the record has it."""
    record, results = position.record, position.results
    going_on = position.state is not None and record.game.to_move(position.state)
    if going_on or position.finished or len(results) >= len(record.decks):
        return position
    deck = record.decks[len(results)]
    state = record.game.deal(record.options, record.players, deck, results)
    return Position(record, state, results)


def _from_fields(fields: object) -> Record:
    if not isinstance(fields, dict):
        raise ValueError("a record is one JSON object on one line")
    fields = _lower_keys(fields)
    for key in fields:
        if key not in _KEYS:
            raise ValueError(f"unknown key {key[:40]!r}: a record has {', '.join(_KEYS)}")
    game = game_named(str(fields.get("game")))
    if game is None:
        raise ValueError(f"game must be one of {', '.join(GAMES)}")
    players, counts = fields.get("players"), game.seat_counts
    if type(players) is not int or players not in counts:
        raise ValueError(
            f"players must be the number {' or '.join(map(str, counts))} for {game.name}"
        )
    options = fields.get("options", {})
    if not isinstance(options, dict):
        raise ValueError("options must be an object")
    decks = tuple(_read_deck(text, game.deck) for text in _texts(fields, "decks"))
    if game.keeps_tally and len(decks) > 1:
        raise ValueError(f"a record of {game.name} is one round, so it holds one deck")
    options = game.options(_lower_keys(options))
    moves = tuple(_read_move(text, number) for number, text in enumerate(_texts(fields, "moves")))
    return Record(game, players, options, decks, moves)


def _lower_keys(fields: dict[str, object]) -> dict[str, object]:
    return {key.strip().lower(): value for key, value in fields.items()}


def _texts(fields: dict[str, object], key: str) -> list[str]:
    texts = fields.get(key)
    if not isinstance(texts, list) or not all(isinstance(text, str) for text in texts):
        raise ValueError(f"{key} must be a list of strings")
    return texts


def _read_move(text: str, number: int) -> Move:
    try:
        return read_move(text)
    except ValueError as error:
        raise IllegalMove(str(error), number) from None


def _read_deck(text: str, whole: Cards) -> Cards:
    deck = read_cards(text)
    if len(deck) != len(whole):
        raise ValueError(f"a deck must hold {len(whole)} cards, not {len(deck)}")
    if missing := without(whole, deck):
        raise ValueError(f"a deck must hold each card once, but {missing[0]} is missing")
    return deck
