"""The master's judgement of a move."""

from random import Random

import pytest

from engine.game import EVEN as NO_GAP
from engine.game import Level, Verdict, read_move
from engine.games import GAMES
from engine.review import PastDeal, finished_deals, highlights
from tests.engine.players.test_hearts_judgement import EVEN, HEARTS, position
from tests.engine.playing import play_through, record_of, setup_of, shuffle_hidden
from tests.engine.vandtia import positions

QUEEN_LED = "2C TC AC KC | 5D 2D JD 4D | 3S QS 7S"


def judged(state, move, seed=0):
    return HEARTS.review.judge(HEARTS.view(state, int(move[0])), read_move(move), seed)


def past_deal(name, seed, wild=0.3):
    setup = setup_of(name, **({"deals": 1} if name == "hearts" else {}))
    ((_, deal),) = finished_deals(record_of(setup, list(play_through(setup, seed, wild))))
    return deal


def test_taking_the_queen_with_a_duck_in_hand_is_a_mistake_and_the_reason_says_so():
    found = judged(position(EVEN, QUEEN_LED), "3 play AS")
    assert (found.verdict, str(found.best)) == (Verdict.MISTAKE, "3 play 2S")
    assert 5 < found.loss < 14 and 0 < found.error < 0.5
    assert found.reason.kind == "queen" and found.reason.figure == 0 < found.reason.other_figure


def test_the_duck_is_good_and_has_its_reason_too():
    found = judged(position(EVEN, QUEEN_LED), "3 play 2S")
    assert (found.verdict, found.loss, found.reason.better) == (Verdict.GOOD, 0, found.best)
    assert found.margin > 5


def test_cards_that_are_as_good_as_each_other_are_judged_alike():
    state = position(EVEN, QUEEN_LED)
    assert judged(state, "3 play KS").loss == judged(state, "3 play AS").loss


def test_a_move_that_wins_the_game_is_good_whatever_it_costs_in_points():
    hands = (
        "2C 3C 4C 5C 2D 3D 4D TH JH QH KH KS AS",
        "6C 7C 8C 9C 5D 6D 7D AD 4H 5H 6H 6S 7S",
        "TC JC QC 8D 9D TD JD QD KD 7H 8H 9H AH",
        "KC AC 2H 3H 2S 3S 4S 5S 8S 9S TS JS QS",
    )
    played = "2C 9C QC AC | 2S AS 7S AH | 2D AD 8D"
    late = judged(position(hands, played, totals=(60, 90, 30, 38)), "3 play JS")
    assert str(late.best) == "3 play QS" and late.loss > 0 and late.verdict is Verdict.GOOD


@pytest.mark.parametrize("name", GAMES)
def test_no_entry_changes_when_the_cards_hidden_from_its_seat_are_swapped(name):
    game, deal, chance, swapped = GAMES[name], past_deal(name, 4), Random(1), 0
    decisions = [number for number in range(len(deal.moves)) if deal.had_a_choice(number)]
    for number in decisions[:: len(decisions) // 10]:
        state, move = deal.states[number], deal.moves[number]
        other = shuffle_hidden(game, state, move.seat, chance)
        swapped += other != state
        assert PastDeal(game, other, [move]).judge(0, seed=7) == deal.judge(number, seed=7)
    assert swapped >= 8


@pytest.mark.parametrize("name", GAMES)
@pytest.mark.soak
def test_a_verdict_needs_two_standard_errors_and_the_highlights_are_kind(name):
    deal = past_deal(name, 6, wild=0.7)
    own = [n for n, move in enumerate(deal.moves) if move.seat == 0 and deal.had_a_choice(n)]
    each = {number: deal.judge(number, 0) for number in own}
    faulted = [found for found in each.values() if found.verdict is not Verdict.GOOD]
    assert faulted and all(found.loss > 2 * found.error > 0 for found in faulted)

    best, costliest, unlucky = highlights(deal, each)
    assert each[costliest[0]].loss == max(found.loss for found in faulted)
    assert all(each[number].reason.kind != NO_GAP for number in costliest)
    assert all(each[n].verdict is Verdict.GOOD for n in (best, unlucky) if n is not None)


def deal_beginning(cards):
    state, moves = position(EVEN), []
    for card in cards.split():
        moves.append(read_move(f"{HEARTS.to_move(state)[0]} play {card}"))
        state = HEARTS.apply(state, moves[-1])
    while seats := HEARTS.to_move(state):
        moves.append(HEARTS.suggest(HEARTS.view(state, seats[0]), Level.NOVICE, 0))
        state = HEARTS.apply(state, moves[-1])
    return PastDeal(HEARTS, position(EVEN), moves)


def test_a_good_card_that_is_given_the_queen_is_bad_luck_unless_it_was_played_last():
    deal = deal_beginning("2C TC AC KC 5D 2D 3D 4D JS KS 9S QS")
    good = deal.judge(9, 0)._replace(verdict=Verdict.GOOD)

    assert highlights(deal, {8: good}).unlucky is None
    assert highlights(deal, {9: good}).unlucky == 9
    assert highlights(deal, {9: good._replace(verdict=Verdict.MISTAKE)}).unlucky is None
    knowing = deal_beginning("2C TC AC KC 5D 2D 3D 4D JS 2S 9S QS")
    assert highlights(knowing, {11: good}).unlucky is None


def test_a_burn_is_not_blamed_for_what_the_tips_would_play_next():
    state = positions.position("4C 4D 4H 4S 3S 9S JD", "/ AH", pile="3C")
    view = positions.VANDTIA.view(state, 0)
    burn = positions.VANDTIA.review.judge(view, read_move("0 play 4C 4D 4H 4S"), 0)
    assert burn.verdict is Verdict.GOOD
