"""A game's offers as buttons, paged only where a messenger's keyboard is too small for them."""

from collections.abc import Sequence
from functools import partial
from itertools import groupby
from typing import NamedTuple

from bots.chat.screens.actions import MenuName, OpenMenu, PickRank
from bots.chat.screens.buttons import paged, split_evenly, ticked
from bots.chat.screens.data import ScreenData
from bots.host import requests as r
from bots.messengers.screen import Button, Rows
from bots.wording.table.status import habits
from bots.wording.table.story import rank_label
from engine.cards import Card, card_named
from engine.game import Choice, Move

# More buttons than this would push the table off a phone.
_MOST_PLAYS = 13
# Even where more are allowed, a phone has room for no more labels like "✓ 10♠".
_WIDEST_ROW = 5


class Keys(NamedTuple):
    """Groups of card buttons, and the buttons that go on every page of them."""

    groups: Rows = ()
    fixed: Sequence[Button] = ()


def keys_for(data: ScreenData) -> Keys:
    offers, tr, game = data.offers, data.tr, data.table.game
    if offers.choice:
        return _choice_keys(data, offers.choice)
    if offers.queue:
        return _queue_keys(data)
    if counts := counts_asked(data):
        keys = [data.move_button(rank_label(tr, move, True), move) for move in counts]
        return Keys([keys], [data.menu_button(tr("back"))])
    plays = [move for move in offers.moves if move.cards]
    bare = [data.move_button(tr(f"{game.name}-{m.verb}"), m) for m in offers.moves if not m.cards]
    if not game.suits_matter:
        room = min(_MOST_PLAYS, data.reader.links.traits.max_buttons - len(bare) - 1)
        return Keys(_rank_buttons(data, plays, room), bare)
    by_card = [(move.cards[0], data.move_button(tr.cards(move.cards), move)) for move in plays]
    return Keys(_grouped(data, by_card), bare)


def counts_asked(data: ScreenData) -> list[Move]:
    """The plays of the rank that the reader has just pressed."""
    rank = data.menu.about if data.menu.name is MenuName.COUNTS else None
    return [move for move in data.offers.moves if move.cards and move.cards[0].rank == rank]


def lay_out(data: ScreenData, groups: Rows, fixed: Sequence[Button], extra: Button) -> Rows:
    """Each group stays together if it can; `fixed` is on every page, and `extra` where it fits.

    The first fixed button takes the extra one's place in the count, so that cards keep their
    pages when Pass appears.
    """
    traits = data.reader.links.traits
    room = traits.max_buttons - max(1, len(fixed))
    last_row = list(fixed)
    if sum(map(len, groups)) > room:
        turn_to = partial(OpenMenu, data.table.id, None)
        groups, more = paged(data.tr, _pages(groups, room - 1), data.menu.page, turn_to)
        last_row = [*more, *fixed]
    if sum(map(len, groups)) + len(last_row) < traits.max_buttons:
        last_row.append(extra)
    # Short groups share a row: on a phone every row of buttons pushes the table off the screen.
    width, rows = min(traits.max_in_row, _WIDEST_ROW), list[list[Button]]()
    for part in (part for group in groups for part in split_evenly(group, width)):
        if rows and len(rows[-1]) + len(part) <= width:
            rows[-1] += part
        else:
            rows.append(list(part))
    return [*rows, last_row]


def _pages(groups: Rows, room: int) -> list[list[Sequence[Button]]]:
    pages: list[list[Sequence[Button]]] = []
    for group in groups:
        for part in split_evenly(group, room):
            page = next((page for page in pages if sum(map(len, page)) + len(part) <= room), None)
            if page is None:
                pages.append([part])
            else:
                page.append(part)
    return pages


def _grouped(data: ScreenData, keys: Sequence[tuple[Card, Button]]) -> Rows:
    """As the hand is held. A card may begin several moves."""
    game = data.table.game
    held = game.arrange(card for card, _ in keys)
    in_turn = sorted(keys, key=lambda pair: held.index(pair[0]))
    suits = groupby(in_turn, lambda pair: game.suits_matter and pair[0].suit)
    return [[key for _, key in pairs] for _, pairs in suits]


def _lit(key: Button, on: bool) -> Button:
    return key._replace(label=ticked(key.label, on), style="success" if on else "")


def _choice_keys(data: ScreenData, choice: Choice) -> Keys:
    """Cards to tick, and the button that confirms them once there are enough."""
    tr, turn = data.tr, data.table.turn

    def tick(card: Card) -> Button:
        on = card in turn.chosen
        return _lit(data.button(tr.card(card), r.Choose, turn.number, card, not on), on)

    label = tr(f"{data.table.game.name}-{choice.verb}")
    done = data.move_button(label, Move(0, choice.verb, turn.chosen))._replace(style="primary")
    ticks = _grouped(data, [(card, tick(card)) for card in choice.among])
    return Keys(ticks, [done] if len(turn.chosen) == choice.size else [])


def _queue_keys(data: ScreenData) -> Keys:
    tr, turn = data.tr, data.table.turn

    def key(label: str, choice: str) -> Button:
        """Pressed again, it takes the choice back."""
        on = turn.queued == choice
        return _lit(data.button(label, r.Queue, turn.number, None if on else choice), on)

    cards = filter(None, map(card_named, data.offers.queue))
    rows = _grouped(data, [(card, key(tr.card(card), str(card))) for card in cards])
    return Keys([*rows, *([key(label, choice)] for choice, label in habits(data).items())])


def _rank_buttons(data: ScreenData, plays: list[Move], room: int) -> Rows:
    """A button for each count of a rank, from the lowest while they fit. The rest ask how many."""
    by_rank = [list(same) for _, same in groupby(plays, key=lambda move: move.cards[0].rank)]
    spare, groups = room - len(by_rank), []
    for same in by_rank:
        if len(same) - 1 <= max(0, spare):
            spare -= len(same) - 1
            groups.append(
                [data.move_button(rank_label(data.tr, m, len(same) > 1), m) for m in same]
            )
        else:
            rank = same[0].cards[0].rank
            groups.append([data.button(data.tr.rank(rank), PickRank, data.table.turn.number, rank)])
    return groups
