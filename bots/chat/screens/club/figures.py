"""A person's own figures, a game to a page."""

from bots.chat.screens.actions import PageName
from bots.chat.screens.buttons import opens, turns
from bots.chat.screens.club.pages import game_buttons
from bots.chat.screens.data import ChatReader
from bots.messengers.screen import Screen, compose
from bots.pictures.scene import Gauges
from bots.wording.figures import FiguresTold, Gauge, tell_figures
from bots.wording.text import Line, bold
from bots.wording.translator import Translator
from engine.company.figures import OwnFigures


def figures_page(reader: ChatReader, own: OwnFigures, game: str | None) -> Screen:
    """Of that game, or else of the one that they play most."""
    tr = reader.tr
    uncounted = tr("own-uncounted", count=own.uncounted) if own.uncounted else ""
    if not own.games:
        return compose([[uncounted or tr("own-no-figures")]], [game_buttons(tr)])
    told = tell_figures(tr, next((each for each in own.games if each.game == game), own.games[0]))
    scene = _scene(tr, told) if reader.pictures and told.gauges else None
    gauges = [] if scene else told.gauges
    decisions = [] if scene or not told.decisions else [told.decisions]
    others = [
        turns(tr(each.game), PageName.FIGURES, game=each.game)
        for each in own.games
        if each.game != told.game
    ]
    screen = compose(
        [
            [bold(f"{tr('own-figures')} · {told.title}"), "" if scene else told.played, uncounted],
            [*map(_line, gauges), told.too_few, told.trend],
            [f"{feat.sign} {feat.times} {feat.label}" for feat in told.feats],
            [*map(_line, decisions), told.slip, *told.reviewed],
        ],
        [[*others, opens(tr("own-together"), PageName.PARTNERS)]],
    )
    return screen._replace(scene=scene)


def _line(gauge: Gauge) -> Line:
    beside = ", ".join(filter(None, (gauge.detail, gauge.yardstick)))
    return [f"{gauge.title}: ", bold(gauge.figure), f" ({beside})" if beside else ""]


def _scene(tr: Translator, told: FiguresTold) -> Gauges:
    gauges = (*told.gauges, *filter(None, [told.decisions]))
    ends = tr("own-course-earlier"), tr("own-course-later")
    return Gauges(told.title, told.played, gauges, told.course, ends)
