from zoneinfo import ZoneInfo

import pytest

from bots.games.screens import SCREENS
from bots.wording.cities import CITIES
from bots.wording.time_zones import read_zone
from bots.wording.typed import read_typed_cards
from engine.cards import read_cards
from engine.game import Move
from tests.bots.chat.decks import vandtia_deck
from tests.engine.vandtia.positions import VANDTIA, position


@pytest.mark.parametrize(
    ("text", "cards"),
    [
        *(
            (text, "QS")
            for text in ("дп", "Д♠", "дама пик", "qs", "Q ♠️", "пиковая дама", "♠Q", "Даму пик!")
        ),
        *((text, "TH") for text in ("10 черви", "10ч", "10h", "десятка червей", "10 ❤️")),
        ("шесть пик", "6S"),
        ("хожу с дамы пик", "QS"),
        ("тт", "AC"),
        ("Т♥", "AH"),
        ("кк", "KC"),
        ("четвёрка бубён", "4D"),
        ("дп, тч, 10б", "QS AH TD"),
        ("qsah10d", "QS AH TD"),
        ("pass 2c 3c and 4c", "2C 3C 4C"),
    ],
)
def test_cards_are_read_as_people_type_them(text, cards):
    assert read_typed_cards(text) == read_cards(cards)


@pytest.mark.parametrize(
    "text", ["", "th", "дама", "да", "1 пик", "11h", "дп?", "не дп", "привет", "qs ah 10"]
)
def test_anything_doubtful_is_not_a_card(text):
    assert read_typed_cards(text) is None


@pytest.mark.parametrize(
    ("text", "action"),
    [
        ("55", "play 5C 5D"),
        ("5 5", "play 5C 5D"),
        ("5х2", "play 5C 5D"),
        ("5", "play 5C"),
        ("5б", "play 5D"),
        ("1010", "play TC TD"),
        ("кк", "play KD KS"),
        ("Туз", "play AH"),
        (" Беру! ", "take"),
        ("тяну", "draw"),
    ],
)
def test_vandtia_moves_are_read_from_the_hand(text, action):
    view = VANDTIA.view(position("5C 5D TC TD KD KS AH"), 0)
    assert SCREENS["vandtia"].read_move(text, view).action == action


def test_more_of_a_rank_than_the_hand_holds_is_refused():
    view = VANDTIA.view(position("5C 5D 9C"), 0)
    assert SCREENS["vandtia"].read_move("555", view).rule == "not-held"


@pytest.mark.parametrize(
    ("text", "zone"),
    [
        ("europe/berlin", "Europe/Berlin"),
        (" New York ", "America/New_York"),
        ("ОМСК", "Asia/Omsk"),
        ("Казань", "Europe/Moscow"),
        ("Санкт-Петербург", "Europe/Moscow"),
        ("г. ростов на дону", "Europe/Moscow"),
        ("Тюмень", "Asia/Yekaterinburg"),
        ("Etc/GMT-3", "Etc/GMT-3"),
        ("utc+5:30", "UTC+5:30"),
        ("МСК+2", "UTC+5:00"),
        ("-3", "UTC-3:00"),
        ("UTC+99", None),
        ("../../etc/passwd", None),
    ],
)
def test_time_zones_are_read_as_people_type_them(text, zone):
    assert read_zone(text) == zone


@pytest.mark.parametrize(
    ("text", "action"),
    [
        *(
            (text, "play 5C 5D")
            for text in ("две пятёрки", "2 пятерки", "two fives", "пара пятёрок")
        ),
        ("пять бубен", "play 5D"),
        ("кладу туза", "play AH"),
        *((text, "take") for text in ("Взять стопку", "take the pile", "беру стопку")),
        *((text, "draw") for text in ("тяну карту", "draw a card", "🎲 Тянуть", "тянуть на удачу")),
        ("пропускаю ход", "skip"),
    ],
)
def test_counts_numerals_and_the_clubs_own_words_are_read(text, action):
    view = VANDTIA.view(position("5C 5D TC TD KD KS AH"), 0)
    assert SCREENS["vandtia"].read_move(text, view).action == action


def at_the_swap(cards):
    deck = vandtia_deck(f"4C 4D 4H {cards}")
    return VANDTIA.view(VANDTIA.deal(VANDTIA.options({}), 2, deck, ()), 0)


@pytest.mark.parametrize(
    ("text", "held", "meant"),
    [
        ("два валета и туз", "3C 5C 6C JC JD AS", ["JC JD AS"]),
        ("2 туза и король", "3C 5C 6C KC AD AS", ["KC AD AS"]),
        ("туз и два короля", "3C 5C 6C KC KD AS", ["KC KD AS"]),
        ("две дамы и туз", "2C 5C 6C QC QD AS", ["QC QD AS"]),
        ("2 дамы, туз", "2C 5C 6C QC QD AS", ["QC QD AS"]),
        ("пара дам и один туз", "2C 5C 6C QC QD AS", ["QC QD AS"]),
        ("д×2 и т", "2C 5C 6C QC QD AS", ["QC QD AS"]),
        ("two jacks and an ace", "2C 5C 6C JC JD AS", ["JC JD AS"]),
        ("a pair of sixes and a king", "2C 6C 6D KC KD AS", ["6C 6D KC"]),
        ("три короля", "3C 5C 6C KC KD KS", ["KC KD KS"]),
        ("2, валет и туз", "2C 5C 6C JC JD AS", ["2C JC AS"]),
        ("2 в т", "2C 5C 6C JC JD AS", ["2C JC AS"]),
        ("2 валет туз", "2C 5C 6C 7C JD AS", ["2C JD AS"]),
        ("два валета и туз", "2C 5C 6C JC JD AS", ["JC JD AS", "2C JC AS"]),
        ("туз и два короля", "2C 5C 6C KC KD AS", ["KC KD AS", "2C KC AS"]),
        ("two king ace", "2C 5C 6C KC KD AS", ["KC KD AS", "2C KC AS"]),
        ("два валета и туз", "2C 5C 6C 7C JD AS", []),
    ],
)
def test_a_count_among_other_cards_is_a_count_and_is_asked_about_if_it_may_be_a_card(
    text, held, meant
):
    view, screens = at_the_swap(held), SCREENS["vandtia"]
    read = screens.legal_readings(text, view) or [screens.read_move(text, view)]
    assert [each.action if isinstance(each, Move) else each.rule for each in read] == (
        [f"up {cards}" for cards in meant] or ["not-held"]
    )


def test_every_city_has_a_zone_that_exists():
    for zone, cities in CITIES.items():
        assert {read_zone(city) for city in cities.split(",")} == {ZoneInfo(zone).key}


@pytest.mark.parametrize(
    "text",
    [
        *("А...", "а", "АААА!!!", "8)", ":3", "<3", "10/10", "да)", "Да 😂", "так-так", "как(("),
        *("дама пик 😱", "ДАМА ПИК!!!", "А ❤️", "hahahaha"),
    ],
)
def test_a_remark_or_a_smiley_is_no_move_in_either_game(text):
    view = VANDTIA.view(position("3C 8D TC TD QS AH AS"), 0)
    assert read_typed_cards(text) is None and SCREENS["vandtia"].read_move(text, view) is None
