"""A program written against what 0.2.0 added. It fills in a club. Change nothing that it does."""

from datetime import UTC, datetime, timedelta

from django.contrib.auth import get_user_model
from django.test import Client, override_settings

from games import actions as games
from games.engine import Ruleset
from games.models import ChatLine, Game
from leagues import actions
from leagues.actions import Entrant, GameScore
from tests.support.push import Device

NAMES = ("hal", "ida", "jo", "kit", "lou")
COOKOUT_HANDS = [
    {"tricks": {"NS": 1, "EW": 12}},
    {"bids": {"NS": 6, "EW": 5}, "tricks": {"NS": 7, "EW": 6}, "blind": "NS", "adjust": {"EW": -30}, "note": "Talk"},
]


def run():
    people = [get_user_model().objects.create_user(name, f"{name}@example.com") for name in NAMES]
    host = people[0]
    rules = Ruleset.parse({"preset": "cookout", "max_hands": 2})
    league = actions.create_league(host, "Club", time_zone="UTC", rules=rules)
    for person in people:
        actions.join_league(person, league)

    _mixer(host, league)
    _night(host, league, people)
    _rated_table(host, league, people)
    _swiss(host, league, people)
    _odds_and_ends(league, people)
    series = {"name": "Nightly", "weekdays": ["thursday"], "time": "20:00", "rules": {"preset": "whiz"}}
    _post(host, f"leagues/{league.slug}/series/", series)
    _post(host, f"leagues/{league.slug}/announcements/", {"text": "Bring a chair.", "pinned": True})
    key = _post(host, "pads/", {"rules": {"preset": "cookout"}})["key"]
    for number, hand in enumerate(COOKOUT_HANDS, 1):
        _post(host, f"pads/{key}/hands/?number={number}", hand)


def _post(user, path, body=None):
    client = Client(headers={"host": "localhost"})
    client.force_login(user)
    answer = client.post(f"/api/v1/{path}", body or {}, content_type="application/json")
    assert answer.status_code < 300, answer.content
    return answer.json()


def _mixer(host, league):
    settings = {"format": "mixer", "rounds": 2, "venue": "in_person", "first_round": "2099-01-06T20:00"}
    mixer = actions.create_season(host, league, name="Reunion", **settings)
    for name in "VWXYZ":
        actions.enter_team(host, mixer, "", [Entrant(name=f"Cousin {name}")])
    actions.start_season(host, mixer)
    while match := mixer.matches.unplayed().first():
        actions.record_result(host, match, [GameScore(360, 120)])


def _night(host, league, people):
    """Four are drawn into two teams, and the fifth is first reserve."""
    soon = (datetime.now(UTC) + timedelta(minutes=10)).strftime("%Y-%m-%dT%H:%M")
    settings = {"format": "knockout", "check_in_minutes": 30, "auto_start": True, "bot_substitutes": False}
    night = actions.create_season(host, league, name="Pick-up", first_round=soon, **settings)
    for person in people:
        actions.check_in(person, night)
    games.play_out(actions.match_game(host, actions.start_night(host, night).matches.get()))


def _swiss(host, league, people):
    """It is paired and unplayed, with a time proposed and points taken away. Two plain names are claimed."""
    settings = {"format": "swiss", "rounds": 1, "first_round": "2099-02-03T19:00", "league_points": {"win": 3}}
    season = actions.create_season(host, league, name="Winter", **settings)
    members = [Entrant(member=league.members.get(user=person).pk) for person in people[:2]]
    team = actions.enter_team(host, season, "Aces", members)
    actions.enter_team(host, season, "Kings", [Entrant(name="Kitty"), Entrant(name="Louis")])
    actions.start_season(host, season)
    actions.propose_times(host, season.matches.get(), [datetime(2099, 2, 4, 19, tzinfo=UTC)])
    actions.adjust_points(host, team, -1, "Late.")
    actions.decide_claim(host, actions.request_claim(people[3], league.members.get(name="Kitty")), approve=True)
    actions.request_claim(people[4], league.members.get(name="Louis"))
    actions.subscription_of(host)


def _odds_and_ends(league, people):
    """A member who wants a partner, a token, a phone that takes notifications, and a mute by the site's operator."""
    host, ida, jo = people[:3]
    season = actions.create_season(host, league, name="Spring", first_round="2099-04-07T19:00")
    actions.seek_partner(ida, season, "Most evenings.")
    _post(ida, "tokens/", {"name": "My script"})
    with override_settings(PUSH_SERVICES=["push.invalid"]):
        _post(ida, "push/subscriptions/", Device("https://push.invalid/phone").subscription)
    operator = get_user_model().objects.create_superuser("operator", "operator@example.com")
    _post(operator, "site/sanctions/", {"username": jo.username, "kind": "mute", "hours": 24, "reason": "Rude."})


def _rated_table(host, league, people):
    """It is played out, put up for review, tried again from its opening lead, and reported."""
    ida, jo = people[1:3]
    seats = {seat: league.members.get(user=person).pk for seat, person in zip("SNEW", people[1:], strict=True)}
    _post(ida, f"leagues/{league.slug}/rated-tables/", {"seats": seats})
    game = Game.objects.latest("created_at")
    games.play_out(game)
    ChatLine.objects.create(game=game, user=jo, seat="N", name=jo.username, text="Who taught you to bid?")
    _post(ida, f"games/{game.pk}/review/")
    _post(ida, f"games/{game.pk}/practice/", {"hand": 1, "step": 1})
    _post(ida, f"games/{game.pk}/report/", {"about": jo.username, "reason": "abuse"})
    _post(host, f"members/{seats['N']}/sanction/", {"kind": "mute", "hours": 24, "reason": "Rude."})
