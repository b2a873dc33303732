"""The club player who follows the beginners' tips, and nothing more."""

from engine.cards import in_order
from engine.game import Move
from engine.vandtia.pile import WORTH, worth
from engine.vandtia.state import HAND_SIZE
from engine.vandtia.view import VandtiaView, distinct


def choose(view: VandtiaView) -> Move:
    assert view.seat is not None
    if view.swapping:
        best = sorted(view.hand + view.up, key=worth)[-HAND_SIZE:]
        return Move(view.seat, "up", in_order(best))
    # Flipping and drawing are listed before taking the pile.
    return lowest_play(view) or distinct(view)[0]


def lowest_play(view: VandtiaView) -> Move | None:
    """The cheapest play, pairs together, keeping a card to go out on if that can be done."""

    def cost(move: Move) -> tuple[bool, bool, int, int]:
        rank = move.cards[0].rank
        same = tuple(card for card in view.source if card.rank == rank)
        may_go_out = view.terms.any_last_card and view.goes_out(same)
        # One two or ten does the whole job, unless the job is to go out.
        wanted = 1 if rank in (2, 10) and not may_go_out else len(same)
        return view.strands(move.cards), len(move.cards) != wanted, WORTH[rank], -len(move.cards)

    return min((move for move in distinct(view) if move.cards), key=cost, default=None)
