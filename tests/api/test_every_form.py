"""Over every form and route that changes something: a stale page decides nothing, and a second tap does nothing."""

import re
from urllib.parse import urljoin, urlsplit

import pytest
from bs4 import BeautifulSoup
from django.db import connection
from django.test.utils import CaptureQueriesContext
from django.urls import resolve

from games.pads.models import Pad
from leagues.models import Match
from tests.api.routes import ROLES, ROWS, UNSUBSCRIBE, filled

pytestmark = pytest.mark.django_db

NOTHING_TO_GO_STALE = {
    "makes something new": "create_token games:name games:new games:play_now pads:new leagues:create demo:try "
    "leagues:create-series "
    "leagues:create-season leagues:enter leagues:announce leagues:seek-partner review:panel practice:try",
    "names all that it acts on, and checks it again": "revoke_token games:call_off games:leave games:sit "
    "leagues:check-in-with leagues:pair-off "
    "leagues:skip-series-night leagues:restore-series-night "
    "phones:stop-notifications leagues:import leagues:accept-claim leagues:accept-invite leagues:play",
    "names the report, sanction or rated table that it acts on, and checks it again": "conduct:report leagues:report "
    "leagues:reopen-report leagues:lift-sanction leagues:open-rated-table leagues:rated-sit leagues:rated-leave "
    "leagues:rated-free leagues:rated-cancel leagues:rated-again",
    "means the same whatever else has happened": "delete_account account_logout games:decline_invitations "
    "leagues:join leagues:leave leagues:stop-seeking leagues:renew-calendar leagues:unsubscribe "
    "leagues:check-me-in leagues:check-out leagues:start-night "
    "games:choose_face leagues:unsubscribe-address leagues:mark-paid",
}
EXEMPT = {name for names in NOTHING_TO_GO_STALE.values() for name in names.split()}


def allowed(row):
    return next((role for role, outcome in zip(ROLES, row.who.split(), strict=False) if outcome == "ok"), None)


def writes(in_api):
    return [
        pytest.param(allowed(row), method, path, body or {}, id=f"{method} {path}")
        for row in ROWS
        for method, path, body in row.requests()
        if method != "GET" and path.startswith("/api/") == in_api and allowed(row)
    ]


def changes(queries):
    """Apart from the session's."""
    statements = (query["sql"] for query in queries)
    return [sql for sql in statements if re.match("INSERT|UPDATE|DELETE", sql) and "django_session" not in sql]


@pytest.mark.parametrize(
    ("role", "method", "path", "body"),
    [each for each in writes(False) if "import" not in each.id and UNSUBSCRIBE not in each.id],
)
def test_a_second_tap_gets_the_first_answer_and_changes_nothing(send, role, method, path, body):
    if go_ahead := BeautifulSoup(send(role, method, path, body).text, "html.parser").select_one("[name=agreed]"):
        body = body | {"agreed": go_ahead["value"]}

    def tap_again(first, again):
        with CaptureQueriesContext(connection) as queries:
            second = again()
        assert (first.status_code, second.status_code, second["Location"]) == (302, 302, first["Location"])
        assert {name: each.value for name, each in second.cookies.items()} == {
            name: each.value for name, each in first.cookies.items()
        }
        assert len(queries) == 0

    send(role, method, path, body | {"once": "k3x9"}, then=tap_again)


@pytest.mark.parametrize(("role", "method", "path", "body"), writes(False))
def test_a_form_from_a_stale_page_is_refused_beside_what_is_there_now(send, world, role, method, path, body):
    with CaptureQueriesContext(connection) as queries:
        answer = send(role, method, path, body | {"seen": '{"Weather": "Snow"}'})
    if resolve(filled(path, world)).view_name in EXEMPT:
        assert answer.status_code != 409
        return
    assert (answer.status_code, [sql for sql in changes(queries) if "subscription" not in sql]) == (409, [])
    assert "Your page showed Snow" in " ".join(BeautifulSoup(answer.text, "html.parser").get_text().split())


PAGES = sorted({path for row in ROWS for method, path, _ in row.requests() if method == "GET" and "/api/" not in path})
PAGES += [row.page.split()[-1] if "/" in row.page else f"/{row.api.split()[1]}" for row in ROWS if row.has_form]
PAGES += ["/matches/$match/", "/matches/$late/", "/teams/$asked/", "/members/$banned/", "/members/$claimed/"]
PAGES += ["/seasons/$swiss/rounds/1/", "/seasons/$swiss/teams/"]
PAGES += ["/teams/$waiting/", "/rated-tables/$voided/"]
PAGES += ["/members/$plain/", "/seasons/$hall/rounds/1/", "/pads/$key/", "/pads/$scored_pad/"]
PAGES = [path for path in PAGES if not path.endswith(".png")]


SENDABLE = "form[method=post]:has(button)"


def test_every_form_on_every_page_says_what_it_showed_and_is_not_refused_while_that_holds(send, world):
    tried = set()
    for role in ("opponent", "organiser"):
        for page in (path for path in PAGES if not path.startswith("/accounts/") or "profile" in path):
            for form in BeautifulSoup(send(role, "GET", page).text, "html.parser").select(SENDABLE):
                action = urljoin(filled(page, world), form.get("action", ""))
                hidden = {field["name"]: field["value"] for field in form.select("input[type=hidden]")}
                name = resolve(urlsplit(action).path).view_name
                assert "once" in hidden, name
                assert ("seen" in hidden) != (name in EXEMPT), name
                if name not in tried | EXEMPT:
                    assert send(role, "POST", action, hidden).status_code != 409, name
                tried.add(name)
    posted = {resolve(filled(each.values[2], world)).view_name for each in writes(False)}
    # That button shows only during a warning.
    assert posted - tried - EXEMPT == {"leagues:keep-waiting"}


def revision_of(path, world):
    _, kind, key = filled(path, world).removeprefix("/api/v1").split("/")[:3]
    rows = Match.objects.filter(pk=key) if kind == "matches" else Pad.objects.filter(key=key)
    return rows.values_list("revision", flat=True).first()


REVISED = [each for each in writes(True) if re.match(r"/api/v1/(matches|pads)/.", each.values[2])]
ONLY_OPENS = ("/game/", "/pad/", "/keep-waiting/")


@pytest.mark.parametrize(("role", "method", "path", "body"), REVISED)
def test_a_write_to_a_match_or_a_pad_is_refused_with_any_revision_but_the_current(
    send, world, role, method, path, body
):
    before = revision_of(path, world)
    with CaptureQueriesContext(connection) as queries:
        stale = send(role, method, f"{path}?revision={before + 1}", body)
    assert (stale.status_code, list(stale.json()), changes(queries)) == (409, ["detail"], [])

    def check(answer, again):
        assert answer.status_code < 300
        after = revision_of(path, world)
        assert after == before if path.endswith(ONLY_OPENS) else after is None or after > before

    send(role, method, f"{path}?revision={before}", body, then=check)


@pytest.mark.parametrize("revision", ["x", "-1", "1.5"])
def test_a_revision_that_is_no_whole_number_is_bad_input(send, revision):
    answer = send("organiser", "POST", f"/api/v1/matches/$reported/confirm/?revision={revision}")
    assert (answer.status_code, list(answer.json())) == (400, ["revision"])
