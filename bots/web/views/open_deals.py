"""A deal with every card open, position by position: a finished one, or the rules' example."""

from collections.abc import Callable

from bots.games.stories import STORIES
from bots.web.views.board import keyed_zone
from bots.web.wire import review as wire
from bots.wording.table.story import Example, Mover
from bots.wording.table.story_data import Voice
from bots.wording.translator import Translator
from engine.cards import read_cards, without
from engine.game import AnyGame, read_move
from engine.review import PastDeal
from engine.zones import ZoneKind

_ROWS = (ZoneKind.UP, ZoneKind.DOWN)


def positions(
    tr: Translator, deal: PastDeal, mover: Callable[[int], Mover], first: int = 0
) -> list[wire.OpenPosition]:
    """Before each move, and after the last. `mover` is asked with a move's number."""
    game, story, found = deal.game, STORIES[deal.game.name], list[wire.OpenPosition]()
    for number, state in enumerate(deal.states[first:], first):
        zones, told = deal.review.spread(state), ""
        if number > first:
            after = game.view(state, None)
            told = story.tell_step(tr, deal.moves[number - 1], mover(number - 1), after)
        rows = {zone.id.kind for zone in zones if zone.id.kind in _ROWS}
        found.append(
            {
                "names": list(mover(min(number, len(deal.moves) - 1)).seats),
                "zones": [keyed_zone(zone)[1] for zone in zones],
                "headings": {kind: tr(f"{game.name}-open-{kind}") for kind in sorted(rows)},
                "to_move": deal.moves[number].seat if number < len(deal.moves) else None,
                "told": told,
            }
        )
    return found


def example(tr: Translator, game: AnyGame, given: Example) -> list[wire.OpenPosition]:
    top, players = read_cards(given.deck), tr("review-example-players").split(", ")
    dealt = game.deal(game.options({}), len(players), top + without(game.deck, top), given.earlier)
    moves = [read_move(move) for move in f"{given.before},{given.moves}".split(",")]

    def mover(number: int) -> Mover:
        return Mover(Voice.OTHER, players[moves[number].seat], players)

    return positions(tr, PastDeal(game, dealt, moves), mover, given.before.count(",") + 1)
