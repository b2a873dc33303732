"""Going on holiday and coming back, by a command or a button."""

from datetime import datetime

from bots.chat.handling.interaction import Interaction
from bots.chat.screens.actions import Page, PageName
from bots.host.requests import Refused, SetHoliday
from bots.wording.holiday import read_holiday
from bots.wording.notices import Remark, Say
from engine.holidays import HolidayRule
from storage.file.database import undoable


def command(it: Interaction, text: str) -> None:
    """A date that will not do is answered with those that would."""
    back_on = read_holiday(text, datetime.fromtimestamp(it.now, it.reader.zone))
    try:
        if isinstance(back_on, HolidayRule):
            raise Refused(back_on)
        with undoable(it.db):
            it.send(ask(it, SetHoliday(back_on)))
    except Refused as refused:
        it.remark(refused.rule)
        it.send(Page(PageName.HOLIDAY_DATES))


def ask(it: Interaction, request: SetHoliday) -> Page | Say:
    """Returns the answer."""
    was_away = it.outbox.tx.is_on_holiday(it.me)
    it.ask(request)
    if request.back_on:
        return Page(PageName.HOLIDAY)
    return Say(Remark.HOLIDAY_ENDED if was_away else Remark.NO_HOLIDAY)
