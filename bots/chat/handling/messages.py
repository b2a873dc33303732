"""What a typed message means: a command, an invite, a button, an answer, a move, or talk."""

from bots.chat.audience import is_among_strangers
from bots.chat.handling import (
    commands,
    practising,
    seating,
    signing_in,
    talking,
    typed_moves,
    typed_presses,
    writing,
)
from bots.chat.handling.commands import Command
from bots.chat.handling.interaction import Interaction
from bots.chat.handling.labels import PlainAnswer, read_answer
from bots.chat.handling.slips import looks_like_a_move
from bots.chat.screens.actions import Page, PageName
from bots.chat.screens.chat_notices import ChatRule
from bots.games.screens import SCREENS
from bots.host import codes
from bots.host.requests import HostRule, Refused, SetZone
from bots.messengers.protocol import Said
from bots.wording.time_zones import read_zone
from engine.company.names import tidy
from engine.game import Rule
from engine.table.model import Phase, Table
from engine.table.refusals import TableRule
from engine.times import MINUTE
from storage import circles, tables
from storage.chat import screens
from storage.file.database import undoable

MAX_MESSAGE_CHARS = 1000
_PROMPT_IN_MIND = 5 * MINUTE


def is_for_the_club(said: Said) -> bool:
    """In a group, people mostly talk to each other, or to other bots."""
    if said.place.is_group and said.forwarded is not None and not said.text:
        return said.forwarded.startswith("/") and bool(codes.read_code(said.forwarded))
    is_a_command = said.text.startswith("/") and bool(commands.read_command(said.text))
    return said.to_bot or said.names_bot or is_a_command


def handle_message(it: Interaction, said: Said, just_arrived: bool, was_awaited: bool) -> None:
    if said.forwarded and not said.text.startswith("/") and codes.read_code(said.forwarded):
        seating.join_by_code(it, said.forwarded)
    elif _may_be_a_code(said) and signing_in.took_code(it, said.forwarded or said.text):
        pass  # before anything could take it for talk
    elif said.link and not said.place.is_group:
        _handle_with_link(it, said, just_arrived, was_awaited)
    elif said.forwarded is None or said.text:
        _handle_text(it, said, just_arrived, was_awaited)


def _may_be_a_code(said: Said) -> bool:
    return not said.place.is_group and not said.text.startswith("/")


def _handle_with_link(it: Interaction, said: Said, just_arrived: bool, was_awaited: bool) -> None:
    """On VK a link comes with the person's next message, and they are told to send anything."""
    followed = commands.follow_link(it, said.link)
    command = commands.read_command(said.text)
    if followed and codes.read_code(said.link) and (not command or command.name in SCREENS):
        return
    if it.at_once:  # which a second secret would replace
        return
    try:
        with undoable(it.db):
            _handle_text(it, said, just_arrived, was_awaited, followed)
    except Refused as refused:
        it.remark(refused.rule)


