"""Tables: their state, decks and moves, and the look-ups that find them."""

import json
from collections.abc import Iterable
from contextlib import suppress
from dataclasses import fields
from threading import Lock
from typing import Any

from pydantic import ConfigDict, create_model

from engine.cards import read_cards, write_cards
from engine.company.chronicle import entry_for
from engine.company.figures import EndedDeal
from engine.game import Refusal, read_move
from engine.games import GAMES
from engine.options import Options
from engine.record import Record
from engine.review import PastDeal
from engine.table.automatic import thinking
from engine.table.holders import Made, Source
from engine.table.model import Pace, Phase, Table
from engine.table.news import Dealt, Finished, Moved, Scored
from engine.table.step import Step
from storage import chronicle, figures, practice, shared_deals
from storage.file.database import Db, report_unreadable

_STORED: dict[str, Any] = {field.name: (field.type, None) for field in fields(Table) if field.init}
_State = create_model("State", __config__=ConfigDict(extra="forbid"), **_STORED)

# Lately used tables, so that a press and its screens need not replay the deal. Each is kept with
# its stored text and history, so a transaction that rolls back leaves nothing wrong here.
_RECENT_TABLES = 2000
_Row = tuple[str, str | None, str | None]
_recent: dict[int, tuple[_Row, Table]] = {}
_recent_lock = Lock()

_DECK_AND_MOVES = """deck, (
    SELECT group_concat(source || ' ' || move, ',') FROM (
        SELECT source, move FROM moves WHERE table_id = ?1 AND deal = deals.deal
        ORDER BY number))"""
_LOAD = f"""
    SELECT state, {_DECK_AND_MOVES}
    FROM tables LEFT JOIN deals ON table_id = id WHERE id = ?1 ORDER BY deal DESC LIMIT 1"""
_ONE_DEAL = f"SELECT {_DECK_AND_MOVES} FROM deals WHERE table_id = ?1 AND deal = ?2"
_OF_PERSON = """SELECT table_id FROM seatings JOIN open_tables USING (table_id)
    WHERE person_id = ? AND until IS NULL"""


class UnreadableTable(Exception):
    """Its message names no card, so it is safe to log."""

    def __init__(self, table: int, cause: str) -> None:
        super().__init__(f"table {table} cannot be read ({cause})")
        self.table = table


def load(db: Db, table_id: int) -> Table | None:
    """The result may be shared: change it only through `decide`, which works on a copy."""
    row = db.execute(_LOAD, (table_id,)).fetchone()
    if row is None:
        return None
    if (known := _recent.get(table_id)) and known[0] == row:
        return known[1]
    try:
        table = _rebuild(*row)
    except (UnreadableTable, ValueError, LookupError, TypeError, StopIteration) as error:
        is_worded = isinstance(error, UnreadableTable)
        fault = error if is_worded else UnreadableTable(table_id, type(error).__name__)
        report_unreadable(db, table_id, fault)
        raise fault from None
    _remember(row, table)
    return table


def readable(db: Db, ids: Iterable[int]) -> list[Table]:
    """One bad table must not hide the others. `load` has reported it."""
    found = []
    for table_id in ids:
        try:
            table = load(db, table_id)
        except UnreadableTable:
            continue
        if table:
            found.append(table)
    return found


def unreadable(db: Db, ids: Iterable[int]) -> list[int]:
    found = []
    for table_id in ids:
        try:
            load(db, table_id)
        except UnreadableTable:
            found.append(table_id)
    return found


def every(db: Db) -> list[int]:
    return _ids(db, "SELECT id FROM tables ORDER BY 1")


def reserve(db: Db, code: str) -> int:
    """The id for a new table, to be saved in the same transaction."""
    insert = "INSERT INTO tables (code, state) VALUES (?, '') RETURNING id"
    return int(db.execute(insert, (code,)).fetchone()[0])


