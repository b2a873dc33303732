"""What holds in every position of every game, at every table size and with every option."""

from itertools import islice
from random import Random

import pytest

from engine.cards import DECK, in_order
from engine.game import Move, Refusal, totals
from engine.record import read_record, replay, write_record
from tests.engine.playing import SETUPS, all_cards, play_through, record_of, shuffle_hidden

GAMES_EACH = 3
# Far beyond any real game: reaching it means that play does not end.
MOST_STEPS = 5000
VERBS = ("pass", "play", "up", "draw", "take", "skip", "flip")


@pytest.fixture(scope="module", params=SETUPS, ids=str)
def setup(request):
    return request.param


@pytest.fixture(scope="module")
def games(setup):
    seeds = (GAMES_EACH * SETUPS.index(setup) + i for i in range(GAMES_EACH))
    return [list(islice(play_through(setup, seed), MOST_STEPS)) for seed in seeds]


@pytest.fixture(scope="module")
def states(games):
    return [step.state for steps in games for step in steps]


def test_play_ends(games):
    assert max(map(len, games)) < MOST_STEPS


def test_all_52_cards_are_kept(setup, states):
    for state in states:
        assert in_order(all_cards(setup.game, state)) == DECK


def test_someone_can_move_until_the_deal_has_a_result(setup, states):
    game = setup.game
    for state in states:
        able = [seat for seat in range(setup.players) if game.legal(game.view(state, seat))]
        assert tuple(able) == game.to_move(state)
        assert bool(able) == (game.result(state) is None)


def test_listed_moves_are_accepted_and_others_refused(setup, states):
    game, chance = setup.game, Random(0)
    for state in states[::3]:
        seat = chance.choice(game.to_move(state) or (0,))
        view = game.view(state, seat)
        listed = game.legal(view)
        assert len(set(listed)) == len(listed)
        for move in {*listed, *near_misses(view, listed, chance)}:
            refused = isinstance(game.apply(state, move), Refusal)
            assert refused == (move not in listed), move


def near_misses(view, listed, chance):
    seat = view.seat
    yield from (Move(seat, verb) for verb in VERBS)
    yield from (Move(seat, "flip", slot=slot) for slot in range(4))
    yield from (Move(seat, "play", (card,)) for card in (*view.hand, *chance.sample(DECK, 3)))
    for move in listed[:2]:
        yield move._replace(seat=seat + 1)
        yield move._replace(verb=chance.choice(VERBS))
        yield move._replace(cards=move.cards[1:])
        yield move._replace(cards=in_order((*move.cards, chance.choice(view.hand or DECK))))


def test_forced_and_queued_moves_are_legal(setup, games):
    game = setup.game
    for steps in games:
        offered = {seat: [] for seat in range(setup.players)}
        for _, state, move in steps:
            for seat in offered:
                view = game.view(state, seat)
                if move and seat == move.seat:
                    made = [game.forced(view), *(game.queued_move(view, q) for q in offered[seat])]
                    assert set(made) <= {None, *game.legal(view)}
                offered[seat] = list(game.offers(view).queue)


def test_records_round_trip_and_replay_to_the_same_end(setup, games):
    for steps in games:
        record = record_of(setup, steps)
        assert read_record(write_record(record)) == record
        position = replay(record)
        results = [setup.game.result(step.state) for step in steps if step.move is None]
        assert (position.finished, position.state) == (True, steps[-1].state)
        assert position.scores == totals(results, setup.players)


def test_no_view_zone_event_or_offer_changes_when_the_cards_hidden_from_it_are_shuffled(
    setup, games
):
    game, chance, shuffles, changed = setup.game, Random(0), 0, 0
    for _, state, _ in games[0]:
        for seat in (None, *range(setup.players)):
            shuffled = shuffle_hidden(game, state, seat, chance)
            seen, true = game.view(shuffled, seat), game.view(state, seat)
            assert seen == true
            for describe in (game.zones, game.events, game.offers):
                assert describe(seen) == describe(true)
            assert in_order(all_cards(game, shuffled)) == DECK
            shuffles, changed = shuffles + 1, changed + (shuffled != state)
    assert changed > shuffles / 2
