"""Draws a scene as a PNG. Safe to call from several threads: cached pieces are only read."""

from io import BytesIO

from PIL import Image

from bots.pictures.chart import draw_chart
from bots.pictures.gauges import draw_gauges
from bots.pictures.hands import draw_hands
from bots.pictures.keepsake import draw_keepsake
from bots.pictures.layout import draw_layout
from bots.pictures.scene import Chart, Gauges, Hands, Keepsake, Scene, WaysTaken
from bots.pictures.theme import FELT, WIDTH
from bots.pictures.ways import draw_ways


def bare_cloth() -> bytes:
    """A strip to put in the place of a picture that cannot be taken away."""
    Image.new("RGB", (WIDTH, WIDTH // 16), FELT).save(file := BytesIO(), "PNG")
    return file.getvalue()


def draw(scene: Scene) -> bytes:
    match scene:
        case Chart():
            picture = draw_chart(scene)
        case Gauges():
            picture = draw_gauges(scene)
        case Hands():
            picture = draw_hands(scene)
        case Keepsake():
            picture = draw_keepsake(scene)
        case WaysTaken():
            picture = draw_ways(scene)
        case _:
            picture = draw_layout(scene)
    # Flat colours lose nothing in a palette, and the file is a third of the size. Choosing one
    # is the slowest step, and a sample holds the same colours.
    sample = picture.resize((picture.width // 3, picture.height // 3), Image.Resampling.NEAREST)
    palette, file = sample.quantize(method=Image.Quantize.FASTOCTREE), BytesIO()
    picture.quantize(palette=palette, dither=Image.Dither.NONE).save(file, "PNG", compress_level=3)
    return file.getvalue()
