"""The answer to a second try gives that move's own figure, and never another's as its own."""

import pytest

from bots.games.stories import STORIES
from bots.wording.table.second_try import to_another
from bots.wording.translator import translator_for
from engine.game import EVEN, Judgement, Reason, Verdict, read_move
from engine.games import GAMES
from engine.review import PastDeal

PLAYED, BEST, TRIED = (read_move(f"0 play {card}") for card in ("KS", "7S", "9S"))
FIRST = Judgement(BEST, 6, 0.1, Verdict.MISTAKE, Reason("points", BEST, 2, PLAYED, 8))


@pytest.mark.parametrize(
    ("judged", "said"),
    [
        (
            Judgement(BEST, 0.4, 0.1, Verdict.GOOD, Reason("points", BEST, 2, TRIED, 2.4)),
            "9♠: a good move | The master's choice, 7♠, is only better by 0.4 points. | "
            "Your points for the deal, on average: 7♠ — 2, 9♠ — 2.4.",
        ),
        (
            Judgement(BEST, 0.02, 0.1, Verdict.GOOD, Reason(EVEN, TRIED, 0, BEST, 0)),
            "9♠: a good move | "
            "About as good as the master's choice, 7♠, which is better by 6 points than K♠.",
        ),
        (
            Judgement(BEST, 3, 0.1, Verdict.GOOD, Reason("game", TRIED, 0.41, BEST, 0.3)),
            "9♠: a good move | Chance of winning the game: 9♠ — 41%, 7♠ — 30%.",
        ),
        (
            Judgement(BEST, 1.5, 0.1, Verdict.INACCURACY, Reason("points", BEST, 2, TRIED, 3.5)),
            "9♠: an inaccuracy | The master's move is better by 1.5 points. | "
            "Your points for the deal, on average: the master's move — 2, 9♠ — 3.5.",
        ),
    ],
    ids=["near", "level", "for the game", "short"],
)
def test_a_move_that_is_not_the_masters(judged, said):
    reply = to_another(translator_for("en"), STORIES["hearts"], TRIED, judged, PLAYED, FIRST)
    assert " | ".join([reply.title, *reply.lines]) == said


@pytest.mark.parametrize(("game", "is_same"), [("vandtia", True), ("hearts", False)])
def test_another_suit_is_the_same_move_where_suits_do_not_matter(game, is_same):
    deal = PastDeal(GAMES[game], None, [])
    assert deal.game.are_alike(read_move("0 play 5C"), read_move("0 play 5H")) == is_same
    assert not deal.game.are_alike(read_move("0 play 5C"), read_move("0 play 5C 5H"))
