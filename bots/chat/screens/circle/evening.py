"""An evening that is planned: its answers, its calendar file, and calling it off."""

from bots.chat.screens.buttons import button, primary, split_evenly, ticked
from bots.chat.screens.circle.keys import CircleScreenData, question
from bots.chat.screens.circle_actions import CirclePart, Planning
from bots.host import circle_requests as cr
from bots.messengers.screen import Button, Screen, compose
from bots.wording.circle import lines
from bots.wording.circle.calendar import CALENDAR_NAME, calendar_file
from bots.wording.text import Line, bold
from engine.circle.model import Coming
from engine.circle.offers import CircleOffer

_EVERY_NAME = 24  # rows, which hold fifty


def paragraph(data: CircleScreenData, rows: int = 2) -> list[Line]:
    when, *how = lines.evening_lines(data)
    return [bold(when), *how, *lines.answer_lines(data, rows)] if how else [when]


def in_brief(data: CircleScreenData) -> list[Line]:
    """Below a gathering."""
    if (evening := data.circle.evening) is None or evening.is_resting:
        return []
    return [data.tr("evening-next"), lines.evening_time(data.reader, evening)]


def answers(data: CircleScreenData) -> list[Button]:
    circle = data.circle
    if not (circle.evening and data.may(CircleOffer.ANSWER)):
        return []
    return [
        button(
            ticked(data.tr(f"coming-{coming}"), coming is circle.coming),
            cr.AnswerEvening(circle.id, coming, int(circle.evening.at)),
        )
        for coming in Coming
    ]


def calendar(data: CircleScreenData) -> Button:
    return data.opens("evening-calendar", CirclePart.CALENDAR)


def page(data: CircleScreenData) -> Screen:
    tr, circle, evening = data.tr, data.circle.id, data.circle.evening
    keys = [button(tr("evening-move" if evening else "plan-evening"), Planning(circle))]
    if data.may(CircleOffer.WAKE):
        keys.append(primary(tr("evening-wake"), cr.WakeEvening(circle)))
    elif evening:
        keys.append(calendar(data))
        keys += [data.opens("evening-skip", CirclePart.ASK_SKIP)] if evening.weekly else []
    if data.may(CircleOffer.CANCEL):
        keys.append(data.opens("evening-cancel", CirclePart.ASK_CANCEL))
    rows = [answers(data), *split_evenly(keys, 2), [data.back()]]
    return compose([[data.heading], paragraph(data, _EVERY_NAME)], rows)


def ask_to_cancel(data: CircleScreenData, only_once: bool) -> Screen:
    if (evening := data.circle.evening) is None:
        return page(data)
    key = "evening-skip" if only_once else "evening-cancel"
    asked: list[Line] = [*paragraph(data), bold(data.tr(f"{key}-ask", weekly=evening.weekly))]
    cancel = cr.CancelEvening(data.circle.id, only_once, int(evening.at))
    return question(data, asked, f"{key}-yes", cancel, CirclePart.EVENING)


def calendar_message(data: CircleScreenData) -> Screen:
    screen = compose([[data.heading, *lines.evening_lines(data)]])
    if (file := calendar_file(data)) is None:
        return screen
    about = compose([[list(screen.text)], [data.tr("evening-calendar-about")]])
    return about._replace(file=(CALENDAR_NAME, file))
