"""A table as one person's page is sent it, made from their `TableView` alone."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from bots.messengers.traits import BotLinks, invite_links, seat_links
from bots.web.errors import worded
from bots.web.views import board
from bots.web.views.choices import choices
from bots.web.views.surroundings import Surroundings, own_circle, own_gathering
from bots.web.wire import table as wire
from bots.wording.table import lesson, nudges, summary
from bots.wording.table.data import TableData
from bots.wording.table.status import (
    closing_line,
    house_rules_line,
    length_and_pace,
    rematch_line,
    table_notes,
    turn_seconds,
)
from bots.wording.table.watchers import own_place
from bots.wording.text import Line, as_text, plain
from engine.game import Rule
from engine.table.holders import Holder, Source
from engine.table.model import Phase, Watcher
from engine.table.offers import MOST_WATCHERS, Offer
from engine.table.refusals import TableRule
from engine.table.view import LobbyView
from engine.zones import Event, ZoneId, ZoneKind
from storage.announcements import Announcement

_LATEST_TALK = 30
_LATEST_EVENTS, _MOST_EVENTS = 8, 60


class Common(NamedTuple):
    """What everyone may know."""

    data: TableData
    first_event: int
    events: Sequence[Event]


def common_part(data: TableData, since: int | None) -> Common:
    """With the events from move `since`, or if that is not known the latest few."""
    moves = data.table.moves
    first = max(0, moves - _MOST_EVENTS, moves - _LATEST_EVENTS if since is None else since)
    return Common(data, first, [] if data.table.deal is None else data.events(first))


def common_view(common: Common) -> wire.CommonView:
    data = common.data
    table, dealt = data.table, data.table.deal is not None
    return {
        "version": table.version,
        "phase": table.phase,
        "scores": table.totals,
        "results": table.results,
        "target": data.story.target(table.options),
        "keeps_tally": table.game.keeps_tally,
        "losses_of_the_gone": data.tally[len(table.seats) :] if table.losses_of_the_gone else [],
        "game": table.game.name,
        "title": data.title,
        "caption": _caption(data),
        "purpose": table.set_deal.purpose if table.set_deal else None,
        "shared_deal": table.shared_deal,
        "pace": table.pace,
        "level": table.level,
        "options": table.options,
        "house_rules": house_rules_line(data),
        "turn_seconds": turn_seconds(data),
        "now": data.reader.now,
        "deal": table.deals,
        "moves": table.moves,
        "to_move": table.to_move,
        "seats": _seats(data),
        "watchers": [_watcher(data, watcher) for watcher in table.watchers],
        "zones": dict(map(board.keyed_zone, data.zones.values())) if dealt else {},
        "signs": board.signs(data) if dealt else [],
        "powers": board.powers(data),
        "first_event": common.first_event,
        "events": [board.told(data, event) for event in common.events],
        "invite_note": data.tr("page-latecomers", room=table.has_free_seat) if dealt else "",
        "lobby": _lobby(data, table.lobby) if table.lobby else None,
        "next_deal_at": table.next_deal_at,
    }


def own_view(
    data: TableData,
    common: Common,
    bots: Iterable[BotLinks],
    barred: Rule | None,
    news: Announcement,
    around: Surroundings,
) -> wire.OwnView:
    """`barred` is why someone with no seat cannot take one that is free."""
    table, seat, dealt = data.table, data.table.seat, data.table.deal is not None
    holds_cards = dealt and seat is not None and table.phase is not Phase.CLOSED
    voices, circle = _voices(data, around), own_circle(around, table, data.reader)
    bystanders = [*voices, *(watcher.person for watcher in table.watchers)]
    return {
        "code": table.code,
        "seat": seat,
        "decision": table.turn.number,
        "hand": board.names(data.zones[ZoneId(ZoneKind.HAND, seat)].cards) if holds_cards else [],
        "legal": [move.action for move in table.game.legal(table.deal)] if table.my_turn else [],
        "may": [offer for offer in table.may if not (barred and offer is Offer.JOIN)],
        "seen": table.seen,
        "has_moved": any(made.source is Source.PRESSED for made in table.own_moves.values()),
        "notes": [plain(line) for line in _notes(data, barred) if line],
        "announcement": "" if seat is None else news.text,
        "announced_at": 0 if seat is None else news.at,
        "talk": _talk(data, bystanders),
        "words": _words(data),
        "muted": [n for n, each in enumerate(table.seats) if each.person in data.muted],
        "muted_people": [person for person in bystanders if person in data.muted],
        "voices": [_bystander(data, person) for person in voices],
        "watching": _watcher(data, table.watching) if table.watching else None,
        "place": _place(data, is_outside=around.is_gathered and circle is None),
        "circle": circle,
        "gathering": own_gathering(around, data.reader),
        "onward": around.onward.get(data.reader.person or 0, ""),
        "can_be_called": seat is not None and table.seats[seat].can_be_called,
        "timed_out": table.timed_out,
        "about": length_and_pace(data) if table.lobby or seat is None else [],
        "invite": invite(data, bots),
        "board": board.board(data, common.data, common.events) if dealt else None,
        "turn": board.turn(data) if table.my_turn or data.offers.queue else None,
        "nudging": _nudging(data, bots) if table.is_waiting else None,
        "summary": _summary(data),
    }


def deal_summary(data: TableData, deal: int) -> wire.Summary:
    return _told(data, data.tr("deal-over", deal=deal + 1), summary.deal_moments(data, deal))


def _caption(data: TableData) -> str:
    if data.table.set_deal:
        return lesson.progress(data)
    return "" if data.table.deal is None else data.story.caption(data)


def _nudging(data: TableData, bots: Iterable[BotLinks]) -> wire.Nudging:
    table, message = data.table, as_text([nudges.to_pass_on(data, seat_links(data, bots))])
    return {
        "moment": table.decisions,
        "label": nudges.nudge_label(data) if Offer.NUDGE in table.may else "",
        "about": nudges.about_nudging(data),
        "message": message,
        "link": data.reader.seat_link(table.code) if message else "",
    }


def _summary(data: TableData) -> wire.Summary | None:
    if data.table.phase is Phase.INTERVAL:
        return deal_summary(data, data.table.deals - 1)
    if data.table.finished_at is None:
        return None
    return _told(data, data.story.standings(data).headline, summary.game_moments(data))


def _told(data: TableData, headline: str, moments: list[str]) -> wire.Summary:
    story, dealt = data.story, data.table.deal is not None
    return {
        "headline": headline,
        "story": [*filter(None, story.recent(data))] if dealt else [],
        "moments": moments,
        "laid_out": board.names(story.laid_out(data)) if dealt else [],
    }


def _notes(data: TableData, barred: Rule | None) -> list[Line]:
    table, tr = data.table, data.tr
    if table.finished_at is not None:
        return [lesson.last_word(data), rematch_line(data)]
    if table.phase is Phase.CLOSED:
        return [tr("table-stopped" if table.was_stopped else "table-closed")]
    is_crowded_out = table.outsider and len(table.watchers) >= MOST_WATCHERS
    return [
        nudges.own_nudge(data),
        tr("restored-page") if table.just_restored else "",
        worded(tr, barred) if barred and not table.watching else "",
        worded(tr, TableRule.TOO_MANY_WATCHERS) if is_crowded_out else "",
        tr("paused") if table.paused else "",
        closing_line(data),
        *table_notes(data),
    ]


def invite(data: TableData, bots: Iterable[BotLinks]) -> list[wire.InviteLink]:
    table = data.table
    if table.strangers or table.set_deal or not (table.lobby or table.running):
        return []
    ways = invite_links(data.reader, bots, table.code)
    return [{"title": title, "url": url} for title, url in ways.items()]


def _seats(data: TableData) -> list[wire.Seat]:
    running = data.table.running
    return [
        {
            "name": data.plain_name(number),
            "portrait": data.portrait(number),
            "club": seat.person is None,
            "former": data.name_of(seat.former) if seat.former else "",
            "authority": data.members[seat.person].authority if seat.person else 0,
            "absent": running and seat.person is not None and not seat.has_seen_table,
            "away": seat.away,
            "ready": seat.ready,
            "wants_end": seat.wants_end,
            "holiday_until": seat.back_on.isoformat() if seat.back_on else None,
            "has_stand_in": seat.has_stand_in,
            "wants_stand_in": seat.wants_stand_in,
            "nudged": number in data.table.nudges,
            "deadline": seat.deadline,
        }
        for number, seat in enumerate(data.table.seats)
    ]


def _bystander(data: TableData, person: int) -> wire.Bystander:
    portrait = data.portrait_of(Holder(person))
    return {"person": person, "name": data.name_of(person), "portrait": portrait}


def _watcher(data: TableData, watcher: Watcher) -> wire.TableWatcher:
    return {**_bystander(data, watcher.person), "next": watcher.is_next}


def _place(data: TableData, is_outside: bool) -> str:
    """A gathering deals nothing to someone outside its circle, however long they wait."""
    table = data.table
    if is_outside and table.watching and table.watching.is_next and not table.has_free_seat:
        return data.tr("page-gathering-guest")
    return own_place(data)


def _voices(data: TableData, around: Surroundings) -> list[int]:
    """Those whom the reader has heard, or would have but for muting them."""
    heard = {spoken.sender for spoken in data.talk[-_LATEST_TALK:]}
    return [person for person in around.voices if person in heard or person in data.muted]


def _lobby(data: TableData, lobby: LobbyView) -> wire.Lobby:
    table = data.table
    return {
        "author": _seat_of(data, lobby.author),
        "capacity": lobby.capacity,
        "club_players": lobby.club_players,
        "club_player_counts": list(lobby.club_player_range),
        "choices": choices(data),
        "picks_note": data.story.options_note(data),
        "turn_choices": data.reader.timing.turn_choices(table.pace),
        "fill_at": lobby.fill_at,
        "invited": list(map(data.name_of, lobby.invited)),
        "declined": list(map(data.name_of, lobby.declined)),
    }


def _talk(data: TableData, bystanders: Sequence[int]) -> list[wire.TalkLine]:
    return [
        {
            "seat": _seat_of(data, spoken.sender),
            "person": spoken.sender if spoken.sender in bystanders else None,
            "own": spoken.sender == data.reader.person,
            "name": data.name_of(spoken.sender),
            "text": data.line_of(spoken),
            "gesture": not spoken.line,
            "at": spoken.at,
        }
        for spoken in data.talk[-_LATEST_TALK:]
    ]


def _words(data: TableData) -> list[wire.Word]:
    return [
        {
            "seat": _seat_of(data, word.sender),
            "name": data.name_of(word.sender),
            "to": "" if word.recipient is None else data.name_of(word.recipient),
            "text": data.line_of(word),
        }
        for word in data.words
    ]


def _seat_of(data: TableData, person: int) -> int | None:
    return next((n for n, seat in enumerate(data.table.seats) if seat.person == person), None)
