from tests.engine.hearts.positions import cards, dealt, ending, may_play, play, whole_suit
from tests.engine.moving import refusal, to_move


def test_suit_must_be_followed():
    deal = play(ending("5D 2S 3S", "2D KD AS", "3D 4S 5S", "4D 6S 7S"), "5D")
    assert may_play(deal) == cards("2D KD")
    assert refusal(deal, "1 play AS") == "follow-suit"


def test_with_none_of_the_suit_any_card_goes():
    deal = play(ending("5D 2S 3S", "3C QS AH", "3D 4S 5S", "4D 6S 7S"), "5D")
    assert may_play(deal) == cards("3C QS AH")


def test_the_highest_card_of_the_led_suit_takes_the_trick_and_leads():
    deal = ending("5D 2S", "AH 3S", "9D 4S", "AS 5S")
    assert to_move(play(deal, "5D AH 9D AS")) == (2,)


def test_the_ace_is_high():
    deal = ending("AD 2S", "KD 3S", "2D 4S", "TD 5S", leader=2)
    assert to_move(play(deal, "2D TD AD KD")) == (0,)


def test_one_card_of_your_own_is_played_in_your_turn():
    deal = ending("5D 5S", "AH 3S", "9D 4S", "AS 2S")
    assert refusal(deal, "1 play 3S") == "not-your-turn"
    assert refusal(deal, "0 play 3S") == "not-held"
    assert refusal(deal, "0 play 5D 5S") == "play-one"


def test_no_heart_and_no_queen_of_spades_on_the_first_trick():
    hands = (
        whole_suit("C"),
        "2H 3H 4H 5H 6H 7H 8H 9H TH JH QS KS 2D",
        "QH KH AH 2S 3S 4S 5S 6S 7S 8S 9S TS JS",
        "AS 3D 4D 5D 6D 7D 8D 9D TD JD QD KD AD",
    )
    deal = play(dealt(hands), "2C")
    assert may_play(deal) == cards("KS 2D")
    assert refusal(deal, "1 play 2H") == refusal(deal, "1 play QS") == "first-trick"


def test_a_hand_of_nothing_but_points_may_play_any_of_them_on_the_first_trick():
    all_points = whole_suit("H").replace("AH", "QS")
    hands = (whole_suit("C"), all_points, whole_suit("S").replace("QS", "AH"), whole_suit("D"))
    assert may_play(play(dealt(hands), "2C")) == cards(all_points)


def test_a_heart_forced_on_the_first_trick_breaks_hearts():
    leader, hearts = whole_suit("C").replace("3C", "AH"), whole_suit("H").replace("AH", "QS")
    hands = (leader, hearts, whole_suit("S").replace("QS", "3C"), whole_suit("D"))
    deal = play(dealt(hands), "2C 2H 3C 2D")
    assert deal.broken
    assert deal.taken == (0, 0, 1, 0)


def test_hearts_may_not_be_led_until_one_has_been_played():
    deal = ending("AD 2H 3S", "3H 4S 5S", "2D 6S 7S", "3D 8S 9S")
    assert refusal(deal, "0 play 2H") == "hearts-unbroken"
    assert may_play(play(deal, "AD 4S 2D 3D")) == cards("3S")
    assert may_play(play(deal, "AD 3H 2D 3D")) == cards("2H 3S")


def test_a_hand_of_only_hearts_may_lead_one():
    assert may_play(ending("2H KH", "3H 4S", "2D 6S", "3D 8S")) == cards("2H KH")


def test_the_queen_of_spades_does_not_break_hearts():
    deal = play(ending("AD 2H 3S", "QS 4S 5S", "2D 6S 7S", "3D 8S 9S"), "AD QS 2D 3D")
    assert may_play(deal) == cards("3S")


def test_hearts_and_the_queen_must_lead_the_queen_while_hearts_are_unbroken():
    hands = ("2H KH QS", "3H 4S 5S", "2D 6S 7S", "3D 8S 9S")
    assert may_play(ending(*hands)) == cards("QS")
    assert may_play(ending(*hands, broken=True)) == cards("2H KH QS")
