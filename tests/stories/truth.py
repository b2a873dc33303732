"""Whether screens tell the whole story: judged from what the chats show, against stored moves."""

import re

from bots.wording.translator import translator_for
from engine.game import read_move

# Written out, so that the club's wording cannot excuse itself.
FOR_YOU = re.compile(r"[Ff]or you|[Зз]а вас")
WAITING = re.compile(r"^(?:Waiting for|Ждём): (.+?)(?: · ⏳.*)?$", re.MULTILINE)
YOUR_TURN = re.compile(
    r"^(Your turn|Choose three|Keep these|Nothing|Ваш ход|Ваш заход|Выберите три)", re.M
)
WORDS = {
    "take": "take|took|стопк",
    "skip": "skip|пропус",
    "draw": "🎲|draw|тянуть",
    "flip": "🙈|flip|вслепую",
}


def tells_of(text, move, marked):
    """Whether a message has the move. One made for the reader must follow such a mark."""
    if move.verb in WORDS:
        forms = [WORDS[move.verb]]
    else:
        forms = [re.escape(translator_for(language).cards(move.cards)) for language in ("ru", "en")]
    if not marked:
        return any(re.search(form, text) for form in forms)
    # A list of missed deals or of timeouts has one mark for its whole paragraph.
    lists = [part for part in text.split("\n\n") if re.search("away:|не было|ran out|вышло", part)]
    items = [item for item in re.split(r"\n| · ", text) if FOR_YOU.search(item)]
    return any(re.search(form, part) for form in forms for part in (*lists, *items))


class OwnMoves:
    """Each move of a person's seat must be in a message that they get after it was made."""

    def __init__(self, evening, guests):
        self.evening, self.guests = evening, guests
        self.told = 0
        self._known, self._owed = set(), {guest: [] for guest in guests}
        self._read = dict.fromkeys(guests, 0)

    def look(self, table, seats):
        """`seats` says which guest has each seat, and had it since the last look."""
        sql = "SELECT deal, number, move, source FROM moves WHERE table_id = ? ORDER BY 1, 2"
        for deal, number, text, source in self.evening.sql(sql, table):
            move = read_move(text)
            # Whoever chose their own face-up cards sees them lie there.
            is_news = (table, deal, number) not in self._known and (move.verb, source) != (
                "up",
                "pressed",
            )
            if is_news and move.seat in seats:
                self._owed[seats[move.seat]].append((move, source))
            self._known.add((table, deal, number))
        for guest, owed in self._owed.items():
            texts = [version.text for version in guest.chat.history[self._read[guest] :]]
            self._read[guest] = len(guest.chat.history)
            left = [
                (m, s) for m, s in owed if not any(tells_of(t, m, s != "pressed") for t in texts)
            ]
            self.told += len(owed) - len(left)
            owed[:] = left

    def untold(self, guest):
        return [f"{source} {move}" for move, source in self._owed[guest]]


def check_who_moves(evening, chat, table, seat):
    """The table's screen here names nobody who is not to move. Returns how many it names."""
    sql = """SELECT message FROM screens JOIN chats ON chats.id = chat_id
             WHERE address = ? AND table_id = ? AND NOT (is_call OR frozen OR stopped)"""
    rows = evening.sql(sql, str(chat.id), table.id)
    message = chat.find(int(rows[0][0])) if rows and rows[0][0] else None
    if message is None or table.phase != "playing":
        return 0
    assert seat in table.awaited or not YOUR_TURN.search(message.text), message.text
    named = [name for line in WAITING.findall(message.text) for name in line.split(", ")]
    names = dict(evening.sql("SELECT id, name FROM people"))
    movers = {names.get(table.seats[n].person) for n in table.to_move}
    assert set(named) <= movers, f"{movers} to move, in {chat.title}:\n{message.text}"
    return len(named)
