"""Whether a principle's sentence is true of a position. It uses nothing of the engine.

Each check follows the sentence that players read, not the code that picks it: the situation holds,
the better move keeps the habit and the worse one breaks it. Cards and moves are a record's text.
"""

from itertools import combinations

RANKS = "23456789TJQKA"
DECK = frozenset(rank + suit for rank in RANKS for suit in "CDHS")
TWO, SEVEN, EIGHT, TEN, JACK, QUEEN, ACE = 2, 7, 8, 10, 11, 12, 14
HIGH_SPADES = {"QS", "KS", "AS"}
CHECKS = {"hearts": {}, "vandtia": {}}


def tables(record):
    """The table before each move of a record in JSON's terms. It changes as the moves go on."""
    kind = {"hearts": Hearts, "vandtia": Vandtia}[record["game"]]
    decks, table = enumerate(record["decks"]), None
    for move in record["moves"]:
        if table is None or table.is_over:
            number, deck = next(decks)
            table = kind(record, deck.split(), number)
        seat, verb, *rest = move.split()
        table.seat = int(seat)
        yield table
        getattr(table, "hand_on" if verb == "pass" else verb)(*rest)


def is_true(name, table, better, worse):
    """A principle that has no check is not."""
    if name not in CHECKS[table.game]:
        return False
    verbs, holds = CHECKS[table.game][name]
    moves = [move.split()[1:] for move in (better, worse)]
    if any(verb not in verbs for verb, *_ in moves):
        return False
    return bool(holds(table, *(table.read(rest) for _, *rest in moves)))


def check(game, *verbs):
    """For moves with these verbs. The function is named as its principle is."""

    def register(holds):
        CHECKS[game][holds.__name__.replace("_", "-")] = verbs, holds
        return holds

    return register


def rank(card):
    return RANKS.index(card[0]) + 2


def exchanged(ones, others, worth=rank):
    """The cards that two choices do not share, paired off by their worth."""
    sides = (set(ones) - set(others), set(others) - set(ones))
    return list(zip(*(sorted(map(worth, side)) for side in sides), strict=True))


class Hearts:
    """The checks read only the hand of `seat`, its own pass and what has been played."""

    game = "hearts"

    def __init__(self, record, deck, number):
        self.options, self.seat = record["options"], None
        self.hands = [set(deck[13 * seat : 13 * seat + 13]) for seat in range(4)]
        self.towards, self.passed = (1, 3, 2, 0)[number % 4], {}
        self.played, self.trick, self.taken = [], [], [0] * 4
        self.lacks = [set() for _ in range(4)]

    @staticmethod
    def read(cards):
        return cards[0] if len(cards) == 1 else set(cards)

    def hand_on(self, *cards):
        self.passed[self.seat] = set(cards)
        if len(self.passed) == 4:
            for seat, gone in self.passed.items():
                self.hands[seat] -= gone
                self.hands[(seat + self.towards) % 4] |= gone

    def play(self, card):
        self.hands[self.seat].remove(card)
        if self.trick and card[1] != self.trick[0][1]:
            self.lacks[self.seat].add(self.trick[0][1])
        if not self.trick and card[1] == "H" and not self.are_hearts_broken:
            self.lacks[self.seat].update("CDS")
        self.played.append(card)
        self.trick.append(card)
        if len(self.trick) == 4:
            winner = (self.seat + 1 + self.trick.index(top(self.trick))) % 4
            self.taken[winner] += points(self.trick)
            self.trick = []

    @property
    def is_over(self):
        return len(self.played) == 52

    @property
    def are_hearts_broken(self):
        by_queen = self.options.get("queen_breaks_hearts") and "QS" in self.played
        return by_queen or any(card[1] == "H" for card in self.played)

    @property
    def hand(self):
        return self.hands[self.seat]

    @property
    def unseen(self):
        return DECK - self.hand - set(self.played)

    @property
    def rivals(self):
        return [(self.seat + step) % 4 for step in (1, 2, 3)]

    @property
    def still_to_play(self):
        return self.rivals[: 3 - len(self.trick)]

    def holders(self, card):
        if card in self.passed.get(self.seat, ()):
            return {(self.seat + self.towards) % 4}
        return {seat for seat in self.rivals if card[1] not in self.lacks[seat]}

    def is_possible(self, seat, holds, lacks=""):
        """Whether the unseen cards can lie so that a rival has this card, and none of a suit."""
        if holds not in self.unseen:
            return False
        places = [
            self.holders(card) & {seat}
            if card == holds
            else self.holders(card) - ({seat} if card[1] == lacks else set())
            for card in self.unseen
        ]
        groups = (set(group) for size in range(3) for group in combinations(self.rivals, size))
        return all(
            sum(place <= group for place in places) <= sum(len(self.hands[s]) for s in group)
            for group in groups
        )

    def may_follow(self, mine, card):
        """Whether this card can still fall in the trick after the seat's own."""
        suit = [*self.trick, mine][0][1]
        if len(self.played) < 4 and points([card]) and not self.options.get("first_trick_points"):
            return False
        lacks = "" if card[1] == suit else suit
        return any(self.is_possible(seat, card, lacks) for seat in self.still_to_play)

    def tops(self, card):
        return top([*self.trick, card]) == card

    def surely_wins(self, card):
        higher = (each for each in self.unseen if each[1] == card[1] and rank(each) > rank(card))
        return self.tops(card) and not any(self.may_follow(card, each) for each in higher)

    def may_cost(self, card):
        falling = (each for each in self.unseen if points([each]) and self.may_follow(card, each))
        return self.tops(card) and bool(points([*self.trick, card]) or any(falling))

    @property
    def is_moon_in_reach(self):
        strong = sum(rank(card) >= TEN or self.surely_wins(card) for card in self.hand)
        is_likely = self.taken[self.seat] >= 13 or 2 * strong >= len(self.hand)
        return is_likely and not any(self.taken[seat] for seat in self.rivals)

    def is_the_jack(self, card):
        return card == "JD" and self.options.get("jack_of_diamonds", False)