def save(db: Db, step: Step, before: Table | None) -> None:
    table = step.table
    stored = _State.model_construct(**{name: getattr(table, name) for name in _STORED})
    db.execute("UPDATE tables SET state = ? WHERE id = ?", (stored.model_dump_json(), table.id))
    if before and before.code != table.code:
        db.execute("UPDATE tables SET code = ? WHERE id = ?", (table.code, table.id))
        db.execute("INSERT INTO former_codes VALUES (?, ?)", (before.code, table.id))
    _save_lookups(db, table, step.wake_at)
    _save_seatings(db, table, before, step.now)
    for person in table.named - (before.named if before else set()):
        db.execute("INSERT OR IGNORE INTO named_at VALUES (?, ?)", (person, table.id))
    _save_history(db, step)
    for news in step.news:
        if isinstance(news, Finished) and not table.lesson:
            _save_finish(db, table, news.at)
    if table.shared_deal:
        shared_deals.follow_table(db, table)
    _remember(db.execute(_LOAD, (table.id,)).fetchone(), table)


def record(db: Db, table: Table) -> Record:
    """Of a finished game. One that ended by agreement is written as the short game it became."""
    options: Options = table.options
    if not table.game.is_over(options, table.results):
        options = table.game.cut_short(options, table.deals) or options
    decks = db.execute("SELECT deck FROM deals WHERE table_id = ? ORDER BY deal", (table.id,))
    moves = db.execute(
        "SELECT move FROM moves WHERE table_id = ? ORDER BY deal, number", (table.id,)
    )
    return Record(
        table.game,
        len(table.seats),
        options,
        tuple(read_cards(deck) for (deck,) in decks),
        tuple(read_move(move) for (move,) in moves),
    )


def past_deal(db: Db, table: Table, number: int) -> tuple[PastDeal, tuple[Made, ...]]:
    """One that is over, and where its moves came from."""
    deck, moves = db.execute(_ONE_DEAL, (table.id, number)).fetchone()
    game, history = table.game, _history(moves)
    dealt = game.deal(table.options, len(table.seats), read_cards(deck), table.results[:number])
    return PastDeal(game, dealt, [made.move for made in history]), history


def after_deal(db: Db, table: Table, number: int) -> Table:
    """The table, cards and people, as one of its deals ended. Only to be looked at."""
    deck, moves = db.execute(_ONE_DEAL, (table.id, number)).fetchone()
    past = table.copy()
    past.history, past.deals = _history(moves), number + 1
    past.deal, past.moves = _replay(past, deck), len(past.history)
    if number < len(table.results):
        past.seat_as_at(number, past.moves - 1)
    return past


def before_move(db: Db, table: Table, deal: int, number: int) -> Table:
    """The table as it stood when this move was to be made. Only to be looked at."""
    cards, history = past_deal(db, table, deal)
    past = table.copy()
    past.phase, past.finished_at, past.results = Phase.PLAYING, None, table.results[:deal]
    past.deals, past.moves, past.history = deal + 1, number, history[:number]
    past.deal = cards.states[number]
    past.seat_as_at(deal, number)
    return past


def count_game(db: Db, table: Table) -> None:
    """Into the own figures of those who have finished it."""
    deals = []
    for number in range(len(table.results)):
        with suppress(ValueError):  # a damaged deal must not keep the game from ending
            cards, history = past_deal(db, table, number)
            deals.append(EndedDeal(number, history, _end_of(cards)))
    figures.add_game(db, table, chronicle.entry(db, table.id), deals)


def made_for(db: Db, table: Table, person: int) -> dict[int, dict[int, Made]]:
    """The moves of their present seat that they did not press, by deal and number."""
    rows = db.execute(
        """SELECT deal, number, move, source FROM moves
           WHERE table_id = ? AND move LIKE ? AND source != ? ORDER BY deal, number""",
        (table.id, f"{table.seat_of(person)} %", Source.PRESSED),
    )
    deals: dict[int, dict[int, Made]] = {}
    for deal, number, text, source in rows:
        if table.holder_at((move := read_move(text)).seat, deal, number).person == person:
            deals.setdefault(deal, {})[number] = Made(move, Source(source))
    return deals


def by_code(db: Db, code: str) -> int | None:
    """Its present code, or a former one."""
    sql = """SELECT id FROM tables WHERE code = ?1
             UNION ALL SELECT table_id FROM former_codes WHERE code = ?1"""
    return next(iter(_ids(db, sql, code)), None)


def of_person(db: Db, person: int) -> list[Table]:
    """Their lobbies and games in play, oldest first. Afterwords have no limit, so are left out."""
    return readable(db, _ids(db, f"{_OF_PERSON} AND NOT finished ORDER BY 1", person))


def count_waiting_for(db: Db, person: int) -> int:
    return sum(table.seat_of(person) in table.awaited for table in of_person(db, person))


