"""The moves that a table makes for people, under each house rule."""

import pytest

from engine.game import Level, read_move
from engine.games import GAMES
from engine.table import automatic, moves
from engine.table.decide import look_again
from engine.table.holders import Source
from engine.table.model import Pace
from engine.table.news import Asked, Moved
from engine.table.step import Sitter
from engine.times import MINUTE
from tests.engine.hearts.positions import MIXED, dealt, play, whole_suit
from tests.engine.table.test_table import Sitting
from tests.engine.vandtia.positions import ANYONE, position
from tests.stories.secrets import is_known_to_be_forced

# Seat 0 takes three tricks, the last with the queen, and is left with hearts and one diamond.
QUEEN_FALLS = (
    "AC KC AS 2D 2H 3H 4H 5H 6H 7H 8H 9H TH",
    "2C 3C 4C 5C 3D 4D 5D 6D 7D 8D 9D JH QS",
    "6C 7C 8C TD JD QD QH KH 2S 3S 4S 5S 6S",
    "9C TC JC QC KD AD AH 7S 8S 9S TS JS KS",
)
# Seat 1 has no club, and one card that costs nothing.
NO_CLUBS = (
    whole_suit("C"),
    whole_suit("H").replace("AH", "2D"),
    whole_suit("D").replace("2D", "AH"),
    whole_suit("S"),
)
# Played as written, all points go to seat 0 in seven tricks, and J♦ in the ninth.
EARLY_MOON = (
    whole_suit("C"),
    "2H 3H 4H 5H 6H 7H 8H 2D 3D 4D 5D 6D 7D",
    "9H TH JH QH KH AH QS 2S 3S 4S 5S 6S 7S",
    "8S 9S TS JS KS AS 8D 9D JD TD QD KD AD",
)
HOUSE_RULES = [
    pytest.param(game.name, {option.name: option.house_rule}, id=option.name)
    for game in GAMES.values()
    for option in game.declared
    if option.house_rule is not None
]


def opened(game, people=4, pace=Pace.DAYS, level=Level.NOVICE, seed=1, options=None):
    """Live too, everyone has asked for their forced moves to be made."""
    sitting = Sitting(game, people, pace, level, seed, options)
    sitting.sitters = dict.fromkeys(sitting.sitters, Sitter()._replace(forced_moves=True))
    return sitting


def sitting_at(game, deal, pace=Pace.DAYS):
    sitting = opened(game, pace=pace)
    sitting.table.deal, sitting.news = deal, []
    for seat in sitting.table.seats:
        sitting.table.new_turn(seat)
    sitting.do(1, look_again)
    return sitting


def press(sitting, text):
    move = read_move(text)
    seat = sitting.table.seats[move.seat]
    assert sitting.do(seat.person, moves.play, seat.turn.number, move) is None


def queue(sitting, number, choice):
    seat = sitting.table.seats[number]
    return sitting.do(seat.person, moves.queue, seat.turn.number, choice)


def unpressed(sitting):
    made = (news for news in sitting.told(Moved) if news.source is not Source.PRESSED)
    return [(str(news.move), news.source) for news in made]


def let_it_land(sitting):
    assert sitting.wake_at - sitting.now <= 15 * MINUTE
    sitting.wait(sitting.wake_at - sitting.now)


def vandtia(*players, **how):
    return position(*players, *[ANYONE] * (4 - len(players)), **how)


@pytest.mark.parametrize("pace", Pace)
@pytest.mark.parametrize("breaks", [False, True])
def test_a_lead_is_no_longer_forced_once_the_queen_has_broken_hearts(pace, breaks):
    deal = dealt(QUEEN_FALLS, queen_breaks_hearts=breaks)
    sitting = sitting_at("hearts", play(deal, "2C 6C 9C AC  KC 3C 7C TC  AS QS 2S"), pace)
    press(sitting, "3 play 7S")
    assert (sitting.table.awaited, sitting.table.needed) == ([0], [0] * breaks)
    assert not unpressed(sitting), "its speed would show that the rest are hearts"
    if not breaks:
        let_it_land(sitting)
        assert unpressed(sitting) == [("0 play 2D", Source.FORCED)]


def test_a_card_is_queued_to_a_lead_that_only_the_queen_has_allowed():
    deal = dealt(QUEEN_FALLS, queen_breaks_hearts=True)
    sitting = sitting_at("hearts", play(deal, "2C 6C 9C AC  KC 3C 7C TC  AS QS 2S 7S"))
    press(sitting, "0 play 2H")
    assert queue(sitting, 2, "TD").rule == "stale"
    assert queue(sitting, 2, "QH") is None
    let_it_land(sitting)
    assert unpressed(sitting) == [("1 play JH", Source.FORCED), ("2 play QH", Source.QUEUED)]


@pytest.mark.parametrize("pace", Pace)
@pytest.mark.parametrize("points", [False, True])
def test_a_first_discard_is_forced_only_where_points_are_barred(pace, points):
    sitting = sitting_at("hearts", dealt(NO_CLUBS, first_trick_points=points), pace)
    assert unpressed(sitting) == [("0 play 2C", Source.FORCED)]
    assert (sitting.table.awaited, sitting.table.needed) == ([1], [1] * points)


@pytest.mark.parametrize("points", [False, True])
def test_the_queen_is_queued_to_the_first_trick_only_where_she_may_fall(points):
    sitting = sitting_at("hearts", dealt(NO_CLUBS, first_trick_points=points))
    assert (queue(sitting, 3, "QS") is None) == points
    press(sitting, "1 play 2D")
    press(sitting, "2 play JD")
    assert (("3 play QS", Source.QUEUED) in unpressed(sitting)) == points


