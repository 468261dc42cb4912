"""An option is declared in the engine and worded in one topic. These say so if either, or its docs, is missing."""

from games.engine.options import OPTIONS, OneOf
from games.house_rules.wording import TOPICS
from tests.support.server import ROOT

QUESTIONS = {name: question for topic in TOPICS for name, question in topic.questions.items()}


def test_the_form_asks_about_every_option():
    assert {name.removesuffix("_made").removesuffix("_set") for name in QUESTIONS} == set(OPTIONS)


def test_the_form_offers_every_choice():
    choices = {name: set(option.values) for name, option in OPTIONS.items() if isinstance(option, OneOf)}
    assert {name: set(QUESTIONS[name].choices) for name in choices} == choices


def test_the_docs_have_a_row_for_every_option():
    docs = (ROOT / "docs" / "rules.md").read_text()
    assert [name for name in OPTIONS if f"\n| `{name}` |" not in docs] == []
