"""Planning an evening, by buttons or in a typed line."""

import re
from dataclasses import replace
from datetime import datetime, time

from bots.chat.audience import audiences
from bots.chat.handling.circle import showing
from bots.chat.handling.interaction import Interaction
from bots.chat.screens.chat_notices import ChatRule, WhichEvening
from bots.chat.screens.circle_actions import CirclePage, CirclePart, PlanAt, Planning, PlanStep
from bots.games.screens import SCREENS
from bots.host import circle_requests as cr
from bots.host.requests import Refused, SetZone
from bots.host.time_zones import zone_named
from bots.wording.time_words import TimeWords, read_time_words
from bots.wording.typed import plain_words
from bots.wording.typed_times import HalfTyped, TypedEvening, WhenRule, read_when
from engine.circle.model import Evening
from storage.chat.screens import Redraw

GAME_STEMS = {game: screens.stems for game, screens in SCREENS.items()}
# A draft cannot be empty.
_NOTHING_TYPED = " "
_CALLING_OFF = re.compile("отмен|пропус|перен[ео]с|cancel|skip|move")


def command(it: Interaction, typed: str) -> None:
    if _CALLING_OFF.match(plain_words(typed)):
        typed = ""  # its page has the buttons
    if typed:
        _read(it, typed)  # before asking which circle it is for
    if (circle := showing.the_one_here(it)) is None:
        it.send(CirclePage(0, CirclePart.LIST, it.keep_draft(typed or _NOTHING_TYPED)))
    elif typed or it.outbox.tx.circle(circle).evening is None:
        take_typed(it, circle, typed)
    else:
        it.send(CirclePage(circle, CirclePart.EVENING))


def take_typed(it: Interaction, circle: int, typed: str) -> None:
    if not typed.strip():
        turn(it, Planning(circle))
        return
    when = _read(it, typed)
    zone = when.zone or _own_zone(it)
    if isinstance(when, HalfTyped):
        turn(it, _completed(Planning(circle, zone=zone), when))
        return
    moments = [int(moment.timestamp()) for moment in when.moments]
    if when.doubt:
        showing.turn_to(it, WhichEvening(circle, when.doubt, moments, when.weekly, when.game, zone))
        return
    wish = PlanAt(circle, moments[0], when.weekly, False, when.game, zone)
    if plan(it, wish) and not (when.zone or it.person.zone):
        it.send(_so_far(wish, PlanStep.ASSUMED))


def took_time(it: Interaction, text: str, is_like_a_command: bool) -> bool:
    """Under the picker or the screen, it leads to the last question, and plans nothing yet."""
    page, words = showing.asked_just_now(it), read_time_words(text, GAME_STEMS)
    may_be_meant_otherwise = is_like_a_command or bool(page and audiences(it.db, it.me, it.now))
    if isinstance(page, CirclePage) and page.what in (CirclePart.SCREEN, CirclePart.EVENING):
        if may_be_meant_otherwise or not (words and (words.weekdays or words.clocks)):
            return False
        page = Planning(page.circle)
    if not isinstance(page, Planning) or page.step is PlanStep.ASSUMED:
        return False
    if words in (None, TimeWords()):
        if may_be_meant_otherwise or not text:
            return False
        raise Refused(ChatRule.PRESS_IT if page.step is PlanStep.SURE else WhenRule.UNREADABLE)
    when = _read(it, text)
    if isinstance(when, TypedEvening):
        first = when.moments[0]
        when = HalfTyped((first.date(),), (first.time(),), when.weekly, when.game, when.zone)
    turn(it, _completed(page, when))
    return True


def turn(it: Interaction, page: Planning) -> None:
    showing.shown_here(it, page.circle)
    if page.step is PlanStep.REZONE and page.zone:
        it.ask(SetZone(page.zone))
        page = replace(page, step=PlanStep.SURE)
    showing.turn_to(it, replace(page, zone=page.zone or _own_zone(it)))


def plan(it: Interaction, wish: PlanAt) -> bool:
    """False if they have been asked first."""
    old = showing.shown_here(it, wish.circle).evening
    if old and not wish.is_warned and wish.at > it.now and _would_be_missed(old, wish, it.me):
        showing.turn_to(it, _so_far(wish, PlanStep.SURE))
        return False
    if wish.game:
        it.ask(cr.SetUsual(wish.circle, wish.game))
    it.ask(cr.PlanEvening(wish.circle, wish.at, wish.weekly, wish.zone))
    if it.message:
        showing.return_to_screen(it, wish.circle)
    else:
        showing.bring_here(it, wish.circle, Redraw.ASKED_FOR)
    return True


def _completed(page: Planning, half: HalfTyped) -> Planning:
    """A day that is in doubt is asked for. The last question says the time back."""
    day = half.days[0].toordinal() if len(half.days) == 1 else None if half.days else page.day
    minute = _minute(half.times[0]) if half.times else page.minute
    game, zone = half.game or page.game, half.zone or page.zone
    step = PlanStep.DAY if day is None else PlanStep.TIME if minute is None else PlanStep.SURE
    return Planning(page.circle, step, day, minute, 0, game, zone)


def _minute(clock: time) -> int:
    return clock.hour * 60 + clock.minute


def _would_be_missed(old: Evening, wish: PlanAt, planner: int) -> bool:
    if old.is_resting or int(old.at) == wish.at:
        return False
    return bool(old.answers.keys() - {planner}) or (old.weekly and not wish.weekly)


def _so_far(wish: PlanAt, step: PlanStep) -> Planning:
    local = datetime.fromtimestamp(wish.at, zone_named(wish.zone))
    minute = _minute(local.time())
    return Planning(wish.circle, step, local.toordinal(), minute, 0, wish.game, wish.zone)


def _read(it: Interaction, typed: str) -> TypedEvening | HalfTyped:
    when = read_when(typed, datetime.fromtimestamp(it.now, it.reader.zone), GAME_STEMS)
    if isinstance(when, WhenRule):
        raise Refused(when)
    return when


def _own_zone(it: Interaction) -> str:
    return it.readers.settings.zone_name(it.person)
