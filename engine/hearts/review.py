"""Looking back at a deal of Hearts."""

from engine.game import Judgement, Move
from engine.hearts import principles, rules
from engine.hearts.cloth import arrange
from engine.hearts.rules import Deal
from engine.hearts.tricks import ALL_POINTS, PLAYERS, counts_for
from engine.hearts.view import HeartsView
from engine.zones import Zone, ZoneId, ZoneKind, open_zone

A_BLOW = 3  # points in one trick


class HeartsReview:
    def spread(self, state: Deal) -> list[Zone]:
        # A trick lies until the next is led.
        trick = state.tricks[-1] if state.tricks and not state.trick.cards else state.trick
        lying = {seat: (card,) for seat, card in trick.plays}
        so_far = rules.so_far(state.taken, state.tricks, state.terms)
        return [
            zone
            for seat, hand in enumerate(state.hands)
            for zone in (
                open_zone(ZoneKind.HAND, seat, arrange(hand)),
                open_zone(ZoneKind.TRICK, seat, lying.get(seat, ())),
                Zone(ZoneId(ZoneKind.TAKEN, seat), 0, points=so_far[seat]),
            )
        ]

    def judge(self, view: HeartsView, move: Move, seed: int) -> Judgement:
        from engine.hearts.search import judge

        return judge.judge(view, move, seed)

    def principle(self, view: HeartsView, better: Move, worse: Move) -> str | None:
        return principles.principle(view, better, worse)

    def went_badly(self, state: Deal, number: int) -> bool:
        trick, place = divmod(number - PLAYERS * bool(state.pass_offset), PLAYERS)
        if trick < 0 or ALL_POINTS in state.taken:
            return False
        taken = state.tricks[trick]
        # The points that lay there already, the seat's own card among them, were in plain sight.
        unforeseen = sum(counts_for(card, state.terms) for card in taken.cards[place + 1 :])
        is_own = taken.winner == taken.plays[place][0]
        return is_own and min(unforeseen, taken.counts_for(state.terms)) >= A_BLOW
