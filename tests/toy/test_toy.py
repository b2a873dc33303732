"""A game is two folders and its lines in the lists: this adds one to a copy of the source."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

TOY = Path(__file__).parent
ROOT = TOY.parents[1]
LINES = {
    "engine/games.py": ("from engine.toy.game import Toy", "Vandtia()", "Toy()"),
    "bots/games/stories.py": ("", 'VandtiaStory("vandtia")', '"toy": Story("toy")'),
    "bots/games/screens.py": (
        "from bots.games.toy.screens import ToyScreens",
        "VandtiaScreens()",
        '"toy": ToyScreens()',
    ),
}


@pytest.mark.skipif(not shutil.which("chromium"), reason="Chromium is not on PATH")
def test_a_third_game_is_played_in_a_chat_and_on_the_page(tmp_path):
    for package in ("bots", "engine", "storage", "tests"):
        shutil.copytree(ROOT / package, tmp_path / package)
    shutil.copy(ROOT / "pyproject.toml", tmp_path)
    shutil.copytree(TOY / "engine", tmp_path / "engine/toy")
    shutil.copytree(TOY / "shown", tmp_path / "bots/games/toy")
    for name, (its_import, last, entry) in LINES.items():
        text = (file := tmp_path / name).read_text("utf-8")
        file.write_text(f"{its_import}\n{text.replace(last, f'{last}, {entry}')}", "utf-8")
    command = [sys.executable, "-m", "pytest", "-q", "--basetemp=played", "tests/toy/playing.py"]
    env = os.environ | {"PYTHONPATH": str(tmp_path)}
    done = subprocess.run(command, cwd=tmp_path, env=env, capture_output=True, text=True)
    assert "3 passed" in done.stdout, done.stdout + done.stderr
