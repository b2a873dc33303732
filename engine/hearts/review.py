"""Looking back at a deal of Hearts."""

from engine.game import Judgement, Move
from engine.hearts import rules
from engine.hearts.cloth import arrange
from engine.hearts.rules import Deal
from engine.hearts.tricks import ALL_POINTS, PLAYERS, points
from engine.hearts.view import HeartsView
from engine.zones import Zone, ZoneId, ZoneKind, open_zone

A_BLOW = 3  # points in one trick


class HeartsReview:
    def spread(self, state: Deal) -> list[Zone]:
        # A trick lies until the next is led.
        trick = state.tricks[-1] if state.tricks and not state.trick.cards else state.trick
        lying = {seat: (card,) for seat, card in trick.plays}
        return [
            zone
            for seat, hand in enumerate(state.hands)
            for zone in (
                open_zone(ZoneKind.HAND, seat, arrange(hand)),
                open_zone(ZoneKind.TRICK, seat, lying.get(seat, ())),
                Zone(ZoneId(ZoneKind.TAKEN, seat), 0, points=state.taken[seat]),
            )
        ]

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