def afterwords(db: Db, person: int, alone_too: bool = False, most: int = -1) -> list[int]:
    """The latest first."""
    sql = f"{_OF_PERSON} AND finished AND (NOT alone OR ?) ORDER BY 1 DESC LIMIT ?"
    return _ids(db, sql, person, alone_too, most)


def shared(db: Db, person: int, other: int) -> list[Table]:
    """The open tables at which both sit."""
    return readable(db, _ids(db, f"{_OF_PERSON} INTERSECT {_OF_PERSON}", person, other))


def naming(db: Db, person: int, finished_too: bool = True) -> list[int]:
    """The open tables whose screens may name them."""
    sql = "SELECT table_id FROM named_at JOIN open_tables USING (table_id) WHERE person_id = ?"
    return _ids(db, f"{sql} AND (NOT finished OR ?)", person, finished_too)


def ever_named(db: Db, table: int) -> list[int]:
    return _ids(db, "SELECT person_id FROM named_at WHERE table_id = ?", table)


def about_to_change(db: Db, person: int, now: float) -> bool:
    """Whether a timer or a club player is due at any of their tables."""
    sql = f"{_OF_PERSON} AND (wake_at <= ? OR thinking) AND NOT set_aside LIMIT 1"
    return bool(_ids(db, sql, person, now))


def of_group(db: Db, group: int, afterwords_too: bool = False) -> list[Table]:
    """Its lobbies and games in play, oldest first."""
    sql = "SELECT table_id FROM open_tables WHERE group_id = ? AND (NOT finished OR ?) ORDER BY 1"
    return readable(db, _ids(db, sql, group, afterwords_too))


def of_circle(db: Db, circle: int, afterwords_too: bool = False) -> list[Table]:
    """Its lobbies and games in play, oldest first."""
    return readable(db, ids_of_circle(db, circle, afterwords_too))


def ids_of_circle(db: Db, circle: int, afterwords_too: bool) -> list[int]:
    sql = "SELECT table_id FROM open_tables WHERE circle_id = ? AND (NOT finished OR ?) ORDER BY 1"
    return _ids(db, sql, circle, afterwords_too)


def watched_by(db: Db, person: int, finished_too: bool = False) -> list[Table]:
    sql = """SELECT table_id FROM named_at JOIN open_tables USING (table_id)
             WHERE person_id = ? AND (NOT finished OR ?)"""
    unseated = _ids(db, f"{sql} EXCEPT {_OF_PERSON} ORDER BY 1", person, finished_too, person)
    return [table for table in readable(db, unseated) if table.watcher(person)]


def in_play(db: Db) -> list[int]:
    return _ids(db, "SELECT table_id FROM open_tables WHERE NOT finished ORDER BY 1")


def all_open(db: Db) -> list[int]:
    return _ids(db, "SELECT table_id FROM open_tables ORDER BY 1")


def seeking(db: Db, game: str, pace: Pace) -> list[Table]:
    sql = "SELECT table_id FROM open_tables WHERE seeking = ? ORDER BY 1 LIMIT 5"
    return readable(db, _ids(db, sql, f"{game} {pace}"))


def due(db: Db, now: float, limit: int) -> list[int]:
    sql = "SELECT table_id FROM open_tables WHERE wake_at <= ? AND NOT set_aside ORDER BY wake_at"
    return _ids(db, f"{sql} LIMIT ?", now, limit)


def waiting_for_club_players(db: Db) -> list[int]:
    return _ids(db, "SELECT table_id FROM open_tables WHERE thinking AND NOT set_aside")


def set_aside(db: Db, table: int) -> None:
    db.execute("UPDATE open_tables SET set_aside = 1 WHERE table_id = ?", (table,))


def discard(db: Db, table: int) -> None:
    db.execute("DELETE FROM tables WHERE id = ?", (table,))


def try_set_aside_again(db: Db) -> list[int]:
    """After a restart: an upgrade or a repair may have made them readable."""
    sql = "UPDATE open_tables SET set_aside = 0, wake_at = 0 WHERE set_aside RETURNING table_id"
    return _ids(db, sql)


def _ids(db: Db, sql: str, *values: object) -> list[int]:
    return [row[0] for row in db.execute(sql, values)]


