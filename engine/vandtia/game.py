"""Vändtia as the table sees it."""

from collections.abc import Mapping, Sequence

from engine.cards import Cards, in_order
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
)
from engine.vandtia import moments, novice, rules, story
from engine.vandtia.pile import TOP_OF_THE_PILE
from engine.vandtia.state import HAND_SIZE, Round, deal, holding, to_move
from engine.vandtia.view import VandtiaView, distinct, legal, view

DEFAULTS = {"chance_card": True, "transparent_seven": True, "voluntary_take": False}
LOWEST = "lowest"
A_BLOW = 6  # cards picked up


class Vandtia:
    name = "vandtia"
    rules_version = 1
    seat_counts = range(2, 6)
    usual_seats = 4
    keeps_tally = True

    def options(self, given: Mapping[str, object]) -> Options:
        check_option_names(given, tuple(DEFAULTS))
        options = dict(DEFAULTS)
        for name, value in given.items():
            if not isinstance(value, bool):
                raise ValueError(f"option {name} must be true or false")
            options[name] = value
        return options

    def deal(self, options: Options, players: int, deck: Cards, results: Sequence[Scores]) -> Round:
        return deal(options, players, deck)

    def to_move(self, state: Round) -> tuple[int, ...]:
        return to_move(state)

    def in_play(self, state: Round) -> tuple[int, ...]:
        return holding(state)

    def apply(self, state: Round, move: Move) -> Round | Refusal:
        return rules.apply(state, move)

    def result(self, state: Round) -> Scores | None:
        return state.result

    def is_over(self, options: Options, results: Sequence[Scores]) -> bool:
        return bool(results)

    def cut_short(self, options: Options, deals: int) -> Options | None:
        return None

    def moments(self, state: Round) -> list[Moment]:
        return moments.moments(state)

    def chapter(self, state: Round) -> int:
        # Twice round the table: many turns are forced and cost nobody a press.
        players = len(state.players)
        return (len(state.events) + players) // (2 * players)

    def lay_open(self, state: Round) -> list[str]:
        return story.lay_open(state)

    def spread(self, state: Round) -> Spread:
        seats = tuple(Holding(p.hand, p.up, tuple(filter(None, p.down))) for p in state.players)
        top = tuple((None, card) for card in state.pile[-TOP_OF_THE_PILE:])
        return Spread(seats, top, len(state.pile), len(state.stock))

    def tell(self, move: Move, after: Round) -> str | None:
        return story.tell(move, after)

    def view(self, state: Round, seat: int | None) -> VandtiaView:
        return view(state, seat)

    def legal(self, view: VandtiaView) -> list[Move]:
        return legal(view)

    def distinct(self, view: VandtiaView) -> list[Move]:
        return distinct(view)

    def choice(self, view: VandtiaView) -> Choice | None:
        if view.swapping and view.seat in view.to_move:
            return Choice("up", in_order(view.hand + view.up), HAND_SIZE, preset=view.up)
        return None

    def forced(self, view: VandtiaView) -> Move | None:
        moves = [] if view.swapping else distinct(view)
        return moves[0] if len(moves) == 1 else None

    def is_evident(self, view: VandtiaView, move: Move) -> bool:
        had_to_take = move.verb == "take" and not view.options["voluntary_take"]
        return had_to_take or move.verb == "skip" or not view.hand

    def is_blind(self, move: Move) -> bool:
        return move.verb == "flip"

    def situation(self, view: VandtiaView) -> str:
        if view.swapping:
            return "swap"
        if view.opening:
            return "open"
        verb = legal(view)[0].verb
        return "face-up" if verb == "play" and not view.hand else verb

    def queue_choices(self, view: VandtiaView) -> list[str]:
        waiting = not view.swapping and view.to_move and view.seat not in view.to_move
        return [LOWEST] if waiting and view.source else []

    def queued_move(self, view: VandtiaView, queued: str) -> Move | None:
        move = novice.lowest_play(view) if queued == LOWEST and not view.swapping else None
        return None if move is None or view.strands(move.cards) else move

    def suggest(self, view: VandtiaView, level: Level, seed: int, effort: float = 1.0) -> Move:
        if level == Level.NOVICE:
            return novice.choose(view)
        from engine.vandtia.search import player  # loads Numba

        return player.choose(view, level, seed, effort)

    def judge(self, view: VandtiaView, move: Move, seed: int) -> Judgement:
        from engine.vandtia.search import judge

        return judge.judge(view, move, seed)

    def went_badly(self, state: Round, number: int) -> bool:
        event, *later = state.events[number:]
        if event.verb != "play":
            return event.verb != "take" and len(event.taken) >= A_BLOW
        then = next((other for other in later if other.seat == event.seat), event)
        return len(then.taken) >= A_BLOW
