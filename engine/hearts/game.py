"""Hearts as the table sees it."""

from collections.abc import Sequence

from engine.cards import Cards
from engine.game import Game, Level, Move, Scores, totals
from engine.hearts import cloth, moments, novice, retelling, rules
from engine.hearts.lesson import LESSON
from engine.hearts.review import HeartsReview
from engine.hearts.rules import Deal
from engine.hearts.terms import DECLARED, terms_of
from engine.hearts.tricks import ALL_POINTS, PLAYERS, QUEEN_OF_SPADES
from engine.hearts.view import HeartsView, legal, view
from engine.options import Options


class Hearts(Game[Deal, HeartsView]):
    name = "hearts"
    seat_counts = range(PLAYERS, PLAYERS + 1)
    usual_seats = PLAYERS

    declared = DECLARED
    review = HeartsReview()
    lesson = LESSON

    to_move = staticmethod(rules.to_move)
    apply = staticmethod(rules.apply)
    result = staticmethod(rules.result)
    moments = staticmethod(moments.moments)
    lay_open = staticmethod(retelling.lay_open)
    retell = staticmethod(retelling.retell)
    view = staticmethod(view)
    legal = staticmethod(legal)
    zones = staticmethod(cloth.zones)
    events = staticmethod(cloth.events)
    arrange = staticmethod(cloth.arrange)
    offers = staticmethod(cloth.offers)

    def deal(self, options: Options, players: int, deck: Cards, results: Sequence[Scores]) -> Deal:
        return rules.deal(terms_of(options), deck, results)

    def is_in_play(self, state: Deal, seat: int) -> bool:
        return not state.is_settled

    def is_over(self, options: Options, results: Sequence[Scores]) -> bool:
        terms = terms_of(options)
        if terms.deals:
            return len(results) >= terms.deals
        return max(totals(results, PLAYERS)) >= terms.target

    def cut_short(self, options: Options, deals: int) -> Options | None:
        return None if options.get("deals") == 1 else {**options, "deals": deals}

    def on_its_own(self, options: Options, deal: int) -> Options:
        place = rules.place_in_round(deal, terms_of(options))
        return self.options({**options, "deals": 1, "first_deal": place + 1 if place else None})

    def befell(self, state: Deal, seat: int) -> list[str]:
        """She costs a shooter nothing."""
        taker = next(trick.winner for trick in state.tricks if QUEEN_OF_SPADES in trick.cards)
        return ["queen"] if taker == seat and state.taken[seat] < ALL_POINTS else []

    def chapter(self, state: Deal) -> int:
        return len(state.tricks) + (not state.passing)

    def is_evident(self, view: HeartsView, move: Move) -> bool:
        return len(view.hand) == 1 or not (view.tricks or view.trick.cards)

    def situation(self, view: HeartsView) -> str:
        if view.passing:
            return "pass"
        if not view.trick.cards:
            return "lead" if view.tricks else "open"
        led = view.trick.cards[0].suit
        return "follow" if any(card.suit == led for card in view.hand) else "discard"

    def suggest(self, view: HeartsView, level: Level, seed: int, effort: float = 1.0) -> Move:
        if level == Level.NOVICE:
            return novice.choose(view)
        from engine.hearts.search import player  # loads Numba

        return player.choose(view, level, seed, effort)
