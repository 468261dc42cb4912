"""A ruleset in plain sentences, one for each topic. A sentence that the standard game lacks is a difference."""

from functools import lru_cache
from typing import NamedTuple

from msgspec.structs import replace

from games.engine import PRESETS, Ruleset

from .wording import TOPICS


class Description(NamedTuple):
    differences: tuple[str, ...]
    as_standard: tuple[str, ...]


def describe(rules: Ruleset) -> Description:
    standard, own = _sentences(Ruleset()), _sentences(rules)
    # The word comes last, since calling a trick a book makes no rule different.
    worded = {sentence: sentence.replace("trick", rules.trick_word) for sentence in own}
    return Description(
        tuple(worded[s] for s in own if s not in standard), tuple(worded[s] for s in own if s in standard)
    )


def rules_in_brief(rules: Ruleset) -> str:
    return " ".join(describe(rules).differences) or "The standard game."


@lru_cache(maxsize=256)
def rules_name(rules: Ruleset) -> str:
    """A short label: "Jokers", "Standard to 300" or "Classic, with changes"."""
    for name in dict.fromkeys([rules.preset, *PRESETS]):
        preset = Ruleset.parse({"preset": name})
        if _sentences(replace(rules, target=preset.target)) == _sentences(preset):
            return name.capitalize() + ("" if rules.target == preset.target else f" to {rules.target}")
    return f"{rules.preset.capitalize()}, with changes"


def _sentences(rules: Ruleset) -> tuple[str, ...]:
    return tuple(sentence for topic in TOPICS if (sentence := topic.sentence(rules)))
