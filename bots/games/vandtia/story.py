"""A round of Vändtia in words: its moves, and what lies before each player."""

from itertools import groupby, pairwise, takewhile
from typing import Literal, NamedTuple

from bots.chat.screens.data import ScreenData, Voice
from bots.messengers.screen import Line, rows_taken
from bots.wording.translator import Translator
from engine.cards import Card, Cards
from engine.game import Options
from engine.vandtia.pile import BARRED_LAST, fits, to_beat
from engine.vandtia.state import Event
from engine.vandtia.view import VandtiaView

_MOST_LINES, _FEWEST_LINES = 6, 4
_FEWEST_TOLD, _TIGHT_ROWS = 2, 5
# More moves than this, made for the reader, read as a list and no longer as a story.
_MOST_EXPLAINED = 4


class Cause(NamedTuple):
    """Why a pile was taken, as far as everyone can know. `kind` names its wording."""

    kind: Literal["unbeaten", "on-top", "last-card"]
    card: Card | None = None


def since_last_move(data: ScreenData) -> list[Line]:
    """The reader's own move and the latest few, and between them whatever must not be missed."""
    view: VandtiaView = data.table.deal
    seen, moves = data.table.seen, len(view.events)
    unseen = [n for n in range(max(0, min(seen, moves - _FEWEST_TOLD)), moves) if _is_news(data, n)]
    most = _FEWEST_LINES if view.result or data.tight else _MOST_LINES
    for latest in range(most, 0, -1):
        lines = _abridged(data, unseen, latest, _MOST_EXPLAINED)
        if len(lines) <= most and not (data.tight and sum(map(rows_taken, lines)) > _TIGHT_ROWS):
            return lines
    return _abridged(data, unseen, 1, 0 if data.tight else _MOST_EXPLAINED)


def _abridged(data: ScreenData, unseen: list[int], latest: int, most_explained: int) -> list[Line]:
    view: VandtiaView = data.table.deal
    earlier, own = unseen[:-latest], data.table.own_moves
    with_cards = [*(n for n in earlier if n in own), *unseen[-latest:]]
    brief = {n for n in earlier if data.voice(n) is Voice.FOR_YOU}
    listed = brief if len(brief) > most_explained else set()
    pairs = [(first, second) for first, second in pairwise(with_cards) if second not in listed]
    with_cards += [number for pair in pairs for number in _clearing(view, *pair)]
    # A result says for itself who is out.
    outs = [] if view.result and data.tight else [n for n in earlier if view.events[n].out]
    told = sorted({*with_cards, *outs})
    lines: list[Line] = []
    for in_brief, run in groupby(told, brief.__contains__):
        for first, *more in [list(run)] if in_brief else ([number] for number in run):
            after_a_gap = first - 1 in unseen and first - 1 not in told
            if in_brief:
                line = _in_brief(data, [first, *more])
            elif first in with_cards:
                line = tell(data, first, with_cause=after_a_gap)
            else:
                line = data.tr("vandtia-goes-out", name=data.mover(view.events[first].seat, first))
            lines.append(f"…{line}" if after_a_gap else line)
    return lines


def _clearing(view: VandtiaView, before: int, number: int) -> list[int]:
    """The move between two that are told, without which the second would seem too low."""
    first, second = view.events[before], view.events[number]
    seven = bool(view.options["transparent_seven"])
    if not second.cards or second.taken or first.taken or first.burnt:
        return []
    if fits(second.cards[0].rank, _pile_after(view, before), seven):
        return []
    between = reversed(range(before + 1, number))
    return [next(n for n in between if to_beat(_pile_after(view, n), seven) is None)]


def _pile_after(view: VandtiaView, number: int) -> Cards:
    laid = takewhile(lambda event: not (event.taken or event.burnt), view.events[number::-1])
    return tuple(card for event in [*laid][::-1] for card in event.cards)


def log(data: ScreenData) -> list[list[Line]]:
    moves = range(len(data.table.deal.events))
    return [[tell(data, number)] for number in moves if _is_news(data, number)]


def tell(data: ScreenData, number: int, with_cause: bool = False) -> str:
    """A pile that was taken for the reader always has its cause."""
    view, voice = data.table.deal, data.voice(number)
    event = view.events[number]._replace(cards=cards_of(data, number))
    why = _why_taken(data, number) if with_cause or voice is Voice.FOR_YOU else ""
    told = tell_event(data.tr, view.options, event, voice, data.mover(event.seat, number))
    return f"{told} — {why}" if why else told


