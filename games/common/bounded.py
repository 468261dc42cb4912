"""Bounds on the shape of JSON from outside. Checking a field costs far more than sending it."""

MOST_ITEMS = 2000
"""In one list or object. The longest real one names the 1,024 players of a season."""
MOST_VALUES = 10_000
"""In all. A full score sheet has under 3,000."""
MOST_LEVELS = 20


class TooBigError(ValueError):
    pass


def require_bounded(document: object) -> None:
    level, values = [document], 0
    for _ in range(MOST_LEVELS + 1):
        groups = [each.values() if isinstance(each, dict) else each for each in level if isinstance(each, dict | list)]
        if not groups:
            return
        if (longest := max(map(len, groups))) > MOST_ITEMS:
            raise TooBigError(f"A list or an object can hold at most {MOST_ITEMS:,} items, not {longest:,}.")
        if (values := values + sum(map(len, groups))) > MOST_VALUES:
            raise TooBigError(f"A request can hold at most {MOST_VALUES:,} values.")
        level = [value for group in groups for value in group]
    raise TooBigError(f"Lists and objects can be nested at most {MOST_LEVELS} deep.")
