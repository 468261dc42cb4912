"""The limits on how often and how much."""

import httpx
import pytest
import time_machine

from spades_site.api import throttling
from tests.support.people import api_for, token_for

MIB = 1024 * 1024
SHEET = b'{"hands": []}'


@pytest.fixture
def clock():
    with time_machine.travel(1_800_000_000, tick=False) as stopped:
        yield stopped


@pytest.fixture
def three_a_minute(monkeypatch, db, clock):
    monkeypatch.setattr(throttling, "ANONYMOUS_REQUESTS_A_MINUTE", 3)
    monkeypatch.setattr(throttling, "USER_REQUESTS_A_MINUTE", 3)


def statuses(client, count, method="get", path="/api/v1/leagues/", **options):
    return [getattr(client, method)(path, **options).status_code for _ in range(count)]


@pytest.mark.parametrize(("signed_in", "limit"), [(False, 300), (True, 1200)])
def test_past_the_limit_the_answer_names_it_and_says_how_long_to_wait(ann, clock, signed_in, limit):
    api = api_for()
    api.force_authenticate(ann if signed_in else None)
    assert set(statuses(api, limit, path="/api/v1/score/")) == {405}
    clock.shift(20)
    refused = api.get("/api/v1/leagues/")
    assert (refused.status_code, refused["Retry-After"]) == (429, "40")
    assert f"The limit is {limit} requests a minute." in refused.json()["detail"]
    clock.shift(40)
    assert statuses(api, 1) == [200]


@pytest.mark.usefixtures("three_a_minute")
def test_a_users_tokens_share_one_allowance_and_nobody_elses(ann, bob):
    assert statuses(api_for(ann), 2) + statuses(api_for(ann), 2) == [200, 200, 200, 429]
    assert statuses(api_for(bob), 1) + statuses(api_for(), 1) == [200, 200]


@pytest.mark.usefixtures("three_a_minute")
def test_an_address_cannot_pass_for_another_by_a_header():
    api = api_for()
    assert [statuses(api, 1, headers={"X-Forwarded-For": f"192.0.2.{n}"})[0] for n in range(4)] == [200, 200, 200, 429]
    assert statuses(api, 1, REMOTE_ADDR="192.0.2.9") == [200]


@pytest.mark.usefixtures("three_a_minute")
@pytest.mark.parametrize(("token", "status"), [("unknown", 401), ("none", 401), ("read-only", 403)])
def test_requests_that_fail_authentication_count_against_their_address(ann, token, status):
    secret = {"unknown": "spl_x", "none": None, "read-only": token_for(ann, read_only=True)}[token]
    headers = {"Authorization": f"Bearer {secret}"} if secret else {}
    assert statuses(api_for(), 3, "post", headers=headers) == [status] * 3
    refused = api_for().post("/api/v1/leagues/", headers=headers)
    assert (refused.status_code, refused["Retry-After"]) == (429, "60")
    assert statuses(api_for(ann), 1) == [200]


@pytest.mark.usefixtures("three_a_minute")
def test_a_refusal_within_a_view_counts_once(ann):
    email = {"data": {"email": "other@example.com"}}
    assert statuses(api_for(ann), 4, "post", "/api/v1/account/", **email) == [403, 403, 403, 429]


def test_a_body_is_read_up_to_1_mib_whether_or_not_it_comes_in_chunks(server):
    with httpx.Client(base_url=server.url, headers={"Content-Type": "application/json"}, trust_env=False) as http:
        for packed in (lambda body: body, lambda body: iter([body[:5], body[5:]])):
            assert http.post("/api/v1/score/", content=packed(SHEET.ljust(MIB))).json()["hands"] == []
            refused = http.post("/api/v1/score/", content=packed(SHEET.ljust(MIB + 1)))
            assert (refused.status_code, "1 MiB" in refused.json()["detail"]) == (413, True)


@pytest.mark.parametrize(
    "body", [b"{", b"[" * 100_000, b'{"name": "\\ud800"}', b'{"name": "\xff"}', b"[]", b"null"], ids=len
)
def test_a_body_that_is_no_json_object_is_refused(ann, body):
    assert api_for(ann).post("/api/v1/leagues/", body, content_type="application/json").status_code == 400
