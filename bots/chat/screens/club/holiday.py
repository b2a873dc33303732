"""The page of one's own holiday."""

from collections.abc import Sequence

from bots.chat.screens.actions import Page, PageName, TurnPage
from bots.chat.screens.buttons import button, paged, pages_of, primary, split_evenly, ticked, turns
from bots.chat.screens.data import ChatReader
from bots.host.requests import SetHoliday
from bots.messengers.screen import Screen, compose
from bots.wording.dates import short_day
from bots.wording.holiday import own_holiday
from bots.wording.text import Line, bold
from engine.holidays import Holidays

_DATES_A_PAGE = 7


def holiday_page(reader: ChatReader, holidays: Holidays, page: Page) -> Screen:
    tr, current = reader.tr, holidays.current(reader.now)
    first, *rest = own_holiday(reader, holidays)
    about: list[Sequence[Line]] = [[bold(tr("holiday")), first], rest]
    back = turns(tr("back"), PageName.SETTINGS)
    dates = holidays.dates(reader.now, reader.zone)
    if current and page.name is PageName.HOLIDAY:
        other = [turns(tr("holiday-other-date"), PageName.HOLIDAY_DATES)] if dates else []
        return compose(about, [[primary(tr("holiday-end"), SetHoliday(None))], [*other, back]])
    week, more = paged(
        tr,
        pages_of(dates, _DATES_A_PAGE),
        page.number,
        lambda number: TurnPage(Page(PageName.HOLIDAY_DATES, number)),
    )
    chosen = current.back_on if current else None
    keys = [button(ticked(short_day(tr, day), day == chosen), SetHoliday(day)) for day in week]
    ask = [bold(tr("holiday-ask-again" if current else "holiday-ask"))] if dates else []
    back = turns(tr("back"), PageName.HOLIDAY) if current else back
    return compose([*about, ask], [*split_evenly(keys, 2), [*more, back]])
