"""The names that static files are served under."""

from pathlib import Path
from typing import Any

from django.contrib.staticfiles.storage import StaticFilesStorage
from servestatic.compress import Compressor
from servestatic.storage import CompressedManifestStaticFilesStorage

from .sources import SCRIPT_REFERENCE

STYLE_REFERENCE = r"""(?P<matched>url\(['"]?\s*(?P<url>.*?)["']?\))"""


class VersionStorage(CompressedManifestStaticFilesStorage):  # type: ignore[misc]
    """One version of the files, in a folder of its own.

    Every name carries the hash of the whole version, not of its own file. So one pass rewrites the references, however
    deep the imports go, and a name says which folder holds it.
    """

    # Django's own patterns also follow source maps, and miss `new URL`.
    patterns = (("*.css", (STYLE_REFERENCE,)), ("*.js", ((SCRIPT_REFERENCE, '%(lead)s"%(url)s"'),)))
    max_post_process_passes = 0
    keep_only_hashed_files = True

    def __init__(self, folder: Path, version: str) -> None:
        super().__init__(location=folder)
        self.version = version

    def file_hash(self, name: str | None, content: object = None) -> str:
        return self.version

    def create_compressor(self, **options: Any) -> Compressor:
        """Brotli, where it is installed, would add seconds to a first start."""
        return Compressor(**options | {"use_brotli": False})


class PageStorage(StaticFilesStorage):
    """What `{% static %}` asks. Until `serve` has collected the files, it gives their plain addresses."""

    hashed_urls: dict[str, str] = {}

    def link_to(self, collected: VersionStorage) -> None:
        self.hashed_urls = {name: collected.url(name) for name in collected.hashed_files}

    def url(self, name: str | None) -> str:
        return self.hashed_urls.get(name or "") or super().url(name)
