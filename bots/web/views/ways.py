"""Deals that several people play, and the ways that they took, as the page is sent them."""

from datetime import date

from bots.games.stories import STORIES
from bots.host.sharing import DAILY_GAME
from bots.shared import Comparison, OnOffer, Progress
from bots.web.views import open_deals
from bots.web.views.board import names
from bots.web.wire import ways as wire
from bots.web.wire.review import OpenPosition
from bots.wording.reader import COMPUTER
from bots.wording.table.story import Mover
from bots.wording.table.story_data import Voice
from bots.wording.translator import Translator
from bots.wording.ways import ToldWay, daily_title
from engine.cards import Cards
from engine.company.portraits import club_portrait
from engine.game import Move
from engine.ways import SharedDeal


def listed(offer: OnOffer) -> wire.ListedDeal:
    shared, title, about, progress = offer
    game = shared.game.name
    return {"id": shared.id, "game": game, "title": title, "about": about, "progress": progress}


def of_today(tr: Translator, day: date, progress: Progress) -> wire.ListedDeal:
    title, about = daily_title(tr, day), tr("daily-about")
    return {
        "id": None,
        "game": DAILY_GAME.name,
        "title": title,
        "about": about,
        "progress": progress,
    }


def unplayed(tr: Translator, deal: wire.ListedDeal) -> wire.DealPage:
    notes = [tr("deal-before-playing")]
    return {
        **deal,
        "hand": [],
        "chosen_heading": "",
        "ways": [],
        "notes": notes,
        "day_before": None,
    }


def played(tr: Translator, compared: Comparison, reader: int) -> wire.DealPage:
    shared = compared.offer.shared
    game = shared.game.name
    return {
        **listed(compared.offer),
        "hand": names(shared.hand),
        "chosen_heading": tr(f"{game}-ways-chosen"),
        "ways": [_way(tr, game, told, reader) for told in compared.ways],
        "notes": [*compared.notes, f"{tr(f'{game}-ways-legend')} {tr('ways-frame')}"],
        "day_before": compared.day_before,
    }


def replay(tr: Translator, shared: SharedDeal, told: ToldWay, is_own: bool) -> list[OpenPosition]:
    """Club players have the other seats, even in the way of the deal's first table."""
    club, own = range(shared.setup.players - 1), shared.setup.seat
    seats, portraits = (
        [COMPUTER + tr.pick("club-names", n) for n in club],
        [*map(club_portrait, club)],
    )
    seats.insert(own, told.marked_name)
    portraits.insert(own, told.portrait)

    def mover(number: int) -> Mover:
        seat = told.way.deal.moves[number].seat
        voice = Voice.YOU if is_own and seat == own else Voice.OTHER
        return Mover(voice, seats[seat], seats, own if is_own else None)

    tr = tr.under(shared.game, shared.setup.options)
    return open_deals.positions(tr, told.way.deal, mover, lambda _: portraits)


def _way(tr: Translator, game: str, told: ToldWay, reader: int) -> wire.PlayersWay:
    def shown(number: int, move: Move, cards: Cards, cost: int) -> wire.WayMove:
        return {
            "cards": names(cards),
            "label": "" if cards else STORIES[game].tell_move(tr, move),
            "cost": cost,
            "is_shared": told.is_shared(number),
            "is_parting": number == told.parted,
        }

    return {
        "person": told.person or 0,
        "name": told.marked_name,
        "portrait": told.portrait,
        "is_own": told.person == reader,
        "points": told.way.score,
        "score": told.score,
        "chosen": shown(*told.way.chosen) if told.way.chosen else None,
        "plays": [shown(*each) for each in told.way.plays],
        "lines": told.lines,
    }
