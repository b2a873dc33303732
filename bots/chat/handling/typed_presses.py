"""A button's words or a plain answer, typed in place of a press."""

from bots.chat.audience import audiences
from bots.chat.handling import commands, labels, offered, presses, typed_moves
from bots.chat.handling.circle import entering, planning
from bots.chat.handling.interaction import Interaction
from bots.chat.handling.labels import PlainAnswer
from bots.chat.handling.offered import Keyboard
from bots.chat.screens import actions as a
from bots.chat.screens import chat_notices as c
from bots.chat.screens.actions import Action
from bots.chat.screens.chat_notices import ChatRule
from bots.chat.screens.circle_actions import CirclePage, PlanAt, Planning
from bots.host import circle_requests as cr
from bots.host import requests as r
from bots.host.requests import Refused
from bots.messengers.protocol import Said
from bots.messengers.screen import Button
from bots.wording.typed import bare_words, read_typed_cards
from engine.circle.model import Coming
from engine.table.model import Table
from storage import tables

# Their labels are bare names, and nothing asks afterwards.
_BY_FINGER_ONLY = (cr.LetBack, r.Remove, r.Report)
# Like the red buttons, these take their whole label and no less.
_GRAVE = (r.Replace, r.EndSession, r.ShowDeal, r.HandDeal)
_COMING = {
    PlainAnswer.COMING: Coming.YES,
    PlainAnswer.MAYBE: Coming.MAYBE,
    PlainAnswer.NOT_COMING: Coming.NO,
}
# Unless the question has just been put, these are talk.
_REPLIES = (PlainAnswer.YES, PlainAnswer.NO, PlainAnswer.HERE, *_COMING)


def press(it: Interaction, said: Said, replied: Table | None, is_a_move: bool) -> bool:
    """False if the words are for no button."""
    answer = labels.read_answer(said.text)
    for place, keyboard in enumerate(offered.keyboards(it, replied, said.reply_to, is_a_move)):
        worded = [key for key, action in keyboard.actions.items() if _has_words(key, action)]
        keys = labels.named(said.text, worded)
        if not keyboard.is_asking and answer in (PlainAnswer.YES, PlainAnswer.NO):
            keys = []  # the No of a question that they have left behind
        if keys := keys or (_meant_by(answer, keyboard) if answer else []):
            action = _the_one(said.text, keys, keyboard)
            if is_a_move and place and not replied and _is_awaited(it):
                raise Refused(ChatRule.CARD_OR_RULE)
            # An "ok" may be the first word to a friend, and cards cannot be taken back.
            is_loose = isinstance(action, r.Play) and not labels.is_plain_yes(said.text)
            if is_loose and audiences(it.db, it.me, it.now):
                return False
            _press(it, said, action)
            return True
    if is_a_move or replied:
        return False
    command = commands.read_command(said.text)
    if command and not command.rest:
        return False
    # «Вечер у бабушки» is a name, though it begins like a command.
    return entering.took_name(it, said.text) or planning.took_time(it, said.text, bool(command))


def _is_awaited(it: Interaction) -> bool:
    return any(typed_moves.awaits(it, table) for table in tables.of_person(it.db, it.me))


def _has_words(key: Button, action: Action | None) -> bool:
    """Cards are read as moves, where a cry is told from a play, and gestures as talk."""
    if isinstance(action, r.Queue):
        return read_typed_cards(bare_words(key.label)) is None
    return not isinstance(action, r.Play | r.Choose | a.PickRank | r.Gesture)


def _meant_by(answer: PlainAnswer, keyboard: Keyboard) -> list[Button]:
    if answer in _REPLIES and not keyboard.is_asking:
        return []
    return [key for key in keyboard.actions if _answers(answer, key, keyboard)]


