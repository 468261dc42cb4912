"""One league with a season, match, team or game in each state that some route needs."""

from contextlib import contextmanager
from datetime import timedelta

from django.db import transaction
from django.utils import timezone

from games import actions as game_actions
from games.conduct.reports import send_report
from games.engine import Ruleset, Seat
from games.pads import actions as pad_actions
from games.review.actions import ask_for_review
from leagues import actions
from leagues.access import hall_path
from leagues.actions import Entrant
from leagues.actions.conduct import close_report, sanction_member
from leagues.actions.rated_tables import open_rated_table, void_rated_table
from leagues.events.unsubscribing import address_unsubscribe_path, unsubscribe_path
from leagues.match_pads.access import secret_of
from leagues.match_pads.actions import match_pad
from leagues.models.series import WEEKDAYS
from spades_site.accounts.actions import create_token
from tests.games.pads.hands import EVEN, NS_BIG
from tests.leagues.rated import rated_game
from tests.leagues.scenes import Scene, finish, get_ready, user, wall_time
from tests.support.played import careless_game

USERNAMES = {"outsider": "otto", "member": "meg", "player": "a1", "opponent": "b1", "organiser": "olga"}


@contextmanager
def undone():
    with transaction.atomic():
        yield
        transaction.set_rollback(True)


def build(clock):
    """The ids that the table's paths name. `player` is in team A, `opponent` in B, and `member` in none."""
    scene = Scene("AB", first_round=wall_time(minutes=1))
    late = scene.match("A", "B")
    clock.shift(timedelta(minutes=20))
    get_ready(late, "B")
    keys = {"late": late.pk, "soon": wall_time(days=4), "offered": wall_time(days=5)}
    keys |= _entries(scene) | _matches(scene) | _seasons(scene) | _weeks(scene) | _swiss(scene)
    return keys | _conduct(scene) | _people(scene) | _games()


def _season(scene, name, start=True, **settings):
    """Moves the scene on to a new season of A and B, and gives their match."""
    scene.open_season(name=name, **settings)
    for team in "AB":
        scene.enter(team)
    if start:
        actions.start_season(scene.organiser, scene.season)
    return scene.match("A", "B")


def _entries(scene):
    _season(scene, "open", start=False)
    season, ids = scene.season, {name: scene.join(name).pk for name in ("meg", "eve", "fay", "gus")}
    for name in ("eve", "fay"):
        actions.seek_partner(user(name), season, "")
    keys = {"open": season.pk, "team": scene.team("A").pk, "rival": scene.team("B").pk, **ids}
    _season(scene, "full", start=False, max_teams=2)
    keys["waiting"] = scene.enter("W", accounts=False).pk
    keys["news"] = actions.post_announcement(scene.organiser, scene.league, "Bring a pen.", pinned=True).pk
    scene.open_season(name="tonight", first_round=wall_time(hours=5), check_in_minutes=600)
    for name in ("eve", "fay", "gus", "a2"):
        actions.check_in(user(name), scene.season)
    keys["tonight"] = scene.season.pk
    scene.open_season(name="empty")
    asked = actions.enter_team(user("gus"), scene.season, "Asked", [Entrant(username="gus"), Entrant(username="a1")])
    return keys | {"empty": scene.season.pk, "asked": asked.pk}


def _matches(scene):
    match = _season(scene, "running")
    actions.propose_times(user("a1"), match, [timezone.now() + timedelta(days=5)])
    keys = {"season": scene.season.pk, "match": match.pk, "table": actions.match_game(user("a1"), match).pk}
    _season(scene, "reported")
    keys["reported"] = scene.win("A", "B", by="a1").pk
    _season(scene, "hall", venue="in_person", format="swiss")
    keys |= {"hall": scene.season.pk, "hall_secret": hall_path(scene.season).split("/")[-2]}
    match = _season(scene, "scored", venue="in_person")
    pad = match_pad(match)
    for _ in range(5):
        pad_actions.add_hand(pad.key, NS_BIG)
    return keys | {"scored": match.pk, "scored_pad": pad.key, "secret": secret_of(match.pk)}


