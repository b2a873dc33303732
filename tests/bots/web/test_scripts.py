"""What holds of the page's scripts as text."""

import json
import re
from collections import Counter
from graphlib import TopologicalSorter

import pytest

from bots.web.assets import STATIC, assets_for
from bots.web.errors import Problem
from bots.web.linker import bare_script
from bots.wording.translator import LANGUAGES, translator_for, wording_files
from engine.games import GAMES
from tests import wire_types

SCRIPTS = {file: file.read_text("utf-8") for file in STATIC.rglob("*.js")}
del SCRIPTS[STATIC / "notice.js"]  # no module
# Each folder imports only those before it.
LAYERS = ["base", "club", "ui", "signin", "table", "pages", "main.js", "worker"]


def imports_of(file):
    """Those that are fetched later too, but not those of types."""
    text = bare_script(SCRIPTS[file])
    paths = re.findall(r'^(?:import|}) .*?"(\..*?)";|\bimport\(\s*"(.*?)"', text, re.M)
    return {(file.parent / "".join(path)).resolve() for path in paths}


def layer_of(file):
    return LAYERS.index(file.relative_to(STATIC).parts[0])


def test_imports_point_one_way():
    graph = {file: imports_of(file) for file in SCRIPTS}
    assert set(TopologicalSorter(graph).static_order()) == set(SCRIPTS)
    assert set().union(*graph.values()) == set(SCRIPTS) - {
        STATIC / "main.js",
        STATIC / "worker/main.js",
    }
    assert [(f, g) for f, used in graph.items() for g in used if layer_of(g) > layer_of(f)] == []


def test_no_script_names_a_game():
    assert [f for f, text in SCRIPTS.items() if re.search("|".join(GAMES), text, re.I)] == []


def test_the_wire_types_are_fresh():
    assert wire_types.FILE.read_text("utf-8") == wire_types.declarations(), wire_types.__doc__


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_page_is_sent_the_words_that_it_names_and_not_the_chats(language):
    scripts = "".join(SCRIPTS.values())
    named = {*re.findall(r'say\(\s*"([\w-]+)"', scripts), *re.findall(r'"(page-[\w-]+)"', scripts)}
    named |= {"level-master", "phrase-well-played", "page-by-vk-id", "vandtia", "hearts-tagline"}
    words = json.loads(assets_for("/").files[f"{language}.json"].plain)
    assert len(named) > 100 and named - set(words) == set()
    assert set(re.findall(r'"message": "([\w-]+)"', json.dumps(words))) <= set(words)
    assert not {"greeting", "hearts-trick", "vandtia-event-play", "refused-stale"} & set(words)
    assert all(translator_for(language).has(f"page-error-{problem.key}") for problem in Problem)


def test_no_two_sheets_style_one_bare_class():
    """They are all joined into one, where a page's class would bend another's."""
    sheets = [file.read_text("utf-8") for file in STATIC.rglob("*.css") if file.parent.name != "ui"]
    bare = Counter(
        name for text in sheets for name in {*re.findall(r"^ *\.([\w-]+) {", text, re.M)}
    )
    assert len(bare) > 50 and [name for name, count in bare.items() if count > 1] == []


@pytest.mark.parametrize("language", LANGUAGES)
def test_no_key_is_worded_twice(language):
    texts = (file.read_text("utf-8") for file in wording_files(language))
    keys = Counter(key for text in texts for key in re.findall(r"^([\w-]+) =", text, re.M))
    assert len(keys) > 500 and [key for key, count in keys.items() if count > 1] == []
