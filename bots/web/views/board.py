"""Any game's zones, events and offers, as the page is sent them."""

from collections.abc import Iterable, Sequence
from functools import lru_cache

from bots.web.wire import table as wire
from bots.wording.notices import key_of
from bots.wording.table.data import TableData
from bots.wording.table.lesson import teaching
from bots.wording.table.status import asked, guidance, habits, queue_note
from bots.wording.table.story_data import Voice
from bots.wording.translator import Translator
from engine.cards import NAMES, Card, Cards
from engine.game import read_move
from engine.zones import Event, Shift, Zone, ZoneId


def names(cards: Iterable[Card]) -> list[str]:
    return [NAMES[card] for card in cards]


def board(data: TableData, public: TableData, events: Sequence[Event]) -> wire.Board:
    """What the reader sees otherwise than everyone does."""
    table, story = data.table, data.story
    own = [event.number for event in events if _concerns(event, table.seat)]
    unseen = (n for n in table.own_moves if n >= table.seen and data.voice(n) is Voice.FOR_YOU)
    return {
        "zones": dict(keyed_zone(z) for z in data.zones.values() if z != public.zones[z.id]),
        "events": [told(data, e) for e in data.events(own[0]) if e.number in own] if own else [],
        "made_for_you": [(number, story.in_brief(data, number)) for number in unseen],
        "remarks": [*filter(None, (*story.remarks(data), queue_note(data)))],
    }


def signs(data: TableData) -> list[wire.Sign]:
    return [{"glyph": glyph, "text": text} for glyph, text in data.story.signs(data)]


def powers(data: TableData) -> dict[str, wire.Sign]:
    def name(holder: int | Card) -> str:
        return NAMES[holder] if isinstance(holder, Card) else NAMES[Card(holder, 0)][0]

    special = data.story.powers(data).items()
    return {name(holder): {"glyph": glyph, "text": text} for holder, (glyph, text) in special}


def turn(data: TableData) -> wire.Turn:
    table, offers, own, tr = data.table, data.offers, data.table.turn, data.tr
    ask, *notes = asked(data) if table.my_turn else [""]
    verbs = [offers.choice.verb] if offers.choice else [m.verb for m in offers.moves if not m.cards]
    barred: dict[str, list[str]] = {}
    for card, rule in offers.barred.items():
        barred.setdefault(tr(key_of(rule)), []).append(NAMES[card])
    return {
        "ask": ask,
        "notes": [note for note in notes if note],
        "guidance": guidance(data) if table.my_turn else [],
        "was_taken_back": own.was_taken_back,
        "choose": offers.choice.size if offers.choice else 0,
        "chosen": names(own.chosen) if offers.choice else [],
        "hint": names(_pointed_out(data)),
        "may_queue": list(offers.queue),
        "queued": own.queued,
        "habits": habits(data),
        "labels": {verb: tr(f"{table.game.name}-{verb}") for verb in verbs},
        "barred": barred,
        "target": _key(offers.target) if offers.target else None,
        "is_needed": table.my_turn and own.lands_at is None,
    }


def _pointed_out(data: TableData) -> Cards:
    own = data.table.turn
    if own.was_taken_back and (taught := teaching(data)):
        return taught.wanted.cards
    return read_move(own.hint).cards if own.hint else ()


# Most zones and shifts are the same for every reader, and from one move to the next.
@lru_cache(maxsize=1024)
def keyed_zone(zone: Zone) -> tuple[str, wire.Zone]:
    return _key(zone.id), {
        "kind": zone.id.kind,
        "seat": zone.id.seat,
        "size": zone.size,
        "cards": names(zone.cards),
        "slots": zone.slots,
        "points": zone.points,
        "marked": names(zone.marked),
    }


@lru_cache(maxsize=2048)
def _shift(shift: Shift, tr: Translator, game: str) -> wire.Shift:
    return {
        "kind": shift.kind,
        "source": _key(shift.source),
        "target": _key(shift.target),
        "size": shift.size,
        "cards": names(shift.cards),
        "slot": shift.slot,
        "points": shift.points,
        "moment": shift.moment,
        "banner": tr(f"{game}-banner-{shift.moment}") if shift.moment else "",
    }


def told(data: TableData, event: Event) -> wire.Event:
    return {
        "number": event.number,
        "seat": event.seat,
        "shifts": [_shift(shift, data.tr, data.story.game) for shift in event.shifts],
        "told": data.story.tell(data, event),
        "outcome": data.story.outcome(data, event),
        "out": event.out,
        "idle": event.idle,
        "swing": event.swing,
    }


def _concerns(event: Event, seat: int | None) -> bool:
    touched = (zone.seat for shift in event.shifts for zone in (shift.source, shift.target))
    return seat is not None and (seat == event.seat or seat in touched)


def _key(zone: ZoneId) -> str:
    return str(zone.kind) if zone.seat is None else f"{zone.kind} {zone.seat}"
