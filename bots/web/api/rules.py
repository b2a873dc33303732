"""The API's route about the rules."""

from bots.games.stories import STORIES
from bots.web.api.call import ApiCall
from bots.web.errors import Failed, Problem
from bots.web.views import open_deals
from bots.web.wire import review as wire
from engine.games import GAMES


async def rules(call: ApiCall, game: str) -> wire.Rules:
    tr = call.tr
    if game not in GAMES:
        raise Failed(Problem.NOT_FOUND)
    example = STORIES[game].example
    shown = {example.page: open_deals.example(tr, GAMES[game], example)} if example else {}
    pages: list[wire.RulesPage] = [
        {"title": title, "text": text, "example": shown.get(n)}
        for n, (title, text) in enumerate(STORIES[game].rules(tr))
    ]
    return {"pages": pages}