def top(trick):
    return max((card for card in trick if card[1] == trick[0][1]), key=rank)


def points(cards):
    return sum((card[1] == "H") + 13 * (card == "QS") for card in cards)


def low_spades(cards):
    return {card for card in cards if card[1] == "S"} - HIGH_SPADES


def has_high_for_low(ones, others):
    pairs = exchanged(ones, others)
    return all(one >= other for one, other in pairs) and any(
        one >= TEN and other <= EIGHT for one, other in pairs
    )


@check("hearts", "pass")
def pass_high_spades(table, better, worse):
    high = table.hand & HIGH_SPADES
    return len(low_spades(table.hand)) < 4 and high <= better and not high <= worse


@check("hearts", "pass")
def keep_low_spades(table, better, worse):
    return low_spades(worse) and not low_spades(better)


@check("hearts", "pass")
def pass_high(table, better, worse):
    return has_high_for_low(better, worse)


@check("hearts", "pass")
def moon_keep_high(table, better, worse):
    # An average hand has five cards from the ten up, and four from the jack up.
    ranks = [rank(card) for card in table.hand]
    plenty = sum(each >= TEN for each in ranks) >= 7 or sum(each >= JACK for each in ranks) >= 6
    return plenty and max(map(rank, better)) <= TEN and has_high_for_low(worse, better)


@check("hearts", "play")
def flush_the_queen(table, better, worse):
    is_safe = "QS" in table.unseen and not table.hand & HIGH_SPADES
    return not table.trick and is_safe and better[1] == "S" != worse[1]


@check("hearts", "play")
def make_a_void(table, better, worse):
    def clears_a_suit(card):
        return card[1] != "S" and sum(each[1] == card[1] for each in table.hand) == 1

    # A rival must be able to lead the suit again, and with two cards left she is played anyway.
    can_return = sum(card[1] == better[1] for card in table.unseen) > 3 and len(table.hand) > 2
    is_with_her = not table.trick and "QS" in table.hand
    return is_with_her and can_return and clears_a_suit(better) and not clears_a_suit(worse)


@check("hearts", "play")
def lead_a_loser(table, better, worse):
    suit = worse[1]
    is_running_out = sum(card[1] == suit for card in table.unseen) <= 6 or any(
        suit in table.lacks[seat] for seat in table.rivals
    )
    return (
        not table.trick
        and is_running_out
        and table.surely_wins(worse)
        and any(points([card]) and table.may_follow(worse, card) for card in table.unseen)
        and not table.surely_wins(better)
    )


@check("hearts", "play")
def stay_under_the_queen(table, better, worse):
    is_exposed = table.tops(worse) and table.may_follow(worse, "QS")
    return worse in HIGH_SPADES - {"QS"} and is_exposed and better not in HIGH_SPADES


@check("hearts", "play")
def hold_the_queen(table, better, worse):
    return worse == "QS" != better and table.tops(worse)


