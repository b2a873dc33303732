"""What a review says must come true, and must make sense."""

from random import Random
from statistics import fmean

import pytest

from engine.cards import DECK, read_cards
from engine.game import EVEN, Judgement, Level, Reason, Verdict, read_move
from engine.games import GAMES
from engine.review import PastDeal, highlights
from engine.zones import BURNT, PILE, Event, ShiftKind, ZoneId, ZoneKind, open_shift
from tests.benchmarks.review import played_on
from tests.engine.players import test_hearts_judgement as hearts
from tests.engine.players.test_review import QUEEN_LED, deal_beginning, past_deal
from tests.engine.playing import play_through, setup_of
from tests.engine.vandtia.positions import position

HEARTS, VANDTIA = GAMES.values()
SIX_CARDS = "4H 5H 6H 8H 9H JH"


def judged(game, state, move):
    return game.review.judge(game.view(state, int(move[0])), read_move(move), 0)


def figures(found):
    return found.reason.figure, found.reason.other_figure


def round_of(state, *moves):
    return PastDeal(VANDTIA, state, [read_move(move) for move in moves])


def ending(*players, pile="", idle_moves=0):
    """For two, who have watched each other pick up every card that they hold in hand."""
    state = position(*players, pile=pile)
    left = {card for p in state.players for card in p.hand + p.up + p.down} | {*state.pile}
    burnt = tuple(card for card in DECK if card not in left)
    # Between them they play off the stock and the hands that they were dealt.
    burn = (
        open_shift(ShiftKind.PLAYED, PILE, PILE, burnt[:1]),
        open_shift(ShiftKind.BURNT, PILE, BURNT, burnt),
    )
    plays = [Event(0, seat, "play", burn) for seat in [0] * 37 + [1] * 3]
    takes = [
        Event(
            0,
            seat,
            "take",
            (open_shift(ShiftKind.TAKEN, PILE, ZoneId(ZoneKind.HAND, seat), p.hand),),
        )
        for seat, p in enumerate(state.players)
    ]
    return state._replace(events=(*plays, *takes), idle_moves=idle_moves)


def faultless(deal, number):
    return {number: Judgement(deal.moves[number], 0, 0, Verdict.GOOD, None)}


