"""The page says why a pile was taken for its reader."""

from playwright.async_api import expect

from tests.bots.chat.decks import vandtia_deck


async def test_a_pile_taken_for_you_names_the_card_that_could_not_be_beaten(full_club, visit):
    seats = ("4C 4D 4H / 9C 9D 9H / 3C 5D 6S", "6C 6D 6H / AC AD AH / QC QD QH")
    full_club.decks = [vandtia_deck(*seats, stock="5C 8C 8D 8H")]
    anna = await visit(full_club.url)
    await anna.begin("Anna", "vandtia", "page-new-table")
    await anna.flip("vandtia-chance_card")
    await anna.arrange("1")
    await anna.press("start")
    await anna.press("vandtia-up")
    await anna.sees("the pile is taken (+4) — could not beat Q♥")


async def test_cards_are_read_aloud_apart(club, visit):
    seats = ("4C 4D 4H / 9C 9D 9H / 3C 3D 6S", "6C 6D 6H / AC AD AH / QC QD QH")
    club.decks = [vandtia_deck(*seats, stock="KC KD KH")]
    anna = await visit(club.url)
    await anna.begin("Anna", "vandtia", "page-new-table")
    await anna.arrange("1")
    await anna.press("start")
    await anna.until_asked()
    await anna.move()
    await anna.sees("Your turn to open")
    await anna.move()
    log = anna.page.get_by_role("log")
    await expect(log).to_contain_text("You play three of clubs, three of diamonds")