def _handle_text(
    it: Interaction, said: Said, just_arrived: bool, was_awaited: bool, linked: bool = False
) -> None:
    text = said.text
    if len(text) > MAX_MESSAGE_CHARS:
        raise Refused(ChatRule.TOO_LONG)
    command = commands.read_command(text)
    if said.place.is_group:
        _handle_in_group(it, said, command)
        return
    # Without a slash, a pasted lobby and "черви туз" both begin like commands.
    slashed = text.startswith("/")
    mine = [] if slashed else tables.of_person(it.db, it.me)
    answered = _replied_to(it, said)  # perhaps an invitation, where they have no seat
    replied = _my_table(it, answered.id if answered else None)
    invite = not slashed and _is_an_invite(it, text, command, mine, replied)
    if not (slashed or invite or answered) and practising.took_move(it, text):
        return
    is_watched = bool(replied and replied.watcher(it.me))
    move = not is_watched and typed_moves.is_move(
        it, text, [replied] if mine and replied and replied.running else mine
    )
    opens_the_chat = was_awaited or (linked and not move)
    if opens_the_chat and not invite and (not slashed or command in (None, ("start", ""))):
        return
    is_words = not (slashed or invite)
    # A typed city is answered with the time there, which its button does not show.
    may_press = is_words and not just_arrived and not (it.chat.asked_zone and read_zone(text))
    if may_press and typed_presses.press(it, said, answered, move):
        return
    if is_words and answered and it.me not in answered.company and not command:
        raise Refused(TableRule.JOIN_FIRST)  # or it would be said at some other table
    if is_words and _take_as_line(it, text, replied, mine, move):
        return
    writing.stop(it)
    if invite:
        _take_as_invite(it, text, replied)
    elif move:
        typed_moves.play(
            it, said, [replied] if replied else mine, bool(replied or not said.reply_to)
        )
    elif slashed and command:
        commands.run_command(it, command, text)
    elif just_arrived and not command:
        it.send(Page(PageName.GREETING))
    elif slashed:
        raise Refused(HostRule.NOT_UNDERSTOOD)
    else:
        _handle_words(it, said, command, mine, replied)


def _handle_in_group(it: Interaction, said: Said, command: Command | None) -> None:
    """A remark that only names the bot gets no answer."""
    slashed = said.text.startswith("/")
    if not command and codes.read_code(said.text):
        seating.join_by_code(it, said.text)
    elif not slashed and typed_presses.press(it, said, _replied_to(it, said), False):
        pass
    elif said.to_bot or (command and (slashed or commands.is_whole(command))):
        commands.run_command(it, command or commands.HELP, said.text)


def _handle_words(
    it: Interaction, said: Said, command: Command | None, mine: list[Table], replied: Table | None
) -> None:
    text, meant = said.text, [replied] if replied else mine
    hearers = talking.at_gathering_replied_to(it, said.reply_to) or talking.hearers(it, replied)
    strangers = [table for table in meant if table.running and table.strangers and not table.alone]
    liveliest = max(strangers, key=lambda table: table.touched_at, default=None)
    if liveliest and hearers and hearers[0].touched_at > liveliest.touched_at:
        liveliest = None
    # Among friends "правила тут странные" is talk, and so is "забудь!".
    if command and (not hearers or (commands.is_whole(command) and not text.endswith("!"))):
        if command.name in SCREENS and not command.rest and any(table.running for table in mine):
            talking.ask_before_opening(it, text, command.name)
        else:
            commands.run_command(it, command, text)
        return
    if _take_as_zone(it, text):
        return
    if read_answer(text) is PlainAnswer.HINT and any(table.running for table in meant):
        are_off = all(table.set_deal for table in meant if table.running)
        raise Refused(TableRule.HINTS_ARE_OFF if are_off else TableRule.NO_HINT)
    if liveliest and talking.take_gesture(it, text, liveliest):
        return
    if hearers and tidy(text):
        no_city = it.chat.asked_zone and len(text.split()) <= 2 and text.istitle()
        # Out of a game, "отзыв всё плохо" is as likely to be for the club.
        is_playing = replied or any(each.table and each.table.deals for each in hearers)
        doubt = ChatRule.LIKE_A_COMMAND if command and not is_playing else None
        if talking.answers_another_circle(it, said.reply_to, hearers):
            doubt = ChatRule.NOT_FOR_THE_CIRCLE
        talking.take_line(it, text, hearers, replied, HostRule.UNKNOWN_ZONE if no_city else doubt)
    else:
        _say_why_unread(it, text, meant, bool(strangers))


def _is_an_invite(
    it: Interaction, text: str, command: Command | None, mine: list[Table], replied: Table | None
) -> bool:
    """Not in a note for the admins, nor in a line that calls friends to another table of theirs."""
    code = codes.read_code(text)
    if code is None or (command and command.name in ("feedback", "admin")):
        return False
    is_passed_on = not command and len(text.split()) > 1 and any(t.code == code for t in mine)
    hearers = talking.hearers(it, replied) if is_passed_on else []
    return all(each.table and each.table.code == code for each in hearers)