@check("hearts", "play")
def drop_the_queen(table, better, worse):
    return better == "QS" != worse and not table.tops(better)


@check("hearts", "play")
def duck(table, better, worse):
    cost = points(table.trick) - 10 * any(map(table.is_the_jack, table.trick))
    return cost > 0 and table.tops(worse) and not table.tops(better)


@check("hearts", "play")
def shed_high(table, better, worse):
    return (
        not table.may_cost(better)
        and not table.may_cost(worse)
        and rank(better) >= TEN
        and rank(better) > rank(worse)
        # Nobody keeps either of these for being the lower card.
        and worse != "QS"
        and not table.is_the_jack(worse)
    )


@check("hearts", "play")
def moon_play_winners(table, better, worse):
    return table.is_moon_in_reach and table.surely_wins(better) and not table.surely_wins(worse)


@check("hearts", "play")
def moon_spare_high(table, better, worse):
    is_empty = table.trick and not points([*table.trick, better])
    # The queen makes a trick of her own, and a trick that is led has yet to show its points.
    is_spent = worse != "QS" and rank(worse) >= TEN > rank(better)
    return table.is_moon_in_reach and is_empty and is_spent


@check("hearts", "play")
def their_moon_stop(table, better, worse):
    def takes_a_heart(card):
        return table.surely_wins(card) and any(each[1] == "H" for each in [*table.trick, card])

    is_threatened = sum(map(bool, table.taken)) == 1 and not table.taken[table.seat]
    return is_threatened and takes_a_heart(better) and not takes_a_heart(worse)


@check("hearts", "play")
def jack_catch(table, better, worse):
    def catches(card):
        return table.surely_wins(card) and any(map(table.is_the_jack, [*table.trick, card]))

    return catches(better) and not catches(worse)


class Vandtia:
    """Of a rival's hand the checks read only its size, and the cards that all saw go into it."""

    game = "vandtia"
    is_over = False  # a record is one round

    def __init__(self, record, deck, number):
        self.options = {"transparent_seven": True} | record["options"]
        self.seat, self.players = None, record["players"]
        dealt = [deck[9 * seat : 9 * seat + 9] for seat in range(self.players)]
        self.down = [dict(enumerate(cards[:3])) for cards in dealt]
        self.face_up = [set(cards[3:6]) for cards in dealt]
        self.hands = [set(cards[6:]) for cards in dealt]
        self.stock, self.pile, self.shown = deck[9 * self.players :], [], set()

    @staticmethod
    def read(cards):
        return cards

    def up(self, *cards):
        self.hands[self.seat] = (self.hands[self.seat] | self.face_up[self.seat]) - set(cards)
        self.face_up[self.seat] = set(cards)

    def play(self, *cards):
        source, hand = self.playable(self.seat), self.hands[self.seat]
        for card in cards:
            source.remove(card)
        self.pile = self.pile_after(cards)
        while self.stock and len(hand) < 3:
            hand.add(self.stock.pop(0))

    def draw(self):
        self.turn_up(self.stock.pop(0), is_last=False)

    def flip(self, slot):
        card = self.down[self.seat].pop(int(slot))
        self.turn_up(card, is_last=not self.down[self.seat])

    def turn_up(self, card, is_last):
        if self.fits(card, self.pile) and not (is_last and self.is_barred(card)):
            self.pile = self.pile_after([card])
        else:
            self.pile.append(card)
            self.take()

    def take(self):
        self.hands[self.seat].update(self.pile)
        self.shown.update(self.pile)
        self.pile = []

    def skip(self):
        pass

    def playable(self, seat):
        return self.hands[seat] or self.face_up[seat]

    def count(self, seat):
        return len(self.hands[seat]) + len(self.face_up[seat]) + len(self.down[seat])

    @property
    def following(self):
        seats = ((self.seat + step) % self.players for step in range(1, self.players))
        return next(filter(self.count, seats))

    def held(self, like):
        return sum(card[0] == like[0] for card in self.playable(self.seat))

    def is_see_through(self, card):
        return rank(card) == SEVEN and self.options["transparent_seven"]

    def is_ordinary(self, card):
        return rank(card) not in (TWO, TEN) and not self.is_see_through(card)

    def is_barred(self, card):
        return rank(card) in (TWO, TEN, ACE) and not self.options.get("any_last_card")

    def to_beat(self, pile):
        return next((rank(card) for card in pile[::-1] if not self.is_see_through(card)), TWO)

    def fits(self, card, pile):
        return not self.is_ordinary(card) or rank(card) >= self.to_beat(pile)

    def makes_four(self, cards):
        return bool(cards) and [c[0] for c in [*self.pile, *cards][-4:]] == [cards[0][0]] * 4

    def pile_after(self, cards):
        """With no cards, the pile has been taken."""
        is_gone = not cards or rank(cards[0]) == TEN or self.makes_four(cards)
        return [] if is_gone else [*self.pile, *cards]

    def ends_the_turn(self, cards):
        if not cards or len(cards) == self.count(self.seat):
            return True
        is_again = rank(cards[0]) == TWO and self.options.get("two_again")
        return bool(self.pile_after(cards)) and not is_again


