"""The page says why a pile was taken for its reader."""

from tests.bots.chat.decks import vandtia_deck


async def test_a_pile_taken_for_you_names_the_card_that_could_not_be_beaten(full_club, visit):
    seats = ("4C 4D 4H / 9C 9D 9H / 3C 5D 6S", "6C 6D 6H / AC AD AH / QC QD QH")
    full_club.decks = [vandtia_deck(*seats, stock="5C 8C 8D 8H")]
    anna = await visit(full_club.url)
    await anna.begin("Anna", "vandtia", "page-new-table")
    await anna.press("vandtia-chance_card")
    await anna.press(anna.labelled("1"))
    await anna.press("start")
    await anna.press("vandtia-up")
    await anna.sees("the pile is taken (+4) — could not beat Q♥")


async def test_cards_are_read_aloud_apart(club, visit):
    anna = await visit(club.url)
    spoken = await anna.page.evaluate("""async () => {
      const cards = await import(new URL("ui/cards.js", document.querySelector("script").src));
      return cards.aloud("K♣ 10♦ burn");
    }""")
    assert spoken == "king of clubs, ten of diamonds burn"