def _take_as_invite(it: Interaction, text: str, replied: Table | None) -> None:
    try:
        seating.join_by_code(it, text)
    except Refused as refused:
        # "мне 5 карт" is spelt like a code.
        unknown = refused.rule in (HostRule.UNKNOWN_CODE, HostRule.TOO_MANY_CODES)
        may_be_words = not text.isascii() or " " in text
        if not (unknown and may_be_words and (hearers := talking.hearers(it, replied))):
            raise
        talking.take_line(it, text, hearers, replied, refused.rule)


def _replied_to(it: Interaction, said: Said) -> Table | None:
    table_id = screens.table_of_message(it.db, it.chat.id, said.reply_to)
    found = tables.readable(it.db, [table_id] if table_id else [])
    return next((table for table in found if table.phase is not Phase.CLOSED), None)


def _my_table(it: Interaction, table_id: int | None) -> Table | None:
    found = tables.readable(it.db, [table_id] if table_id else [])
    return next((t for t in found if it.me in t.company and t.phase is not Phase.CLOSED), None)


def _take_as_line(
    it: Interaction, text: str, replied: Table | None, mine: list[Table], move: bool
) -> bool:
    awaited = it.chat.writing
    table = replied or _my_table(it, awaited.table if awaited else None)
    if table is None or table.phase is not Phase.AFTERWORD or table.alone or table.watcher(it.me):
        return False
    if awaited and not replied and (running := [other for other in mine if other.running]):
        if move or talking.may_show_a_hand(it, text, running):
            raise Refused(ChatRule.MOVE_OR_LINE)
        if it.now - awaited.since > _PROMPT_IN_MIND and not all(t.alone for t in running):
            raise Refused(ChatRule.WHICH_LINE)
    recipient = awaited.recipient if awaited and awaited.table == table.id else None
    writing.finish(it, table, recipient, text)
    return True


def _take_as_zone(it: Interaction, text: str) -> bool:
    """While the question stands. "+1" is more likely to be agreement, and "Находка!" a cry."""
    is_talk = text.strip() == "+1" or text.endswith("!")
    if not it.chat.asked_zone or is_talk or (zone := read_zone(text)) is None:
        return False
    it.ask(SetZone(zone))
    it.send(Page(PageName.ZONE_SAVED))
    return True


def _say_why_unread(it: Interaction, text: str, mine: list[Table], among_strangers: bool) -> None:
    waiting = [table for table in mine if typed_moves.awaits(it, table)]
    if not text:
        raise Refused(ChatRule.TEXT_ONLY)
    if among_strangers and not (waiting and looks_like_a_move(text)):
        raise Refused(ChatRule.GESTURES_ONLY)
    if it.chat.asked_zone and len(text.split()) == 1 and not looks_like_a_move(text):
        raise Refused(HostRule.UNKNOWN_ZONE)
    if len(waiting) != 1:
        raise Refused(_why_no_talk(it, mine, bool(waiting)))
    typed_moves.show_how(it, waiting[0])


def _why_no_talk(it: Interaction, mine: list[Table], is_awaited: bool) -> Rule:
    if is_among_strangers(it.db, it.me, it.now) and not is_awaited:
        return ChatRule.GESTURES_ONLY
    own = circles.readable(it.db, circles.of_person(it.db, it.me))
    if any(circle.gathering for circle in own) and not is_awaited:
        return ChatRule.TALK_WHEN_HERE
    latest = tables.readable(it.db, tables.afterwords(it.db, it.me)[:1])
    may_write = any(not table.strangers for table in latest)
    if may_write and not is_awaited:
        return ChatRule.HOW_TO_WRITE
    in_lobbies = mine and all(table.phase is Phase.LOBBY for table in mine)
    return ChatRule.NOBODY_YET if in_lobbies else HostRule.NOT_UNDERSTOOD
