"""`policy`'s choices for a circle's screen and news. Quiet hours have been applied by then."""

from collections.abc import Sequence

from bots.chat.delivery import circle_messages
from bots.chat.delivery.letters import Letter, digest_of
from bots.chat.delivery.recipient import Recipient
from bots.chat.owed.attention import STILL_LOOKING
from bots.chat.screens.buttons import MOST_ROWS
from bots.chat.screens.chat_notices import CODEC, CircleCall
from bots.chat.screens.circle.keys import CircleScreenData
from bots.chat.screens.circle.message import circle_screen, framed, news_lines, roundup
from bots.chat.screens.circle_actions import CirclePage, CirclePart
from bots.messengers.protocol import Post
from bots.messengers.screen import Screen, compose
from bots.news import is_circle_news_true
from bots.wording.circle.data import circle_title
from bots.wording.notices import CircleNews
from bots.worth import CALLS
from engine.circle.step import Occasion
from storage import circles
from storage.chat import chats, screens
from storage.chat.notices import NoticeRow
from storage.chat.screens import Redraw, ScreenRow, Urgency
from storage.chat.sent_names import Told

# These are messages of their own, and the rest bring the screen afresh.
_PAGES = {
    Occasion.ENDED: CirclePart.KEEPSAKE,
    Occasion.HANDED: CirclePart.HANDED,
    Occasion.STORY: CirclePart.STORY,
}
_APART = (*_PAGES, Occasion.REMOVED)
_MOST_MENTIONED = 10

Due = Sequence[tuple[NoticeRow, CircleNews]]


def tell_news(to: Recipient, letter: Letter, due: Due, a_table_rings: bool) -> None:
    """The last message of those due together makes the one sound."""
    letter.notices = [row for row, _ in due]
    if not (true := _true(to, due)):
        return
    row, news = true[0]
    if news.occasion in _APART:
        letter.notices = [row]
        _apart(to, letter, row, news)
    elif len({each.circle for _, each in true}) > 1 and not to.traits.silent_messages:
        letter.notices = [each[0] for each in due if each not in true]
        add_news(to, letter, true)
    else:
        own = [each for each in true if each[1].circle == news.circle]
        later = [each for each in true if each not in own]
        letter.notices = [row for row, _ in own]
        rings = _rings(to, own) and not (a_table_rings or _rings(to, later))
        _afresh(to, letter, own, rings)


def redraw(to: Recipient, letter: Letter, row: ScreenRow) -> None:
    letter.row = row
    assert row.circle_id is not None
    if (data := circle_messages.data_for(to, row.circle_id)) is None:  # it is no longer theirs
        _retire(to, letter, row)
        letter.takes_screen, letter.retired = bool(row.message), to.reader.tr("taken-away")
        return
    screen = circle_screen(data)
    can_edit = row.message and not (row.frozen or _is_past_editing(to, row))
    is_hidden = row.why is Redraw.TO_BE_SEEN and to.chat.bottom_screen != row.id
    wants_new, asked = is_hidden or row.why is Redraw.ASKED_FOR, row.urgency == Urgency.MOVER
    if not wants_new and row.message and digest_of(screen) == row.digest:
        return
    if can_edit and not wants_new:
        if not (asked or row.why >= Redraw.CHANGED or _is_in_use(to, data, row)):
            return
        letter.edit = row.message
    elif asked or _worth_a_message(to, data):
        _retire(to, letter, row)
    else:
        return
    _put(
        letter,
        data,
        screen,
        Post(framed(data, screen), None, row.thread, True, row.nonce + row.wanted),
    )


def _afresh(to: Recipient, letter: Letter, own: Due, rings: bool) -> None:
    notice, news = own[0]
    row = screens.of_circle(to.db, news.circle, to.chat.id)
    if row and (data := circle_messages.data_for(to, news.circle)):
        letter.row = row
        _retire(to, letter, row)
        screen = circle_screen(data, news)
        headed = framed(data, screen, news_lines(data, news, _to_mention(to, news)))
        _put(letter, data, screen, Post(headed, None, row.thread, not rings, notice.nonce))


def _put(letter: Letter, data: CircleScreenData, bare: Screen, post: Post) -> None:
    letter.post, letter.unframed = post, bare
    letter.told = [Told(*CODEC.encode(CirclePage(data.circle.id)), None)]


def _apart(to: Recipient, letter: Letter, row: NoticeRow, news: CircleNews) -> None:
    tr, message = to.reader.tr, None
    if news.occasion is Occasion.REMOVED:
        for circle in circles.readable(to.db, [news.circle]):
            message = compose([[tr("circle-news-removed", circle=circle_title(tr, circle.name))]])
    elif _takes_the_page(to, news):
        page = CirclePage(news.circle, _PAGES[news.occasion], news.about)
        message, letter.told = circle_messages.message(to, page), [Told(*CODEC.encode(page), None)]
    if message:
        letter.post = Post(message, None, row.thread, True, row.nonce)


