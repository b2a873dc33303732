"""Vändtia in words."""

from collections.abc import Sequence

from bots.games.vandtia import moves
from bots.wording.table.story import Example, Glyph, Mover, Sign, Standings, Story, rank_label
from bots.wording.table.story_data import StoryData, Voice
from bots.wording.text import packed
from bots.wording.translator import Translator
from engine.cards import Card
from engine.game import Move, Scores
from engine.options import Options
from engine.vandtia.terms import terms_of
from engine.vandtia.view import VandtiaView, distinct
from engine.zones import Event

_MOST_RECALLED = 6  # cards of a hand, beside a decision in a review


class VandtiaStory(Story):
    emblem = "2C TD"

    in_brief = staticmethod(moves.brief)
    recent = staticmethod(moves.since_last_move)
    log = staticmethod(moves.log)

    def example(self, options: Options) -> Example:
        terms = terms_of(options)
        third = "7C" if terms.transparent_seven else "QH"
        stuck = "3 draw, 0 play TC" if terms.chance_card else "3 take"
        return Example(
            2,
            "3D 8C JC AC 2C KC 6C 6D TC  4D 6H QC AD 2D TD 9C JD 8D  3H 9D 4H AH KH TH 7C 8H QH "
            "6S 7D 9H AS 2H KS 3C 5C 5D  5H 4C KD 8S JH QD",
            "0 up AC 2C KC, 1 up AD 2D TD, 2 up AH KH TH, 3 up AS 2H KS, 3 play 3C",
            f"0 play 6C 6D, 1 play 9C, 2 play {third}, {stuck}, 0 play 4C",
        )

    def powers(self, data: StoryData) -> dict[int | Card, Sign]:
        terms = terms_of(data.table.options)
        seven = {7: Glyph.CLEAR} if terms.transparent_seven else {}
        glyphs = {2: Glyph.AGAIN if terms.two_again else Glyph.RESET, **seven, 10: Glyph.BURN}
        return {
            rank: Sign(glyph, data.tr(f"vandtia-power-{glyph}")) for rank, glyph in glyphs.items()
        }

    def prompt(self, data: StoryData) -> list[str]:
        return [ask(data), _warning(data)]

    def remarks(self, data: StoryData) -> list[str]:
        """Whoever has gone out since the reader's move, and the latest move of another's."""
        view: VandtiaView = data.table.deal
        told = [e for e in view.events[data.table.seen : -1] if e.out] + [*view.events[-1:]]
        lines = [self.tell(data, e) for e in told if data.voice(e.number) is Voice.OTHER]
        is_free = view.pile and view.to_beat is None and data.table.my_turn
        return [*lines, data.tr("vandtia-anything") if is_free else ""]

    def tell(self, data: StoryData, event: Event) -> str:
        return moves.tell(data, event.number, data.voice(event.number) is not Voice.YOU)

    def facts(self, data: StoryData) -> list[str]:
        return _tally(data) if any(lost for _, lost in data.tally) else []

    def scoreboard(self, data: StoryData) -> list[str]:
        view: VandtiaView = data.table.deal
        left = (f"{data.who(seat)} {held.cards_left}" for seat, held in enumerate(view.players))
        return packed(left, data.tr("vandtia-cards-left"))

    def standings(self, data: StoryData) -> Standings:
        table, tr = data.table, data.tr
        view: VandtiaView | None = table.deal
        (result,) = table.results
        if view and sum(bool(player.cards_left) for player in view.players) > 1:
            losers = data.list_of([seat for seat, lost in enumerate(result) if lost])
            headline = tr("vandtia-stalemate", names=losers)
        elif table.seat is not None and result[table.seat] == sum(result):
            headline = tr("vandtia-you-lose")
        else:
            headline = self.verdict(tr, data.names, result)
        return Standings(headline, _tally(data))

    def verdict(self, tr: Translator, names: Sequence[str], scores: Scores) -> str:
        losers = [names[seat] for seat, lost in enumerate(scores) if lost]
        key = "vandtia-stalemate" if len(losers) > 1 else "vandtia-loser"
        return tr(key, names=", ".join(losers))

    def tell_decision(self, tr: Translator, view: VandtiaView) -> str:
        if view.swapping:
            return tr("vandtia-decision-up")
        card = tr.card(view.to_beat) if view.to_beat else "none"
        faced = tr("vandtia-decision", move=len(view.events) - len(view.players) + 1, card=card)
        held = tr("vandtia-decision-held", cards=tr.cards(view.source))
        return f"{faced}, {held}" if 0 < len(view.source) <= _MOST_RECALLED else faced

    def tell_step(self, tr: Translator, move: Move, mover: Mover, after: VandtiaView) -> str:
        if move.verb == "up":
            return super().tell_step(tr, move, mover, after)
        return moves.tell_event(tr, after, after.events[-1], mover.voice, mover.name)


def ask(data: StoryData) -> str:
    view: VandtiaView = data.table.deal
    card = data.tr.card(view.opening) if view.opening else ""
    return data.tr(f"vandtia-ask-{data.table.game.situation(view)}", card=card)


def _tally(data: StoryData) -> list[str]:
    losses = (f"{name} {lost}" for name, lost in data.tally)
    return [data.tr("vandtia-tally"), *packed(losses)]


def _warning(data: StoryData) -> str:
    view: VandtiaView = data.table.deal
    if view.slots:
        return ""
    risky = [move for move in distinct(view) if move.cards and view.strands(move.cards)]
    plays = ", ".join(rank_label(data.tr, move, len(move.cards) > 1) for move in risky)
    return data.tr("vandtia-warning", plays=plays) if risky else ""