def _answers(answer: PlainAnswer, key: Button, keyboard: Keyboard) -> bool:
    notice, action = keyboard.notice, keyboard.actions[key]
    is_invitation = any(isinstance(each, r.Decline) for each in keyboard.actions.values())
    asks_gravely = any(_confirms(*each) for each in keyboard.actions.items())
    match answer, action:
        case PlainAnswer.YES, a.SayDraft() | a.SayAtGathering() | a.PickGame():
            return isinstance(notice, c.AskToSay)
        case PlainAnswer.YES, r.Play():
            return key.style == "primary"  # Ready or Pass, under the cards that they have ticked
        case PlainAnswer.YES, r.Join():
            return is_invitation
        case PlainAnswer.YES | PlainAnswer.NO, cr.AnswerEvening(_, coming):
            has_answered = any(each.label.startswith("✓") for each in keyboard.actions)
            return coming.value == answer.value and not has_answered
        case _, cr.AnswerEvening(_, coming):
            return _COMING.get(answer) is coming
        case PlainAnswer.YES | PlainAnswer.HERE, cr.SetHere(_, True):
            return True
        case PlainAnswer.WEEKLY | PlainAnswer.ONCE, PlanAt():
            return action.weekly == (answer is PlainAnswer.WEEKLY)
        case PlainAnswer.NO, CirclePage() if (
            asks_gravely or len(set(keyboard.actions.values())) == 1
        ):
            return True
        case PlainAnswer.NO, _ if isinstance(notice, Planning):
            return _is_back(key)
        case PlainAnswer.YES, _:
            return _confirms(key, action)
        case PlainAnswer.NO, a.DropDraft() | r.Decline() | a.AnswerZone(None):
            return True
        case PlainAnswer.NO | PlainAnswer.BACK, a.OpenMenu() | a.TurnPage() | a.AdminPage() if (
            asks_gravely
        ):
            return True
        case PlainAnswer.NEXT, _:
            turns = _step(keyboard, action) == 1
            return turns or _is_paging(key) or isinstance(action, r.NextDeal)
        case PlainAnswer.BACK, _:
            return _step(keyboard, action) == -1 or _is_back(key)
        case (PlainAnswer.START, r.Start()) | (PlainAnswer.HINT, r.AskHint()):
            return True
    return False


def _confirms(key: Button, action: Action | None) -> bool:
    if action is None:
        return not key.url
    return key.style == "danger" and not isinstance(action, a.OpenMenu)


def _is_paging(key: Button) -> bool:
    return key.label.endswith("›")


def _is_back(key: Button) -> bool:
    return key.label.startswith("‹")


def _step(keyboard: Keyboard, action: Action | None) -> int | None:
    """How many pages on the button leads. The rules go round, as More does."""
    match keyboard.notice, action:
        case a.Page(a.PageName.RULES, number, game), a.TurnPage(page) if game:
            pages = len({each for each in keyboard.actions.values() if type(each) is a.TurnPage})
            return (page.number - number + 1) % (pages + 1) - 1
        case c.ReviewOf(deal), a.TurnReview(_, other):
            return other - deal
    return None


def _the_one(text: str, keys: list[Button], keyboard: Keyboard) -> Action:
    action, *others = {keyboard.actions[key] for key in keys}
    in_full = any(labels.is_whole_label(text, key) for key in keys)
    if (others and in_full) or action is None or isinstance(action, _BY_FINGER_ONLY):
        raise Refused(ChatRule.PRESS_IT)
    notice = keyboard.notice
    # The line may show their hand, or have been meant for other people.
    is_doubtful = isinstance(notice, c.AskToSay) and bool(notice.like_a_move or notice.line)
    is_grave = isinstance(action, _GRAVE) or _confirms(keys[0], action)
    needs_words = is_grave or (is_doubtful and isinstance(action, a.SayDraft | a.SayAtGathering))
    if (others or needs_words) and not in_full:
        raise Refused(ChatRule.SAY_IN_FULL)
    return action


def _press(it: Interaction, said: Said, action: Action) -> None:
    if isinstance(action, r.Play):
        action = r.PlayTyped(action.table, said.sent_at, action.move)
    elif isinstance(action, a.OpenMenu):
        # The table may have no screen in this chat yet, for the menu to lie on.
        it.show(it.outbox.tx.table(action.table))
    presses.handle_press(it, action)
