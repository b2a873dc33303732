"""Hearts as the table sees it."""

from collections.abc import Iterable, Sequence

from engine.cards import Card, Cards
from engine.game import (
    Game,
    Level,
    Moment,
    Move,
    Offers,
    Refusal,
    Scores,
    totals,
)
from engine.hearts import cloth, moments, novice, retelling, rules
from engine.hearts.review import HeartsReview
from engine.hearts.rules import Deal
from engine.hearts.tricks import ALL_POINTS, PLAYERS
from engine.hearts.view import HeartsView, legal, view
from engine.options import Option, Options
from engine.zones import Event, Zone


class Hearts(Game[Deal, HeartsView]):
    name = "hearts"
    seat_counts = range(PLAYERS, PLAYERS + 1)
    usual_seats = PLAYERS

    declared = (
        Option("target", 100, offered=(100, 50), ousts="deals"),
        Option("deals", None, offered=(4, 1), ousts="target"),
    )
    review = HeartsReview()

    def deal(self, options: Options, players: int, deck: Cards, results: Sequence[Scores]) -> Deal:
        return rules.deal(options, deck, results)

    def to_move(self, state: Deal) -> tuple[int, ...]:
        return rules.to_move(state)

    def is_in_play(self, state: Deal, seat: int) -> bool:
        return sum(state.taken) < ALL_POINTS

    def apply(self, state: Deal, move: Move) -> Deal | Refusal:
        return rules.apply(state, move)

    def result(self, state: Deal) -> Scores | None:
        return rules.result(state)

    def is_over(self, options: Options, results: Sequence[Scores]) -> bool:
        if "deals" in options:
            return len(results) >= options["deals"]
        return max(totals(results, PLAYERS)) >= options["target"]

    def cut_short(self, options: Options, deals: int) -> Options | None:
        return None if options.get("deals") == 1 else {**options, "deals": deals}

    def moments(self, state: Deal) -> list[Moment]:
        return moments.moments(state)

    def chapter(self, state: Deal) -> int:
        return len(state.tricks) + (not state.passing)

    def lay_open(self, state: Deal) -> list[str]:
        return retelling.lay_open(state)

    def retell(self, move: Move, after: Deal) -> str | None:
        return retelling.retell(move, after)

    def view(self, state: Deal, seat: int | None) -> HeartsView:
        return view(state, seat)

    def legal(self, view: HeartsView) -> list[Move]:
        return legal(view)

    def is_evident(self, view: HeartsView, move: Move) -> bool:
        return len(view.hand) == 1 or not (view.tricks or view.trick.cards)

    def situation(self, view: HeartsView) -> str:
        if view.passing:
            return "pass"
        if not view.trick.cards:
            return "lead" if view.tricks else "open"
        led = view.trick.cards[0].suit
        return "follow" if any(card.suit == led for card in view.hand) else "discard"

    def zones(self, view: HeartsView) -> list[Zone]:
        return cloth.zones(view)

    def events(self, view: HeartsView, first: int = 0) -> list[Event]:
        return cloth.events(view, first)

    def arrange(self, cards: Iterable[Card]) -> Cards:
        return cloth.arrange(cards)

    def offers(self, view: HeartsView) -> Offers:
        return cloth.offers(view)

    def suggest(self, view: HeartsView, level: Level, seed: int, effort: float = 1.0) -> Move:
        if level == Level.NOVICE:
            return novice.choose(view)
        from engine.hearts.search import player  # loads Numba

        return player.choose(view, level, seed, effort)
