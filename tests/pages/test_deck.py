"""The page and the chats read one file of shapes, each with code of its own."""

from io import BytesIO

from PIL import Image, ImageChops, ImageFilter

from bots.pictures.cards import WHOLE, draw_row
from bots.pictures.scene import Face
from bots.web.assets import STATIC
from engine.cards import DECK
from tests.bots.pictures.scenes import RUSSIAN

PAGE = f"""<meta charset="utf-8"><body style="margin: 0; display: flex; --paper: #fffaee">
<link rel="stylesheet" href="ui/cards.css">
<script id="words" type="application/json">{{"ranks": ["{" ".join(RUSSIAN)}"]}}</script>"""
SHOW = """async (cards) => {
  const {cardPicture} = await import("./ui/cards.js");
  document.body.append(...cards.map((card) => cardPicture(card)));
}"""


async def test_the_page_and_the_chats_show_the_same_deck(browser):
    cards, width, height = [*DECK, None], WHOLE.width, WHOLE.height
    page = await browser.new_page(viewport={"width": width * len(cards), "height": height})
    await page.route("**/*.*", lambda to: to.fulfill(path=STATIC / to.request.url.split("/", 3)[3]))
    await page.route("**/", lambda to: to.fulfill(body=PAGE, content_type="text/html"))
    await page.goto("http://localhost/")
    await page.evaluate(SHOW, [card and str(card) for card in cards])
    shown = Image.open(BytesIO(await page.screenshot())).convert("RGB")

    def differs(place, card):
        drawn = Image.new("RGB", (width, height))
        draw_row(drawn, [Face(card)], RUSSIAN, WHOLE, width // 2, 0)
        on_page = shown.crop((place * width, 0, (place + 1) * width, height))
        # Corners and single pixels are each painter's own.
        apart = ImageChops.difference(drawn, on_page).crop((4, 4, width - 4, height - 4))
        return apart.convert("L").filter(ImageFilter.BoxBlur(1)).getextrema()[1] > 60

    assert [card for place, card in enumerate(cards) if differs(place, card)] == []
