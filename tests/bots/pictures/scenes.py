"""Scenes from the plainest to the most crowded, for the tests and the benchmark."""

from itertools import accumulate
from random import Random

from bots.pictures.scene import Chart, Face, Layout, Spot, Track
from engine.cards import DECK, read_cards

NUMBERS = tuple(map(str, range(2, 11)))
ENGLISH, RUSSIAN = (*NUMBERS, *"JQKA"), (*NUMBERS, *"ВДКТ")
BACK = Face(None)
AWKWARD_NAMES = ("Константин Константинопольский 2", "🔥𝓐𝓷𝓷𝓪🔥", "李小龙", "W" * 300, "Әсел Ґудзь")


def faces(cards, **looks):
    return tuple(Face(card, **looks) for card in read_cards(cards))


def chart(deals, target=100, names=("Аня", "Борис", "Вера", "Глеб")):
    chance = Random(deals)
    results = [
        chance.sample(chance.choice([(0, 3, 6, 17), (1, 4, 8, 13)]), 4) for _ in range(deals)
    ]
    tracks = tuple(
        Track(name, tuple(accumulate(result[seat] for result in results)), computer=seat == 3)
        for seat, name in enumerate(names)
    )
    return Chart("Червы: очки по раздачам", tracks, target)


def crowded(hand_size, names=("Аня", "Борис", "Вера", "Глеб", "Маргарита")):
    ups = ("TC TD AS", "2H QD KS", "9C JD JH", "4S 8D AH", "QC QH TS")
    players = (
        Spot(name, faces(up), "12 + 3", lit=seat == 0, computer=seat > 2)
        for seat, (name, up) in enumerate(zip(names, ups, strict=True))
    )
    spots = (Spot("Стопка", faces("8C 8H 7D 7S"), "14"), Spot("Колода", (BACK,), "7"), *players)
    cards = sorted(Random(hand_size).sample(DECK, hand_size))
    return Layout(RUSSIAN, spots, tuple(Face(card, dimmed=2 < card.rank < 7) for card in cards))


SCENES = {
    "trick": Layout(
        RUSSIAN,
        (
            Spot("Борис", faces("9D"), "12"),
            Spot("Вера", faces("QS"), "40", computer=True),
            Spot("Глеб", faces("TD"), "7", computer=True),
            Spot("Аня", (), "19", lit=True),
        ),
        faces("3C TC QC", dimmed=True)
        + faces("4D JD AD")
        + faces("2S 8S KS 5H 6H TH AH", dimmed=True),
    ),
    "passing": Layout(
        ENGLISH,
        tuple(Spot(name, lit=name == "Ann") for name in ("Ann", "Boris", "Vera", "Gleb")),
        faces("3C TC QC 4D JD AD 2S")
        + faces("QS KS", raised=True)
        + faces("5H 6H TH")
        + faces("AH", raised=True),
    ),
    "round for two": Layout(
        ENGLISH,
        (
            Spot("Pile", faces("9H 7C"), "5"),
            Spot("Stock", (BACK,), "21"),
            Spot("Ann", faces("2D TS AC"), "3 + 3", lit=True),
            Spot("Boris", (BACK,) * 3, "0 + 3", computer=True),
        ),
        faces("4C", dimmed=True) + faces("9S KH"),
    ),
    "round for five": crowded(18),
    "48 cards": crowded(48),
    "no hand, awkward names": crowded(0, AWKWARD_NAMES),
    "one deal": chart(1, target=None),
    "game to 100": chart(13),
    "20 deals, awkward names": chart(20, 150, AWKWARD_NAMES[:4]),
    "below zero": Chart(
        "Червы: очки по раздачам",
        (
            Track("Аня", (-10, -46, -43, -53, -79, -115)),
            Track("Борис", (13, 13, 30, 47, 47, 47)),
            Track("Вера", (9, 9, -1, 4, -6, -6)),
            Track("Глеб", (4, 4, 10, 14, 14, 14), computer=True),
        ),
        None,
    ),
    "moon": Chart(
        "Hearts", tuple(Track(n, (26 * (n != "Vera"),)) for n in ("Ann", "Bo", "Vera", "Gleb")), 50
    ),
}
