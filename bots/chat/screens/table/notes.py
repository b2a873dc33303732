"""Messages about a table that stand apart from its screen."""

from collections.abc import Mapping

from bots.chat.screens.actions import SayDraft
from bots.chat.screens.data import ScreenData
from bots.chat.screens.table import playing, talk
from bots.chat.screens.table.links import my_cards, open_table
from bots.chat.screens.table.menu import replacements
from bots.chat.screens.table.review import review_button
from bots.messengers.screen import Screen, compose
from bots.wording.notices import key_of
from bots.wording.table import summary
from bots.wording.table.nudges import nudger
from bots.wording.text import Line, Span, bold
from engine.game import Move, Rule


def deal_summary(data: ScreenData, deal: int) -> Screen:
    """A player's data is of the deal as it ended, since their screen has gone on to the next."""
    title, scores = bold(data.title), summary.deal_scores(data, deal)
    if data.reader.person is None:
        return compose([[title], scores], [[my_cards(data)]])
    story = data.story.recent(data)
    return compose([[title, *story], scores], [*talk.gesture_buttons(data), review_button(data)])


def call(data: ScreenData, accounts: Mapping[int, str], has_board: bool) -> Screen | None:
    """The group is asked to fetch those whom the bot cannot reach in private."""
    table, line, nudgers = data.table, list[str | Span](), list[str]()
    for number in table.awaited:
        seat, name = table.seats[number], data.names[number]
        is_fetched = not (seat.can_be_called or seat.back_on)
        if seat.person is not None and seat.person in accounts and is_fetched:
            line += [Span(name, "person", accounts[seat.person]), ", "]
            nudgers += [nudger(data, table.nudges[number].by)] if number in table.nudges else []
    if not line:
        return None
    ask = data.tr("call", start_button=data.reader.links.traits.start_button)
    rows = [
        [my_cards(data), *open_table(data)],
        *([key] for key in replacements(data) if has_board),
    ]
    hellos = [data.tr("nudge-in-group", name=name) for name in dict.fromkeys(nudgers) if name]
    return compose([[bold(data.title), *hellos, [*line, ask]]], rows)


def move_made_for_you(data: ScreenData, move: Move, away: bool) -> Screen:
    tr, table = data.tr, data.table
    told = data.story.tell_move(tr, move)
    lines: list[Line] = [bold(data.title), tr("timeout", move=told)]
    if away and data.away:
        now = tr("timeout-away", paused=table.paused)
        return compose([[*lines, now]], [[playing.back_button(data)]])
    return compose([lines])


def not_played(data: ScreenData, rule: Rule, draft: int | None) -> Screen:
    more = data.screens.what_would_do(data, rule) if data.table.my_turn else ""
    say = [] if draft is None else [[data.button(data.tr("say-instead"), SayDraft, draft)]]
    return compose([[data.tr(key_of(rule)), more]], say)
