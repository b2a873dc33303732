"""The API's routes about the rules: a game's, a table's, or the club's own."""

from bots.games.stories import STORIES
from bots.readers import facts_of
from bots.web.api.call import ApiCall
from bots.web.errors import Failed, Problem
from bots.web.views import open_deals
from bots.web.views.pictured import pictures
from bots.web.wire import review as wire
from bots.wording.table.status import house_rules_line
from bots.wording.translator import Translator
from engine.company.words import GAMES_TO_BE_PARTNERS
from engine.game import AnyGame
from engine.games import GAMES
from engine.options import Options
from storage.file.database import Db

CLUB = "club"


async def rules(call: ApiCall, game: str) -> wire.Rules:
    if game == CLUB:
        return _of_the_club(call)
    if game not in GAMES:
        raise Failed(Problem.NOT_FOUND)
    return _of_game(call.tr, GAMES[game], GAMES[game].options({}), None)


async def of_table(call: ApiCall) -> wire.Rules:
    """For anyone who may see its invitation."""

    def work(db: Db) -> wire.Rules:
        table = call.table(db, call.session(db).person) if call.token else call.invited_to(db)
        data = facts_of(db, table).data_for(call.readers.reader(None, call.tr))
        differences = house_rules_line(data)
        whose = wire.RulesTable(game=table.game_name, title=data.title, differences=differences)
        return _of_game(data.tr, table.game, table.options, whose)

    return await call.host.db.read(work)


def _of_game(
    tr: Translator, game: AnyGame, options: Options, table: wire.RulesTable | None
) -> wire.Rules:
    story = STORIES[game.name]
    example = story.example(options)
    shown = {example.page: open_deals.example(tr, game, options, example)} if example else {}
    pages: list[wire.RulesPage] = [
        {"title": title, "text": text, "example": shown.get(n)}
        for n, (title, text) in enumerate(story.rules(tr, options))
    ]
    return {"table": table, "pictures": pictures(tr, game.name), "pages": pages}


def _of_the_club(call: ApiCall) -> wire.Rules:
    tr, timing = call.tr, call.readers.settings.timing
    live, days = tr.duration(timing.live_turn), tr.duration(timing.daily_turn)
    shown = pictures(tr, "house", live=live, days=days, games=GAMES_TO_BE_PARTNERS)
    return {"table": None, "pictures": shown, "pages": []}