def test_with_no_passing_every_deal_opens_by_itself():
    sitting = Sitting(pace=Pace.DAYS, options={"passing": False, "deals": 4})
    while (table := sitting.table).running:
        sitting.move(table.awaited[0])
    openings = [news for news in sitting.told(Moved) if not news.number]
    assert [(news.move.action, news.source) for news in openings] == [
        ("play 2C", Source.FORCED)
    ] * 4


def test_the_jack_is_no_more_forced_than_any_other_diamond():
    deal = play(dealt(MIXED, jack_of_diamonds=True), "2C 3C 4C KC  4D 5D")
    sitting = sitting_at("hearts", deal)
    assert queue(sitting, 2, "JD") is None
    press(sitting, "1 play 2D")
    assert unpressed(sitting) == [("2 play JD", Source.QUEUED)]
    assert sitting.table.view(None).so_far == (0, 0, -10, 0)


@pytest.mark.parametrize("pace", Pace)
@pytest.mark.parametrize("jack", [False, True])
def test_a_deal_is_played_out_only_once_the_jack_has_been_taken(pace, jack):
    deal = dealt(EARLY_MOON, jack_of_diamonds=jack, first_trick_points=True)
    sitting, hands = sitting_at("hearts", deal, pace), [hand.split() for hand in EARLY_MOON]
    for trick in range(9 if jack else 7):
        assert not sitting.table.results
        for seat in range(not trick, 4):  # the first lead is made for them
            press(sitting, f"{seat} play {hands[seat][trick]}")
    assert sitting.table.results == [(-10 * jack, 26, 26, 26)]
    played_out = [n for n in sitting.told(Moved) if n.number and n.source is Source.FORCED]
    assert len(played_out) == 4 * (4 if jack else 6)


@pytest.mark.parametrize("again", [False, True])
def test_a_queued_lowest_is_one_move_though_its_two_gives_another(again):
    sitting = sitting_at("vandtia", vandtia("KC 4C 5C", "2C 3C 6C", pile="9S", two_again=again))
    assert queue(sitting, 1, "lowest") is None
    press(sitting, "0 play KC")
    assert not unpressed(sitting), "its speed would show that nothing lower fits"
    let_it_land(sitting)
    assert unpressed(sitting) == [("1 play 2C", Source.QUEUED)]
    assert sitting.table.needed == [1 if again else 2]
    assert sitting.told(Asked)[-1].person == (2 if again else 3)


@pytest.mark.parametrize("pace", Pace)
def test_the_only_card_after_a_two_waits_like_any_forced_move(pace):
    sitting = sitting_at("vandtia", vandtia("2C 5C / 6C", pile="3S", two_again=True), pace)
    press(sitting, "0 play 2C")
    assert (sitting.table.awaited, sitting.table.needed, unpressed(sitting)) == ([0], [], [])
    let_it_land(sitting)
    assert unpressed(sitting) == [("0 play 5C", Source.FORCED)]


@pytest.mark.parametrize("pace", Pace)
def test_a_two_brings_a_new_decision_and_a_whole_clock(pace):
    sitting = sitting_at("vandtia", vandtia("2C 5C 6C", pile="3S", two_again=True), pace)
    before = sitting.table.seats[0].turn
    sitting.wait(10)
    press(sitting, "0 play 2C")
    assert sitting.table.seats[0].turn.deadline == before.deadline + 10
    assert sitting.do(1, moves.play, before.number, read_move("0 play 5C")).rule == "stale"


@pytest.mark.parametrize(("any_card", "move"), [(False, "0 take"), (True, "0 play AC")])
def test_a_last_ace_is_forced_out_or_forces_the_pile(any_card, move):
    sitting = sitting_at("vandtia", vandtia("AC", pile="9S", any_last_card=any_card))
    if any_card:
        let_it_land(sitting)
    assert unpressed(sitting)[0] == (move, Source.FORCED)


@pytest.mark.parametrize("any_card", [False, True])
def test_a_queued_lowest_keeps_a_last_card_only_where_aces_are_barred(any_card):
    deal = vandtia("8C 4C 5C", "9C AC AH", pile="3S", any_last_card=any_card)
    sitting = sitting_at("vandtia", deal)
    queue(sitting, 1, "lowest")
    press(sitting, "0 play 8C")
    let_it_land(sitting)
    assert unpressed(sitting)[0] == ("1 play 9C" if any_card else "1 play AC AH", Source.QUEUED)


@pytest.mark.parametrize("pace", Pace)
@pytest.mark.parametrize(("game", "options"), HOUSE_RULES)
def test_no_move_gives_a_hand_away_by_its_speed(game, options, pace):
    sitting, waited = opened(game, 3, pace, Level.REGULAR, options=options), 0
    while (table := sitting.table).running and not table.results:
        told = len(sitting.news)
        if questions := automatic.questions(table):
            move = table.game.suggest(questions[0].view, Level.NOVICE, 0)
            sitting.do(None, automatic.answer, questions[0].decision, move)
        elif table.needed:
            sitting.move(table.needed[0])
        else:
            let_it_land(sitting)
            waited += 1
        state = table.deal
        made = [news for news in sitting.news[told:] if isinstance(news, Moved) and not news.deal]
        for place, news in enumerate(made):
            matters = any(table.game.is_in_play(state, seat) for seat in range(3))
            assert not (place and matters) or is_known_to_be_forced(state, news.move), news
            state = table.game.apply(state, news.move)
    assert waited
