"""A deal of Hearts in words: its passes, its tricks and its points."""

from collections.abc import Sequence

from bots.wording.scores import signed
from bots.wording.table.lesson import progress
from bots.wording.table.story_data import StoryData, Voice
from bots.wording.text import packed
from bots.wording.translator import Translator
from engine.hearts.tricks import ALL_POINTS, JACK_OF_DIAMONDS, PLAYERS, QUEEN_OF_SPADES, counts_for
from engine.hearts.view import HeartsView
from engine.zones import Event

_LATEST_TRICKS = 2

Plays = Sequence[Event]  # of one trick


def tricks_of(data: StoryData) -> tuple[list[Plays], Plays]:
    """Those that have been taken, and the one on the table."""
    plays = [event for event in data.events() if event.verb == "play"]
    *taken, lying = (plays[n : n + PLAYERS] for n in range(0, len(plays) + 1, PLAYERS))
    return [*taken], lying


def since_last_move(data: StoryData) -> list[str]:
    """The trick of the reader's own card and the latest two, and of the rest their cards alone."""
    view: HeartsView = data.table.deal
    seen, first_play = data.table.seen, PLAYERS if view.pass_offset else 0
    lines = passes(data) if view.received and seen < first_play else []
    tricks, _ = tricks_of(data)
    done = sum(not trick[0].idle for trick in tricks)
    unseen = tricks[max(0, min((seen - first_play) // PLAYERS, done - 1)) : done]
    told = 1 if data.tight else _LATEST_TRICKS
    first, between, latest = unseen[:1], unseen[1:-told], unseen[1:][-told:]
    if data.tight and latest:
        lines += [_played(data, event) for event in _own(data, first)]
    else:
        lines += [line for trick in first for line in _trick(data, trick)]
    lines.append(_played_for_you(data, between, "hearts-then-for-you"))
    lines += [line for trick in latest for line in _trick(data, trick)]
    if played_out := tricks[done:]:
        lines.append(data.tr("hearts-points-gone"))
        lines.append(_played_for_you(data, played_out, "hearts-rest-for-you"))
    return lines


def log(data: StoryData) -> list[list[str]]:
    tricks, lying = tricks_of(data)
    return [_trick(data, trick) for trick in tricks] + [on_the_table(data)] * bool(lying)


def facts(data: StoryData) -> list[str]:
    view: HeartsView = data.table.deal
    taken = [
        data.tr(f"hearts-{key}-taken", trick=_number(data, trick), name=_taker(data, trick))
        for trick in tricks_of(data)[0]
        for key, card in (("queen", QUEEN_OF_SPADES), ("jack", JACK_OF_DIAMONDS))
        if card in trick[-1].taken and counts_for(card, view.terms)
    ]
    points = points_taken(data) or [data.tr("hearts-no-points")]
    return [*passes(data), *points, *taken, *filter(None, [jack_to_be_won(data.tr, view)])]


def jack_to_be_won(tr: Translator, view: HeartsView) -> str:
    return tr("hearts-jack-out") if view.is_jack_out else ""


def on_the_table(data: StoryData) -> list[str]:
    lying = data.events(data.table.moves - len(data.table.deal.trick.cards))
    return packed((_played(data, event) for event in lying), data.tr("hearts-on-table"))


def inherited_points(data: StoryData) -> int:
    """Those that someone who had the seat before the reader took in this deal."""
    seat, own = data.table.seat, data.table.own_moves
    assert seat is not None
    others = [trick for trick in tricks_of(data)[0] if _winning(trick).number not in own]
    won = sum(_points(trick) for trick in others if _winning(trick).seat == seat)
    return won + sum(trick[-1].swing[seat] for trick in others if trick[-1].swing)


def passes(data: StoryData) -> list[str]:
    view: HeartsView = data.table.deal
    own = [number for number, made in data.table.own_moves.items() if made.move.verb == "pass"]
    voice = data.voice(own[0]) if own else Voice.OTHER
    return [
        data.tr(f"hearts-{key}", voice=voice, cards=data.tr.cards(cards))
        for key, cards in (("passed", view.passed), ("received", view.received))
        if cards
    ]


def moon_before_the_jack(data: StoryData) -> list[str]:
    """Any other moon ends its deal. Here play goes on, and the shooter's 26 would seem a loss."""
    view: HeartsView = data.table.deal
    if ALL_POINTS not in view.taken or not view.is_jack_out:
        return []
    last = [trick for trick in tricks_of(data)[0] if _points(trick)][-1]
    is_own, name = _winning(last).number in data.table.own_moves, _taker(data, last)
    return [data.tr("hearts-moon-before-the-jack", name=name, you=is_own, tight=data.tight)]


def points_taken(data: StoryData) -> list[str]:
    view: HeartsView = data.table.deal
    if moon := moon_before_the_jack(data):
        return moon
    taken = [
        f"{data.who(seat)} {signed(points)}"
        for seat, points in enumerate(view.so_far)
        if points or view.taken[seat]  # J♦ and ten hearts come to nothing
    ]
    return packed(taken, data.tr("hearts-taken")) if taken else []


def which_deal(data: StoryData) -> str:
    view: HeartsView = data.table.deal
    if data.table.lesson:
        return progress(data)
    deals, target = view.terms.deals or 0, view.terms.target
    return data.tr("hearts-deal", deal=view.number + 1, deals=deals, target=target)


def worth(points: int) -> str:
    """Of a trick, to follow the words about it."""
    return f" ({signed(points)})" if points else ""


def _trick(data: StoryData, trick: Plays) -> list[str]:
    is_own, name = _winning(trick).number in data.table.own_moves, _taker(data, trick)
    number, points = _number(data, trick), _points(trick)
    heading = data.tr("hearts-trick", number=number, name=name, you=is_own, worth=worth(points))
    return [heading, *packed(_played(data, event) for event in trick)]


def _played(data: StoryData, event: Event) -> str:
    return f"{data.mover(event.seat, event.number)} {data.tr.cards(event.cards)}"


def _played_for_you(data: StoryData, tricks: Sequence[Plays], key: str) -> str:
    cards = [event.cards[0] for event in _own(data, tricks)]
    return data.tr(key, cards=data.tr.cards(cards)) if cards else ""


def _own(data: StoryData, tricks: Sequence[Plays]) -> list[Event]:
    return [event for trick in tricks for event in trick if event.number in data.table.own_moves]


def _taker(data: StoryData, trick: Plays) -> str:
    number, seat, *_ = _winning(trick)
    return data.tr("you") if number in data.table.own_moves else data.name_at(seat, number)


def _winning(trick: Plays) -> Event:
    return next(event for event in trick if event.seat == trick[-1].shifts[-1].target.seat)


def _points(trick: Plays) -> int:
    return sum(shift.points for shift in trick[-1].shifts)


def _number(data: StoryData, trick: Plays) -> int:
    return trick[0].number // PLAYERS + (not data.table.deal.pass_offset)
