"""Random valid rulesets."""

from hypothesis import strategies as st

from games.engine import PRESETS, Ruleset
from games.engine.options import OPTIONS, OneOf, Parts, Stakes


def values(option):
    if isinstance(option, OneOf):
        return st.sampled_from(option.values)
    if isinstance(option, Stakes | Parts):
        return st.none() | st.fixed_dictionaries({name: values(part) for name, part in option.parts.items()})
    numbers = st.integers(option.low, option.high)
    return st.none() | numbers if option.optional else numbers


@st.composite
def rulesets(draw, **fixed):
    """A preset with any overrides. `fixed` gives the strategy of an option that is always overridden."""
    free = {name: values(option) for name, option in OPTIONS.items() if name not in fixed}
    overrides = draw(st.fixed_dictionaries(fixed, optional=free))
    preset = draw(st.sampled_from(list(PRESETS)))
    options = {**Ruleset.parse({"preset": preset}).to_dict(), **overrides}
    if options["bidding"] != "team":
        options["blind_bid"] = None
    if options["bidding"] == "team":
        options["nil_value"] = None
    elif options["bidding"] != "free":
        options |= {"nil_value": options["nil_value"] or 100, "blind_nil": "never", "min_team_bid": 0}
    if options["nil_value"] is None:
        options["blind_nil"] = "never"
    return Ruleset.parse(options)
