"""A deal with every card open, position by position: a finished one, or the rules' example."""

from collections.abc import Callable, Sequence

from bots.games.stories import STORIES
from bots.web.views.board import keyed_zone
from bots.web.wire import review as wire
from bots.web.wire.table import Zone as WireZone
from bots.wording.table.story import Example, Mover
from bots.wording.table.story_data import Voice
from bots.wording.translator import Translator
from engine.cards import read_cards, without
from engine.game import AnyGame, Move, read_moves
from engine.options import Options
from engine.review import PastDeal
from engine.zones import Zone, ZoneKind

_ROWS = (ZoneKind.UP, ZoneKind.DOWN)
_EXAMPLE_PORTRAITS = ("fox", "hare", "owl", "cat")  # of review-example-players


def positions(
    tr: Translator,
    deal: PastDeal,
    mover: Callable[[int], Mover],
    portraits: Callable[[int], list[str]],
    first: int = 0,
) -> list[wire.OpenPosition]:
    """Before each move, and after the last. `mover` and `portraits` get a move's number."""
    game, story, found = deal.game, STORIES[deal.game.name], list[wire.OpenPosition]()
    for number, state in enumerate(deal.states[first:], first):
        zones, told = deal.review.spread(state), ""
        if number > first:
            after = game.view(state, None)
            told = story.tell_step(tr, deal.moves[number - 1], mover(number - 1), after)
        rows = {zone.id.kind for zone in zones if zone.id.kind in _ROWS}
        nearest = min(number, len(deal.moves) - 1)
        movers = [move.seat for move in deal.moves[number : number + 1]] or game.to_move(state)
        found.append(
            {
                "names": list(mover(nearest).seats),
                "portraits": portraits(nearest),
                "zones": as_played(zones, deal.moves[:number]),
                "headings": {kind: tr(f"{game.name}-open-{kind}") for kind in sorted(rows)},
                "to_move": next(iter(movers), None),
                "told": told,
            }
        )
    return found


def as_played(zones: Sequence[Zone], moves: Sequence[Move]) -> list[WireZone]:
    """The places in a trick come in the order of play, and the empty ones after them."""
    numbers = {card: number for number, move in enumerate(moves) for card in move.cards}
    trick = [zone for zone in zones if zone.id.kind is ZoneKind.TRICK]
    played = [(numbers[zone.cards[0]], place) for place, zone in enumerate(trick) if zone.cards]
    leader = min(played)[1] if played else 0
    others = [zone for zone in zones if zone not in trick]
    return [keyed_zone(zone)[1] for zone in (*others, *trick[leader:], *trick[:leader])]


def example(
    tr: Translator, game: AnyGame, options: Options, given: Example
) -> list[wire.OpenPosition]:
    top, players = read_cards(given.deck), tr("review-example-players").split(", ")
    dealt = game.deal(options, len(players), top + without(game.deck, top), given.earlier)
    moves = read_moves(f"{given.before},{given.moves}")

    def mover(number: int) -> Mover:
        return Mover(Voice.OTHER, players[moves[number].seat], players)

    deal, first = PastDeal(game, dealt, moves), given.before.count(",") + 1
    found = positions(tr, deal, mover, lambda _: list(_EXAMPLE_PORTRAITS), first)
    for step, position in enumerate(found):
        if tr.has(key := f"{game.name}-example-{step}"):
            position["told"] = tr(key)
    return found
