"""A deal of Hearts in words: its passes, its tricks and its points."""

from bots.wording.table.story_data import StoryData, Voice
from bots.wording.text import packed
from engine.hearts.rules import move_number
from engine.hearts.tricks import PLAYERS, QUEEN_OF_SPADES, Trick
from engine.hearts.view import HeartsView

_LATEST_TRICKS = 2


def since_last_move(data: StoryData) -> list[str]:
    """The trick of the reader's own card and the latest two, and of the rest their cards alone."""
    view: HeartsView = data.table.deal
    seen, first_play = data.table.seen, PLAYERS if view.pass_offset else 0
    lines = passes(data) if view.received and seen < first_play else []
    done = tricks_worth_telling(view)
    unseen = range(max(0, min((seen - first_play) // PLAYERS, done - 1)), done)
    told = 1 if data.tight else _LATEST_TRICKS
    first, between, latest = unseen[:1], unseen[1:-told], unseen[1:][-told:]
    for number in first:
        lines += _own_card(data, number) if data.tight and latest else _trick(data, number)
    lines.append(_played_for_you(data, between, "hearts-then-for-you"))
    lines += [line for number in latest for line in _trick(data, number)]
    if played_out := range(done, len(view.tricks)):
        lines.append(data.tr("hearts-points-gone"))
        lines.append(_played_for_you(data, played_out, "hearts-rest-for-you"))
    return lines


def log(data: StoryData) -> list[list[str]]:
    view: HeartsView = data.table.deal
    tricks = [_trick(data, number) for number in range(len(view.tricks))]
    if view.trick.cards:
        tricks.append([*plays(data, len(view.tricks), data.tr("hearts-on-table"))])
    return tricks


def passes(data: StoryData) -> list[str]:
    view: HeartsView = data.table.deal
    own = [number for number, made in data.table.own_moves.items() if made.move.verb == "pass"]
    voice = data.voice(own[0]) if own else Voice.OTHER
    return [
        data.tr(f"hearts-{key}", voice=voice, cards=data.tr.cards(cards))
        for key, cards in (("passed", view.passed), ("received", view.received))
        if cards
    ]


def plays(data: StoryData, number: int, lead: str = "") -> list[str]:
    trick = _numbered(data, number)
    cards = (
        f"{data.mover(seat, _move(data, number, seat))} {data.tr.card(card)}"
        for seat, card in trick.plays
    )
    return packed(cards, lead)


def points_taken(data: StoryData) -> list[str]:
    view: HeartsView = data.table.deal
    taken = [f"{data.who(seat)} +{points}" for seat, points in enumerate(view.taken) if points]
    return packed(taken, data.tr("hearts-taken")) if taken else []


def tricks_worth_telling(view: HeartsView) -> int:
    """Once the points are gone the club plays the rest out, and those tricks are no news."""
    if view.to_move:
        return len(view.tricks)
    return max(number for number, trick in enumerate(view.tricks, 1) if trick.points)


def is_readers(data: StoryData, number: int) -> bool:
    """Whether they took this trick, and not someone who had the seat before them."""
    return _move(data, number, _numbered(data, number).winner) in data.table.own_moves


def _trick(data: StoryData, number: int) -> list[str]:
    trick, yours, name = _numbered(data, number), is_readers(data, number), _taker(data, number)
    heading = data.tr("hearts-trick", number=number + 1, name=name, you=yours, points=trick.points)
    return [heading, *plays(data, number)]


def _taker(data: StoryData, number: int) -> str:
    seat = _numbered(data, number).winner
    yours = is_readers(data, number)
    return data.tr("you") if yours else data.name_at(seat, _move(data, number, seat))


def _own_card(data: StoryData, number: int) -> list[str]:
    seat, own = data.table.seat, data.table.own_moves
    if seat is None or (move := _move(data, number, seat)) not in own:
        return []
    return [f"{data.mover(seat, move)} {data.tr.cards(own[move].move.cards)}"]


def _played_for_you(data: StoryData, tricks: range, key: str) -> str:
    seat, own = data.table.seat, data.table.own_moves
    moves = [] if seat is None else [_move(data, number, seat) for number in tricks]
    cards = [own[move].move.cards[0] for move in moves if move in own]
    return data.tr(key, cards=data.tr.cards(cards)) if cards else ""


def _numbered(data: StoryData, number: int) -> Trick:
    view: HeartsView = data.table.deal
    return (*view.tricks, view.trick)[number]


def _move(data: StoryData, number: int, seat: int) -> int:
    return move_number(data.table.deal.number, number, _numbered(data, number), seat)


def facts(data: StoryData) -> list[str]:
    queen = [
        data.tr("hearts-queen-taken", trick=number + 1, name=_taker(data, number))
        for number, trick in enumerate(data.table.deal.tricks)
        if QUEEN_OF_SPADES in trick.cards
    ]
    return [*passes(data), *(points_taken(data) or [data.tr("hearts-no-points")]), *queen]


def which_deal(data: StoryData) -> str:
    view: HeartsView = data.table.deal
    deals, target = view.options.get("deals", 0), view.options["target"]
    return data.tr("hearts-deal", deal=view.number + 1, deals=deals, target=target)
