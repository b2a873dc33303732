"""Whom a table's change concerns: whose screen is out of date and why, and who has news.

What then becomes an edit, a new message or a sound is for `delivery.policy` to choose.
"""

from bots.chat.owed.circle_tables import led_by_the_page
from bots.chat.owed.outbox import Outbox, row_for
from bots.chat.owed.watchers import why_redraw
from bots.chat.screens import chat_notices as c
from bots.chat.screens.actions import Menu, MenuName, Page, PageName
from bots.news import hears_nudge, notices_for
from bots.wording import notices as n
from bots.worth import is_of_live_play
from engine.table import news
from engine.table.automatic import makes_forced_moves, thinking
from engine.table.model import Pace, Phase, Seat, Table, Turn
from engine.table.step import Step
from engine.times import MINUTE
from storage import in_sight, people
from storage.chat import chats, screens
from storage.chat.chats import Chat
from storage.chat.screens import Redraw

# For this long people who play live are still looking at the table.
STILL_LOOKING = 5 * MINUTE
# Whoever has just pressed Join is probably on their way to the private chat.
TIME_TO_ARRIVE = 15
# These come when nobody is playing, even at a live table.
_UNEXPECTED = (n.Newcomer, n.ClosingSoon, n.Resumed)


def holds_answer(table: Table) -> bool:
    """Whether the presser's screen waits for the club players, to show it all at once."""
    if table.pace is Pace.LIVE and not table.alone:
        return False
    return bool(thinking(table)) and all(table.seats[s].turn.wants_hint for s in table.awaited)