def _remember(row: _Row, table: Table) -> None:
    with _recent_lock:
        _recent.pop(table.id, None)
        _recent[table.id] = row, table
        if len(_recent) > _RECENT_TABLES:
            del _recent[next(iter(_recent))]


def _rebuild(state: str, deck: str | None, moves: str | None) -> Table:
    stored = _State.model_validate_json(state)
    table = Table(**{name: getattr(stored, name) for name in stored.model_fields_set})
    table.game = GAMES[table.game_name]
    if table.rules_version > table.game.rules_version:
        raise UnreadableTable(table.id, "it has newer rules: install the newer cardclub again")
    table.history = _history(moves)
    if len(table.history) != table.moves or (deck is None) != (table.deals == 0):
        raise ValueError("the state and the moves disagree")
    if deck is not None:
        try:
            table.deal = _replay(table, deck)
        except ValueError:
            # A game that is over stands on its stored scores, whatever the rules have become.
            is_over = table.finished_at is not None or table.phase is Phase.CLOSED
            if not is_over or table.rules_version == table.game.rules_version:
                raise
    return table


def _history(stored: str | None) -> tuple[Made, ...]:
    parts = (each.partition(" ") for each in (stored.split(",") if stored else ()))
    return tuple(Made(read_move(move), Source(source)) for source, _, move in parts)


def _replay(table: Table, deck: str) -> Any:
    game, earlier = table.game, table.results[: table.deals - 1]
    deal = game.deal(table.options, len(table.seats), read_cards(deck), earlier)
    for move, _ in table.history:
        deal = game.apply(deal, move)
        if isinstance(deal, Refusal):
            raise ValueError("a stored move is illegal")
    return deal


def _end_of(cards: PastDeal) -> Any:
    """None if today's rules do not lead there."""
    try:
        end = cards.states[-1]
    except ValueError:
        return None
    return None if cards.game.result(end) is None else end


def _save_lookups(db: Db, table: Table, wake_at: float | None) -> None:
    if table.phase is Phase.CLOSED:
        db.execute("DELETE FROM open_tables WHERE table_id = ?", (table.id,))
        return
    wanted = None if table.fill_at is None else f"{table.game_name} {table.pace}"
    whose, finished = (table.id, table.group, table.circle), table.finished_at is not None
    db.execute(
        "REPLACE INTO open_tables "
        "(table_id, group_id, circle_id, seeking, wake_at, thinking, finished, alone) "
        "VALUES (?, ?, ?, ?, ?, ?, ?, ?)",
        (*whose, wanted, wake_at, bool(thinking(table)), finished, table.alone),
    )


def _save_seatings(db: Db, table: Table, before: Table | None, now: float) -> None:
    def sitting(table: Table | None) -> set[tuple[int, int]]:
        seats = table.seats if table and table.phase is not Phase.CLOSED else []
        return {(seat.person, n) for n, seat in enumerate(seats) if seat.person is not None}

    old, new = sitting(before), sitting(table)
    for person, _ in old - new:
        db.execute(
            "UPDATE seatings SET until = ? WHERE table_id = ? AND person_id = ? AND until IS NULL",
            (now, table.id, person),
        )
    for person, seat in new - old:
        db.execute("INSERT INTO seatings VALUES (?, ?, ?, ?, NULL)", (table.id, person, seat, now))


def _save_history(db: Db, step: Step) -> None:
    table, moves = step.table, []
    for news in step.news:
        if isinstance(news, Moved):
            moves.append((table.id, news.deal, news.number, str(news.move), news.source, step.now))
        elif isinstance(news, Dealt):
            deck = write_cards(news.deck)
            db.execute("INSERT INTO deals VALUES (?, ?, ?, NULL)", (table.id, news.deal, deck))
        elif isinstance(news, Scored):
            db.execute(
                "UPDATE deals SET result = ? WHERE table_id = ? AND deal = ?",
                (json.dumps(news.result), table.id, news.deal),
            )
    if moves:
        db.executemany("INSERT INTO moves VALUES (?, ?, ?, ?, ?, ?)", moves)


def _save_finish(db: Db, table: Table, at: float) -> None:
    db.executemany(
        "INSERT INTO finishers (table_id, person_id, at) VALUES (?, ?, ?)",
        [(table.id, person, at) for person in table.people],
    )
    chronicle.add(db, table.circle, table.gathering, entry_for(table, at))
    count_game(db, table)
    practice.look_for_more(db, table, at)
