"""A match: each deck is played once in every rotation of the seats, so the luck cancels."""

import random
from collections import Counter, defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from statistics import fmean
from typing import Any

from bots.arena.players import Contestant, PlayerError
from engine.cards import Cards
from engine.game import AnyGame, Move, Refusal, Scores
from engine.options import Options
from engine.record import Record

# Then a fresh game starts: enough for every direction of passing, and too few for the
# standings to matter more than the deal.
DEALS_A_GAME = 4


@dataclass
class Side:
    """One kind of player, and how it has done."""

    player: Contestant
    seats: int
    scores: list[float] = field(default_factory=list)  # a seat's mean, for each duplicate deal
    moments: Counter[str] = field(default_factory=Counter)
    seconds: dict[str, list[float]] = field(default_factory=lambda: defaultdict(list))  # by verb


def rotations(players: int, seats: int) -> list[frozenset[int]]:
    """The first side's seats, spread round the table, in each different turn of it."""
    spread = [i * players // seats for i in range(seats)]
    turns = (frozenset((seat + turn) % players for seat in spread) for turn in range(players))
    return list(dict.fromkeys(turns))


def play(game: AnyGame, options: Options, first: Side, second: Side, seed: int) -> Iterator[None]:
    """Add a duplicate deal to both sides' accounts at each step, without end."""
    players = first.seats + second.seats
    tables = [
        _Table(game, options, [first if seat in own else second for seat in range(players)])
        for own in rotations(players, first.seats)
    ]
    shuffler = random.Random(seed)
    while True:
        deck = tuple(shuffler.sample(game.deck, len(game.deck)))
        players_seed = shuffler.getrandbits(32)
        ends = [(table.sides, table.play_deal(deck, players_seed)) for table in tables]
        scores = [
            (side, score)
            for sides, end in ends
            for side, score in zip(sides, game.result(end) or (), strict=True)
        ]
        for side in (first, second):
            side.scores.append(fmean(score for whose, score in scores if whose is side))
        for sides, end in ends:
            for moment in game.moments(end):
                sides[moment.seat].moments[moment.kind] += 1
        yield


class _Table:
    """One rotation. It keeps a true record of its game, which is what outside players read."""

    def __init__(self, game: AnyGame, options: Options, sides: list[Side]) -> None:
        self.sides = sides
        self._game = game
        self._record = Record(game, len(sides), options, (), ())
        self._results: list[Scores] = []

    def play_deal(self, deck: Cards, seed: int) -> Any:
        game, options = self._game, self._record.options
        if len(self._results) == DEALS_A_GAME or game.is_over(options, self._results):
            self._record, self._results = replace(self._record, decks=(), moves=()), []
        self._record = replace(self._record, decks=(*self._record.decks, deck))
        state = game.deal(options, len(self.sides), deck, self._results)
        while (result := game.result(state)) is None:
            for move in self._next_moves(state, seed + len(self._record.moves)):
                state = game.apply(state, move)
                if isinstance(state, Refusal):
                    name = self.sides[move.seat].player.name
                    raise PlayerError(f"{name!r} made the illegal move {move}: {state.detail}")
                self._record = replace(self._record, moves=(*self._record.moves, move))
        self._results.append(result)
        return state

    def _next_moves(self, state: Any, seed: int) -> list[Move]:
        """The moves of one side. Forced ones are made for it, and so flatter nobody's time."""
        views = {seat: self._game.view(state, seat) for seat in self._game.to_move(state)}
        if forced := [move for view in views.values() if (move := self._game.forced(view))]:
            return forced
        # A program answers for every seat to move, so spare it the club players' seats.
        side = min((self.sides[seat] for seat in views), key=lambda side: side.player.outside)
        own = {seat: view for seat, view in views.items() if self.sides[seat] is side}
        answers = side.player.answer(self._record, own, seed)
        for move, seconds in answers:
            side.seconds[move.verb].append(seconds)
        return [answer.move for answer in answers]
