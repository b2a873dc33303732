"""A line typed in private that is no move, command, code or answer: it is for friends."""

from bots.chat.audience import TalkAudience, audience_at, audiences, is_among_strangers
from bots.chat.handling.circle import showing
from bots.chat.handling.interaction import Interaction
from bots.chat.handling.slips import cards_named, looks_like_a_move
from bots.chat.screens.actions import SayAtGathering, SayDraft
from bots.chat.screens.chat_notices import AskToSay, ChatRule
from bots.host import requests as r
from bots.host.circle_requests import TalkAtGathering
from bots.host.places import gathered_in
from bots.host.requests import Refused
from bots.wording.translator import LANGUAGES, translator_for
from bots.wording.typed import plain_words
from engine.company.names import tidy
from engine.company.talk import DEAL_PHRASES, GESTURES
from engine.company.words import MAX_LINE_CHARS, WordRule
from engine.game import Rule
from engine.table.model import Phase, Table
from engine.zones import ZoneKind
from storage import people
from storage.chat import chats, in_front, screens
from storage.chat.screens import Redraw

# Among what a person has learned, once they have confirmed that what they type goes to the table.
_KNOWS_OF_TALK = "talk"


def hearers(it: Interaction, replied: Table | None) -> list[TalkAudience]:
    """A player's reply to an afterword is a warm word."""
    if replied is None:
        return audiences(it.db, it.me, it.now)
    is_talk = replied.finished_at is None or replied.alone or replied.watcher(it.me)
    return [audience] if is_talk and (audience := audience_at(it.db, replied)) else []


def at_gathering_replied_to(it: Interaction, message: str | None) -> list[TalkAudience]:
    """If that is its circle's screen."""
    row = screens.of_message(it.db, it.chat.id, message)
    mine = audiences(it.db, it.me, it.now) if row and row.circle_id else []
    return [each for each in mine if row and each.is_of(row.circle_id)]


def answers_another_circle(
    it: Interaction, reply_to: str | None, hearing: list[TalkAudience]
) -> bool:
    """Whether a line is under a circle's screen, and would go to other people."""
    row, front = screens.of_message(it.db, it.chat.id, reply_to), showing.in_front_of_them(it)
    is_next = not reply_to and in_front.get(it.db, it.chat.id).is_fresh
    circle = row.circle_id if row else front.circle if front and is_next else None
    return bool(circle) and not any(each.is_of(circle) for each in hearing)


def take_line(
    it: Interaction,
    text: str,
    hearing: list[TalkAudience],
    replied: Table | None,
    doubt: Rule | None,
) -> None:
    """`doubt` is why it was not taken for something else that it looks like."""
    if len(line := tidy(text)) > MAX_LINE_CHARS:
        raise Refused(WordRule.LINE_TOO_LONG)
    slip = may_show_a_hand(it, line, [each.table for each in hearing if each.table])
    if not (doubt or replied) and is_among_strangers(it.db, it.me, it.now):
        doubt = ChatRule.GESTURES_ONLY
    if slip or doubt or len(hearing) > 1 or _KNOWS_OF_TALK not in it.person.learned:
        ask = AskToSay(it.keep_draft(line), slip, None, doubt)
        it.send(ask, replied.id if replied else None)
    else:
        _say(it, hearing[0], line)


def may_show_a_hand(it: Interaction, line: str, tables: list[Table]) -> bool:
    playing = [table for table in tables if table.phase is Phase.PLAYING]
    zones = (zone for t in playing for zone in t.game.zones(t.view(t.seat_of(it.me))))
    held = {card for zone in zones if zone.id.kind is ZoneKind.HAND for card in zone.cards}
    return looks_like_a_move(line) or bool(held & cards_named(line))


def ask_before_opening(it: Interaction, text: str, game: str) -> None:
    """In mid-game a game's name may as well be a suit's, or an exclamation."""
    it.send(AskToSay(it.keep_draft(tidy(text)), False, game))


def take_gesture(it: Interaction, text: str, table: Table) -> bool:
    """Strangers may type what the buttons offer."""
    offered = {
        plain_words(translator_for(language)(f"phrase-{name}")): name
        for language in LANGUAGES
        for name in (*GESTURES, *DEAL_PHRASES)
    }
    if name := offered.get(plain_words(text)):
        it.show(it.ask_at_table(r.Gesture(table.id, name)), Redraw.TO_BE_SEEN)
    return name is not None


def confirm(it: Interaction, action: SayDraft | SayAtGathering) -> None:
    it.must_be_private()
    tx, line = it.outbox.tx, it.take_draft(action.draft)
    if it.message:
        it.outbox.retire(it.chat.id, it.message)
    if isinstance(action, SayDraft):
        asked = TalkAudience(table := tx.table(action.table), gathered_in(it.db, table))
    else:
        asked = TalkAudience(None, tx.circle(action.circle))
    circle = asked.gathered.id if asked.gathered else None
    # A Deal may have taken them to another table since the question.
    same = (each for each in audiences(it.db, it.me, it.now) if each.is_of(circle))
    _say(it, next(same, asked), line)
    old = people.get(it.db, it.me)
    people.save(it.db, old, old._replace(learned=old.learned | {_KNOWS_OF_TALK}))


def _say(it: Interaction, audience: TalkAudience, line: str) -> None:
    """Their own message has pushed the screen up, so it comes down again."""
    table, gathered = audience
    if table:
        it.ask(r.Talk(table.id, line))
        it.outbox.show(table.id, it.chat.id, Redraw.TO_BE_SEEN, it.place.thread)
    elif gathered:
        it.ask(TalkAtGathering(gathered.id, line))
        showing.bring_here(it, gathered.id)
    chats.set_asked_zone(it.db, it.chat.id, False)  # or a later "Находка" would move them there
