"""An earlier message worded afresh, without someone who has since been forgotten or banned."""

from dataclasses import replace

from bots.chat.delivery import answers, table_messages
from bots.chat.delivery.letters import Letter
from bots.chat.delivery.recipient import Recipient
from bots.chat.delivery.table_messages import NewsItem
from bots.chat.screens.chat_notices import CODEC
from bots.chat.screens.table.message import table_screen
from bots.messengers.protocol import Post
from bots.messengers.screen import Screen
from bots.wording import notices as n
from bots.wording.text import utf16_length
from storage import tables
from storage.chat.sent_names import Sent


def reword(to: Recipient, letter: Letter, message: str, sent: Sent) -> None:
    """Never a new message. One that cannot be worded again is taken away."""
    letter.rewords, letter.more = message, True
    if sent.editable_until is not None and sent.editable_until < to.reader.now:
        return
    letter.retires, letter.retired = message, to.reader.tr("taken-away")
    screen = _worded(_with_pictures(to, sent.has_picture and to.can_upload), sent)
    # A reminder of turns that have all passed has no words left.
    if screen is None or not screen.plain or bool(screen.scene) != sent.has_picture:
        return
    if not screen.scene or utf16_length(screen.plain) <= to.traits.max_caption:
        letter.post, letter.told = Post(screen), sent.told
        letter.edit, letter.retires = message, None


def _with_pictures(to: Recipient, on: bool) -> Recipient:
    """As the message has them, whatever its reader's settings now are."""
    person = to.person and to.person._replace(pictures=on)
    return replace(to, person=person, reader=replace(to.reader, pictures=on), can_upload=on)


def _worded(to: Recipient, sent: Sent) -> Screen | None:
    news = []
    for kind, details, table_id in sent.told:
        notice = CODEC.decode(kind, details)
        table = tables.load(to.db, table_id) if table_id else None
        if not isinstance(notice, n.TableNews):
            return answers.message(to, notice, table)
        if table:
            news.append(NewsItem(notice, table))
    if not news:
        return None
    if len(sent.told) > 1:
        return table_messages.together(to, news)
    if isinstance(news[0].what, n.Note):
        return table_messages.note(to, news[0])
    return table_screen(to.data_for(news[0].table))
