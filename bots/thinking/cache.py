"""Where Numba keeps the compiled search."""

import hashlib
import os
import tempfile
from collections.abc import Iterator
from pathlib import Path

import engine

_SETTING = "NUMBA_CACHE_DIR"


def prepare_cache() -> Path | None:
    """Call before the first search. With no folder to write to, each start compiles anew."""
    name = f"search-{_source_key(Path(engine.__file__).parent)}"
    for parent in _parents():
        # A child process inherits its parent's choice.
        folder = parent if parent.name == name else parent / name
        if _is_writable(folder):
            os.environ[_SETTING] = str(folder)
            return folder
    os.environ.pop(_SETTING, None)
    return None


def _source_key(root: Path) -> str:
    """Numba misses a change to a function or a number that a kernel takes from another file."""
    digest = hashlib.sha256()
    for path in sorted(root.rglob("*.py")):
        digest.update(path.read_bytes())
    return digest.hexdigest()[:16]


def _parents() -> Iterator[Path]:
    if chosen := os.environ.get(_SETTING):
        yield Path(chosen).absolute()
    caches = Path(os.environ.get("XDG_CACHE_HOME") or os.path.expanduser("~/.cache"))  # noqa: PTH111
    if caches.is_absolute():
        yield caches / "cardclub"
    if private := _private_temporary_folder():
        yield private


def _private_temporary_folder() -> Path | None:
    """For a service account with no home. The cache is code, so nobody else may write there."""
    if not hasattr(os, "getuid"):
        return None
    try:
        folder = Path(tempfile.gettempdir()) / f"cardclub-{os.getuid()}"
        folder.mkdir(mode=0o700, exist_ok=True)
        found = folder.lstat()
    except OSError:
        return None
    return folder if found.st_uid == os.getuid() and not found.st_mode & 0o022 else None


def _is_writable(folder: Path) -> bool:
    try:
        folder.mkdir(parents=True, exist_ok=True)
        tempfile.TemporaryFile(dir=folder).close()
    except OSError:
        return False
    return True
