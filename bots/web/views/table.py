"""A table as one person's page is sent it, made from their `TableView` alone."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from bots.chat.screens.data import ScreenData
from bots.chat.screens.table import afterword, playing, summary
from bots.chat.screens.table.lobby import arrangements, turn_seconds
from bots.games.screens import SCREENS
from bots.messengers.screen import plain_lines
from bots.readers import PAGE, Readers, data_for_each
from bots.web.views import wire
from bots.web.views.events import names
from bots.web.views.games import BOARDS
from engine.game import read_move
from engine.table.model import Pace, Phase, Table
from engine.table.view import LobbyView, Outsider
from storage import people
from storage.announcements import Announcement
from storage.file.database import Db

_FEWEST_EVENTS, _MOST_EVENTS = 4, 60
_LATEST_TALK = 30


def data_for(db: Db, readers: Readers, table: Table, viewers: Sequence[int]) -> list[ScreenData]:
    named = people.get_all(db, {*table.named, *viewers})
    each = [readers.reader(PAGE, named[viewer]) for viewer in viewers]
    return data_for_each(db, table, each, named)


def view(
    data: ScreenData, may_arrange: bool, may_start: bool, barred: str, announcement: Announcement
) -> wire.View:
    """`barred` is why an onlooker cannot take a seat that is free."""
    table, game = data.table, data.table.game
    dealt = table.deal is not None
    holds_cards = dealt and table.seat is not None and table.phase is not Phase.CLOSED
    first = max(0, table.moves - _MOST_EVENTS, min(table.seen, table.moves - _FEWEST_EVENTS))
    return {
        "code": table.code,
        "version": table.version,
        "phase": table.phase,
        "seat": table.seat,
        "decision": table.turn.number,
        "hand": names(BOARDS[game.name].hand(data)) if holds_cards else [],
        "legal": [move.action for move in game.legal(table.deal)] if table.my_turn else [],
        "scores": table.totals,
        "results": table.results,
        "keeps_tally": game.keeps_tally,
        "losses_of_the_gone": data.tally[len(table.seats) :],
        "game": game.name,
        "title": data.title,
        "pace": table.pace,
        "level": table.level,
        "options": table.options,
        "turn_seconds": turn_seconds(data),
        "now": data.reader.now,
        "deal": table.deals,
        "moves": table.moves,
        "seen": table.seen,
        "to_move": table.to_move,
        "seats": _seats(data),
        "may": list(_may(data, may_arrange, may_start, barred)),
        "notes": _notes(data, barred),
        "announcement": announcement.text,
        "announced_at": announcement.at,
        "talk": _talk(data),
        "can_be_called": table.seat is not None and table.seats[table.seat].can_be_called,
        "timed_out": table.timed_out,
        "about": arrangements(data) if table.lobby or table.seat is None else [],
        "invite": _invite(data),
        "invite_note": data.tr("page-latecomers", wait=table.has_intervals) if dealt else "",
        "lobby": _lobby(data, table.lobby) if table.lobby else None,
        "board": BOARDS[game.name].board(data, range(first, table.moves)) if dealt else None,
        "turn": _turn(data) if holds_cards and table.phase is Phase.PLAYING else None,
        "summary": _summary(data),
        "next_deal_at": table.next_deal_at,
        "words": _words(data),
    }


def deal_summary(data: ScreenData, deal: int) -> wire.Summary:
    return {
        "headline": data.tr("deal-over", deal=deal + 1),
        "story": _story(data),
        "moments": plain_lines(summary.deal_moments(data, deal)),
    }


def _summary(data: ScreenData) -> wire.Summary | None:
    if data.table.phase is Phase.INTERVAL:
        return deal_summary(data, data.table.deals - 1)
    if data.table.finished_at is None:
        return None
    standings, moments = summary.game_result(data)
    headline, *_ = plain_lines(standings)
    return {"headline": headline, "story": _story(data), "moments": plain_lines(moments)}


def _story(data: ScreenData) -> list[str]:
    return plain_lines(SCREENS[data.table.game.name].story(data)) if data.table.deal else []


def _seats(data: ScreenData) -> list[wire.Seat]:
    running = data.table.running
    return [
        {
            "name": data.plain_name(number),
            "club": seat.person is None,
            "former": data.name_of(seat.former) if seat.former else "",
            "authority": data.members[seat.person].authority if seat.person else 0,
            "absent": running and seat.person is not None and not seat.has_seen_table,
            "away": seat.away,
            "ready": seat.ready,
            "wants_end": seat.wants_end,
            "muted": seat.person in data.muted,
            "deadline": seat.deadline,
        }
        for number, seat in enumerate(data.table.seats)
    ]


def _may(data: ScreenData, may_arrange: bool, may_start: bool, barred: str) -> Iterator[wire.May]:
    table = data.table
    running = table.running
    allowed: dict[wire.May, object]
    if table.seat is None:
        allowed = {
            "join": (table.lobby or table.has_free_seat) and not barred,
            "decline": table.lobby and table.outsider is Outsider.INVITED,
        }
    else:
        me, in_company = table.seats[table.seat], not table.alone
        talks = in_company and (running or table.phase is Phase.AFTERWORD)
        allowed = {
            "arrange": may_arrange,
            "start": may_start,
            "keep": table.lobby and table.closes_at,
            "next": table.phase is Phase.INTERVAL and not me.ready,
            "hint": table.alone and table.my_turn,
            "away": running and not me.away and (in_company or table.pace is Pace.DAYS),
            "back": running and me.away,
            "tea": table.may_call_tea,
            "end-tea": table.tea and table.tea.by == me.person,
            "end": table.may_end_early,
            "leave": table.lobby or running,
            "gesture": talks,
            "talk": talks and not table.strangers,
            "words": in_company and table.phase is Phase.AFTERWORD,
            "again": table.finished_at is not None,
            "review": table.own_moves and table.deals == len(table.results),
        }
    return (action for action, is_allowed in allowed.items() if is_allowed)


def _notes(data: ScreenData, barred: str) -> list[str]:
    table = data.table
    if table.finished_at is not None:
        return plain_lines([afterword.rematch_line(data)])
    if table.phase is Phase.CLOSED:
        return [data.tr("table-stopped" if table.was_stopped else "table-closed")]
    paused = data.tr("paused") if table.paused else ""
    restored = data.tr("restored-page") if table.just_restored else ""
    return plain_lines([restored, barred, paused, data.closing_line(), *playing.table_notes(data)])


def _turn(data: ScreenData) -> wire.Turn:
    table, game, turn = data.table, data.table.game, data.table.turn
    # A chat's prompt lists the ticked cards, which here are raised.
    unticked = (
        replace(data, table=table._replace(turn=replace(turn, chosen=()))) if turn.chosen else data
    )
    ask, *notes = playing.prompt(unticked) if table.my_turn else [""]
    choice = game.choice(table.deal) if table.my_turn else None
    may_queue = table.pace is Pace.DAYS and not table.my_turn and not data.away
    return {
        "ask": ask,
        "notes": [note for note in notes if note],
        "choose": choice.size if choice else 0,
        "chosen": names(turn.chosen) if choice else [],
        "hint": names(read_move(turn.hint).cards) if turn.hint else [],
        "may_queue": game.queue_choices(table.deal) if may_queue else [],
        "queued": turn.queued,
        "is_needed": table.my_turn and turn.lands_at is None,
    }


def _lobby(data: ScreenData, lobby: LobbyView) -> wire.Lobby:
    table, screens = data.table, SCREENS[data.table.game.name]
    choices = screens.option_choices(table.options)
    return {
        "author": _seat_of(data, lobby.author),
        "capacity": lobby.capacity,
        "club_players": lobby.club_players,
        "club_player_counts": list(lobby.club_player_range),
        "offers": [
            {"label": label, "on": on, "options": choices[choice]}
            for row in screens.offers(data)
            for label, on, choice in row
        ],
        "turn_choices": data.reader.timing.turn_choices(table.pace),
        "fill_at": lobby.fill_at,
        "invited": list(map(data.name_of, lobby.invited)),
        "declined": list(map(data.name_of, lobby.declined)),
    }


def _invite(data: ScreenData) -> list[wire.Link]:
    table, reader = data.table, data.reader
    if table.strangers or not (table.lobby or table.has_free_seat):
        return []
    ways = [reader.links, *(way for way in reader.all_links if way.name and way != reader.links)]
    return [{"title": way.traits.title, "url": way.private_link(table.code)} for way in ways]


def _talk(data: ScreenData) -> list[wire.Said]:
    return [
        {
            "seat": _seat_of(data, spoken.sender),
            "name": data.name_of(spoken.sender),
            "text": spoken.line or data.tr(f"phrase-{spoken.gesture}"),
            "gesture": not spoken.line,
            "at": spoken.at,
        }
        for spoken in data.talk[-_LATEST_TALK:]
    ]


def _words(data: ScreenData) -> list[wire.Word]:
    return [
        {
            "seat": _seat_of(data, word.sender),
            "name": data.name_of(word.sender),
            "to": "" if word.recipient is None else data.name_of(word.recipient),
            "text": word.line or data.tr(f"phrase-{word.phrase}"),
        }
        for word in data.said
        if data.table.seat is not None or not word.line
    ]


def _seat_of(data: ScreenData, person: int) -> int | None:
    return next((n for n, seat in enumerate(data.table.seats) if seat.person == person), None)
