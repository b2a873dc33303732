import re
import tomllib
from pathlib import Path

import pytest

from bots.config import Config, ConfigError
from bots.config_file import load_config
from tests.bots.cli.conftest import cardclub

ROOT = Path(__file__).parents[3]
KEYS = [f"{name}.{key}" for name, section in Config() for key in type(section).model_fields]


def load(text, encoding="utf-8"):
    Path("config.toml").write_bytes(text.encode(encoding))
    return load_config(None)


def test_the_example_and_the_manual_name_every_key_and_the_example_shows_the_defaults():
    example = ROOT / "config.example.toml"
    assert load_config(example) == Config()
    written = tomllib.loads(example.read_text(encoding="utf-8"))
    assert {f"{name}.{key}" for name in written for key in written[name]} == set(KEYS)
    manual = (ROOT / "docs/configuration.md").read_text(encoding="utf-8")
    assert set(re.findall(r"^\| `(\w+\.\w+)`", manual, re.MULTILINE)) == set(KEYS)


def test_a_file_is_read_as_people_save_it():
    text = '\r\n [Club] \r\n\r\nLanguage = " EN "\r\ntimezone="омск"\r\ndatabase = "клуб.db"  \r\n'
    club = load(text, "utf-8-sig").club
    assert (club.language, club.timezone, club.database) == ("en", "Asia/Omsk", "клуб.db")


@pytest.mark.parametrize("encoding", ["cp1251", "utf-16"])
def test_another_encoding_is_named_as_the_cause(encoding):
    with pytest.raises(ConfigError, match="save it again as UTF-8"):
        load("# клуб", encoding)


@pytest.mark.parametrize("value", ["{ a = 1 }", "[[]]", "2027-01-01", "nan", "-1"])
def test_a_value_of_the_wrong_kind_names_its_key(value):
    for key in KEYS:
        with pytest.raises(ConfigError, match=rf"^{key}: must "):
            load(f"{key} = {value}")


@pytest.mark.parametrize(
    ("line", "said"),
    [
        ('club.langauge = "en"', "did you mean club.language?"),
        ('token = "1:SECRET"', "did you mean telegram.token or vk.token?"),
        ('club.level = "expert"', "club.level: must be 'novice', 'regular' or 'master'"),
        ('club.timezone = "Mars"', "club.timezone: must be a time zone"),
        ("pace.live_turn_seconds = true", "pace.live_turn_seconds: must be a number"),
        ("pace.live_turn_seconds = 1,5", "at pace.live_turn_seconds"),
        ("pace.quiet_hours = [23]", "pace.quiet_hours: must be two hours"),
        ('telegram.token = "SECRET"', "telegram.token: must look like"),
        ("telegram.token = 1:SECRET", "at telegram.token"),
        ('vk.token = "SECRET SECRET"', "vk.token: must be"),
        ('telegram.proxy = "me:SECRET@host:1080"', "telegram.proxy: must be an address"),
        ('telegram.proxy = "socks5://me:SECRET@host"', "telegram.proxy: must name a port"),
        ('telegram.proxy = "socks5://me:SECRET℀@host:1"', "telegram.proxy: is not an address"),
    ],
)
def test_a_bad_line_names_the_key_and_the_cure_and_no_secret(line, said):
    with pytest.raises(ConfigError) as error:
        load(line)
    assert said in str(error.value) and "SECRET" not in str(error.value)


def test_the_environment_overrides_single_keys(monkeypatch):
    for name, value in {
        "CLUB__DATABASE": "2027",
        "CLUB__PICTURES": "False ",
        "VK__TOKEN": "12345",
        "PACE__QUIET_HOURS": "[22, 7.5]",
        "PACE__REMINDER_HOURS_LEFT": "[]",
        "PORT": "tcp://set-by-someone-else",
    }.items():
        monkeypatch.setenv(f"CARDCLUB_{name}", value)
    config = load('[club]\ndatabase = "file.db"\nlanguage = "en"')
    assert (config.club.database, config.club.pictures, config.club.language) == (
        "2027",
        False,
        "en",
    )
    assert (config.pace.quiet_hours, config.pace.reminder_hours_left) == ((22, 7.5), ())
    assert config.vk.token.get_secret_value() == "12345" and "12345" not in repr(config)


@pytest.mark.parametrize(
    ("name", "said"),
    [
        ("PACE__QUIET_HOURS", "pace.quiet_hours: must be a list"),
        ("VK__TOKN", "did you mean vk.token?"),
        ("TELEGRAM_TOKEN", "two underscores"),
        ("CLUB", "two underscores"),
        ("ICQ__TOKEN", "the sections are club, "),
    ],
)
def test_a_bad_variable_is_named(monkeypatch, name, said):
    monkeypatch.setenv(f"CARDCLUB_{name}", "23,8")
    with pytest.raises(ConfigError) as error:
        load_config(None)
    assert said in str(error.value)


@pytest.mark.parametrize("command", [["doctor"], ["stats"], ["backup", "copy.db"]])
async def test_a_bad_or_missing_file_ends_a_command_with_status_2(command):
    Path("bad.toml").write_text("playground.port = 99999")
    for file, said in (("bad.toml", "playground.port"), ("none.toml", "cannot read none.toml")):
        status, output = await cardclub(*command, "--config", file)
        assert status == 2 and said in output


@pytest.mark.parametrize(
    "text",
    [f"a = {'[' * 3000}{']' * 3000}", f"a = {'{a = ' * 3000}1{'}' * 3000}", f"{'a.' * 3000}a = 1"],
    ids=["lists", "tables", "keys"],
)
async def test_a_configuration_nested_thousands_deep_is_refused_in_words(tmp_path, text):
    (tmp_path / "config.toml").write_text(text)
    status, output = await cardclub("stats")
    assert status == 2 and "nested too deeply" in output
