from pathlib import Path

import pytest

from tests.bots.cli.conftest import cardclub
from tests.evening import free_port, web_settings
from tests.process import write_config


def lines(output, verdict):
    return [line for line in output.splitlines() if line.startswith(verdict)]


async def test_a_sound_club_passes_and_is_not_disturbed(running):
    await running.telegram.until(lambda: running.telegram.polling)
    before = {name: len(stand_in.calls) for name, stand_in in running.stand_ins.items()}
    status, output = await cardclub("doctor")
    assert status == 0 and lines(output, "ok") == output.splitlines()[:-1]
    called = {c.method for n, s in running.stand_ins.items() for c in s.calls[before[n] :]}
    assert not called & {"getUpdates", "groups.getLongPollServer", "poll"}
    assert not [method for method in called if "set" in method or "delete" in method]


async def test_wrong_settings_are_named_and_fix_mends_what_it_can(running):
    await running.stop()
    telegram, vk = running.telegram, running.vk
    anna = running.guest("Anna")
    await anna.say("/help")
    telegram.webhook, telegram.may_join_groups = "https://example.invalid/SECRET", False
    vk.long_poll.enabled, vk.long_poll.api_version = False, "5.80"
    vk.long_poll.events = {"message_new", "wall_repost"}
    vk.settings["bots_capabilities"] = vk.settings["bots_add_to_chat"] = False
    vk.rights -= {"photos"}

    status, output = await cardclub("doctor")
    assert status == 1 and len(lines(output, "problem")) == 4 and "SECRET" not in output
    for named in ("/setjoingroups", "webhook", "is off", "5.80", "message_event", "bot abilities"):
        assert named in "".join(lines(output, "problem"))
    assert "photos right" in lines(output, "warning")[0] and telegram.webhook

    status, output = await cardclub("doctor", "--fix")
    assert status == 1 and len(lines(output, "fixed")) == 3
    assert all(vk.settings.values()) and "wall_repost" in vk.long_poll.events
    telegram.may_join_groups = True
    assert (await cardclub("doctor"))[0] == 0
    await running.start()
    assert "/hearts" in anna.text


async def test_bad_tokens_missing_rights_and_a_dead_network_each_have_their_cure(running, tmp_path):
    stand_ins = running.stand_ins.values()
    await running.stop()
    write_config(tmp_path, stand_ins, telegram={"token": "1:SECRET"}, vk={"token": "SECRET"})
    status, output = await cardclub("doctor")
    assert status == 1 and "SECRET" not in output
    assert "telegram.token was refused" in output and "vk.token was refused" in output

    write_config(tmp_path, stand_ins)
    running.telegram.down = True
    running.vk.rights -= {"manage"}
    status, output = await cardclub("doctor")
    assert status == 1 and "telegram.proxy" in output and "vk.token lacks manage" in output


async def test_with_no_token_or_database_it_says_so_and_creates_nothing(tmp_path):
    status, output = await cardclub("doctor")
    assert status == 0 and "playground" in output and "will create" in output
    for command in (["stats"], ["backup", "copy.db"]):
        status, output = await cardclub(*command)
        assert status == 2 and "there is no database" in output
    assert list(tmp_path.iterdir()) == []


async def test_a_damaged_database_is_found(running):
    await running.stop()
    with running.path.open("r+b") as file:
        file.seek(5 * 4096)
        file.write(b"\xff" * 4096)
    Path("config.toml").write_text('club.database = "club.db"')
    status, output = await cardclub("doctor")
    assert status == 1 and "restore a backup" in output


async def test_ways_in_that_cannot_work_are_named(running, tmp_path):
    await running.stop()
    stand_ins, yandex = running.stand_ins.values(), {"client_id": "a", "client_secret": "SECRET"}
    write_config(tmp_path, stand_ins, yandex=yandex)
    assert "set web.public_url, or yandex stays off" in (await cardclub("doctor"))[1]

    mail = {"host": "127.0.0.1", "port": free_port(), "sender": "club@cards.example"}
    write_config(tmp_path, stand_ins, yandex=yandex, mail=mail, web=(web := web_settings()))
    status, output = await cardclub("doctor")

    assert status == 1 and "does not let the club in" in lines(output, "problem")[0]
    assert "Mini Apps need an https://" in output and "SECRET" not in output
    assert f"redirect to {web['public_url']}enter/yandex" in output


@pytest.mark.parametrize(
    ("web", "said"),
    [
        ({"public_url": "https://cards.example"}, "is served on"),
        ({"public_url": "https://cards.example", "listen": "0.0.0.0:8000"}, "trusted_proxies"),
        ({"public_url": "http://192.168.1.5:8000"}, "does not lead to"),
    ],
)
async def test_a_proxy_on_this_machine_needs_no_key(tmp_path, web, said):
    write_config(tmp_path, [], web=web)
    assert said in (await cardclub("doctor"))[1]


@pytest.mark.parametrize(
    ("url", "push", "said"),
    [
        ("https://cards.example", {}, "only a real phone can confirm"),
        ("https://cards.example", {"proxy": "socks5://a:SECRET@127.0.0.1:1"}, "through push.proxy"),
        ("https://cards.example", {"enabled": False}, "off, as push.enabled says"),
        ("https://cards.example", {"stand_in": "http://127.0.0.1:9000"}, "remove push.stand_in"),
        ("http://192.168.1.5:8000", {}, "only with an https://"),
        ("", {}, "off, since the page is"),
    ],
)
async def test_it_says_whether_push_is_on_and_why(tmp_path, url, push, said):
    write_config(tmp_path, [], web={"public_url": url}, push=push)
    status, output = await cardclub("doctor")
    assert status == 0 and said in output and "SECRET" not in output


@pytest.mark.parametrize("address", ["https://cards.example", "http://127.0.0.1:9000/send", "9000"])
async def test_a_stand_in_for_push_is_only_ever_on_this_machine(tmp_path, address):
    write_config(tmp_path, [], push={"stand_in": address})
    status, output = await cardclub("doctor")
    assert status == 2 and "push.stand_in: is for tests" in output
