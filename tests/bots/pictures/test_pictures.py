from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from io import BytesIO

import pytest
from PIL import Image, ImageChops, ImageColor

from bots.pictures.chart import draw_chart
from bots.pictures.layout import draw_layout
from bots.pictures.lettering import drawable, name_tag, words
from bots.pictures.png import draw
from bots.pictures.scene import Chart, Layout, Spot, Track
from bots.pictures.theme import FELT
from tests.bots.pictures.scenes import (
    AWKWARD_NAMES,
    BACK,
    ENGLISH,
    RUSSIAN,
    SCENES,
    chart,
    crowded,
    faces,
)


def changed(one, other):
    """The box around all that differs between two pictures, or None."""
    return ImageChops.difference(one, other).getbbox()


@pytest.mark.parametrize("name", SCENES)
def test_a_picture_is_a_small_png_about_twice_as_wide_as_high(name):
    png = draw(SCENES[name])
    picture = Image.open(BytesIO(png))
    assert (picture.format, picture.size) == ("PNG", (990, 500))
    assert len(png) <= 60_000


@pytest.mark.parametrize("hand_size", [0, 1, 7, 8, 13, 18, 19, 33, 48])
def test_seven_spots_and_any_hand_stay_inside_the_picture(hand_size):
    picture = draw_layout(crowded(hand_size, AWKWARD_NAMES))
    left, top, right, bottom = changed(picture, Image.new("RGB", picture.size, FELT))
    assert min(left, top, picture.width - right, picture.height - bottom) >= 8


@pytest.mark.parametrize("place", [0, 23, 24, 47])
def test_each_card_of_the_longest_hand_shows(place):
    scene = crowded(48)
    hand = list(scene.hand)
    hand[place] = replace(hand[place], card=scene.hand[place - 1].card)
    assert changed(draw_layout(scene), draw_layout(replace(scene, hand=tuple(hand))))


def test_every_look_of_a_spot_or_card_is_told_apart_without_colour():
    queen = faces("QS")
    spots = [
        Spot("Ann"),
        Spot("Ann", lit=True),
        Spot("Ann", computer=True),
        Spot("Ann", note="12"),
        Spot("Ann", (BACK,)),
        Spot("Ann", queen),
        Spot("Ann", faces("QS", dimmed=True)),
        Spot("Ann", faces("QS", raised=True)),
    ]
    scenes = [Layout(ENGLISH, (spot,), ()) for spot in spots]
    scenes.append(Layout(RUSSIAN, (Spot("Ann", queen),), ()))
    assert len({draw_layout(scene).convert("L").tobytes() for scene in scenes}) == len(scenes)


@pytest.mark.parametrize(
    ("name", "shown"),
    [
        ("Ёжик Їжак Әсел", "Ёжик Їжак Әсел"),
        ("Åsa Nguyễn Ζωή", "Åsa Nguyễn Ζωή"),
        ("🔥 𝓐𝓷𝓷𝓪 🔥", "Anna"),
        ("Андреи\u0306", "Андрей"),
        ("Li 李小龙", "Li"),
        ("\u202eAnn\u200b\nLee", "Ann Lee"),
        ("Z" + "\u0336\u0489" * 20, "Z"),
        ("محمد", ""),
    ],
)
def test_signs_that_the_font_lacks_are_never_drawn(name, shown):
    assert drawable(name) == shown


@pytest.mark.parametrize("name", [*AWKWARD_NAMES, "🔥", "i" * 300])
@pytest.mark.parametrize("computer", [False, True])
def test_any_name_leaves_a_mark_that_fits_its_room(name, computer):
    tag = name_tag(name, computer, 30, 110)
    assert tag.getbbox()
    assert tag.width <= 110


def test_long_namesakes_keep_the_number_that_tells_them_apart():
    first, second = (words(f"Константин Иванов {n}", 30, 110) for n in (1, 2))
    assert first.tobytes() != second.tobytes()


@pytest.mark.parametrize("deals", [1, 2, 11, 12, 20])
def test_a_chart_stays_inside_the_picture(deals):
    picture = draw_chart(chart(deals, names=AWKWARD_NAMES[:4]))
    background = Image.new("RGB", picture.size, picture.getpixel((0, 0)))
    left, top, right, bottom = changed(picture, background)
    assert min(left, top, picture.width - right, picture.height - bottom) >= 8


@pytest.mark.parametrize("totals", [(-10,), (-36, -72, -108), (-46, 5), (140, 20)])
def test_a_line_stays_on_the_chart_however_far_its_total_falls(totals):
    picture = draw_chart(Chart("", (Track("", (0,) * len(totals)), Track("", totals)), None))
    blue, plot = ImageColor.getrgb("#7fd4ff"), picture.crop((0, 0, 630, picture.height))
    rows = [y for y in range(plot.height) for x in range(90, 630) if plot.getpixel((x, y)) == blue]
    reached = max(0, *totals) - min(0, *totals)
    height = 340 * reached / (max(10, *totals) - min(0, *totals))
    assert min(rows) >= 80 and max(rows) <= 450
    assert max(rows) - min(rows) == pytest.approx(height, abs=24)


def test_the_font_has_a_true_minus():
    assert drawable("−10") == "−10"


@pytest.mark.parametrize("total", [-36, 0, 26, 100])
def test_equal_totals_get_labels_that_do_not_overlap(total):
    def drawn(named):
        tracks = tuple(Track("Hy" if seat == named else "", (total,)) for seat in range(4))
        return draw_chart(Chart("", tracks, 100))

    rows = sorted(changed(drawn(None), drawn(seat))[1::2] for seat in range(4))
    assert all(rows[i][1] <= rows[i + 1][0] for i in range(3))


@pytest.mark.parametrize("target", [50, None])
def test_the_target_line_is_drawn_only_for_a_game_that_has_one(target):
    picture = draw_chart(chart(3, target))
    colours = {colour for _, colour in picture.getcolors(100_000)}
    assert (ImageColor.getrgb("#ff8f85") in colours) == (target is not None)


def test_threads_draw_the_same_pictures_as_one_alone():
    scenes = list(SCENES.values())
    with ThreadPoolExecutor(4) as threads:
        together = list(threads.map(draw, scenes))
    assert together == [draw(scene) for scene in scenes]
