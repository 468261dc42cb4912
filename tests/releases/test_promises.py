"""A program written against a release keeps working. The files in each release's folder are never changed."""

import json
from copy import deepcopy
from pathlib import Path

import pytest
import yaml

from leagues.models import League, Match
from tests.releases import club_program, program, schemas, surface
from tests.support.openapi import committed_schema

RELEASES = sorted(path.parent for path in Path(__file__).parent.glob("*/surface.json"))
each_release = pytest.mark.parametrize("release", RELEASES, ids=lambda path: path.name)
SCHEMA = committed_schema()


@each_release
def test_no_name_page_command_setting_or_message_is_dropped_or_asks_for_more(release):
    assert surface.broken(json.loads((release / "surface.json").read_text()), surface.surface()) == []


@each_release
def test_no_route_or_field_is_dropped_or_newly_required(release):
    assert schemas.broken(yaml.load((release / "openapi.yaml").read_bytes(), yaml.CSafeLoader), SCHEMA) == []


def test_a_program_written_against_the_first_release_still_runs(db):
    program.run()
    assert League.objects.count() == 3


def test_a_program_written_against_the_second_release_still_runs(db):
    club_program.run()
    assert Match.objects.filter(status="final").count() == 3


@pytest.mark.parametrize(
    ("now", "fault"),
    [
        ({}, "f is gone"),
        ({"f": ["a!"]}, "f no longer takes b"),
        ({"f": ["a!", "b!"]}, "f now requires b"),
        ({"f": ["a!", "b", "*c!"]}, "f now requires *c"),
        ({"f": ["a!", "c", "b"]}, "f takes its arguments in another order"),
    ],
)
def test_the_check_of_names_notices_each_kind_of_break(now, fault):
    assert surface.broken({"f": ["a!", "b"]}, now) == [fault]


def shape(schema, name):
    return schema["components"]["schemas"][name]


@pytest.mark.parametrize(
    ("change", "fault"),
    [
        (lambda schema: schema["paths"].pop("/api/v1/score/"), "POST /api/v1/score/ is gone"),
        (lambda schema: shape(schema, "StandingsRow")["properties"].pop("won"), "no longer gives"),
        (lambda schema: shape(schema, "ResultRequest")["properties"].pop("reason"), "no longer takes"),
        (lambda schema: shape(schema, "ResultRequest")["required"].append("reason"), "now requires"),
        (lambda schema: shape(schema, "FormatEnum")["enum"].pop(), "takes less"),
        (lambda schema: shape(schema, "TeamNameRequest")["properties"]["name"].update(maxLength=9), "takes less"),
    ],
)
def test_the_check_of_routes_notices_each_kind_of_break(change, fault):
    change(changed := deepcopy(SCHEMA))
    assert fault in schemas.broken(SCHEMA, changed)[0]
