"""Reads the configuration: a TOML file, with `CARDCLUB_<SECTION>__<KEY>` variables over it."""

import os
import re
import tomllib
from collections.abc import Mapping
from difflib import get_close_matches
from pathlib import Path
from typing import Any

from pydantic import ValidationError
from pydantic_core import ErrorDetails
from pydantic_settings import BaseSettings, EnvSettingsSource, SettingsConfigDict

from bots.config import Config, ConfigError

DEFAULT_FILE = Path("config.toml")
_PREFIX = "CARDCLUB_"


class _Environment(BaseSettings, Config):
    model_config = SettingsConfigDict(
        env_prefix=_PREFIX, env_nested_delimiter="__", enable_decoding=False
    )


def load_config(file: Path | None) -> Config:
    """With no file named, `config.toml` is read if there is one."""
    if file is None and DEFAULT_FILE.exists():
        file = DEFAULT_FILE
    try:
        values = _lower_keys(_read(file)) if file else {}
        for section, keys in _environment().items():
            given = values.get(section, {})
            values[section] = {**given, **keys} if isinstance(given, dict) else given
        return Config.model_validate(values)
    except RecursionError:
        cure = "it takes only sections, keys and flat lists, as in config.example.toml"
        raise ConfigError(f"the configuration is nested too deeply: {cure}") from None
    except ValidationError as error:
        raise ConfigError("\n".join(map(_explain, error.errors()))) from None


def _read(file: Path) -> dict[str, Any]:
    try:
        text = file.read_text(encoding="utf-8-sig")
        return tomllib.loads(text)
    except OSError as error:
        raise ConfigError(f"cannot read {file}: {error.strerror}") from None
    except UnicodeDecodeError:
        raise ConfigError(f"{file} is not UTF-8 text: save it again as UTF-8") from None
    except tomllib.TOMLDecodeError as error:
        # Only the key is repeated: the rest of the line may be a token.
        place = re.search(r"line (\d+)", str(error))
        line = text.rstrip().split("\n")[int(place[1]) - 1 if place else -1 :][:1]
        key = re.match(r"\s*([\w.]+)\s*=", "".join(line))
        raise ConfigError(
            f"{file} is not valid TOML{f' at {key[1]}' if key else ''}: {error}. Text goes in "
            "straight \"double quotes\", a Windows path in 'single' ones, fractions take a dot, "
            "and a pasted no-break space must be typed again"
        ) from None


def _lower_keys(values: Mapping[str, Any]) -> dict[str, Any]:
    lowered: dict[str, Any] = {}
    for key, value in values.items():
        name = key.strip().lower()
        if name in lowered:
            raise ConfigError(f"{name} is given twice, in different letter cases: keep one")
        lowered[name] = _lower_keys(value) if isinstance(value, dict) else value
    return lowered


def _environment() -> dict[str, Any]:
    sections = tuple(Config.model_fields)
    for name in (name for name in os.environ if name.upper().startswith(_PREFIX)):
        section, nested, _ = name[len(_PREFIX) :].lower().partition("__")
        # Other variables may share the prefix: Kubernetes sets CARDCLUB_PORT, for one.
        if (nested or section.startswith(sections)) and not (nested and section in sections):
            raise ConfigError(
                f"{name}: write {_PREFIX}<SECTION>__<KEY>, with two underscores before the key; "
                f"the sections are {', '.join(sections)}"
            )
    return EnvSettingsSource(_Environment)()


def _explain(error: ErrorDetails) -> str:
    path = [str(part) for part in error["loc"] if isinstance(part, str)]
    if error["type"] == "extra_forbidden":
        known = [
            f"{name}.{key}" for name, section in Config() for key in type(section).model_fields
        ]
        misplaced = [key for key in known if key.endswith(f".{path[-1]}")]
        names = known if len(path) > 1 else list(Config.model_fields)
        near = misplaced or get_close_matches(".".join(path), names, n=1, cutoff=0.7)
        cure = f"did you mean {' or '.join(near)}?" if near else "see config.example.toml"
        reason = f"unknown key; {cure}"
    elif error["type"] == "tuple_type":
        examples = {"trusted_proxies": '["127.0.0.1"]', "admins": '["telegram:123"]'}
        example = examples.get(path[-1], "[6, 1]")
        reason = f"must be a list in square brackets, as in {example}"
    elif error["type"] == "string_type":
        reason = 'must be text, in "double quotes"'
    elif error["type"] in ("float_parsing", "float_type"):
        reason = "must be a number, with a dot for a fraction, as in 1.5"
    elif error["type"] in ("bool_parsing", "bool_type"):
        reason = "must be true or false"
    elif error["type"] == "model_type":
        reason = f"must be a section, headed [{path[-1]}]"
    else:
        reason = error["msg"].removeprefix("Value error, ").replace("Input should", "must")
    return f"{'.'.join(path)}: {reason}"
