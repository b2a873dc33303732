"""A person's own figures, as the page is sent them."""

from bots.web.wire import own as wire
from bots.wording.figures import Course, Gauge, tell_figures
from bots.wording.translator import Translator
from engine.company.figures import Figures, Measure


def game_figures(tr: Translator, own: Figures) -> wire.GameFigures:
    told = tell_figures(tr, own)
    return {
        "game": own.game,
        "counts": {
            "games": own.total(Measure.GAMES),
            "won": own.total(Measure.WON),
            "deals": own.total(Measure.DEALS),
            "points": own.total(Measure.POINTS),
            "replayed": own.total(Measure.REPLAYED),
            "befell": own.kinds(Measure.BEFELL),
            "moments": own.kinds(Measure.MOMENT),
            "verdicts": own.kinds(Measure.VERDICT),
            "slips": own.kinds(Measure.SLIP),
        },
        "title": told.title,
        "played": told.played,
        "gauges": [*map(_gauge, told.gauges)],
        "too_few": told.too_few,
        "course": _course(told.course) if told.course else None,
        "trend": told.trend,
        "feats": [{"sign": f.sign, "times": f.times, "label": f.label} for f in told.feats],
        "decisions": _gauge(told.decisions) if told.decisions else None,
        "slip": told.slip,
        "reviewed": told.reviewed,
    }


def _gauge(gauge: Gauge) -> wire.Gauge:
    return {
        "title": gauge.title,
        "figure": gauge.figure,
        "detail": gauge.detail,
        "yardstick": gauge.yardstick,
        "level": gauge.level,
        "even": gauge.even,
        "is_enough": gauge.is_enough,
    }


def _course(course: Course) -> wire.Course:
    return {
        "stretches": [
            {"figure": each.figure, "level": each.level, "is_peak": each.is_peak}
            for each in course.stretches
        ],
        "even": course.even,
        "about": course.about,
    }
