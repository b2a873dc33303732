"""An invite as it comes out of a sentence, in the address and in the page's field."""

from tests.evening import code_in


async def test_the_address_and_the_field_read_an_invite_as_the_chat_does(full_club, visit):
    anna = full_club.guest("Anna")
    await anna.say("/hearts")
    code, url = code_in(anna.screen), full_club.url
    boris = await visit(f"{url}t/{code})")
    await boris.sees("Anna")
    for text in (f"here is the code {code},", f"заходи ({url}t/{code}), 100% весело", anna.text):
        await boris.page.goto(url)
        await boris.press("page-have-code")
        await boris.write("page-code", text)
        await boris.press("page-to-table")
        await boris.sees("Anna")