class Attention:
    def __init__(self, outbox: Outbox, before: Table, step: Step) -> None:
        self._outbox, self._db = outbox, outbox.db
        self._before, self._step, self._table = before, step, step.table
        came = set(step.table.company) - set(before.company if before.version else ())
        # Should the page not take them there, their turn will call them soon enough.
        on_the_page = came & led_by_the_page(outbox, step.table) if came else came
        self._private = chats.of_people(self._db, list(set(step.table.company) - on_the_page))
        self._homes = chats.homes_among(self._private)
        self._presser = screens.held_answer(self._db, before.id)
        # A gathering's table has its first person's name on it before it has dealt them.
        self._had_seats = before.people if before.version else []

    def spread(self) -> None:
        table, before = self._table, self._before
        self._ask_for_zones()
        for item in self._step.news:
            self._pass_on(item)
        if before.tea and not table.tea:
            screens.forget_calls(self._db, table.id)  # people have gone for their tea since
        elif len(table.on_holiday) < len(before.on_holiday):
            screens.forget_calls(self._db, table.id)
        moved = table.moves != before.moves
        if table.deal is None or _outline(table) != _outline(before):
            self._outbox.redraw_all(table.id)
        elif moved and table.group:
            self._outbox.redraw(table.id, table.group, Redraw.BACKGROUND)
        if moved and not all(home.is_open for home in self._homes.values()):
            self._outbox.owe(screens.mark_calls(self._db, table.id))
        if table.deal is not None and table.phase is not Phase.CLOSED:
            self._attend_to_seats()
        if table.phase is not Phase.CLOSED:
            self._attend_to_arrivals_and_watchers()
        for chat in self._private:
            if chat.person and chat is not self._homes[chat.person]:
                self._attend_to_other(chat, self._homes[chat.person])

    def _attend_to_arrivals_and_watchers(self) -> None:
        """Whoever was given a place without asking just now is told of it."""
        table, before, actor = self._table, self._before, self._step.actor
        for person in table.people:
            if person not in self._had_seats and person != actor:
                self._tell(person, n.Placed(), table.pace is Pace.DAYS)
        for person in (watcher.person for watcher in table.watchers):
            if (home := self._homes.get(person)) is None:
                continue
            if person == actor and not before.watcher(person):
                if person not in in_sight.at_table(self._db, table.id):
                    self._show(person, Redraw.TO_BE_SEEN)
            elif table.deal is not None and (reason := why_redraw(before, table)):
                self._outbox.redraw(table.id, home.id, reason)

    def _attend_to_other(self, chat: Chat, home: Chat) -> None:
        """A screen that they have asked for away from home stays true, until they act at home."""
        table, origin = self._table, self._outbox.origin
        if not (origin and origin.chat == home.id):
            self._outbox.redraw(table.id, chat.id, Redraw.CHANGED)
        elif row := screens.get(self._db, table.id, chat.id):
            screens.remove(self._db, row.id)
            if row.message and chat.is_open:
                self._outbox.retire(chat.id, row.message)
                at_home = screens.get(self._db, table.id, home.id)
                if home.is_open and not (at_home and at_home.message):
                    self._outbox.show(table.id, home.id, Redraw.TO_BE_SEEN)

    def _ask_for_zones(self) -> None:
        """Once, when a game by days could first wake them."""
        table = self._table
        if table.pace is not Pace.DAYS or not table.running:
            return
        elsewhere = (self._homes.keys() & table.people) - in_sight.at_table(self._db, table.id)
        for person in people.get_all(self._db, elsewhere).values():
            if (home := self._homes[person.id]).is_open and not person.zone_asked:
                people.save(self._db, person, person._replace(zone_asked=True))
                chats.set_asked_zone(self._db, home.id, True)
                thread = screens.thread_of(self._db, table.id, home.id)
                unasked = person.id != self._step.actor
                self._outbox.add(
                    row_for(home.id, Page(PageName.ZONE), thread=thread, unasked=unasked)
                )

    def _pass_on(self, item: news.News) -> None:
        table, by_days = self._table, self._table.pace is Pace.DAYS
        is_looking = not by_days and self._step.now - self._before.touched_at <= STILL_LOOKING
        for person, notice in notices_for(item, table):
            if isinstance(notice, n.Removed):  # they have no seat any more
                for home in chats.homes(self._db, [person]).values():
                    self._outbox.tell(home, table.id, notice, unasked=True)
            elif not (is_looking and isinstance(notice, n.Newcomer)):
                self._tell(person, notice, by_days or self._is_unexpected(person, notice))
        match item:
            case news.Called(person, decision):
                self._tell(person, n.YourTurn(decision), False)
            case news.Nudged(person, decision) if hears_nudge(self._db, table, person):
                if person in self._homes and not self._homes[person].is_open:
                    self._call(person, decision, is_nudged=True)
            case news.Missed(person, deals, seen):
                self._tell(person, n.Missed(deals[0], deals[-1], seen), by_days)
            case news.DeadlineMoved(None):
                self._outbox.redraw_all(table.id)
            case news.DeadlineMoved(whose):
                self._show(whose, Redraw.TIME_GIVEN_BACK)
                if table.group:
                    self._outbox.redraw(table.id, table.group, Redraw.TIME_GIVEN_BACK)
            case news.DealOver(deal, seen):
                self._outbox.tell_group(table.group, table.id, n.DealSummary(deal), by_days)
                self._outbox.tell_group(table.group, table.id, n.BoardBelow(), by_days)
                # Live, the summary is the screen between deals.
                for person, moves in seen.items() if by_days else ():
                    self._tell(person, n.DealSummary(deal, moves), by_days)
            case news.Finished():
                self._outbox.tell_group(table.group, table.id, n.GameOver(), by_days)
            case news.Warned() if not any(seat.can_be_called for seat in table.seats):
                self._outbox.tell_group(table.group, table.id, n.ClosingSoon(), True)
            case news.Restored():
                self._outbox.tell_group(table.group, table.id, n.Restored(), by_days)

    def _is_unexpected(self, person: int, notice: n.TableNews) -> bool:
        is_night = bool(self._step.context.sitters[person].night_until(self._step.now))
        is_live = is_of_live_play(notice, self._table, is_night)
        return isinstance(notice, _UNEXPECTED) and not is_live

    def _attend_to_seats(self) -> None:
        table, presser = self._table, self._presser
        if self._step.seat is not None:
            if presser != self._step.actor:
                self._show(presser, Redraw.PRESSED)
            presser = self._step.actor
        holding = holds_answer(table)
        if not (holding and table.alone):
            for number, seat in enumerate(table.seats):
                if seat.person in self._homes:
                    self._attend_to(number, seat, self._homes[seat.person], seat.person == presser)
        if (presser := presser if holding else None) != self._presser:
            screens.hold_answer(self._db, table.id, presser)

    def _attend_to(self, number: int, seat: Seat, home: Chat, pressed: bool) -> None:
        table, before, person = self._table, self._before, seat.person
        assert person is not None
        live, asked = table.pace is Pace.LIVE, news.Asked(person, seat.turn.number)
        # Their chat has just opened or closed, so they must be asked in another place.
        moved = number in before.awaited and before.seats[number].can_be_called != home.is_open
        is_asked = number in table.needed and (asked in self._step.news or moved)
        was = before.seats[number].turn if number in before.awaited else Turn()
        was_about_to = was.lands_at is not None and was.number == seat.turn.number
        is_about_to_land = seat.turn.lands_at is not None and not was_about_to
        if not home.is_open:
            # A call that did not come would tell the group that the move is forced.
            is_due = is_asked or is_about_to_land or (moved and number in table.awaited)
            if is_due and seat not in table.on_holiday:
                self._call(person, seat.turn.number)
        elif table.phase is Phase.AFTERWORD and before.phase is not Phase.AFTERWORD:
            self._bring(person, n.GameOver(), pressed or (live and not seat.away))
        elif is_asked:
            # Whoever has been waiting, in the lobby or for a seat, may have put the phone down.
            was_playing = before.phase is not Phase.LOBBY and person in self._had_seats
            is_looking = pressed or (live and was_playing)
            self._bring(person, n.YourTurn(seat.turn.number), is_looking)
        elif pressed:
            if not holds_answer(table):
                self._show_with_choices(number, home, Redraw.PRESSED)
        elif is_about_to_land:
            self._show(person, Redraw.CHANGED)
        elif live:
            if table.moves != before.moves and not seat.away:
                self._show(person, Redraw.CHANGED)
        else:
            self._attend_to_waiting(number, seat, home)

    def _attend_to_waiting(self, number: int, seat: Seat, home: Chat) -> None:
        """By days others' moves wait, but buttons for a decision that has passed must go."""
        row, before = screens.get(self._db, self._table.id, home.id), self._before
        if row and row.menu == MenuName.NUDGE and self._table.decisions != before.decisions:
            screens.set_menu(self._db, before.id, home.id, Menu(), "")  # it names who was to move
            self._show(seat.person, Redraw.CHANGED)
        offered = row.offered if row else None
        moved = before.deals and self._table.moves != before.moves and not seat.away
        had_buttons = moved and (
            number in before.awaited or offered == before.seats[number].turn.number
        )
        if offered != seat.turn.number and self._is_worth_offering(number, seat):
            self._show_with_choices(number, home, Redraw.WORTH_A_LOOK)
        elif had_buttons and seat.turn.number != before.seats[number].turn.number:
            self._show_with_choices(number, home, Redraw.CHANGED)

    def _is_worth_offering(self, number: int, seat: Seat) -> bool:
        table, choices = self._table, _queue_choices(self._table, number)
        # While club players think, the turn itself may be a moment away.
        if not choices or thinking(table):
            return False
        assert seat.person is not None
        setting = self._step.context.sitters[seat.person].forced_moves
        return len(choices) > 1 or not makes_forced_moves(table, setting)

    def _show_with_choices(self, number: int, home: Chat, reason: Redraw) -> None:
        table = self._table
        self._outbox.show(table.id, home.id, reason)
        if table.pace is Pace.DAYS:
            offered = table.seats[number].turn.number if _queue_choices(table, number) else None
            screens.set_offered(self._db, table.id, home.id, offered)

    def _bring(self, person: int, item: n.TableNews, is_looking: bool) -> None:
        if is_looking:
            self._show(person, Redraw.TO_BE_SEEN)
        else:
            self._tell(person, item, self._table.pace is Pace.DAYS)

    def _show(self, person: int | None, reason: Redraw) -> None:
        if person in self._homes and (home := self._homes[person]).is_open:
            self._outbox.show(self._table.id, home.id, reason)

    def _tell(self, person: int, item: n.TableNews, at_any_hour: bool) -> None:
        """Whoever is playing live, or has just pressed, is awake."""
        if home := self._homes.get(person):
            was_away = any(seat.away for seat in self._before.seats if seat.person == person)
            unasked = (at_any_hour or was_away) and person not in (self._step.actor, self._presser)
            self._outbox.tell(home, self._table.id, item, unasked)

    def _call(self, person: int, decision: int, is_nudged: bool = False) -> None:
        table = self._table
        if person in in_sight.at_table(self._db, table.id):
            return
        if where := chats.where_to_call(self._db, table.id, table.group, person):
            screens.add(self._db, table.id, *where, is_call=True)
            row = screens.get(self._db, table.id, where.chat, is_call=True)
            if row is None or (row.rang_for == decision and not is_nudged):
                return
            screens.set_rang_for(self._db, row.id, decision)
            wait = self._step.now + TIME_TO_ARRIVE if person == self._step.actor else None
            call = row_for(
                where.chat, c.CallInGroup(), table.id, thread=where.thread, held_until=wait
            )
            self._outbox.add(call._replace(unasked=table.pace is Pace.DAYS))


def _outline(table: Table) -> object:
    seats = [
        (s.person, s.can_be_called, s.has_seen_table, s.away, s.ready, s.wants_end)
        for s in table.seats
    ]
    holidays = [(seat.back_on, seat.wants_stand_in) for seat in table.seats]
    company = seats, holidays, table.nudges, table.watchers, table.circle
    return table.phase, table.deals, table.rematch, table.closes_at, table.tea, company


def _queue_choices(table: Table, number: int) -> list[str]:
    if table.pace is Pace.LIVE or table.phase is not Phase.PLAYING or table.seats[number].away:
        return []
    return list(table.game.offers(table.view(number)).queue)