@check("vandtia", "up")
def best_face_up(table, better, worse):
    def worth(card):
        return ACE + 1 if rank(card) in (TWO, TEN) else rank(card)

    kept = (table.hands[table.seat] | table.face_up[table.seat]) - set(better)
    pairs = exchanged(better, worse, worth)
    return (
        not min(map(worth, better)) < JACK <= max(map(worth, kept))
        and all(one >= other for one, other in pairs)
        and any(one >= JACK and one > other for one, other in pairs)
    )


@check("vandtia", "play")
def low_first(table, better, worse):
    ordinary = filter(table.is_ordinary, table.playable(table.seat))
    fitting = [rank(card) for card in ordinary if table.fits(card, table.pile)]
    return table.is_ordinary(worse[0]) and rank(worse[0]) > rank(better[0]) == min(fitting)


@check("vandtia", "play")
def low_together(table, better, worse):
    card = better[0]
    is_low = table.is_ordinary(card) and rank(card) < TEN
    return is_low and worse[0][0] == card[0] and len(worse) < len(better) == table.held(card)


@check("vandtia", "play")
def split_high(table, better, worse):
    card = worse[0]
    is_high = rank(card) >= JACK
    return is_high and better[0][0] == card[0] and len(better) < len(worse) == table.held(card)


@check("vandtia", "play", "take")
def save_the_ten(table, better, worse):
    spends = [TEN in map(rank, cards) for cards in (better, worse)]
    return len(table.pile) <= 4 and spends == [False, True]


@check("vandtia", "play")
def save_wild_cards(table, better, worse):
    is_wild = rank(worse[0]) == TWO or table.is_see_through(worse[0])
    return is_wild and table.is_ordinary(better[0])


@check("vandtia", "play")
def two_before_high(table, better, worse):
    has_a_later = len(better) < table.count(table.seat)
    return not table.stock and has_a_later and rank(better[0]) == TWO and rank(worse[0]) > QUEEN


@check("vandtia", "play", "take")
def burn_with_four(table, better, worse):
    moves_again = not table.ends_the_turn(better)
    return table.makes_four(better) and moves_again and not table.makes_four(worse)


@check("vandtia", "play", "take")
def block_the_next(table, better, worse):
    seat = table.following
    theirs = table.playable(seat)

    def can_answer(cards):
        is_stuck = table.count(seat) == 1 and all(map(table.is_barred, theirs))
        return not is_stuck and any(table.fits(card, table.pile_after(cards)) for card in theirs)

    return (
        table.hands[seat] <= table.shown
        and table.ends_the_turn(better)
        and table.ends_the_turn(worse)
        and can_answer(worse)
        and not can_answer(better)
    )


@check("vandtia", "play")
def press_the_next(table, better, worse):
    seat = table.following

    def are_dear(cards):
        fitting = (c for c in table.playable(seat) if table.fits(c, table.pile_after(cards)))
        return {rank(card) >= JACK or not table.is_ordinary(card) for card in fitting}

    return (
        table.hands[seat] <= table.shown
        and table.ends_the_turn(better)
        and table.ends_the_turn(worse)
        and are_dear(better) == {True}
        and False in are_dear(worse)
    )


@check("vandtia", "play")
def high_before_a_flip(table, better, worse):
    left = [table.to_beat(table.pile_after(cards)) for cards in (better, worse)]
    return (
        not table.playable(table.following)
        and table.ends_the_turn(better)
        and table.ends_the_turn(worse)
        and rank(better[0]) > rank(worse[0])
        and left[0] > left[1]
    )


@check("vandtia", "play", "take")
def shed_barred(table, better, worse):
    shed, otherwise = (sum(map(table.is_barred, cards)) for cards in (better, worse))
    is_of_a_set = not otherwise or (shed and better[0][0] == worse[0][0])
    return not table.down[table.seat] and shed > otherwise and is_of_a_set
