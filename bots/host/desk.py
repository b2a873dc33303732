"""One transaction's work: change tables through `decide`, and note who must hear of it."""

from collections.abc import Callable
from dataclasses import dataclass, field
from typing import TypeVarTuple

from bots.house import House
from bots.screens.playing import lesson_for
from engine.game import Refusal
from engine.table import automatic
from engine.table.decide import decide
from engine.table.model import Pace, Phase, Source, Table
from engine.table.step import (
    Context,
    Finished,
    Fresh,
    Moved,
    Show,
    ShowAll,
    Sitter,
    Step,
    Tell,
    Urgency,
)
from storage import chats, outages, outbox, people, tables
from storage.database import Db
from storage.outbox import Notice, Owed
from storage.people import Person

Details = TypeVarTuple("Details")

TIME_TO_ARRIVE = 15


class Refused(Exception):
    """Ends a handler, undoes what it wrote, and tells the person `refused-<rule>`."""

    def __init__(self, rule: str = "stale") -> None:
        super().__init__(rule)
        self.rule = rule


@dataclass
class Desk:
    db: Db
    house: House
    now: float
    set_back: float
    owed: list[Owed] = field(default_factory=list)
    thinking: set[int] = field(default_factory=set)  # tables that wait for a club player
    reminded: set[int] = field(default_factory=set)  # people

    def table(self, table_id: int) -> Table:
        if (table := tables.load(self.db, table_id)) is None:
            raise Refused("no-table")
        return table

    def act(
        self,
        table: Table,
        actor: int | None,
        action: Callable[[Step, *Details], Refusal | None],
        *details: *Details,
        is_new: bool = False,
    ) -> Table:
        sitting = people.get_all(self.db, [*table.people, *([actor] if actor else [])])
        sitters = {person.id: self._sitter(person, table, actor) for person in sitting.values()}
        context = Context(self.now, self.house.timing, sitters, self.house.shuffle, self.set_back)
        step = decide(table, context, actor, action, *details)
        if isinstance(step, Refusal):
            raise Refused(step.rule)
        tables.save(self.db, step, None if is_new else table)
        self._note_progress(step, table, sitting)
        self._spread(step, table, sitting)
        if automatic.thinking(step.table):
            self.thinking.add(table.id)
        return step.table

    def show(
        self,
        table: int,
        chat: int,
        urgency: Urgency,
        fresh: Fresh = Fresh.NO,
        thread: int | None = None,
    ) -> None:
        """A screen stays in the topic in which it was first shown."""
        if not self.redraw(table, chat, urgency, fresh):
            outbox.open_screen(self.db, table, chat, thread)
            self.redraw(table, chat, urgency, fresh)

    def redraw(self, table: int, chat: int, urgency: Urgency, fresh: Fresh = Fresh.NO) -> bool:
        """Only a screen that the chat has, and that is not stopped. Returns whether it has one."""
        owed = outbox.mark(self.db, table, chat, urgency, fresh)
        self.owed += owed
        return bool(owed)

    def show_all(self, table: int) -> None:
        self.owed += outbox.mark_table(self.db, table, Urgency.ONLOOKER)

    def notify(self, notice: Notice) -> None:
        self.owed += outbox.add_notice(self.db, notice)

    def tell_about(self, table: Table, person: Person, news: Tell, unasked: bool) -> None:
        if person.chat is None:
            return
        if not person.reachable:
            if news.kind in outbox.MOVES_MADE:
                notice = Notice(person.chat, news.kind, table.id, news.about, news.detail)
                self.notify(notice._replace(held_until=outbox.UNTIL_THEY_RETURN))
            return
        # The screen changes at once, even if the message that calls them to it has to wait.
        self.show(table.id, person.chat, Urgency.ONLOOKER)
        thread = self._thread(table, person.chat)
        self.notify(
            Notice(person.chat, news.kind, table.id, news.about, news.detail, thread, None, unasked)
        )

    def _thread(self, table: Table, chat: int) -> int | None:
        row = outbox.screen(self.db, table.id, chat)
        return row.thread if row else None

    def _sitter(self, person: Person, table: Table, actor: int | None) -> Sitter:
        clocks = [seat.turn for seat in table.on_the_clock if seat.person == person.id]
        lost = []
        # Only timers need them.
        if actor is None and (running := next(iter(clocks), table.closing)):
            since = running.credited_until - (self.set_back - table.set_back)
            # A messenger that is switched off is not down: its seats time out.
            messenger = person.messenger if person.messenger in self.house.doors else None
            lost = outages.since(self.db, since, messenger, person.chat)
        forced = None if person.forced_moves is None else bool(person.forced_moves)
        return Sitter(bool(person.reachable), forced, self.house.quiet(person), lost)

    def _spread(self, step: Step, before: Table, sitting: dict[int, Person]) -> None:
        table = step.table
        if table.moves != before.moves and not all(sitting[p].reachable for p in table.people):
            self.owed += outbox.mark_calls(self.db, table.id)
        for news in step.news:
            if isinstance(news, ShowAll):
                self.show_all(table.id)
            elif isinstance(news, Tell) and news.kind == "call":
                self._call(table, news.about, step.actor)
            elif isinstance(news, Show | Tell) and news.person is None:
                self._to_group(table, news)
            elif isinstance(news, Show):
                person = sitting[news.person or 0]
                if person.chat and person.reachable:
                    self.show(table.id, person.chat, news.urgency, news.fresh)
            elif isinstance(news, Tell):
                unasked = _may_sleep(table, news) and news.person not in (
                    step.actor,
                    before.looking,
                )
                self.tell_about(table, sitting[news.person or 0], news, unasked)
                if news.kind == "reminder" and table.pace is Pace.DAYS:
                    self.reminded.add(news.person or 0)

    def _to_group(self, table: Table, news: Show | Tell) -> None:
        if table.group is None:
            return
        # A board that was stopped stays so, and its group gets no messages either.
        has_board = self.redraw(table.id, table.group, Urgency.BOARD)
        if has_board and isinstance(news, Tell):
            notice = Notice(table.group, news.kind, table.id, news.about, thread=table.thread)
            self.notify(notice._replace(unasked=_may_sleep(table, news)))

    def _call(self, table: Table, person: int, actor: int | None) -> None:
        if (place := chats.place_to_call(self.db, table, person)) is None:
            return
        chat, thread = place
        if chat == table.group and not self.redraw(table.id, chat, Urgency.BOARD):
            return
        outbox.open_screen(self.db, table.id, chat, thread, is_call=True)
        # One call names everyone. Whoever has just pressed is probably on their way.
        wait = self.now + TIME_TO_ARRIVE if person == actor else None
        notice = Notice(chat, "call", table.id, thread=thread, held_until=wait)
        self.notify(notice._replace(unasked=table.pace is Pace.DAYS))

    def _note_progress(self, step: Step, before: Table, sitting: dict[int, Person]) -> None:
        """What the step says about its people and its group, beyond the table itself."""
        table, game = step.table, step.table.game
        if table.group and before.phase is Phase.LOBBY and step.actor:
            chats.set_pace(self.db, table.group, table.pace)
        finished = any(isinstance(news, Finished) for news in step.news)
        pressed = any(isinstance(n, Moved) and n.source is Source.PRESSED for n in step.news)
        for old in (sitting[person] for person in table.people):
            new, learned = old, set(old.learned.split())
            if game.name not in learned:
                if finished:
                    learned.add(game.name)
                elif pressed and old.id == step.actor:
                    learned.add(lesson_for(game, before.view(step.seat)))
                new = new._replace(learned=" ".join(sorted(learned)))
            if table.pace is Pace.DAYS and table.running and old.reachable and not old.zone_asked:
                new = new._replace(zone_asked=True)
                chat, unasked = old.chat or 0, old.id != step.actor
                self.notify(Notice(chat, "zone", thread=self._thread(table, chat), unasked=unasked))
            people.save(self.db, old, new)


def _may_sleep(table: Table, news: Tell) -> bool:
    """Whoever is playing live is awake. Anything else may come at any hour."""
    return table.pace is Pace.DAYS or news.kind in ("closing", "joined")
