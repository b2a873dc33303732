"""Every principle has its words, and a second try earns one only by keeping it."""

import pytest

from bots.games.stories import STORIES
from bots.wording.table.second_try import reply
from bots.wording.translator import LANGUAGES, translator_for
from engine.game import Judgement, Reason, Verdict, read_move
from engine.hearts.principles import HeartsPrinciple
from engine.review import OwnDeal, PastDeal
from engine.vandtia.principles import VandtiaPrinciple
from tests.engine.vandtia.positions import VANDTIA, position


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize(
    ("game", "names"), [("hearts", HeartsPrinciple), ("vandtia", VandtiaPrinciple)]
)
def test_each_has_a_short_sentence_and_a_name_for_the_slip(language, game, names):
    tr = translator_for(language)
    for name in names:
        sentence, slip = tr(f"{game}-principle-{name}"), tr(f"{game}-slip-{name}")
        assert len(sentence) <= 100 and sentence.endswith(".")
        assert len(slip) <= 50 and slip[0].islower()


def test_an_ordinary_seven_is_not_said_to_go_on_anything():
    tr, key = translator_for("en"), "vandtia-principle-save-wild-cards"
    plain = tr.under(VANDTIA, VANDTIA.options({"transparent_seven": False}))
    assert "sevens" in tr(key) and "sevens" not in plain(key)


def test_a_good_second_try_is_told_only_a_habit_that_it_keeps():
    best, other, played = (read_move(f"0 play {card}") for card in ("5C", "8C", "KC"))
    deal = PastDeal(VANDTIA, position("5C 8C KC / / 3S", pile="4H"), [played])
    first = Judgement(best, 0.1, 0.01, Verdict.MISTAKE, Reason("lose", best, 0.2, played, 0.3))
    own, tr = OwnDeal(0, deal, 0, {0: first}, [], *[frozenset()] * 3), translator_for("en")

    def told(move):
        good = Judgement(move, 0, 0, Verdict.GOOD, None)
        return reply(tr, STORIES["vandtia"], own, 0, move, good).principle

    assert told(best) == tr("vandtia-principle-low-first")
    assert told(other) == ""
