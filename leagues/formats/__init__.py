"""The shapes that a season can have. Nothing outside this package decides anything by a season's format.

A new format is a subclass of `Format` in a file of its own, listed in `registry` and in `Season.Format`.
"""

from .base import Format
from .progress import season_changed
from .registry import FORMATS, format_of

__all__ = ["FORMATS", "Format", "format_of", "season_changed"]
