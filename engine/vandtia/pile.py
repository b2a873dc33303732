"""The pile: what goes on it, and when it burns."""

from engine.cards import ACE, JACK, KING, QUEEN, Card, Cards

# From the cheapest card to the dearest. The lowest in anyone's hand opens the round.
WORTH = {rank: i for i, rank in enumerate((3, 4, 5, 6, 7, 8, 9, JACK, QUEEN, KING, ACE, 2, 10))}


def worth(card: Card) -> tuple[int, int]:
    return WORTH[card.rank], card.suit


def to_beat(pile: Cards, transparent_seven: bool) -> Card | None:
    """The card that counts, seen through any sevens; None if anything goes."""
    for card in reversed(pile):
        if card.rank != 7 or not transparent_seven:
            return None if card.rank == 2 else card
    return None


def fits(rank: int, pile: Cards, transparent_seven: bool) -> bool:
    if rank in (2, 10) or (rank == 7 and transparent_seven):
        return True
    top = to_beat(pile, transparent_seven)
    return top is None or rank >= top.rank


def run_on_top(pile: Cards) -> int:
    """How many cards of the top rank lie in a row."""
    run = 0
    while run < len(pile) and pile[-1 - run].rank == pile[-1].rank:
        run += 1
    return run


def burns(pile: Cards) -> bool:
    return pile[-1].rank == 10 or run_on_top(pile) >= 4


def keeps_turn(pile: Cards, two_again: bool) -> bool:
    """Whether whoever laid the top card moves again, if they have cards left."""
    return burns(pile) or (two_again and pile[-1].rank == 2)
