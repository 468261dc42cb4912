import json
import re
from pathlib import Path

from games.engine import PRESETS, Ruleset
from tests.support.people import api_for

DOCS = Path(__file__).parents[3] / "docs"


def test_the_scoring_example_is_what_the_api_answers():
    request, shown = map(json.loads, re.findall(r"```json(.*?)```", (DOCS / "score-pad.md").read_text(), re.S))
    answer = api_for().post("/api/v1/score/", request).json()
    assert {name: answer[name] for name in shown} == shown


def test_the_rules_page_has_every_preset_and_every_options_standard_value():
    rows = dict(re.findall(r"^\| `(\w+)` \|(.*?)\|", (DOCS / "rules.md").read_text(), re.M))
    standard = {name: json.dumps(value).strip('"') for name, value in Ruleset().to_dict().items() if name != "preset"}
    assert {name: rows[name].strip(" `") for name in standard} == standard
    assert {name: set(re.findall(r"`(\w+)`", rows[name])) for name in PRESETS} == {
        name: set(changes) for name, changes in PRESETS.items()
    }