def add_news(to: Recipient, letter: Letter, due: Due) -> None:
    """Of as many circles as have room, below any other news that the letter holds."""
    above = letter.post.screen if letter.post else compose([])
    room = min(
        to.traits.max_buttons - sum(map(len, above.buttons)), 2 * (MOST_ROWS - len(above.buttons))
    )
    true = [each for each in _true(to, due) if each[1].occasion not in _APART]
    first = {news.circle: news for _, news in reversed(true)}
    told = [
        (data, news)
        for news in list(first.values())[:room]
        if (data := circle_messages.data_for(to, news.circle))
    ]
    if told:
        shown = {news.circle for _, news in told}
        letter.notices += [row for row, news in true if news.circle in shown]
        post = letter.post or Post(above, nonce=sum(row.nonce for row in letter.notices))
        letter.post = post._replace(screen=roundup(above, told))


def has_news(to: Recipient, due: Due) -> bool:
    return any(news.occasion not in _APART for _, news in _true(to, due))


def _true(to: Recipient, due: Due) -> Due:
    return sorted((each for each in due if _is_true(to, each[1])), key=lambda each: _rank(each[1]))


def _takes_the_page(to: Recipient, news: CircleNews) -> bool:
    """In private, only where it is free and silent, or where no group brings it to them."""
    if news.occasion is Occasion.HANDED:
        return to.traits.silent_messages  # it is never worth a sound
    if to.person is None or (to.traits.silent_messages and not to.traits.calls_are_counted):
        return True
    theirs = {chat.messenger for chat in chats.of_people(to.db, [to.person.id])}
    return theirs.isdisjoint(circles.groups(to.db, news.circle).values())


def _worth_a_message(to: Recipient, data: CircleScreenData) -> bool:
    """For a change that nobody asked to see, when an edit will not do."""
    if (gathering := data.circle.gathering) is None:
        return False
    if to.person is None:
        return not to.morning
    # Until the first Deal, nothing else shows them the talk.
    return bool(data.talk) and gathering.page is None and to.person.id in gathering.here


def _is_in_use(to: Recipient, data: CircleScreenData, row: ScreenRow) -> bool:
    """Where calls are counted, a private screen follows small changes only while it is read."""
    if to.person is None or not to.traits.calls_are_counted:
        return True
    gathering = data.circle.gathering
    is_waiting = gathering is not None and to.person.id in gathering.waiting
    has_pressed = not gathering and to.reader.now - to.chat.pressed_at < STILL_LOOKING
    return to.chat.bottom_screen == row.id and (is_waiting or has_pressed)


def _is_old(to: Recipient, row: ScreenRow) -> bool:
    """A week's wait outlasts a message's changes, and a call to find that out would be wasted."""
    return row.sent_at is not None and to.reader.now - row.sent_at >= to.traits.deletes_for


def _is_past_editing(to: Recipient, row: ScreenRow) -> bool:
    return to.traits.edits_for is not None and _is_old(to, row)


def _retire(to: Recipient, letter: Letter, row: ScreenRow) -> None:
    if not _is_past_editing(to, row):
        letter.retires, letter.cannot_delete = row.message, _is_old(to, row)


def _is_true(to: Recipient, news: CircleNews) -> bool:
    readers = [to.reader.person, *(news.people if isinstance(news, CircleCall) else ())]
    return any(is_circle_news_true(to.db, news, reader) for reader in readers)


def _to_mention(to: Recipient, news: CircleNews) -> dict[int, str]:
    people = news.people if isinstance(news, CircleCall) else ()
    called = [person for person in people if is_circle_news_true(to.db, news, person)]
    return {
        chat.person: chat.address
        for chat in chats.of_people(to.db, called[:_MOST_MENTIONED])
        if chat.person and chat.messenger == to.chat.messenger
    }


def _rings(to: Recipient, due: Due) -> bool:
    return any(
        news.occasion in CALLS and (to.person or _to_mention(to, news) or _has_no_company(to, news))
        for row, news in due
        if not (row.unasked and to.morning)
    )


def _has_no_company(to: Recipient, news: CircleNews) -> bool:
    """The rest of its group have yet to press anything, and can be called in no other way."""
    return any(len(circle.members) == 1 for circle in circles.readable(to.db, [news.circle]))


def _rank(news: CircleNews) -> int:
    return (*_APART, *CALLS, *Occasion).index(news.occasion)
