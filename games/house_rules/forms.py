"""The one rules form: pick a preset, then change what you like."""

from collections.abc import Mapping
from itertools import groupby
from operator import attrgetter
from typing import Any, NamedTuple

from django import forms
from django.utils.http import urlencode

from games.engine import PRESETS, RulesError, Ruleset
from games.engine.options import OPTIONS, OneOf, Parts, Stakes, Whole

from .sentences import rules_in_brief
from .wording import CONFLICTS, MISSING, SUMMARIES, TOPICS, Question

GROUPS = {
    group: {name: question for topic in topics for name, question in topic.questions.items()}
    for group, topics in groupby(TOPICS, attrgetter("group"))
}
QUESTIONS = {name: question for questions in GROUPS.values() for name, question in questions.items()}
PARTS = {
    name: {f"{name}_{part}": part for part in option.parts}
    for name, option in OPTIONS.items()
    if isinstance(option, Stakes | Parts)
}
"""The fields of each option that has parts. Leaving the first empty turns the option off."""


class Group(NamedTuple):
    title: str
    fields: list[forms.BoundField]
    has_errors: bool


class RulesForm(forms.Form):
    """Starts from `rules`. Once valid, `ruleset` is the result. A field that is not posted takes the preset's value."""

    use_required_attribute = False
    ruleset: Ruleset

    preset = forms.ChoiceField(
        choices={name: name.capitalize() for name in PRESETS},
        widget=forms.RadioSelect,
        error_messages=dict.fromkeys(["required", "invalid_choice"], "Choose one of these games."),
    )
    filled_from = forms.CharField(required=False, widget=forms.HiddenInput)

    def __init__(
        self, data: Mapping[str, Any] | None = None, *, rules: Ruleset | None = None, prefix: str = "rules"
    ) -> None:
        start = rules or Ruleset()
        initial = {"preset": start.preset, "filled_from": start.preset, **_field_values(start)}
        super().__init__(None if data is None else _completed(data, initial, prefix), initial=initial, prefix=prefix)
        shown = {name: self.data.get(f"{prefix}-{name}", initial[name]) for name in ("bidding", "deck")}
        word = Ruleset(**shown).trick_word
        self.fields.update({name: _field(name, question.worded(word)) for name, question in QUESTIONS.items()})

    def clean(self) -> None:
        options = dict(self.cleaned_data)
        options.pop("filled_from", None)
        if options.get("bidding") == "team":
            options["nil_value"] = None
        else:
            options["blind_bid_min"] = None
        for name, fields in PARTS.items():
            values = {field: options.pop(field, None) for field in fields}
            is_on = next(iter(values.values())) is not None
            options[name] = {part: values[field] for field, part in fields.items()} if is_on else None
            for field, value in values.items():
                if is_on and value is None and not self.has_error(field):
                    self.add_error(field, MISSING[field])
        if options.get("nil_value", 1) is None:
            options["blind_nil"] = "never"
        if self.errors:
            return
        try:
            self.ruleset = Ruleset.parse(options)
        except RulesError as error:
            self.add_error(error.option, CONFLICTS[error.option])

    def groups(self) -> list[Group]:
        return [
            Group(title, [self[name] for name in questions], any(map(self.has_error, questions)))
            for title, questions in GROUPS.items()
        ]

    def presets(self) -> dict[str, dict[str, Any]]:
        """What the page's script shows and fills in for each preset."""
        rulesets = {name: Ruleset.parse({"preset": name}) for name in PRESETS}
        return {
            name: {"summary": SUMMARIES.get(name) or rules_in_brief(rules), "values": _field_values(rules)}
            for name, rules in rulesets.items()
        }


def ruleset_from_query(query: Mapping[str, Any]) -> Ruleset:
    """The standard game, unless the query gives other rules that make sense."""
    form = RulesForm(query if "rules-preset" in query else None)
    return form.ruleset if form.is_valid() else Ruleset()


def as_query(rules: Ruleset) -> str:
    """As short as it can be, since it goes into a QR code."""
    preset = _field_values(Ruleset.parse({"preset": rules.preset}))
    changes = {name: value for name, value in _field_values(rules).items() if value != preset[name]}
    fields = {f"rules-{name}": value for name, value in {"preset": rules.preset, **changes}.items()}
    return "" if rules == Ruleset() else f"?{urlencode(fields)}"


def _field_values(rules: Ruleset) -> dict[str, str]:
    options = rules.to_dict()
    del options["preset"]
    for name, fields in PARTS.items():
        parts = options.pop(name) or {}
        options |= {field: parts.get(part, QUESTIONS[field].usual) for field, part in fields.items()}
    return {name: "" if value is None else str(value) for name, value in options.items()}


def _completed(data: Mapping[str, Any], initial: dict[str, str], prefix: str) -> dict[str, Any]:
    posted = {name: data[f"{prefix}-{name}"] for name in initial if f"{prefix}-{name}" in data}
    preset, filled_from = posted.get("preset"), posted.get("filled_from")
    base = initial
    if preset in PRESETS:
        base = _field_values(Ruleset.parse({"preset": preset}))
        if filled_from != preset and filled_from in PRESETS:
            # No script refilled the fields, so those that still show the earlier preset are not changes.
            stale = _field_values(Ruleset.parse({"preset": filled_from}))
            posted = {name: value for name, value in posted.items() if value != stale.get(name)}
        posted["filled_from"] = preset
    return {f"{prefix}-{name}": value for name, value in (base | posted).items()}


def _allowed(field: str) -> Whole | OneOf:
    option = OPTIONS.get(field) or OPTIONS[field.rpartition("_")[0]]
    if isinstance(option, Whole | OneOf):
        return option
    part = option.parts[field.rpartition("_")[2]]
    return part._replace(optional=True) if isinstance(part, Whole) else part


def _field(name: str, question: Question) -> forms.Field:
    allowed = _allowed(name)
    field: forms.Field
    if isinstance(allowed, Whole) and not question.choices:
        advice = f"Enter a whole number from {allowed.low} to {allowed.high}"
        advice += ", or leave it empty." if allowed.optional else "."
        field = forms.IntegerField(min_value=allowed.low, max_value=allowed.high, required=not allowed.optional)
        # A phone's number pad has no minus sign.
        field.widget.attrs |= {"placeholder": question.empty, "inputmode": "numeric" if allowed.low >= 0 else False}
    else:
        advice = "Choose one from the list."
        field = forms.TypedChoiceField(
            choices=question.choices or {}, coerce=int if isinstance(allowed, Whole) else str
        )
    field.label, field.help_text = question.label, question.help
    field.error_messages = dict.fromkeys(["required", "invalid", "invalid_choice", "min_value", "max_value"], advice)
    field.widget.attrs["data-option"] = name
    if question.moot_when:
        field.widget.attrs["data-moot-when"] = ",".join(question.moot_when)
    return field
