import pytest

from engine.company.names import MAX_NAME_CHARS, distinct_labels, short_name

CODER, FLAG = "👩\u200d💻", "🇸🇪"


@pytest.mark.parametrize(
    ("name", "twin"),
    [
        ("Maria", "Maria♥\ufe0f"),
        ("Maria", "Maria\ufe0f"),
        ("Maria", "Ma\U000e0100ria"),
        ("Maria", "MARIA"),
        ("Maria", "Mаriа"),
        ("Maria", "Ｍａｒｉａ"),
        ("Maria", "𝐌𝐚𝐫𝐢𝐚"),
        ("Bepa", "Вера"),
        ("ANNA", "ΑΝΝΑ"),
        ("Alex", "AIex"),
        ("Oleg", "0leg"),
        ("Алёна", "Алëна"),
        ("Ann ❤", "Ann ❤\ufe0f"),
    ],
)
def test_names_that_look_alike_are_numbered(name, twin):
    # As they come, and as an earlier release stored them.
    for names in ([short_name(name), short_name(twin)], [name, twin.replace("♥", "")]):
        assert distinct_labels(names) == [names[0], f"{names[1]} (2)"]


def test_names_that_differ_are_left_alone_and_a_number_cannot_be_borrowed():
    names = ["Maria", "Мария", "Maria 🌸", "Mario", "Алёна", "Алина"]
    assert distinct_labels(names) == names
    assert distinct_labels(["Ann", "Аnn (2)", "Ann"]) == ["Ann", "Аnn (2)", "Ann (3)"]


def test_a_suit_goes_from_a_name_with_all_that_clings_to_it():
    assert short_name("Maria♥\ufe0f") == "Maria"
    assert short_name("\ufe0fMa♠\ufe0eria") == "Maria"


@pytest.mark.parametrize("sign", [CODER, FLAG, "👍🏽", "1\ufe0f\u20e3", "а\u0301"])
def test_a_long_name_is_cut_between_whole_characters(sign):
    for start in range(8, MAX_NAME_CHARS):
        cut = short_name("x" * start + sign * 4)
        assert len(cut) <= MAX_NAME_CHARS and cut.replace(sign, "") == "x" * start + "…"


def test_one_endless_character_is_no_name():
    assert short_name("👩\u200d" * 20 + "👩") == ""
