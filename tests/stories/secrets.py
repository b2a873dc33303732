"""A watch on every message, for any card that its chat may not see."""

import re

from bots.wording.translator import translator_for
from engine.cards import DECK
from tests.evening import CARD

_CARDS = {translator_for(language).card(card): card for language in ("ru", "en") for card in DECK}
# These name cards as the rules do, wherever they lie.
_TIPS = [
    translator_for(language)(f"hearts-guide-{situation}", jack_of_diamonds=True)
    for language in ("ru", "en")
    for situation in ("pass", "follow")
]


def known_cards(table, seat):
    """Worked out from the true state, with no help from the views."""
    deal = table.deal
    if table.game_name == "hearts":
        public = {card for trick in (*deal.tricks, deal.trick) for card in trick.cards}
        return public | (set() if seat is None else {*deal.hands[seat], *deal.passed[seat]})
    public = {card for event in deal.events for card in event.cards}
    if deal.turn is not None:
        public |= {card for player in deal.players for card in player.up}
    return public | (set() if seat is None else {*deal.players[seat].hand, *deal.players[seat].up})


def shown_cards(version):
    keys = [key for row in version.buttons for key in row]
    text = re.sub("|".join(map(re.escape, _TIPS)), "", version.text)
    written = CARD.findall(" ".join([text, *(key.label for key in keys)]))
    # A hand of Hearts is written as rows: "♠ A 10 4".
    parts = re.split(r"\n| · ", version.text)
    rows = [part.split() for part in parts if part[:1] in set("♠♥♣♦")]
    written += [rank + suit for suit, *ranks in rows for rank in ranks]
    data = " ".join(key.data or "" for key in keys).replace('"', " ").split()
    return {_CARDS[name] for name in written} | {card for card in DECK if str(card) in data}


class Watch:
    """Pass as `until` to `Evening.play`: it looks at what each press brought."""

    def __init__(self, evening, guests, group=None, watchers=()):
        self.evening, self.cards_seen = evening, 0
        self.chats = {guest.chat: seat for seat, guest in enumerate(guests)}
        self.chats |= {group: None} if group else {}
        self.chats |= {watcher.chat: None for watcher in watchers}
        self.read = dict.fromkeys(self.chats, 0)

    def __call__(self):
        table = self.evening.stored_table()
        for chat, seat in self.chats.items():
            for version in chat.history[self.read[chat] :]:
                shown = shown_cards(version)
                assert shown <= known_cards(table, seat), version.text
                self.cards_seen += len(shown)
            self.read[chat] = len(chat.history)
        return False


def is_known_to_be_forced(state, move):
    """Written out, so that the club's own idea of it cannot excuse itself."""
    if hasattr(state, "tricks"):
        return len(state.tricks) == 12 or str(move).endswith("play 2C")
    is_stuck = move.verb == "skip" or (move.verb == "take" and not state.terms.voluntary_take)
    return is_stuck or not state.players[move.seat].hand
