"""Who sits with whom at a gathering."""

from collections import Counter
from collections.abc import Iterable, Sequence
from itertools import combinations, permutations

from engine.circle.model import Gathering


def table_sizes(people: int, seats: int) -> list[int]:
    """The fewest tables, as evenly as can be."""
    tables = -(-people // seats)
    return [(people + number) // tables for number in reversed(range(tables))]


def mixed(people: Sequence[int], seats: int, earlier: Iterable[Sequence[int]]) -> list[list[int]]:
    """Two people change tables for as long as that means fewer second meetings."""
    met = Counter(pair for company in earlier for pair in permutations(company, 2))
    queue = iter(people)
    tables = [[next(queue) for _ in range(size)] for size in table_sizes(len(people), seats)]

    def staleness(person: int, table: list[int], without: int) -> int:
        return sum(met[person, other] ** 2 for other in table if other != without)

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
