"""Own figures worked out the long way, to hold the club's running totals against."""

import json
import sqlite3
from collections import Counter
from contextlib import closing

from engine.record import read_record, replay

RANKS = "23456789TJQKA"
# By their names in `counts`, with those that a record does not show left out.
FROM_RECORDS = ("games", "won", "deals", "points", "queen", "moon", "moon-stopped")


def hearts_deals(record):
    """Each deal's scores, and who met with what. It uses nothing of the engine."""
    options = record["options"]
    plays = [(int(m[0]), m[-2:]) for m in record["moves"] if m.split()[1] == "play"]
    for first in range(0, len(plays), 52):
        taken, jack, queen, stopper = [0] * 4, None, None, None
        for trick in (plays[n : n + 4] for n in range(first, first + 52, 4)):
            suit, cards = trick[0][1][1], [card for _, card in trick]
            _, winner = max((RANKS.index(c[0]), seat) for seat, c in trick if c[1] == suit)
            points = sum(card[1] == "H" for card in cards) + 13 * ("QS" in cards)
            if points and not taken[winner] and max(taken) == sum(taken) >= 20:
                stopper = winner
            taken[winner] += points
            jack, queen = winner if "JD" in cards else jack, winner if "QS" in cards else queen
        met = {"queen": queen, "moon-stopped": stopper}
        if 26 in taken:
            met = {"moon": taken.index(26)}
            taken = [-n if options.get("moon") == "subtract" else 26 - n for n in taken]
        if options.get("jack_of_diamonds"):
            taken[jack] -= 10
        yield taken, met


def from_record(record, seat, own_deals=None):
    if record["game"] == "hearts":
        deals = list(hearts_deals(record))
    else:
        deals = [(replay(read_record(json.dumps(record))).scores, {})]
    totals = [sum(scores) for scores in zip(*(scores for scores, _ in deals), strict=True)]
    found = Counter(games=1, won=int(totals[seat] == min(totals)))
    for number, (scores, met) in enumerate(deals):
        if own_deals is None or number in own_deals:
            found.update(deals=1, points=scores[seat])
            found.update(what for what, who in met.items() if who == seat)
    return found


async def shown(visitor):
    """The same from the API, by game."""
    counts = {each["game"]: each["counts"] for each in (await visitor.get("me/figures"))["games"]}
    flat = {game: own | own["befell"] | own["moments"] for game, own in counts.items()}
    return {
        game: Counter({name: own.get(name, 0) for name in FROM_RECORDS})
        for game, own in flat.items()
    }


def assert_totals_agree(path):
    """With the rows that they are totals of."""
    totals = """
        SELECT person_id, game, measure, kind, sum(amount) FROM game_amounts
            GROUP BY 1, 2, 3, 4 HAVING sum(amount)
        UNION SELECT person_id, game, 'verdict', verdict, count(*) FROM decisions GROUP BY 1, 2, 4
        UNION SELECT person_id, game, 'slip', slip, count(*) FROM decisions WHERE slip NOT NULL
            GROUP BY 1, 2, 4
        UNION SELECT person_id, '', 'games', '', count(*) FROM finishers WHERE remembered GROUP BY 1
        UNION SELECT receiver, '', 'authority', '', count(*) FROM thanks GROUP BY 1"""
    shared = """SELECT mine.person_id, theirs.person_id, count(*), table_id, max(mine.at)
        FROM finishers AS mine JOIN finishers AS theirs USING (table_id)
        JOIN people ON people.id = theirs.person_id
        WHERE mine.remembered AND theirs.person_id != mine.person_id AND NOT forgotten
        GROUP BY 1, 2"""
    with closing(sqlite3.connect(path)) as db:
        for kept, scan in (("totals", totals), ("shared_games", shared)):
            assert set(db.execute(f"SELECT * FROM {kept}")) == set(db.execute(scan))
