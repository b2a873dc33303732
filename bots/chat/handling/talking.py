"""A line typed in private that is no move, command, code or answer: it is for the table."""

from bots.chat.audience import has_talk, tables_to_talk_at, tables_without_talk
from bots.chat.handling.interaction import Interaction
from bots.chat.handling.slips import cards_named, looks_like_a_move
from bots.chat.screens.actions import SayDraft
from bots.chat.screens.chat_notices import AskToSay, ChatRule
from bots.host import requests as r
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
from storage.chat import chats
from storage.chat.screens import Redraw

# Among a person's lessons, once they have confirmed that what they type goes to the table.
_KNOWS_OF_TALK = "talk"


def hearers(it: Interaction, replied: Table | None) -> list[Table]:
    if replied is None:
        return tables_to_talk_at(it.db, it.me, it.now)
    return [replied] if replied.running and has_talk(replied) else []


def take_line(
    it: Interaction, text: str, tables: list[Table], replied: Table | None, doubt: Rule | None
) -> None:
    """`doubt` is why it was not taken for something else that it looks like."""
    if len(line := tidy(text)) > MAX_LINE_CHARS:
        raise Refused(WordRule.LINE_TOO_LONG)
    slip = may_show_a_hand(it, line, tables)
    doubt = doubt or (None if replied else why_unheard(it, tables))
    if slip or doubt or len(tables) > 1 or _KNOWS_OF_TALK not in it.person.learned:
        ask = AskToSay(it.keep_draft(line), slip, None, doubt)
        it.send(ask, replied.id if replied else None)
    else:
        _say(it, tables[0], line)


def why_unheard(it: Interaction, hearing: list[Table]) -> Rule | None:
    """If a line may be meant for people other than those who would hear it."""
    friends = {person for table in hearing for person in table.people}
    for table in tables_without_talk(it.db, it.me, it.now):
        if table.strangers:
            return ChatRule.GESTURES_ONLY
        if not friends.issuperset(table.people):
            return ChatRule.TALK_LATER
    return None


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


def confirm(it: Interaction, table: Table, action: SayDraft) -> None:
    it.must_be_private()
    line = it.take_draft(action.draft)
    if it.message:
        it.outbox.retire(it.chat.id, it.message)
    _say(it, table, line)
    old = people.get(it.db, it.me)
    people.save(it.db, old, old._replace(learned=old.learned | {_KNOWS_OF_TALK}))


def _say(it: Interaction, table: Table, line: str) -> None:
    it.ask(r.Talk(table.id, line))
    chats.set_asked_zone(it.db, it.chat.id, False)  # or a later "Находка" would move them there
    # Their own message has pushed the hand up.
    it.outbox.show(table.id, it.chat.id, Redraw.TO_BE_SEEN, it.place.thread)
