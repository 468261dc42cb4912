"""Over every route that takes a body: what is too long or too deep is refused before any field is checked."""

import json

import pytest
from rest_framework.serializers import Serializer

from games.common.bounded import MOST_ITEMS, TooBigError, require_bounded
from tests.api.test_every_form import writes
from tests.games.pads.hands import EVEN
from tests.leagues.scenes import Scene
from tests.support.people import api_for

pytestmark = pytest.mark.django_db


def nested(levels):
    return json.loads("[" * levels + "]" * levels)


TOO_BIG = {
    "at most 2,000 items": [{}] * 2001,
    "items, not 2,001": dict.fromkeys(range(2001), 0),
    "at most 10,000 values": [[0] * 100] * 100,
    "at most 20 deep": nested(20),
}


@pytest.mark.parametrize(
    ("role", "method", "path", "body"), [each for each in writes(True) if "file" not in each.values[3]]
)
def test_a_route_refuses_a_body_that_is_too_big_or_else_never_reads_one(send, monkeypatch, role, method, path, body):
    checked, validate = [], Serializer.run_validation

    def noting(serializer, data):
        checked.append(data)
        return validate(serializer, data)

    monkeypatch.setattr(Serializer, "run_validation", noting)
    for cause, value in TOO_BIG.items():
        answer = send(role, method, path, body | {"extra": value})
        assert not any("extra" in data for data in checked)
        if answer.status_code < 300 and not body:
            break
        assert (answer.status_code, cause in answer.json()["detail"]) == (400, True)


def test_a_form_with_too_many_fields_is_refused(send):
    """One setting holds every form to this."""
    assert send("organiser", "POST", "/seasons/$open/start/", {"member": [""] * 5001}).status_code == 400


def test_an_upload_with_too_many_parts_says_so():
    scene = Scene("", start=False)
    path = f"/api/v1/seasons/{scene.season.pk}/teams/preview/"
    answer = api_for(scene.organiser).post(path, {"part": [""] * 5001}, format="multipart")
    assert (answer.status_code, answer.json()) == (400, {"detail": "The request has too many fields or files."})


def test_a_form_cannot_claim_to_have_seen_thousands_of_things(send):
    seen = json.dumps(dict.fromkeys(range(MOST_ITEMS + 1), ""))
    assert send("organiser", "POST", "/matches/$reported/confirm/", {"seen": seen}).status_code == 400


@pytest.mark.parametrize("levels", [19, 21, 500, 940, 990, 5000])
def test_nesting_of_any_depth_in_a_choice_field_is_bad_input(ann, levels):
    body = f'{{"name": "Friday", "visibility": {"[" * levels}{"]" * levels}}}'
    assert api_for(ann).post("/api/v1/leagues/", body, content_type="application/json").status_code == 400


def test_the_answer_lists_only_the_first_faulty_items(send):
    answer = send("organiser", "POST", "/api/v1/seasons/$open/start/", {"seeds": [{}] * MOST_ITEMS})
    assert (answer.status_code, len(answer.json()["seeds"])) == (400, 20)


def test_the_answer_quotes_only_the_start_of_a_long_value(ann):
    answer = api_for(ann).post("/api/v1/leagues/", {"name": "Friday", "visibility": "x" * 500_000})
    assert (answer.status_code, len(answer.content) < 2000) == (400, True)


@pytest.mark.parametrize(
    "body",
    [
        {"seeds": [{"team": n, "seed": n, "division": 1} for n in range(512)]},
        {"members": list(range(1024))},
        {"hands": [EVEN | {"renege": None, "last": False}] * 200},
        {"at the limits": [0] * MOST_ITEMS, "deep": nested(19)},
    ],
    ids=lambda body: next(iter(body)),
)
def test_the_largest_real_bodies_are_within_the_bounds(body):
    require_bounded(body)
    with pytest.raises(TooBigError):
        require_bounded([body] * 10)
