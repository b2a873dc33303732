"""A round of Vändtia in words: each move, and all that a reader has missed."""

from itertools import groupby, pairwise, takewhile

from bots.wording.table.story_data import StoryData, Voice
from bots.wording.text import rows_taken
from bots.wording.translator import Translator
from engine.cards import Cards
from engine.vandtia.pile import fits, to_beat
from engine.vandtia.view import VandtiaView
from engine.zones import Event

_MOST_LINES, _FEWEST_LINES = 6, 4
_FEWEST_TOLD, _TIGHT_ROWS = 2, 5
# More moves than this, made for the reader, read as a list and no longer as a story.
_MOST_EXPLAINED = 4


def since_last_move(data: StoryData) -> list[str]:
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


def _abridged(data: StoryData, unseen: list[int], latest: int, most_explained: int) -> list[str]:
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
    lines: list[str] = []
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
    seven = view.terms.transparent_seven
    if not second.cards or second.taken or first.taken or first.burnt:
        return []
    if fits(second.cards[0].rank, _pile_after(view, before), seven):
        return []
    between = reversed(range(before + 1, number))
    return [next(n for n in between if to_beat(_pile_after(view, n), seven) is None)]


def _pile_after(view: VandtiaView, number: int) -> Cards:
    laid = takewhile(lambda event: not (event.taken or event.burnt), view.events[number::-1])
    return tuple(card for event in [*laid][::-1] for card in event.cards)


def log(data: StoryData) -> list[list[str]]:
    moves = range(len(data.table.deal.events))
    return [[tell(data, number)] for number in moves if _is_news(data, number)]


def tell(data: StoryData, number: int, with_cause: bool = False) -> str:
    """A pile that was taken for the reader always has its cause."""
    tr, event, voice = data.tr, data.table.deal.events[number], data.voice(number)
    if event.verb == "up":
        own = data.table.own_moves[number].move.cards if _is_news(data, number) else ()
        return tr("vandtia-event-up", cards=tr.cards(own)) if own else ""
    why = _why_taken(tr, event) if with_cause or voice is Voice.FOR_YOU else ""
    told = tell_event(tr, data.table.deal, event, voice, data.mover(event.seat, number))
    return f"{told} — {why}" if why else told


def tell_event(tr: Translator, view: VandtiaView, event: Event, voice: Voice, name: str) -> str:
    failed = bool(event.cards and event.taken)
    told = tr(
        f"vandtia-event-{event.verb}{'-fails' * failed}",
        voice=voice,
        name=name,
        cards=tr.cards(event.cards),
        taken=tr("card-count", count=len(event.taken)),
        why=_why_it_failed(tr, event) if failed else "",
    )
    burnt = tr("vandtia-burns", count=len(event.burnt)) if event.burnt else ""
    is_final = view.result and event.number == len(view.events) - 1
    again = tr("vandtia-again") if event.again and not (burnt or is_final) else ""
    return " ".join(filter(None, (told, burnt, again, tr("out") if event.out else "")))


def _is_news(data: StoryData, number: int) -> bool:
    return data.table.deal.events[number].verb != "up" or data.voice(number) is Voice.FOR_YOU


def brief(data: StoryData, number: int) -> str:
    tr, event = data.tr, data.table.deal.events[number]
    failed = bool(event.cards and event.taken)
    told = tr(
        f"vandtia-brief-{event.verb}{'-fails' * failed}",
        cards=tr.cards(event.cards or data.table.own_moves[number].move.cards),
        count=len(event.taken),
        why=_why_it_failed(tr, event) if failed else "",
    )
    why, out = _why_taken(tr, event), tr("out") if event.out else ""
    return " ".join(filter(None, (told, why and f"— {why}", "🔥" * bool(event.burnt), out)))


def _in_brief(data: StoryData, numbers: list[int]) -> str:
    runs = [(text, len(list(same))) for text, same in groupby(brief(data, n) for n in numbers)]
    moves = "; ".join(text if times == 1 else f"{text} ×{times}" for text, times in runs)
    return data.tr("vandtia-then-for-you", moves=moves)


def _why_it_failed(tr: Translator, event: Event) -> str:
    if event.against:
        return tr("vandtia-why-low", card=tr.card(event.against))
    return tr("vandtia-why-last")


def _why_taken(tr: Translator, event: Event) -> str:
    if event.verb != "take" or not event.cause:
        return ""
    return tr(f"vandtia-cause-{event.cause}", card=tr.card(event.against) if event.against else "")
