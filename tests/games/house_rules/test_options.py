"""An option is declared in the engine and worded in one topic. These say so if either, or its docs, is missing."""

from games.engine.options import OPTIONS, OneOf
from games.house_rules.forms import PARTS, QUESTIONS
from tests.support.server import ROOT


def test_the_form_asks_about_every_option():
    assert set(QUESTIONS) == {field for name in OPTIONS for field in PARTS.get(name, [name])}


def test_the_form_offers_every_choice():
    choices = {name: set(option.values) for name, option in OPTIONS.items() if isinstance(option, OneOf)}
    assert {name: set(QUESTIONS[name].choices) for name in choices} == choices


def test_the_docs_have_a_row_for_every_option():
    docs = (ROOT / "docs" / "rules.md").read_text()
    assert [name for name in OPTIONS if f"\n| `{name}` |" not in docs] == []
