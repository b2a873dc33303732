"""Hearts as the table sees it."""

from collections.abc import Mapping, Sequence

from engine.cards import Cards
from engine.game import (
    Choice,
    Holding,
    Judgement,
    Level,
    Moment,
    Move,
    Options,
    Refusal,
    Scores,
    Spread,
    check_option_names,
    totals,
)
from engine.hearts import moments, novice, rules, story
from engine.hearts.rules import Deal
from engine.hearts.tricks import ALL_POINTS, PLAYERS, points
from engine.hearts.view import HeartsView, legal, view

A_BLOW = 3  # points in one trick


class Hearts:
    name = "hearts"
    rules_version = 1
    seat_counts = range(PLAYERS, PLAYERS + 1)
    usual_seats = PLAYERS
    keeps_tally = False

    def options(self, given: Mapping[str, object]) -> Options:
        check_option_names(given, ("target", "deals"))
        options = {"target": 100}
        for name, value in given.items():
            if name == "deals" and value is None:
                continue
            if type(value) is not int or value < 1:
                raise ValueError(f"option {name} must be a whole number, 1 or more")
            options[name] = value
        return options

    def deal(self, options: Options, players: int, deck: Cards, results: Sequence[Scores]) -> Deal:
        return rules.deal(options, deck, results)

    def to_move(self, state: Deal) -> tuple[int, ...]:
        return rules.to_move(state)

    def in_play(self, state: Deal) -> tuple[int, ...]:
        return () if sum(state.taken) == ALL_POINTS else tuple(range(PLAYERS))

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
        return story.lay_open(state)

    def spread(self, state: Deal) -> Spread:
        seats = zip(state.hands, state.taken, strict=True)
        # A trick lies until the next is led.
        trick = state.tricks[-1] if state.tricks and not state.trick.cards else state.trick
        return Spread(tuple(Holding(hand, points=n) for hand, n in seats), tuple(trick.plays))

    def tell(self, move: Move, after: Deal) -> str | None:
        return story.tell(move, after)

    def view(self, state: Deal, seat: int | None) -> HeartsView:
        return view(state, seat)

    def legal(self, view: HeartsView) -> list[Move]:
        return legal(view)

    def distinct(self, view: HeartsView) -> list[Move]:
        return legal(view)

    def choice(self, view: HeartsView) -> Choice | None:
        if view.passing and view.seat in view.to_move:
            return Choice("pass", view.hand, rules.PASS_SIZE)
        return None

    def forced(self, view: HeartsView) -> Move | None:
        moves = [] if view.passing else legal(view)
        return moves[0] if len(moves) == 1 else None

    def is_evident(self, view: HeartsView, move: Move) -> bool:
        return len(view.hand) == 1 or not (view.tricks or view.trick.cards)

    def is_blind(self, move: Move) -> bool:
        return False

    def situation(self, view: HeartsView) -> str:
        if view.passing:
            return "pass"
        if not view.trick.cards:
            return "lead" if view.tricks else "open"
        led = view.trick.cards[0].suit
        return "follow" if any(card.suit == led for card in view.hand) else "discard"

    def queue_choices(self, view: HeartsView) -> list[str]:
        return [] if view.seat in view.to_move else [str(card) for card in view.playable]

    def queued_move(self, view: HeartsView, queued: str) -> Move | None:
        if view.passing:
            return None
        return next((move for move in legal(view) if str(move.cards[0]) == queued), None)

    def suggest(self, view: HeartsView, level: Level, seed: int, effort: float = 1.0) -> Move:
        if level == Level.NOVICE:
            return novice.choose(view)
        from engine.hearts.search import player  # loads Numba

        return player.choose(view, level, seed, effort)

    def judge(self, view: HeartsView, move: Move, seed: int) -> Judgement:
        from engine.hearts.search import judge

        return judge.judge(view, move, seed)

    def went_badly(self, state: Deal, number: int) -> bool:
        trick, place = divmod(number - PLAYERS * bool(rules.pass_offset(state.number)), PLAYERS)
        if trick < 0 or ALL_POINTS in state.taken:
            return False
        taken = state.tricks[trick]
        # The points that lay there already, the seat's own card among them, were in plain sight.
        unforeseen = sum(map(points, taken.cards[place + 1 :]))
        return taken.winner == taken.plays[place][0] and unforeseen >= A_BLOW
