from datetime import timedelta

from django.contrib.auth import get_user_model
from django.db import connection
from django.urls import reverse
from django.utils import timezone

import leagues.due
from games.actions import ending, play_out
from games.engine import Ruleset
from games.records import history
from leagues import actions
from leagues.demo import add_demo, due
from leagues.demo.club import add_club, has_club
from leagues.models import League, Match, Season
from leagues.services.allowances import BOT_HANDS
from tests.leagues.scenes import Scene
from tests.support.people import api_for, client_for, make_user


def test_the_demo_has_one_league_in_mid_season_whose_results_were_really_played(db):
    add_demo()
    add_demo()
    league = League.objects.get(name="The Clockwork League")
    rows = api_for().get(f"/api/v1/leagues/{league.slug}/standings/").json()["rows"]
    assert [row["played"] for row in rows] == [4] * 8
    assert Match.objects.unplayed().filter(starts_at__gt=timezone.now()).count() == 12
    for match in Match.objects.filter(status="final", season__league=league):
        score = match.games.get()
        totals = history.read(score.game).table.game.sheet.totals
        assert (score.home, score.away) == tuple(total.points for total in totals)

    organiser = get_user_model().objects.get()
    assert not organiser.has_usable_password()
    assert not organiser.is_active
    pages = [league, match, league.members.get(user=organiser)]
    assert {client_for().get(page.get_absolute_url(), follow=True).status_code for page in pages} == {200}

    for _ in range(3):
        due.tick(timezone.now() + timedelta(days=7))
    assert Match.objects.unplayed().count() == 8


def test_the_demo_club_has_past_nights_a_leaderboard_and_a_next_night(ann):
    add_club(ann)
    league = League.objects.get()
    assert (has_club(ann), league.seasons.exclude(champion=None).count()) == (True, 5)
    assert league.seasons.get(status="open").first_starts_at > timezone.now()
    rows = api_for().get(f"/api/v1/leagues/{league.slug}/leaderboard/").json()["results"]
    assert sum(row["titles"] for row in rows) == 10
    assert "Its players are made up" in client_for().get(league.get_absolute_url()).text


def test_one_person_can_play_a_trial_league_to_its_end(ann):
    for played in range(3):
        destination = client_for(ann).post(reverse("demo:try")).url
        (match,) = (match for match in Match.objects.unplayed() if match.get_absolute_url() == destination)
        assert Match.objects.unplayed().count() == 3 - played
        game = actions.match_game(ann, match)
        assert [place.user for place in game.places.filter(bot="")] == [ann]
        due.tick(timezone.now())
        assert Match.objects.get(pk=match.pk).is_unplayed
        play_out(game)
        # They come back the next day, when the other matches are overdue.
        leagues.due.tick(timezone.now() + timedelta(days=1))
    assert Season.objects.get().is_finished


def test_a_trial_league_and_its_replays_are_private(ann, bob):
    client_for(ann).post(reverse("demo:try"))
    game = Match.objects.filter(status="final").first().games.get().game_id
    replay, panel = (reverse(name, args=[game]) for name in ("review:replay", "review:panel"))
    assert client_for(ann).get(replay).status_code == 200
    for path in (League.objects.get().get_absolute_url(), replay, panel):
        assert client_for(bob).get(path).status_code == 404
    assert api_for(bob).post(f"/api/v1/games/{game}/review/").status_code == 404


def test_a_trial_league_can_be_deleted(ann):
    client_for(ann).post(reverse("demo:try"))
    actions.delete_league(ann, League.objects.get())
    assert not League.objects.exists()


def test_a_visitor_must_sign_in_to_try_a_league(db):
    assert client_for().post(reverse("demo:try")).url.startswith(reverse("account_login"))
    assert not League.objects.exists()


def test_a_visitor_who_shares_a_bots_name_still_gets_a_bot_partner(db):
    client_for(user := make_user("Nib")).post(reverse("demo:try"))
    game = actions.match_game(user, Match.objects.unplayed().first())
    assert sorted(game.places.values_list("bot", flat=True)) == ["", "normal", "normal", "strong"]


def test_bots_think_while_no_transaction_is_open(transactional_db, monkeypatch):
    choose, in_transaction = ending.choose, set()
    monkeypatch.setattr(
        ending, "choose", lambda *given: in_transaction.add(connection.in_atomic_block) or choose(*given)
    )
    client_for(make_user("ann")).post(reverse("demo:try"))
    assert (Match.objects.filter(status="final").count(), in_transaction) == (3, {False})


def test_bots_stop_for_the_day_once_their_organizer_has_used_the_allowance(db, later):
    scene = Scene("", start=False, league={"rules": Ruleset.parse({"max_hands": 2})}, days_between_rounds=0)
    for team in "ABC":
        bots = [actions.Entrant(name=f"{team}{n}", bot="easy") for n in (1, 2)]
        actions.enter_team(scene.organiser, scene.season, team, bots)
    actions.start_season(scene.organiser, scene.season)
    later(days=4)
    BOT_HANDS.count(scene.organiser, BOT_HANDS.most - 1)
    for _ in range(2):
        due.tick(timezone.now())
    assert Match.objects.unplayed().count() == 2
    later(days=1)
    due.tick(timezone.now())
    assert not Match.objects.unplayed().exists()
