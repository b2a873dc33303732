"""Long histories in little time: whole games, copies of them, and a master who does not search."""

import sqlite3
from contextlib import closing
from random import Random

from bots.thinking import Thinker, WorkerDown
from bots.thinking.wire import Judging
from engine.game import Judgement, Verdict
from engine.games import GAMES

OF_A_FINISHED_GAME = (
    *("deals", "moves", "finishers", "chronicle", "chronicle_players", "named_at", "thanks"),
    *("judgements", "game_amounts", "deal_scores", "decisions"),
)


class HastyJudge(Thinker):
    """Its verdicts are seeded by the move, and the better move is any other."""

    def __init__(self):
        super().__init__(patience=600)
        self.ready = True

    async def _ask(self, lane, people, question):
        if not isinstance(question, Judging):
            raise WorkerDown
        game, view, move, _ = question
        rng = Random(str(move))
        (verdict,) = rng.choices(list(Verdict), (6, 2, 2))
        if verdict is Verdict.GOOD:
            return Judgement(move, 0, 0, verdict, None)
        best = rng.choice([other for other in GAMES[game].legal(view) if other != move])
        return Judgement(best, 2, 0, verdict, None)


async def with_a_hasty_master(evening):
    evening.thinker = HastyJudge()
    await evening.restart()
    return evening


async def begin(club, people, game="hearts", **how):
    """The path of a game that has begun."""
    path = f"tables/{await people[0].open(game, *people[1:], **how)}"
    if club.stored_table().phase == "lobby":
        await people[0].post(f"{path}/start")
    return path


async def play(club, people, game="hearts", **how):
    path = await begin(club, people, game, **how)
    await club.hurry()
    return path


async def review(club, visitor, path, deal=1):
    await visitor.post(f"{path}/reviews/{deal}")
    await club.settle()
    return await visitor.post(f"{path}/reviews/{deal}")


def repeat(club, tables):
    """As if each of those finished games had been played once more, a little earlier."""
    with closing(sqlite3.connect(club.path)) as db, db:
        for table in tables:
            (copy,) = db.execute(
                "INSERT INTO tables SELECT NULL, hex(randomblob(4)), state FROM tables "
                "WHERE id = ? RETURNING id",
                (table,),
            ).fetchone()
            db.execute("UPDATE tables SET state = json_set(state, '$.id', id) WHERE id = ?", [copy])
            changed = {"table_id": f"{copy}", "at": f"at - 60 * {copy}"}
            for rows in OF_A_FINISHED_GAME:
                columns = (name for _, name, *_ in db.execute(f"PRAGMA table_info({rows})"))
                values = ", ".join(changed.get(name, name) for name in columns)
                db.execute(f"INSERT INTO {rows} SELECT {values} FROM {rows} WHERE table_id={table}")


async def play_a_season(club, people, games):
    """So many in all, of both kinds and in changing company. The first is reviewed by its host."""
    first, rng = len(club.sql("SELECT 1 FROM tables")) + 1, Random(games)
    for number in range(played := min(games, 20)):
        company = people[: 1 + number % len(people)]
        if number % 3 == 2:
            await play(club, company, "vandtia")
        else:
            path = await play(club, company, options={"deals": 2})
            for deal in (1, 2) if number == 0 else ():
                await review(club, people[0], path, deal)
    repeat(club, rng.choices(range(first, first + played), k=games - played))
