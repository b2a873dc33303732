"""open-spiel's ISMCTSBot as an outside player for Hearts.

cardclub arena master "python -m tests.benchmarks.ismcts_player"
"""

import argparse
import json
import sys
from functools import cache

import pyspiel

from engine.cards import DECK, in_order
from engine.game import Move
from engine.hearts.rules import PASS_SIZE
from engine.record import read_record, replay

# Rewards run from 0 to 26, and UCT's constant has to be on their scale.
UCT_C = 10.0


@cache
def open_spiels(terms):
    """It has no moon that subtracts, which leaves the gaps between the scores as they are."""
    return pyspiel.load_game(
        "hearts",
        {
            "jd_bonus": terms.jack_of_diamonds,
            "pass_cards": terms.passing,
            "qs_breaks_hearts": terms.queen_breaks_hearts,
            "no_pts_on_first_trick": not terms.first_trick_points,
        },
    )


def dealt(terms, hands, pass_offset):
    """open-spiel numbers the cards as DECK does, and the passing by the seats to the left."""
    state = open_spiels(terms).new_initial_state()
    state.apply_action(pass_offset)
    for round_of_cards in zip(*hands, strict=True):
        for card in round_of_cards:
            state.apply_action(DECK.index(card))
    return state


def suggest(bot, position, view):
    deck = position.record.decks[view.number]
    hands = [deck[13 * seat : 13 * seat + 13] for seat in range(4)]
    if view.passing:
        # The bot crashes when asked to pass from any seat but 0, so turn the table.
        state = dealt(view.terms, hands[view.seat :] + hands[: view.seat], view.pass_offset)
        for _ in range(PASS_SIZE):
            state.apply_action(bot.step(state))
        return Move(view.seat, "pass", in_order(DECK[i] for i in state.history()[-PASS_SIZE:]))
    state = dealt(view.terms, hands, view.pass_offset)
    tricks = [trick.cards for trick in (*view.tricks, view.trick)]
    for cards in (*position.state.passed, *tricks):
        for card in cards:
            state.apply_action(DECK.index(card))
    assert state.current_player() == view.seat
    return Move(view.seat, "play", (DECK[bot.step(state)],))


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--simulations", type=int, default=1000)
    parser.add_argument("--uct-c", type=float, default=UCT_C)
    parser.add_argument("--seed", type=int, default=0)
    args = parser.parse_args()
    bot = pyspiel.ISMCTSBot(
        args.seed,
        pyspiel.RandomRolloutEvaluator(1, args.seed),
        args.uct_c,
        args.simulations,
        final_policy_type=pyspiel.ISMCTSFinalPolicyType.MAX_VISIT_COUNT,
    )
    for line in sys.stdin:
        position = replay(read_record(line))
        moves = {seat: suggest(bot, position, view).action for seat, view in position.views.items()}
        print(json.dumps({"suggest": moves}), flush=True)


if __name__ == "__main__":
    main()
