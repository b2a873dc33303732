"""Looking back at a round of Vändtia."""

from engine.game import Judgement, Move
from engine.vandtia import principles
from engine.vandtia.state import Round
from engine.vandtia.view import VandtiaView
from engine.zones import PILE, STOCK, Zone, ZoneKind, open_zone

A_BLOW = 6  # cards picked up


class VandtiaReview:
    def spread(self, state: Round) -> list[Zone]:
        zones = [Zone(STOCK, len(state.stock)), Zone(PILE, len(state.pile), state.pile)]
        for seat, player in enumerate(state.players):
            zones += [
                open_zone(ZoneKind.HAND, seat, player.hand),
                open_zone(ZoneKind.UP, seat, player.up),
                open_zone(ZoneKind.DOWN, seat, tuple(filter(None, player.down))),
            ]
        return zones

    def judge(self, view: VandtiaView, move: Move, seed: int) -> Judgement:
        from engine.vandtia.search import judge

        return judge.judge(view, move, seed)

    def principle(self, view: VandtiaView, better: Move, worse: Move) -> str | None:
        return principles.principle(view, better, worse)

    def went_badly(self, state: Round, number: int) -> bool:
        event, *later = state.events[number:]
        if event.verb != "play":
            return event.verb != "take" and len(event.taken) >= A_BLOW
        then = next((other for other in later if other.seat == event.seat), event)
        # A pile taken straight after one's own two was there to be foreseen.
        return len(then.taken) >= A_BLOW and not (event.again and then.verb == "take")
