"""What one account can make the site send and store."""

from dataclasses import replace

import pytest
from django.core import mail
from django.urls import reverse

from leagues import actions, limits
from leagues.actions import Entrant
from leagues.models import League, Member, Team
from leagues.services import allowances
from tests.leagues.scenes import Scene, entries, refused, user
from tests.support.people import api_for, client_for

pytestmark = pytest.mark.django_db


def leave(allowance, left, name="olga"):
    allowance.count(user(name), allowance.most - left - allowance.count(user(name), 0))


def test_an_address_gets_one_mail_from_one_import_and_nobody_chooses_its_subject():
    scene = Scene("", start=False, league={"name": "Cheap pills"})
    rows = entries(20, "captain@example.com")
    rows[0] = replace(rows[0], emails=["CAPTAIN@example.com", "other@example.com"])
    actions.import_teams(scene.organiser, scene.season, rows)
    shared, own = mail.outbox
    assert {shared.subject, own.subject} == {"You are entered in a Spades league"}
    assert (shared.body.count("/claim/"), "given for 8 more" in shared.body) == (12, True)
    assert (own.to, scene.member("s0").claim_path in own.body) == (["other@example.com"], True)


def test_invitations_past_the_days_allowance_are_refused_whole_until_tomorrow(later):
    scene = Scene("", start=False)
    leave(allowances.INVITATIONS, 2)
    with refused("This would send 3, and you have 2 left"):
        actions.import_teams(scene.organiser, scene.season, entries(3, "p{}@example.com"))
    assert (Team.objects.count(), Member.objects.count(), mail.outbox) == (0, 1, [])
    later(days=1)
    actions.import_teams(scene.organiser, scene.season, entries(3, "p{}@example.com"))
    assert len(mail.outbox) == 3


def test_the_allowance_admits_the_largest_import_twice():
    assert allowances.INVITATIONS.most >= 2 * 2 * limits.TEAMS_IN_SEASON


def test_asking_a_partner_is_an_invitation():
    scene = Scene("", start=False)
    pair = [Entrant(member=scene.join(name).pk) for name in ("ann", "bob")]
    leave(allowances.INVITATIONS, 0, "ann")
    with refused("invitations a day"):
        actions.enter_team(user("ann"), scene.season, "Aces", pair)


def test_seasons_have_a_daily_allowance():
    scene = Scene("", start=False)
    leave(allowances.SEASONS, 1)
    scene.open_season()
    with refused("200 seasons a day"):
        scene.open_season()


def test_leagues_have_a_daily_allowance_on_every_way_to_make_one(ann):
    leave(allowances.LEAGUES, 0, "ann")
    assert "100 leagues a day" in api_for(ann).post("/api/v1/leagues/", {"name": "One more"}).text
    assert "100 leagues a day" in client_for(ann).post(reverse("demo:try"), follow=True).text
    assert not League.objects.exists()


def test_an_account_organizes_a_limited_number_of_leagues(ann, monkeypatch):
    monkeypatch.setattr(limits, "LEAGUES_ORGANIZED", 1)
    first = actions.create_league(ann, "First")
    with refused("Delete or leave one"):
        actions.create_league(ann, "Second")
    actions.delete_league(ann, first)
    assert actions.create_league(ann, "Second")


def test_benchmarks_can_lift_the_allowances(ann, settings):
    leave(allowances.LEAGUES, 0, "ann")
    settings.RATE_LIMITS = False
    assert actions.create_league(ann, "One more")
