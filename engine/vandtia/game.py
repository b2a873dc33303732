"""Vändtia as the table sees it."""

from collections.abc import Sequence

from engine.cards import Cards
from engine.game import Game, Level, Move, Scores
from engine.options import Options
from engine.vandtia import cloth, moments, novice, retelling, rules
from engine.vandtia.lesson import LESSON
from engine.vandtia.review import VandtiaReview
from engine.vandtia.state import Round, deal, to_move
from engine.vandtia.terms import DECLARED, terms_of
from engine.vandtia.view import VandtiaView, legal, view


class Vandtia(Game[Round, VandtiaView]):
    name = "vandtia"
    seat_counts = range(2, 6)
    usual_seats = 4
    keeps_tally = True

    suits_matter = False
    declared = DECLARED
    review = VandtiaReview()
    lesson = LESSON

    to_move = staticmethod(to_move)
    apply = staticmethod(rules.apply)
    moments = staticmethod(moments.moments)
    lay_open = staticmethod(retelling.lay_open)
    retell = staticmethod(retelling.retell)
    view = staticmethod(view)
    legal = staticmethod(legal)
    zones = staticmethod(cloth.zones)
    events = staticmethod(cloth.events)
    offers = staticmethod(cloth.offers)

    def deal(self, options: Options, players: int, deck: Cards, results: Sequence[Scores]) -> Round:
        return deal(terms_of(options), players, deck)

    def is_in_play(self, state: Round, seat: int) -> bool:
        return bool(state.players[seat].cards_left)

    def result(self, state: Round) -> Scores | None:
        return state.result

    def chapter(self, state: Round) -> int:
        # Twice round the table: many turns are forced and cost nobody a press.
        players = len(state.players)
        return (len(state.events) + players) // (2 * players)

    def is_evident(self, view: VandtiaView, move: Move) -> bool:
        had_to_take = move.verb == "take" and not view.terms.voluntary_take
        return had_to_take or move.verb == "skip" or not view.hand

    def situation(self, view: VandtiaView) -> str:
        if view.swapping:
            return "swap"
        if view.opening:
            return "open"
        verb = legal(view)[0].verb
        return "face-up" if verb == "play" and not view.hand else verb

    def queued_move(self, view: VandtiaView, queued: str) -> Move | None:
        move = novice.lowest_play(view) if queued == cloth.LOWEST and not view.swapping else None
        return None if move is None or view.strands(move.cards) else move

    def suggest(self, view: VandtiaView, level: Level, seed: int, effort: float = 1.0) -> Move:
        if level == Level.NOVICE:
            return novice.choose(view)
        from engine.vandtia.search import player  # loads Numba

        return player.choose(view, level, seed, effort)
