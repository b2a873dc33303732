"""Deals that several people play, as the page is sent them."""

from typing import TypedDict

from bots.shared import Progress


class ListedDeal(TypedDict):
    id: int | None  # None for today's, which may be yet to be dealt
    game: str
    title: str
    about: str
    progress: Progress


class WayMove(TypedDict):
    cards: list[str]
    label: str  # if it has no cards
    cost: int
    is_shared: bool  # with the reader's way
    is_parting: bool


class PlayersWay(TypedDict):
    person: int  # 0 for the master
    name: str
    portrait: str
    is_own: bool
    points: int
    score: str
    chosen: WayMove | None  # the cards passed, or laid face up
    plays: list[WayMove]
    lines: list[str]


class DealPage(ListedDeal):
    """Until it is played, it has no hand and no ways."""

    hand: list[str]
    chosen_heading: str
    ways: list[PlayersWay]  # in the order played, and then the master's
    notes: list[str]
    day_before: int | None


class OtherPlayer(TypedDict):
    name: str
    points: int


class Daily(DealPage):
    date: str
    others: list[OtherPlayer]
