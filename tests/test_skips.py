import os
import subprocess
import sys
from pathlib import Path

import pytest

IN_TESTS = """
import pytest

@pytest.fixture
def before():
    pytest.skip("no hammer")

@pytest.fixture
def after():
    yield
    pytest.skip("no saw")

def test_before(before): pass
def test_after(after): pass
def test_within(): pytest.skip("no drill")

@pytest.mark.skipif(True, reason="no file")
def test_marked(): pass
"""
AT_IMPORT = "import pytest; pytest.importorskip('no_such_tool', reason='no plane')"


@pytest.mark.parametrize(
    ("options", "status", "counts"),
    [([], 0, "1 passed, 5 skipped"), (["--fail-on-skip"], 1, "1 failed, 1 passed, 4 errors")],
)
def test_every_kind_of_skip_gives_its_reason_and_can_fail_the_run(
    tmp_path, options, status, counts
):
    (tmp_path / "test_in_tests.py").write_text(IN_TESTS)
    (tmp_path / "test_at_import.py").write_text(AT_IMPORT)
    env = {name: value for name, value in os.environ.items() if not name.startswith("PYTEST_")}
    env |= {"PYTHONPATH": str(Path(__file__).parents[1]), "PYTEST_DISABLE_PLUGIN_AUTOLOAD": "1"}
    command = [sys.executable, "-m", "pytest", "-p", "tests.skips", "-ra", *options]
    command += ["--continue-on-collection-errors", f"--basetemp={tmp_path / 'own'}"]
    done = subprocess.run(command, cwd=tmp_path, env=env, capture_output=True, text=True)
    assert done.returncode == status and counts in done.stdout, done.stdout
    assert all(f"no {tool}" in done.stdout for tool in ("hammer", "saw", "drill", "file", "plane"))
