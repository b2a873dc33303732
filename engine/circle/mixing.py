"""Who sits with whom at a gathering."""

from collections import Counter
from collections.abc import Iterable, Sequence
from itertools import combinations, permutations
from random import Random

from engine.circle.model import Gathering

# That two have met at all weighs more than how often.
_HAVE_MET = 100
_EFFORT = 1000


def table_sizes(people: int, seats: int) -> list[int]:
    """The fewest tables, as evenly as can be."""
    tables = -(-people // seats)
    return [(people + number) // tables for number in reversed(range(tables))]


def mixed(people: Sequence[int], seats: int, earlier: Iterable[Sequence[int]]) -> list[list[int]]:
    """The best of several tries, of which a small company can afford more."""
    met = Counter[tuple[int, ...]](pair for company in earlier for pair in permutations(company, 2))
    met.update(dict.fromkeys(met, _HAVE_MET))
    seeds = range(_EFFORT // len(people) ** 2 if len(people) > seats else 0)
    others = (Random(seed).sample(people, len(people)) for seed in seeds)
    tries = (_improved(order, seats, met) for order in (people, *others))
    return min(tries, key=lambda tables: sum(met[p] for t in tables for p in combinations(t, 2)))


def _improved(people: Sequence[int], seats: int, met: Counter[tuple[int, ...]]) -> list[list[int]]:
    """Two people change tables for as long as that means fewer second meetings."""
    queue = iter(people)
    tables = [[next(queue) for _ in range(size)] for size in table_sizes(len(people), seats)]

    def staleness(person: int, table: list[int], without: int) -> int:
        return sum(met[person, other] for other in table if other != without)

    places = [(table, seat) for table in tables for seat in range(len(table))]
    is_better = True
    while is_better:
        is_better = False
        for (here, seat), (there, other_seat) in combinations(places, 2):
            one, other = here[seat], there[other_seat]
            now = staleness(one, here, one) + staleness(other, there, other)
            swapped = staleness(one, there, other) + staleness(other, here, one)
            if here is not there and swapped < now:
                here[seat], there[other_seat], is_better = other, one, True
    return tables


def sitting_out(gathering: Gathering, people: Sequence[int]) -> int:
    """Whoever has done so least, and of those, played most. At first it is the last to come."""
    games = Counter(person for company in gathering.companies.values() for person in company)
    return min(reversed(people), key=lambda p: (gathering.sat_out.count(p), -games[p]))