def _seasons(scene):
    keys = {}
    for name, playoff_teams in (("finished", 0), ("seeded", 2), ("drawn", 2)):
        _season(scene, name, playoff_teams=playoff_teams)
        scene.win("A", "B")
        keys |= {name: scene.season.pk, f"{name}_a": scene.team("A").pk, f"{name}_b": scene.team("B").pk}
    actions.start_playoffs(scene.organiser, scene.season)
    keys["conceded"] = finish(_season(scene, "series", best_of=3), "A").pk
    _season(scene, "points", games_per_match=2, league_points={"win": 2, "draw": 1})
    adjustment = actions.adjust_points(scene.organiser, scene.team("A"), -1, "Came late.")
    keys |= {"adjusted": adjustment.team_id, "adjustment": adjustment.pk}
    return keys


def _weeks(scene):
    night, holiday = (wall_time(days=days)[:10] for days in (30, 37))
    match = _season(scene, "weeks", legs=2, first_round=wall_time(days=30), skip_dates=[holiday])
    keys = {"weeks": scene.season.pk, "weeks_a": scene.team("A").pk, "weeks_b": scene.team("B").pk}
    series = {
        "name": "Nightly",
        "weekdays": WEEKDAYS,
        "time": wall_time(hours=12)[11:],
        "skip_dates": [wall_time(days=2)[:10], holiday],
    }
    keys["series"] = actions.create_series(scene.organiser, scene.league, **series).pk
    return keys | {"weeks_match": match.pk, "night": night, "holiday": holiday}


def _swiss(scene):
    """With a round added, and a withdrawal that leaves its first to be paired again."""
    _season(scene, "swiss", start=False, format="swiss", rounds=1)
    for team in "UVW":
        scene.enter(team, accounts=False)
    actions.start_season(scene.organiser, scene.season)
    actions.update_season(scene.organiser, scene.season, rounds=2)
    withdrawn = actions.withdraw_team(scene.organiser, scene.team("V"))
    teams = {"swiss_a": scene.team("A").pk, "swiss_b": scene.team("B").pk}
    return teams | {"swiss": scene.season.pk, "withdrawn": withdrawn.pk}


def _people(scene):
    scene.open_season(name="names")
    scene.enter("P", accounts=False)
    plain, claimed = scene.member("p1"), scene.member("p2")
    banned = actions.remove_member(scene.organiser, scene.join("hal"), ban=True)
    return {
        "league": scene.league.slug,
        "invite": scene.league.invite,
        "a1": scene.member("a1").pk,
        "a2": scene.member("a2").pk,
        "plain": plain.pk,
        "claimed": claimed.pk,
        "link": plain.claim_token,
        "claim": actions.request_claim(user("eve"), claimed).pk,
        "banned": banned.pk,
        "unsubscribe": unsubscribe_path(user("a1"), "reminder").removeprefix("/unsubscribe/").rstrip("/"),
        "unsubscribe_address": address_unsubscribe_path("p1@example.com", "schedule").split("/")[-2],
        "calendar": actions.subscription_of(user("a1")).calendar_token,
        "token": create_token(user("a1"), "Mine")[0].pk,
        "device": user("a1").push_subscriptions.create(name="Phone", token=create_token(user("a1"), "App")[0]).pk,
    }


def _conduct(scene):
    """`player` has opened a rated table that waits. Two others are over, and one of those is void."""
    names, olga = ("a1", "b1", "a2", "b2"), scene.organiser
    rated, void = (rated_game(scene, *names) for _ in range(2))
    void_rated_table(olga, void, "A test.")
    waiting = open_rated_table(user("a1"), scene.league, {Seat.E: scene.member("b1").pk})
    report, closed = (send_report(user("a1"), rated.game, "b2", reason) for reason in ("abuse", "spoiling"))
    close_report(olga, closed)
    mute = sanction_member(olga, scene.member("b2"), "mute", 24, "Rude.")
    keys = {"rated": rated.pk, "voided": void.pk, "unrated": waiting.pk, "b1": scene.member("b1").pk}
    return keys | {"report": report.pk, "closed": closed.pk, "mute": mute.pk}


def _games():
    seats = {Seat.S: game_actions.Player(user("a1")), Seat.E: game_actions.Player(user("b1"))}
    played = careless_game(user("a1"), max_hands=1)
    ask_for_review(user("a1"), played)
    pad = pad_actions.create_pad(Ruleset(), {})
    pad_actions.add_hand(pad.key, EVEN)
    waiting = game_actions.create_casual_game(user("a1"), Ruleset(), seats, listed=True)
    waiting.chat.create(user=user("b2"), name="b2", text="Hello", before_deal=True)
    return {"game": waiting.pk, "played": played.pk, "pad": pad.id, "key": pad.key}
