"""A sensible Vändtia player in a style of its own, which no style of the search's matches.

It lays sevens face up before aces and kings, keeps a seven until only a two or a ten would do
instead, burns a big pile with a ten, splits queens and better while there is a stock, and now and
then plays its second choice. For the arena: python -m tests.benchmarks.opponents.careful
"""

import json
import random
import sys

from engine.cards import QUEEN, in_order
from engine.game import Move
from engine.record import read_record, replay
from engine.vandtia.view import distinct

ORDER = [3, 4, 5, 6, 8, 9, 11, 12, 13, 14, 7, 2, 10]
BIG_PILE = 8
SECOND_CHOICE = 0.05


def choose(view, chance):
    if view.swapping:
        best = sorted(view.hand + view.up, key=lambda card: ORDER.index(card.rank))[-3:]
        return Move(view.seat, "up", in_order(best))
    plays = [move for move in distinct(view) if move.cards]
    forced_to_spend = all(ORDER.index(move.cards[0].rank) >= ORDER.index(7) for move in plays)

    def dislike(move):
        rank = move.cards[0].rank
        singly = rank in (2, 7, 10) or (rank >= QUEEN and view.stock)
        wanted = 1 if singly else sum(card.rank == rank for card in view.source)
        burns = rank == 10 and forced_to_spend and len(view.pile) >= BIG_PILE
        return view.strands(move.cards), len(move.cards) != wanted, not burns, ORDER.index(rank)

    plays.sort(key=dislike)
    if len(plays) > 1 and chance.random() < SECOND_CHOICE and not any(dislike(plays[1])[:2]):
        return plays[1]
    return (plays or distinct(view))[0]


def main():
    chance = random.Random(0)
    for line in sys.stdin:
        views = replay(read_record(line)).views
        moves = {seat: choose(view, chance).action for seat, view in views.items()}
        print(json.dumps({"suggest": moves}), flush=True)


if __name__ == "__main__":
    main()
