"""The API's route about the rules: a game's, or the club's own."""

from bots.games.stories import STORIES
from bots.web.api.call import ApiCall
from bots.web.errors import Failed, Problem
from bots.web.views import open_deals
from bots.web.views.pictured import pictures
from bots.web.wire import review as wire
from engine.company.words import GAMES_TO_BE_PARTNERS
from engine.games import GAMES

CLUB = "club"


async def rules(call: ApiCall, game: str) -> wire.Rules:
    tr = call.tr
    if game == CLUB:
        return _of_the_club(call)
    if game not in GAMES:
        raise Failed(Problem.NOT_FOUND)
    example = STORIES[game].example
    shown = {example.page: open_deals.example(tr, GAMES[game], example)} if example else {}
    pages: list[wire.RulesPage] = [
        {"title": title, "text": text, "example": shown.get(n)}
        for n, (title, text) in enumerate(STORIES[game].rules(tr))
    ]
    return {"pictures": pictures(tr, game), "pages": pages}


def _of_the_club(call: ApiCall) -> wire.Rules:
    tr, timing = call.tr, call.readers.settings.timing
    live, days = tr.duration(timing.live_turn), tr.duration(timing.daily_turn)
    shown = pictures(tr, "house", live=live, days=days, games=GAMES_TO_BE_PARTNERS)
    return {"pictures": shown, "pages": []}