@pytest.fixture(scope="module", params=GAMES)
def judgements(request):
    """Of some decisions of a careless deal."""
    deal = past_deal(request.param, 5, wild=0.5)
    decisions = [number for number in range(len(deal.moves)) if deal.had_a_choice(number)]
    return [deal.judge(number, 0) for number in decisions[:: len(decisions) // 25]]


def test_every_judgement_has_a_reason_whose_figures_differ_by_just_the_loss(judgements):
    kinds = ("lose", "points", "net-points")
    whole = [each for each in judgements if each.reason.kind in kinds]
    assert whole
    for each in whole:
        ours, theirs = figures(each)
        assert theirs - ours == pytest.approx(each.loss or each.margin)


def test_a_move_that_has_no_rival_says_so():
    found = judged(VANDTIA, position("5C 5D 3S", pile="KH"), "0 take")
    assert found.reason == Reason(EVEN, found.best, 0, found.best, 0)


# Playouts with no whims go one way in each of these, and never lose after the move.
ENDINGS = [
    ("4D 7H 7S JD AH / 8C / 8S 9H 2H", "3S 5D 8D 9D QD KH AD", "", 62, "7H"),
    ("2S 7D KC AS / QH QS / 7H JD 8D", "8H 8S 9C 9D 9S JH QC KS", "6C 6D 6H AH AC", 76, "7D"),
    ("5H 5S 7D 9C 9D KH AD AS / JC JD / JS TH 2H", "4D QC QH QS KC / KD / 5C 9S TD", "JH", 66,
     "AD AS"),
    ("3D 7D 7H 7S JD JH JS AD / QD QH / 6D 9S 3H", "8D 9C 9H QC KD KS / QS / 5D JC 3S",
     "6H 6S AC AS", 62, "7D"),
]  # fmt: skip


@pytest.mark.soak
def test_in_endings_of_known_cards_regulars_lose_about_as_often_as_is_said():
    said, lost, chance = [], [], Random(0)
    for own, other, pile, idle_moves, cards in ENDINGS:
        state = ending(own, other, pile=pile, idle_moves=idle_moves)
        reason = judged(VANDTIA, state, f"0 play {cards}").reason
        if reason.kind == "lose":
            said += reason.figure, reason.other_figure
            for move in (reason.better, reason.worse) * 12:
                lost.append(played_on(VANDTIA, state, move, chance)["lose"])
    assert len(said) >= 4 and all(0.1 < figure < 0.9 for figure in said)
    assert fmean(said) == pytest.approx(fmean(lost), abs=0.15)


def test_whoever_would_lose_a_stalemate_sees_it_coming_and_burns_the_pile_in_time():
    players = "3C 3D 4C 5C 6C 6D 8C 9C JC QC KC AC TC / 4D / 5D 8D 9D", "3H 4H 7H KH AH 2H"
    early, late = (ending(*players, pile="3S", idle_moves=idle) for idle in (0, 97))
    assert judged(VANDTIA, early, "0 play TC").best != read_move("0 play TC")
    assert judged(VANDTIA, late, "0 play 3C 3D").best == read_move("0 play TC")
    assert VANDTIA.suggest(VANDTIA.view(late, 0), Level.MASTER, 0) == read_move("0 play TC")


def test_going_out_is_the_one_sure_way_not_to_lose():
    found = judged(VANDTIA, position("5C 5D", "3S 9S KS", pile="4H"), "0 play 5C")
    assert found.reason.kind == "lose"
    assert 0 == found.reason.figure < found.reason.other_figure < 1


@pytest.mark.parametrize(
    ("mine", "burn", "is_sure"),
    [
        ("QH KC KD KH KS", "KC KD KH KS", True),
        ("QH QS TC TD", "TC", True),
        ("QH QS TC / TD", "TC", False),
        ("JH QH KC KD KH KS", "KC KD KH KS", False),
        ("QH AH TC", "TC", False),
        ("QH TC / QS", "TC", False),
        ("QH TC / / 8C", "TC", False),
    ],
)
def test_burning_a_way_out_is_as_sure_as_going_out(mine, burn, is_sure):
    state = position(mine, "3S 9S AS", pile="4H")
    assert VANDTIA.view(state, 0).runs_out(read_cards(burn)) == is_sure
    ours, theirs = figures(judged(VANDTIA, state, "0 play QH"))
    assert (ours == 0 < theirs) == is_sure


def test_the_last_to_play_knows_who_takes_the_queen_and_the_second_does_not():
    last = judged(HEARTS, hearts.position(hearts.EVEN, QUEEN_LED), "3 play AS")
    assert (last.reason.kind, figures(last)) == ("queen", (0, 1))
    hands = hearts.exchanged(hearts.EVEN, "KS QS")
    second = judged(HEARTS, hearts.position(hands, "2C TC AC KC 5D 2D 3D 4D JS"), "3 play QS")
    assert second.reason.kind == "queen" and all(0 < chance < 1 for chance in figures(second))


def test_taking_the_pile_is_never_explained_by_who_picks_up_next():
    setup = setup_of("vandtia", voluntary_take=True)
    views = [VANDTIA.view(state, move.seat) for _, state, move in play_through(setup, 1) if move]
    free = [view for view in views if not VANDTIA.forced(view)]
    takes = [(view, move) for view in free for move in VANDTIA.legal(view) if move.verb == "take"]
    kinds = {VANDTIA.review.judge(view, move, 0).reason.kind for view, move in takes[:20]}
    assert kinds - {EVEN} == {"lose"}


def test_a_clear_loss_is_no_bad_luck_however_small_and_its_better_move_is_told():
    deal = deal_beginning("2C TC AC KC 5D 2D 3D 4D JS KS 9S QS")
    best, played = read_move("3 play 2S"), deal.moves[9]
    slight = Judgement(best, 0.7, 0.1, Verdict.GOOD, Reason("points", best, 3, played, 3.7))
    assert highlights(deal, {9: slight}) == (None, [9], None)
    unclear = Judgement(best, 0.1, 0.1, Verdict.GOOD, Reason(EVEN, played, 0, best, 0))
    assert highlights(deal, {9: unclear}) == (None, [], 9)


def test_leading_the_queen_and_taking_her_is_no_bad_luck():
    deal = deal_beginning("2C TC 4C 8C QS 7S 2S 3S")
    assert highlights(deal, faultless(deal, 4)).unlucky is None


@pytest.mark.parametrize(
    ("hand", "rules", "is_unlucky"),
    [
        ("QC 3C 4C 5C", {}, True),
        ("QC 3C 4C 5C", {"voluntary_take": True}, True),
        ("QC AC 4C 5C", {"voluntary_take": True}, False),
    ],
)
def test_a_pile_is_bad_luck_only_if_it_had_to_be_taken(hand, rules, is_unlucky):
    state = position(hand, "KD 3D 4D", pile=SIX_CARDS, **rules)
    deal = round_of(state, "0 play QC", "1 play KD", "0 take")
    assert (highlights(deal, faultless(deal, 0)).unlucky == 0) is is_unlucky


def test_a_chance_card_that_fails_is_bad_luck_and_one_declined_is_not():
    state = position("QC 3C 4C 5C", "KD 3D 4D 5D", pile=SIX_CARDS, stock="3S")
    drew, took = (round_of(state, "0 play QC", "1 play KD", last) for last in ("0 draw", "0 take"))
    assert highlights(drew, faultless(drew, 0) | faultless(drew, 2)).unlucky == 2
    assert highlights(took, faultless(took, 0) | faultless(took, 2)).unlucky is None
