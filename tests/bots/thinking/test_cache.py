import os
import tempfile
from pathlib import Path

import pytest

import engine
from bots.thinking import prepare_cache


@pytest.fixture(autouse=True)
def own_folders(tmp_path, monkeypatch):
    # Set and not deleted, so that the real value is put back afterwards.
    monkeypatch.setenv("NUMBA_CACHE_DIR", "")
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path / "caches"))
    monkeypatch.setattr(tempfile, "tempdir", str(tmp_path))


def chosen():
    prepare_cache()
    folder = os.environ.get("NUMBA_CACHE_DIR")
    return folder and Path(folder)


def test_the_cache_goes_with_the_users_others_and_a_child_process_keeps_the_choice(tmp_path):
    folder = chosen()
    assert folder.is_dir()
    assert folder.parent == tmp_path / "caches" / "cardclub"
    assert chosen() == folder


def test_the_operator_may_name_the_place(tmp_path, monkeypatch):
    monkeypatch.setenv("NUMBA_CACHE_DIR", str(tmp_path / "mine"))
    assert chosen().parent == tmp_path / "mine"


@pytest.mark.parametrize("file", ["search/board.py", "tricks.py"])
def test_a_change_to_any_file_that_a_kernel_reads_gives_another_folder(tmp_path, monkeypatch, file):
    source = tmp_path / "engine" / "hearts" / file
    source.parent.mkdir(parents=True)
    monkeypatch.setattr(engine, "__file__", str(tmp_path / "engine" / "__init__.py"))
    source.write_text("SIZE = 1")
    before = chosen()
    source.write_text("SIZE = 2")
    assert chosen().name != before.name


def test_with_no_home_it_takes_a_temporary_folder_but_none_that_others_can_write_to(
    tmp_path, monkeypatch
):
    (tmp_path / "caches").write_text("a file is in the way")
    private = chosen().parent
    assert private.parent == tmp_path
    private.chmod(0o777)
    monkeypatch.setenv("NUMBA_CACHE_DIR", "")
    assert chosen() is None
