"""Answers for hashed files ahead of Django, whose middleware still serves the plain addresses."""

import re
from pathlib import Path
from typing import Any, cast
from wsgiref.headers import Headers

from django.conf import settings
from django.contrib.staticfiles.storage import staticfiles_storage
from django.core.exceptions import ImproperlyConfigured
from servestatic import ServeStaticASGI

from .collecting import collect
from .sources import find_sources
from .storage import PageStorage

HASHED_NAME = re.compile(r"(?P<name>\w[\w/-]*(?:\.[\w-]+)*?\.(?P<version>[0-9a-f]{12})(?:\.\w+)?)", re.ASCII)


def with_hashed_files(application: Any) -> "HashedFiles":
    """Collect the files if they have changed, and from now on make pages link to them."""
    root = settings.DATA_DIR / "static"
    try:
        cast("PageStorage", staticfiles_storage).link_to(collect(find_sources(), root))
    except OSError as error:
        raise ImproperlyConfigured(f"SPADES_DATA_DIR: cannot write to {root}: {error.strerror}.") from None
    return HashedFiles(application, root)


class HashedFiles(ServeStaticASGI):  # type: ignore[misc]
    """Looks a file up when it is first asked for, so it also has those of a newer server on the same data folder."""

    def __init__(self, application: Any, root: Path) -> None:
        super().__init__(application, add_headers_function=_forbid_sniffing, immutable_file_test=lambda *_: True)
        self._root = root

    async def __call__(self, scope: Any, receive: Any, send: Any) -> None:
        if scope["path"].startswith(settings.STATIC_URL):
            self._look_up(scope["path"])
        await super().__call__(scope, receive, send)

    def _look_up(self, url: str) -> None:
        found = len(url) < 256 and self.url_is_canonical(url) and HASHED_NAME.fullmatch(url, len(settings.STATIC_URL))
        if not found or not (path := self._root / found["version"] / found["name"]).is_file():
            self.files.pop(url, None)
        elif url not in self.files:
            self.add_file_to_dictionary(url, str(path), root=self._root)


def _forbid_sniffing(headers: Headers, path: str, url: str) -> None:
    headers["X-Content-Type-Options"] = "nosniff"
