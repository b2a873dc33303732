"""What a player sees of moderation, in Chromium."""

import pytest

from bots.host import moderation, orders
from storage import entrance
from storage.file.backup import back_up
from tests.evening import DAY
from tests.faults.test_accidents import restore
from tests.visitors import Visitor


async def order(club, given):
    await club.club.host.run(lambda tx: moderation.carry_out(tx, given))
    await club.settle()


async def test_an_invited_guest_reads_the_news_and_writes_to_the_admins(club, visit, look):
    await club.reconfigure(club={"open": False})
    await order(club, orders.Announce("В пятницу — вечер вендтии.\nПриходите <все>!"))
    until = club.clock.now() + DAY
    secret = await club.club.host.db.write(lambda db: entrance.new_invite(db, until))
    anna = await visit(f"{club.url}welcome#{secret}", language="ru")
    await anna.write("page-name", "Анна")
    await look(anna, "60-welcome")
    await anna.press("page-come-in")
    await anna.sees("Приходите <все>!")
    await look(anna, "61-announcement")

    await anna.page.goto(f"{club.url}you")
    await anna.press("page-feedback")
    await anna.write("page-feedback-ask", "Карты мелковаты")
    await look(anna, "62-feedback")
    await anna.press("page-send")
    await anna.sees("переданы администраторам")
    assert club.sql("SELECT text FROM reports") == [("Карты мелковаты",)]


async def test_a_line_is_reported_and_its_author_banned_in_mid_game(club, visit, http, look):
    anna = await Visitor.arrive(http, club.url, "Анна", **{"Accept-Language": "ru"})
    code = await anna.open()
    boris = await visit(f"{club.url}t/{code}", language="ru")
    await boris.join("Борис")
    await anna.post(f"tables/{code}/start")
    await anna.post(f"tables/{code}/talk", line="играете как козы")
    await boris.press(boris.seat("Анна"))
    await boris.press(boris.page.get_by_role("button", name="⚑"))
    await look(boris, "63-report")
    await boris.press("page-report")
    await boris.sees("Администраторы увидят жалобу")
    assert club.sql("SELECT name, text FROM reports") == [("Анна", "играете как козы")]

    await order(club, orders.Ban(2))
    await boris.sees("Администратор закрыл вам вход")
    await look(boris, "64-banned")


@pytest.mark.soak
async def test_a_table_shows_an_announcement_until_it_is_read_and_tells_of_a_restore(
    club, visit, look, tmp_path
):
    anna = await visit(club.url, language="ru")
    await anna.write("page-name", "Анна")
    await anna.press("page-play-now")
    await anna.sees("Выберите три")
    back_up(club.path, tmp_path / "backup.db")
    await order(
        club, orders.Announce("Через пять минут клуб ненадолго закроется.\nИгры сохранятся.")
    )
    await anna.sees("📣 Через пять минут")
    await look(anna, "65-announcement-at-a-table")
    await anna.press(anna.page.locator(".announcement"))
    await anna.sees("Объявление клуба")
    await anna.page.reload()
    await anna.sees("Выберите три")
    assert await anna.page.locator(".announcement").count() == 0

    await restore(club, tmp_path / "backup.db")
    await anna.sees("восстановлен из резервной копии")
    await look(anna, "66-restored")
    await order(
        club, orders.Announce("Через пять минут клуб ненадолго закроется.\nИгры сохранятся.")
    )
    await anna.sees("📣 Через пять минут")

    await anna.page.goto(f"{club.url}you")
    await anna.press("page-forget")
    await anna.sees("свои резервные копии")
    await look(anna, "67-forget")
