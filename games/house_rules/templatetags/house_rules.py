from django import template

from games.engine import Ruleset

from ..sentences import describe, rules_name

register = template.Library()
register.filter("rules_name", rules_name)


@register.filter
def rules_differences(rules: Ruleset) -> str:
    """For a line in a list. The standard game has none."""
    return " ".join(describe(rules).differences)


@register.inclusion_tag("house_rules/_text.html")
def rules_text(rules: Ruleset) -> dict[str, tuple[str, ...]]:
    """The differences from the standard game, with the other rules folded away beneath."""
    return describe(rules)._asdict()
