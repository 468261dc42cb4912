"""A sheet's own words, put into a message at a length that can be read."""

from collections.abc import Sequence

from django.utils.text import get_text_list

from games.common.text import visible

LENGTH = 40
MOST_LISTED = 8


def shortened(text: str) -> str:
    line = " ".join(visible(text).split())
    return line if len(line) <= LENGTH else f"{line[: LENGTH - 1]}…"


def quoted(text: str) -> str:
    return f"“{shortened(text)}”"


def listed(items: Sequence[str]) -> str:
    if len(items) > MOST_LISTED:
        items = [*items[: MOST_LISTED - 1], f"{len(items) - MOST_LISTED + 1} more"]
    return str(get_text_list(list(items), "and"))


def some_of(texts: Sequence[str]) -> str:
    return listed([quoted(text) for text in texts[:MOST_LISTED]] + list(texts[MOST_LISTED:]))


def place_of(sheet: str, row: int) -> str:
    """`sheet` is empty unless several are read."""
    return f"{sheet}, row {row}" if sheet else f"Row {row}"
