"""Seeded games for any test that needs many positions, and the shuffling of hidden cards."""

from itertools import islice, product
from random import Random
from typing import Any, NamedTuple

from engine.cards import DECK, in_order
from engine.game import AnyGame, Level, Move
from engine.games import GAMES
from engine.hearts.tricks import PLAYERS, TWO_OF_CLUBS, Trick
from engine.options import Options
from engine.record import Record
from tests.engine.hearts.positions import HOUSE_RULES

SWITCHES = [option.name for option in GAMES["vandtia"].declared]


class Setup(NamedTuple):
    game: AnyGame
    players: int
    options: Options

    def __str__(self):
        options = (f"{name}={value}" for name, value in self.options.items())
        return "-".join([self.game.name, str(self.players), *options])


def setup_of(name, players=4, **options):
    return Setup(GAMES[name], players, GAMES[name].options(options))


def _table_size(chance_card, transparent_seven, voluntary_take, any_last_card, two_again):
    """One for each set of switches, such that every size meets every setting of any two."""
    odd = chance_card ^ transparent_seven ^ any_last_card
    return 2 + 2 * (voluntary_take ^ transparent_seven ^ two_again) + odd


# Both games, every table size and every option.
SETUPS = [
    *(setup_of("hearts", **given) for given in ({}, {"target": 50}, {"deals": 4}, {"deals": 1})),
    # Each house rule alone, and all together.
    *(setup_of("hearts", deals=2, **rules) for rules in HOUSE_RULES if len(rules) == 1),
    setup_of("hearts", target=30, **HOUSE_RULES[-1]),
    *(
        setup_of("vandtia", _table_size(*values), **dict(zip(SWITCHES, values, strict=True)))
        for values in product((True, False), repeat=len(SWITCHES))
    ),
]


class Step(NamedTuple):
    """A position and the move made in it. The last step of each deal has no move."""

    deck: tuple
    state: Any
    move: Move | None


def play_through(setup, seed, wild=0.3):
    """Each step of a whole game among novices, who make this share of their moves at random."""
    game, players, options = setup
    chance, results = Random(seed), []
    while not game.is_over(options, results):
        deck = tuple(chance.sample(game.deck, len(game.deck)))
        state = game.deal(options, players, deck, results)
        while seats := game.to_move(state):
            view = game.view(state, chance.choice(seats))
            if chance.random() < wild:
                move = chance.choice(game.legal(view))
            else:
                move = game.suggest(view, Level.NOVICE, seed)
            yield Step(deck, state, move)
            state = game.apply(state, move)
        yield Step(deck, state, None)
        results.append(game.result(state))


def record_of(setup, steps):
    """The record of these steps, which may stop anywhere."""
    steps = list(steps)
    decks = tuple(dict.fromkeys(step.deck for step in steps))
    return Record(*setup, decks, tuple(step.move for step in steps if step.move))


def all_cards(game, state):
    """Every card of the deal, wherever it lies, burnt and played ones too."""
    return _ALL_CARDS[game.name](state)


def shuffle_hidden(game, state, seat, chance):
    """The same position, with the cards hidden from the seat (None: the public) dealt anew."""
    return _SHUFFLE_HIDDEN[game.name](state, seat, chance)


def _redealer(cards, chance):
    """A function that gives as many of these cards, at random, as it is handed."""
    shuffled = iter(chance.sample(cards, len(cards)))
    return lambda old: in_order(islice(shuffled, len(old)))


def _hearts_cards(deal):
    on_their_way = deal.passed if deal.passing else ()
    tricks = (trick.cards for trick in (*deal.tricks, deal.trick))
    return [card for cards in (*deal.hands, *on_their_way, *tricks) for card in cards]


def _shuffle_hearts(deal, seat, chance):
    others = [other for other in range(PLAYERS) if other != seat]
    hands, passed = list(deal.hands), list(deal.passed)
    places = (hands, passed) if deal.passing else (hands,)
    # Whoever is to lead the first trick is known to hold the two of clubs.
    must_lead = not (deal.passing or deal.tricks or deal.trick.cards)
    known = (TWO_OF_CLUBS,) if must_lead else ()
    unseen = [card for place in places for other in others for card in place[other]]
    redeal = _redealer([card for card in unseen if card not in known], chance)
    for place, other in product(places, others):
        kept = tuple(card for card in place[other] if card in known)
        place[other] = in_order(kept + redeal(place[other][len(kept) :]))
    if deal.passing:
        leader = next(i for i in range(PLAYERS) if TWO_OF_CLUBS in hands[i] + passed[i])
        return deal._replace(hands=tuple(hands), passed=tuple(passed), trick=Trick(leader))
    for other in others:
        if (other + deal.pass_offset) % PLAYERS != seat:
            passed[other] = in_order(chance.sample(DECK, len(passed[other])))
    return deal._replace(hands=tuple(hands), passed=tuple(passed))


def _vandtia_cards(state):
    held = [card for p in state.players for card in (*p.hand, *p.up, *p.down) if card]
    burnt = [card for event in state.events for card in event.burnt]
    return [*held, *state.stock, *state.pile, *burnt]


def _shuffle_vandtia(state, seat, chance):
    swapping = state.turn is None
    unseen = list(state.stock)
    for i, player in enumerate(state.players):
        unseen += filter(None, player.down)
        if i != seat:
            unseen += player.hand + (player.up if swapping else ())
    redeal, players = _redealer(unseen, chance), []
    for i, player in enumerate(state.players):
        down = tuple(card and redeal([card])[0] for card in player.down)
        hand = player.hand if i == seat else redeal(player.hand)
        up = redeal(player.up) if swapping and i != seat else player.up
        drawn = player.drawn if i == seat else tuple(chance.sample(DECK, len(player.drawn)))
        players.append(player._replace(hand=hand, up=up, down=down, drawn=drawn))
    stock = tuple(redeal([card])[0] for card in state.stock)
    opening = state.opening
    if opening and seat != state.turn:
        opening = players[state.turn].hand[0]
    return state._replace(players=tuple(players), stock=stock, opening=opening)


_ALL_CARDS = {"hearts": _hearts_cards, "vandtia": _vandtia_cards}
_SHUFFLE_HIDDEN = {"hearts": _shuffle_hearts, "vandtia": _shuffle_vandtia}
