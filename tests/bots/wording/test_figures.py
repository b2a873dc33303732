import pytest

from bots.wording import translator
from bots.wording.figures import tell_figures
from bots.wording.translator import Translator, translator_for
from engine.company.figures import Amounts, DealScore, Figures, Measure
from engine.hearts.game import Hearts


def own(points, game="hearts", share=390, **kinds):
    deals = len(points)
    plain = {"games": 21, "won": 2, "deals": deals, "points": sum(points), "share": share * deals}
    plain |= {"replayed": deals, "chances": 15 * deals}
    amounts = {(Measure(measure), ""): amount for measure, amount in plain.items()}
    amounts |= {(Measure(m), kind): n for m, each in kinds.items() for kind, n in each.items()}
    return Figures(game, Amounts(amounts), [DealScore(0, each, share) for each in points])


def test_a_trend_in_russian():
    told = tell_figures(translator_for("ru"), own([9] * 21 + [4] * 21))
    assert told.played == "21 партия · 2 победы"
    assert told.trend == (
        "Вы стали брать меньше очков. За последнюю 21 раздачу — 4,0, до того было 9,0."
    )
    told = tell_figures(translator_for("ru"), own([0] * 22 + [1] * 22, "vandtia", 15))
    assert told.played == "21 партия"
    assert told.trend == "Поражений стало больше. За последние 22 партии — 100%, до того было 0%."


@pytest.mark.parametrize(("deals", "too_few", "trend"), [(19, True, ""), (20, False, "after 40")])
def test_twenty_deals_tell_an_average_but_no_trend(deals, too_few, trend):
    told = tell_figures(translator_for("en"), own([5] * deals))
    assert bool(told.too_few) == too_few != told.gauges[0].is_enough
    assert trend in told.trend and bool(told.trend) == bool(trend) and told.course is None


@pytest.mark.parametrize(
    ("points", "share", "figure", "level"),
    [
        ([-10, -3], 240, "−6.5", 0),
        ([-1] + [0] * 40, 240, "0.0", 0),
        ([26], -540, "26.0", 1),
        ([0] * 40, 0, "0.0", 0.5),
    ],
)
def test_negative_scores_have_a_true_minus_and_stay_on_their_scales(points, share, figure, level):
    told = tell_figures(translator_for("en"), own(points, share=share))
    assert (told.gauges[0].figure, told.gauges[0].level) == (figure, level)
    assert all(0 <= each.level <= 1 for each in (told.course.stretches if told.course else ()))


def test_moons_are_always_counted_and_other_feats_once_there_are_any():
    told = tell_figures(translator_for("en"), own([0], moment={"jack-caught": 2, "moon": 1}))
    feats = [f"{feat.times} {feat.label}" for feat in told.feats]
    assert feats == ["1 moon shot", "0 moons stopped", "2 jacks caught"]


@pytest.mark.parametrize(
    ("slip", "told"),
    [("duck", "Самый частый промах (3 раза): лишние взятки с очками."), ("since-renamed", "")],
)
def test_the_commonest_slip_is_named_if_the_club_still_has_words_for_it(slip, told):
    figures = own([0], verdict={"good": 47, "mistake": 3}, slip={slip: 3})
    assert tell_figures(translator_for("ru"), figures).slip == told


def test_a_game_with_no_review_and_no_such_wording_still_has_its_points(monkeypatch):
    files = [file for file in translator.wording_files("en") if file.name != "figures.en.ftl"]
    monkeypatch.setattr(translator, "wording_files", lambda _: files)
    monkeypatch.setattr(Hearts, "review", None)
    told = tell_figures(Translator("en"), own([3], moment={"moon": 1}, befell={"queen": 1}))
    assert [gauge.figure for gauge in told.gauges] == ["3.0"] and told.feats == told.reviewed == []