def tell_event(tr: Translator, options: Options, event: Event, voice: Voice, name: str) -> str:
    failed = bool(event.cards and event.taken)
    told = tr(
        f"vandtia-event-{event.verb}{'-fails' * failed}",
        voice=voice,
        name=name,
        cards=tr.cards(event.cards),
        taken=tr("card-count", count=len(event.taken)),
        why=_why_it_failed(tr, options, event) if failed else "",
    )
    burnt = tr("vandtia-burns", count=len(event.burnt)) if event.burnt else ""
    return " ".join(filter(None, (told, burnt, tr("vandtia-out") if event.out else "")))


def showing(data: ScreenData, seat: int) -> str:
    player, tr = data.table.deal.players[seat], data.tr
    # Under face-up cards there are always three, and saying so would wrap the line on a phone.
    blind = 0 if player.up else len(player.slots)
    parts = (
        f"[{tr.cards(player.up)}]" if player.up else "",
        tr("vandtia-face-down", count=blind) if blind else "",
        tr("vandtia-in-hand", count=player.in_hand) if player.in_hand else "",
    )
    return f"{data.who(seat)} — {', '.join(filter(None, parts)) or tr('vandtia-out')}"


def _is_news(data: ScreenData, number: int) -> bool:
    return data.table.deal.events[number].verb != "up" or data.voice(number) is Voice.FOR_YOU


def cards_of(data: ScreenData, number: int) -> Cards:
    """An event leaves out the face-up cards, which are secret when they are chosen."""
    event: Event = data.table.deal.events[number]
    own = data.table.own_moves.get(number)
    return own.move.cards if own and event.verb == "up" else event.cards


def too_low_for(options: Options, event: Event) -> Card | None:
    """Of a turned card that failed. None if it goes on any pile, and was barred as a last card."""
    if event.cards[0].rank in BARRED_LAST:
        return None
    return to_beat(event.taken[:-1], bool(options["transparent_seven"]))


def _why_it_failed(tr: Translator, options: Options, event: Event) -> str:
    if needed := too_low_for(options, event):
        return tr("vandtia-why-low", card=tr.card(needed))
    return tr("vandtia-why-last")


def cause_of_taking(view: VandtiaView, number: int) -> Cause | None:
    """None for any other move."""
    event = view.events[number]
    if event.verb != "take":
        return None
    top = to_beat(event.taken, bool(view.options["transparent_seven"]))
    if view.options["voluntary_take"]:
        return Cause("on-top", top) if top else None
    if top is None:
        return Cause("last-card")
    # A last card may have been high enough, and barred.
    return Cause("on-top" if _had_one_card(view, number) else "unbeaten", top)


def _had_one_card(view: VandtiaView, number: int) -> bool:
    """Counted back from now. Whoever is down to one has no stock to refill from."""
    seat = view.events[number].seat
    since = [event for event in view.events[number:] if event.seat == seat]
    shed = sum(len(event.cards) * (event.verb != "draw") - len(event.taken) for event in since)
    return view.players[seat].cards_left + shed == 1


def _why_taken(data: ScreenData, number: int) -> str:
    if (cause := cause_of_taking(data.table.deal, number)) is None:
        return ""
    return data.tr(f"vandtia-cause-{cause.kind}", card=data.tr.cards(filter(None, [cause.card])))


def _in_brief(data: ScreenData, numbers: list[int]) -> str:
    def brief(number: int) -> str:
        tr, event = data.tr, data.table.deal.events[number]
        failed = bool(event.cards and event.taken)
        told = tr(
            f"vandtia-brief-{event.verb}{'-fails' * failed}",
            cards=tr.cards(cards_of(data, number)),
            count=len(event.taken),
            why=_why_it_failed(tr, data.table.options, event) if failed else "",
        )
        why, out = _why_taken(data, number), tr("vandtia-out") if event.out else ""
        return " ".join(filter(None, (told, why and f"— {why}", "🔥" * bool(event.burnt), out)))

    runs = [(text, len(list(same))) for text, same in groupby(map(brief, numbers))]
    moves = "; ".join(text if times == 1 else f"{text} ×{times}" for text, times in runs)
    return data.tr("vandtia-then-for-you", moves=moves)
