"""The table of `routes.py`, tried cell by cell."""

import re

import pytest
from django.contrib import messages
from django.contrib.admindocs.views import extract_views_from_urlpatterns
from django.urls import get_resolver, resolve, reverse

from tests.api.routes import ACCOUNTS, FOR_GUESTS, ROLES, ROLES_IF_PRIVATE, ROWS, UNSUBSCRIBE, filled

pytestmark = pytest.mark.django_db
METHODS = ("GET", "POST", "PUT", "PATCH", "DELETE", "OPTIONS")
ALSO_FITS = {"in": {"403"}, "out": {"in", "403", "404"}}


def outcome(answer):
    if answer.status_code == 401 or answer.get("Location", "").startswith(reverse("account_login")):
        return "in"
    if answer.status_code >= 400:
        return str(answer.status_code)
    said = list(messages.get_messages(answer.wsgi_request))
    return "400" if any(each.level == messages.ERROR for each in said) or _shows_errors(answer) else "ok"


def _shows_errors(answer):
    shown = (answer.context.get(name) for name in ("form", "rules_form", "names")) if answer.context else ()
    return any(getattr(form, "errors", None) for form in shown) or bool(answer.context and answer.context.get("error"))


def requests_of(row):
    requests = list(row.requests())
    return [*requests, ("GET", requests[-1][1], None)] if row.has_form else requests


def name_of(row):
    return " ".join(requests_of(row)[-1][:2])


@pytest.mark.parametrize("row", ROWS, ids=name_of)
def test_each_role_gets_what_the_table_says(send, row):
    visitors = [(role, False) for role in ROLES] + [(role, True) for role in ROLES_IF_PRIVATE]
    wrong = []
    for method, path, body in requests_of(row):
        for (role, private), expected in zip(visitors, row.who.split(), strict=True):
            answer = send(role, method, path, body, private)
            if expected == "hid":
                expected = "404" if path.startswith("/api/") else "in"
            if (got := outcome(answer)) not in {expected, *ALSO_FITS.get(expected, ())}:
                wrong.append(f"{method} {path}, {role}{', private' * private}: {got}, not {expected}")
            may_be_framed = "frame-ancestors 'none'" not in answer["Content-Security-Policy"]
            assert may_be_framed == ("X-Frame-Options" not in answer) == ("/embed/" in path and got == "ok")
            is_shared = path.startswith("/api/") and path.endswith("/standings/") and not private
            assert ("Access-Control-Allow-Origin" in answer) == is_shared
    assert not wrong, "\n".join(wrong)


@pytest.mark.parametrize("row", ROWS, ids=name_of)
def test_a_guest_is_an_outsider_in_casual_games_and_is_refused_the_rest(send, row):
    anonymous, outsider, *_ = row.who.split()
    expected = {"in": "403"}.get(anonymous, anonymous)
    if row in FOR_GUESTS and row.api != "POST guests/":
        expected = outsider
    assert {outcome(send("guest", *request)) for request in row.requests()} == {expected}


def test_a_read_only_token_changes_nothing(send):
    writes = [each for row in ROWS for each in row.requests() if each[0] != "GET" and each[1].startswith("/api/")]
    assert {send("read-only", *write).status_code for write in writes} == {403}
    assert send("read-only", "GET", "/api/v1/leagues/$league/decisions/", private=True).status_code == 200


def test_no_route_or_method_is_missing_from_the_table(send, world):
    listed, paths = {}, {}
    for method, path, _ in (request for row in ROWS for request in requests_of(row)):
        route = _plain(resolve(filled(path, world)).route)
        listed.setdefault(route, set()).add(method)
        paths.setdefault(route, path)
    assert {route for route in _routes() if not route.startswith("admin/")} == set(listed)

    from_allauth = {name_of(row).split()[1] for row in ACCOUNTS}
    unlisted = [
        (method, path)
        for route, path in paths.items()
        for method in (METHODS if route.startswith("api/") else METHODS[:2])
        if method not in listed[route] and path not in from_allauth
    ]
    answered = [(method, path) for method, path in unlisted if send("organiser", method, path).status_code != 405]
    preflights = ["/api/v1/leagues/$league/standings/", "/api/v1/seasons/$drawn/standings/"]
    assert answered == [("OPTIONS", path) for path in ("/api/v1/docs/", *preflights)]


def test_whatever_a_page_does_the_api_can_do():
    # These forms offer only a player's own seats, so what the API forbids is bad input to them.
    apart = {"POST /seasons/$open/teams/new/", "POST /matches/$match/substitute/"}
    # `guests/` does this, but refuses those who have an account, whom the page sends on.
    apart.add("FORM /play/name/")
    # These are for mail programs, and for plain names, which have no token.
    apart |= {f"FORM {UNSUBSCRIBE}$unsubscribe/", f"FORM {UNSUBSCRIBE}address/$unsubscribe_address/"}
    assert {row.page for row in ROWS if not row.api and not row.page.startswith("GET")} == apart


def test_the_admin_is_closed_to_every_role(send):
    paths = [f"/{route}" for route in _routes() if re.fullmatch(r"admin/(?!login|logout)[\w/]*", route)]
    assert len(paths) > 10
    for role in ("anonymous", "organiser"):
        assert {send(role, "GET", path)["Location"].split("?")[0] for path in paths} == {"/admin/login/"}


def _routes():
    return {_plain(route) for _, route, *_ in extract_views_from_urlpatterns(get_resolver().url_patterns)}


def _plain(route):
    return route.replace("^", "")
