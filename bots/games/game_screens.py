"""What a chat shows of any game, and reads for it. Each game refines what it needs to."""

from collections.abc import Sequence
from itertools import takewhile
from typing import Any

from bots.pictures.scene import Face, Layout, Scene, Spot
from bots.wording.scores import as_a_sum, figure, signed
from bots.wording.table.story_data import StoryData
from bots.wording.text import Line, packed
from bots.wording.translator import Translator
from bots.wording.typed import read_typed_cards
from engine.cards import Card, Cards, card_named, in_order
from engine.game import Move, Refusal, Rule
from engine.table.model import Pace
from engine.zones import PILE, STOCK, Zone, ZoneId, ZoneKind

_MOST_ON_THE_PILE = 4


class GameScreens:
    names: Sequence[str]  # what people may type to open a table, in plain words
    stems: Sequence[str]  # of its name in any case, as in "правила вендтии"
    unreadable: Rule  # the refusal of a typed move that cannot be read

    def position(self, data: StoryData, pictured: bool, on_buttons: bool) -> list[list[Line]]:
        """Paragraphs on the table and the reader's hand, which the buttons may hold already."""
        tr, lying, held = data.tr, list[str](), list[Line]()
        for (kind, seat), zone in data.zones.items():
            if kind is ZoneKind.HAND and zone.cards and not (pictured and on_buttons):
                held.append(tr("cards-hand", cards=tr.cards(zone.cards)))
            elif kind is not ZoneKind.HAND and seat is not None and (zone.cards or zone.points):
                lying.append(f"{data.who(seat)} {tr.cards(zone.cards) or signed(zone.points)}")
            elif zone.id in (PILE, STOCK):
                lying.append(f"{tr(f'cards-{kind}')} {tr.cards(zone.cards[-1:]) or zone.size}")
        return [[*packed(lying)], held]

    def facts(self, data: StoryData) -> list[Line]:
        """In This deal, for what the page has a sheet of scores."""
        return []

    def calls_for_a_gesture(self, data: StoryData) -> bool:
        """Whether something has just happened that people will want to react to."""
        return False

    def picture(self, data: StoryData) -> Scene:
        table, zones, spots = data.table, data.zones, list[Spot]()
        assert table.seat is not None
        for zone in filter(None, map(zones.get, (STOCK, PILE))):
            faces = tuple(map(Face, _top_of(zone))) or (Face(None),) * bool(zone.size)
            spots.append(Spot(data.tr(f"cards-{zone.id.kind}"), faces, str(zone.size)))
        for turn in range(1, len(table.seats) + 1):  # the reader's last
            seat = (table.seat + turn) % len(table.seats)
            label = data.who(seat) if seat == table.seat else data.plain_name(seat)
            # By days others' moves do not redraw the picture.
            lit = seat in table.to_move and (table.pace is Pace.LIVE or seat == table.seat)
            faces, is_club = tuple(self.before(data, seat)), table.seats[seat].person is None
            spots.append(Spot(label, faces, _figure(data, seat), lit, is_club))
        cards = _cards(data, ZoneKind.HAND, table.seat) or _cards(data, ZoneKind.UP, table.seat)
        raised = (*table.turn.chosen, card_named(table.turn.queued))
        barred = table.game.offers(table.deal).barred
        hand = tuple(Face(card, card in barred, card in raised) for card in cards)
        return Layout(data.tr.ranks, tuple(spots), hand)

    def before(self, data: StoryData, seat: int) -> list[Face]:
        """What a picture has in a seat's spot."""
        shown = _cards(data, ZoneKind.TRICK, seat) + _cards(data, ZoneKind.UP, seat)
        down = data.zones.get(ZoneId(ZoneKind.DOWN, seat))
        return [Face(None)] * (down.size - len(shown) if down else 0) + [*map(Face, shown)]

    def read_move(self, text: str, view: Any) -> Move | Refusal | None:
        """None if the text does not look like a move of this game. The seat is set later."""
        cards = read_typed_cards(text)
        return None if cards is None else Move(0, "play", in_order(cards))

    def legal_readings(self, text: str, view: Any) -> list[Move]:
        """The moves to ask between, if the text may mean more than one. Otherwise empty."""
        return []

    def examples(self, data: StoryData) -> list[str]:
        """Of what the reader, whose turn it is, could type now. Each is a legal move."""
        cards = min((move.cards for move in data.offers.moves if move.cards), default=())
        forms = (as_typed, _spelt_out) if cards else ()
        return [" ".join(form(data.tr, card) for card in cards) for form in forms]

    def what_would_do(self, data: StoryData, rule: Rule) -> str:
        """Beside a typed move's refusal. It may be empty."""
        cards = dict.fromkeys(card for move in data.offers.moves for card in move.cards)
        if not cards or rule is self.unreadable:
            return self.how_to_type(data)
        return data.tr("would-do", cards=data.tr.cards(cards))

    def how_to_type(self, data: StoryData) -> str:
        quoted = [data.tr("quoted", text=each) for each in dict.fromkeys(self.examples(data))]
        return data.tr("typed-examples", examples=", ".join(quoted)) if quoted else ""


def as_typed(tr: Translator, card: Card) -> str:
    return tr.rank(card.rank).lower() + tr.pick("typed-suit-letters", card.suit)


def _spelt_out(tr: Translator, card: Card) -> str:
    return f"{tr.pick('typed-ranks', card.rank - 2)} {tr.pick('typed-suits', card.suit)}"


def _cards(data: StoryData, kind: ZoneKind, seat: int) -> Cards:
    zone = data.zones.get(ZoneId(kind, seat))
    return zone.cards if zone else ()


def _top_of(pile: Zone) -> Cards:
    """Down to the card that counts, and all of the top rank that lie in a row."""
    cards = pile.cards[-_MOST_ON_THE_PILE:]
    run = [*takewhile(lambda card: card.rank == cards[-1].rank, reversed(cards))]
    return cards[min((cards.index(c) for c in cards if c in (*run, *pile.marked)), default=0) :]


def _figure(data: StoryData, seat: int) -> str:
    if (taken := data.zones.get(ZoneId(ZoneKind.TAKEN, seat))) is None:
        return data.tr("in-hand", count=data.zones[ZoneId(ZoneKind.HAND, seat)].size)
    total = data.table.totals[seat]
    return as_a_sum(total, taken.points) if taken.points and data.table.to_move else figure(total)
