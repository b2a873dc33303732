"""A deal with every card open, position by position: a finished one, or the rules' example."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from bots.chat.screens.data import Voice
from bots.games.base import Mover
from bots.games.screens import SCREENS
from bots.web.views import wire
from bots.web.views.events import names
from bots.wording.translator import Translator
from engine.cards import DECK, read_cards, without
from engine.game import Holding, Scores, read_move
from engine.games import GAMES
from engine.review import PastDeal


class Example(NamedTuple):
    """What the rules' page with this number tells, as a deal of four."""

    page: int
    deck: str  # its top
    before: str  # the moves that lead up to it
    moves: str
    earlier: Sequence[Scores] = ()


EXAMPLES = {
    "hearts": Example(
        1,
        "AC 5C 6C 2D 4D 5D 7D 9D JD 3H 8H 2S 9S  2C 7C 8C 6D 8D TD QD KD 4H 9H QH 3S TS "
        "3C 9C TC JC 2H 5H TH KH 4S 5S 6S JS QS",
        "1 play 2C, 2 play JC, 3 play KC, 0 play AC",
        "0 play 7D, 1 play KD, 2 play QS, 3 play 3D",
        earlier=[(0, 0, 0, 0)] * 3,  # so that nobody passes
    ),
    "vandtia": Example(
        2,
        "3D 8C JC AC 2C KC 6C 6D TC  4D 6H QC AD 2D TD 9C JD 8D  3H 9D 4H AH KH TH 7C 8H QH "
        "6S 7D 9H AS 2H KS 3C 5C 5D  5H 4C KD 8S JH QD",
        "0 up AC 2C KC, 1 up AD 2D TD, 2 up AH KH TH, 3 up AS 2H KS, 3 play 3C",
        "0 play 6C 6D, 1 play 9C, 2 play 7C, 3 draw, 0 play TC, 0 play 4C",
    ),
}


def positions(
    tr: Translator, deal: PastDeal, mover: Callable[[int], Mover], first: int = 0
) -> list[wire.Position]:
    """Before each move, and after the last. `mover` is asked with a move's number."""
    game, screens, found = deal.game, SCREENS[deal.game.name], list[wire.Position]()

    def place(held: Holding) -> wire.OpenPlace:
        groups = [names(cards) for cards in screens.laid_open(held).values()]
        return {"groups": groups, "points": held.points}

    for number, state in enumerate(deal.states[first:], first):
        spread, told = game.spread(state), ""
        if number > first:
            after = game.view(state, None)
            told = screens.tell_step(tr, deal.moves[number - 1], mover(number - 1), after)
        found.append(
            {
                "names": list(mover(min(number, len(deal.moves) - 1)).seats),
                "places": [place(held) for held in spread.seats],
                "centre": [{"card": str(card), "seat": seat} for seat, card in spread.centre],
                "pile": spread.pile,
                "stock": spread.stock,
                "to_move": deal.moves[number].seat if number < len(deal.moves) else None,
                "told": told,
            }
        )
    return found


def example(tr: Translator, name: str) -> list[wire.Position]:
    game, given = GAMES[name], EXAMPLES[name]
    top, players = read_cards(given.deck), tr("review-example-players").split(", ")
    dealt = game.deal(game.options({}), len(players), top + without(DECK, top), given.earlier)
    moves = [read_move(move) for move in f"{given.before},{given.moves}".split(",")]

    def mover(number: int) -> Mover:
        return Mover(Voice.OTHER, players[moves[number].seat], players)

    return positions(tr, PastDeal(game, dealt, moves), mover, given.before.count(",") + 1)
