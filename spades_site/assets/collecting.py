"""Keeps a folder for each recent version of the static files."""

import shutil
from pathlib import Path

from filelock import FileLock

from .sources import Sources, version_of
from .storage import VersionStorage

VERSIONS_KEPT = 5
"""A page that was opened before an upgrade may still ask for its own version's files."""


def collect(sources: Sources, root: Path) -> VersionStorage:
    """Servers that share `root` take turns, and a version's folder appears only once it is whole."""
    version = version_of(sources)
    folder, draft = root / version, root / "draft"
    root.mkdir(exist_ok=True)
    with FileLock(root / "lock"):
        shutil.rmtree(draft, ignore_errors=True)
        if not folder.exists():
            _fill(VersionStorage(draft, version), sources)
            draft.rename(folder)
        folder.touch()
        others = (each for each in root.iterdir() if each.is_dir() and each != folder)
        for old in sorted(others, key=lambda each: each.stat().st_mtime, reverse=True)[VERSIONS_KEPT - 1 :]:
            shutil.rmtree(old.rename(draft))
    return VersionStorage(folder, version)


def _fill(target: VersionStorage, sources: Sources) -> None:
    for name, (storage, path) in sources.items():
        copy = Path(target.path(name))
        copy.parent.mkdir(parents=True, exist_ok=True)
        shutil.copyfile(storage.path(path), copy)
    for _, _, outcome in target.post_process(sources):
        if isinstance(outcome, Exception):
            raise outcome
