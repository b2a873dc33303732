"""A person's own figures in words, with what the page and the chat's picture need to draw them."""

from statistics import fmean
from typing import NamedTuple

from bots.wording.scores import MINUS
from bots.wording.translator import Translator
from engine.company.figures import ENOUGH_FOR_A_TREND, Average, Figures, Measure, Trend
from engine.games import GAMES

_EVEN = 0.5  # where along its bar an even share lies
_LEAST_SPAN = 0.2  # of a chart, as a part of the even share, so that a flat line looks flat


class Gauge(NamedTuple):
    title: str
    figure: str
    detail: str  # what it was counted over
    yardstick: str  # empty where there is no honest one
    level: float  # along its bar, from 0 to 1
    even: float | None  # the yardstick's level
    is_enough: bool


class Stretch(NamedTuple):
    figure: str
    level: float  # from 0 at the foot of the chart to 1
    is_peak: bool  # the line leaves room for its figure above it, and otherwise below


class Course(NamedTuple):
    """A chart of the latest deals."""

    stretches: list[Stretch]  # the oldest first
    even: float
    about: str


class Feat(NamedTuple):
    sign: str
    times: int
    label: str


class FiguresTold(NamedTuple):
    """Of one game. A line that has nothing to say is empty."""

    game: str
    title: str
    played: str
    gauges: list[Gauge]
    too_few: str
    course: Course | None
    trend: str
    feats: list[Feat]
    decisions: Gauge | None
    slip: str
    reviewed: list[str]  # what those two cover, and whether it is enough


def tell_figures(tr: Translator, own: Figures) -> FiguresTold:
    game, points, trend = GAMES[own.game], own.points, own.trend
    wording = _Wording(tr, own, game.keeps_tally)
    good, slip = own.good_decisions, own.commonest_slip
    won = own.total(Measure.WON)
    return FiguresTold(
        own.game,
        tr(own.game),
        wording.say("played", games=own.total(Measure.GAMES), won=won),
        wording.gauges(),
        wording.too_few(points, "deals"),
        wording.course(trend, points.even)
        if trend and points and points.even is not None
        else None,
        wording.trend(trend) if points and points.is_enough else "",
        wording.feats() if points else [],
        wording.gauge(tr("own-good"), good, is_share=True) if good else None,
        wording.slip(slip) if slip else "",
        wording.reviewed(good, slip) if game.review else [],
    )


class _Wording(NamedTuple):
    tr: Translator
    own: Figures
    by_rounds: bool  # each game is one round, whose score says only who lost

    def say(self, key: str, **values: str | float) -> str:
        return self.tr(f"own-{key}", by_rounds=self.by_rounds, **values)

    def listed(self, what: str) -> list[str]:
        """The kinds that a game's wording shows even while there are none."""
        key = f"{self.own.game}-own-{what}"
        return self.tr(key).split() if self.tr.has(key) else []

    def figure(self, value: float, is_share: bool) -> str:
        if is_share:
            return self.tr("review-percent", figure=round(100 * value))
        rounded = round(value, 1)
        return MINUS * (rounded < 0) + self.say("average", figure=abs(rounded))

    def gauges(self) -> list[Gauge]:
        own = self.own
        found = [self.gauge(self.say("points"), own.points, self.by_rounds)] if own.points else []
        return found + [
            self.gauge(self.tr(f"{own.game}-befell-{kind}"), befell, is_share=True)
            for kind in self.listed("befell")
            if (befell := own.befell(kind))
        ]

    def gauge(self, title: str, average: Average, is_share: bool) -> Gauge:
        value, even, count = average.value, average.even, average.out_of
        figure, detail = self.figure(value, is_share), self.say("over-deals", count=count)
        if is_share:
            detail = self.say("out-of", times=average.total, count=count)
            if not average.is_enough:  # a percentage would look more exact than it is
                figure, detail = detail, ""
        if even is None:
            return Gauge(title, figure, detail, "", value, None, average.is_enough)
        level = _EVEN + _EVEN * (value - even) / (max(abs(even), abs(value - even)) or 1)
        yardstick = self.say("even", figure=self.figure(even, is_share))
        return Gauge(title, figure, detail, yardstick, level, _EVEN, average.is_enough)

    def too_few(self, average: Average | None, what: str) -> str:
        if average is None or average.is_enough:
            return ""
        return self.say(f"too-few-{what}", count=average.out_of, needed=average.needed)

    def course(self, trend: Trend, even: float) -> Course:
        values = [*trend.stretches, even]
        middle = (min(values) + max(values)) / 2
        span = max(max(values) - min(values), _LEAST_SPAN * abs(even)) or 1
        stretches = []
        for place, value in enumerate(trend.stretches):
            is_peak = value >= fmean(trend.stretches[max(0, place - 1) : place + 2])
            level = 0.5 + (value - middle) / span
            stretches.append(Stretch(self.figure(value, self.by_rounds), level, is_peak))
        about = self.say("stretches", count=trend.stretch)
        return Course(stretches, 0.5 + (even - middle) / span, about)

    def trend(self, trend: Trend | None) -> str:
        if trend is None:
            return self.say("trend-too-few", needed=ENOUGH_FOR_A_TREND)
        earlier, later = (self.figure(v, self.by_rounds) for v in (trend.earlier, trend.later))
        halves = self.say("halves", count=trend.half, earlier=earlier, later=later)
        return f"{self.say(f'trend-{trend.drift}')} {halves}"

    def feats(self) -> list[Feat]:
        counts = dict.fromkeys(self.listed("feats"), 0) | self.own.kinds(Measure.MOMENT)
        keys = {f"{self.own.game}-feat-{kind}": times for kind, times in counts.items()}
        return [
            Feat(self.tr(f"{key}-sign"), times, self.tr(key, count=times))
            for key, times in keys.items()
            if self.tr.has(key)
        ]

    def slip(self, name: str) -> str:
        if not self.tr.has(key := f"{self.own.game}-slip-{name}"):
            return ""  # one that an earlier version named
        return self.say("slip", slip=self.tr(key), count=self.own.total(Measure.SLIP, name))

    def reviewed(self, good: Average | None, slip: str | None) -> list[str]:
        if good is None:
            return [self.say("none-reviewed")]
        no_slip = "" if slip else self.say("no-slip")
        return [*filter(None, [self.too_few(good, "decisions") or no_slip]), self.say("reviewed")]
