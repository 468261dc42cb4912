"""The static files as they are in the packages."""

import hashlib
import posixpath
import re
from functools import cache
from pathlib import Path

from django.contrib.staticfiles import finders
from django.core.files.storage import Storage

Sources = dict[str, tuple[Storage, str]]

UNUSED = ["*.map", "redoc", "rest_framework", "swagger-ui-standalone-preset.js"]
"""Megabytes that come with libraries, and that no page asks for."""
SCRIPT_REFERENCE = r'(?P<matched>(?P<lead>from |import |import\(|new URL\()"(?P<url>\.\.?/[\w./-]+\.\w+)")'
"""How a script names another file: by a relative path, in an import or in `new URL(path, import.meta.url)`."""


def find_sources() -> Sources:
    """By name, as a storage's `post_process` takes them."""
    sources: Sources = {}
    for finder in finders.get_finders():
        for name, storage in finder.list(UNUSED):
            sources.setdefault(name, (storage, name))
    return sources


def version_of(sources: Sources) -> str:
    """It changes when any file does."""
    digest = hashlib.sha256()
    for name, (storage, path) in sorted(sources.items()):
        digest.update(name.encode() + hashlib.sha256(Path(storage.path(path)).read_bytes()).digest())
    return digest.hexdigest()[:12]


@cache
def needed_by(script: str) -> tuple[str, ...]:
    """Every file that a script names, directly or through its imports."""
    names = [script]
    for name in names:
        text = Path(str(finders.find(name))).read_text("utf-8") if name.endswith(".js") else ""
        for reference in re.finditer(SCRIPT_REFERENCE, text):
            if (named := posixpath.normpath(posixpath.join(posixpath.dirname(name), reference["url"]))) not in names:
                names.append(named)
    return tuple(names[1:])
