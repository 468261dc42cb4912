"""A program written against 0.1.0's public names and routes. It fills a database with a little of everything.

Run it with `spades-league shell --command`. Later releases have programs of their own: change nothing in this one.
"""

from django.contrib.auth import get_user_model
from django.test import Client

from games import actions as games
from games.engine import Ruleset
from leagues import actions
from leagues.actions import Entrant, GameScore

NAMES = ("olga", "ann", "bob", "cy", "di", "sub")
HAND = {"bids": {"NS": 7, "EW": 6}, "tricks": {"NS": 8, "EW": 5}}


def run():
    people = [get_user_model().objects.create_user(name, f"{name}@example.com") for name in NAMES]
    olga, client = people[0], Client(headers={"host": "localhost"})
    client.force_login(olga)

    def post(path, body=None):
        answer = client.post(f"/api/v1/{path}", body or {}, content_type="application/json")
        assert answer.status_code < 300, answer.content
        return answer.json()

    _hall(olga, people, post)
    _substitute(olga, people)
    post("me/trial/")
    post(f"pads/{post('pads/', {'names': {'N': 'Zoë 李'}})['key']}/hands/", HAND)
    games.close_game(games.play_now(olga))
    games.save_preferences(olga, four_colour=True)


def _season(olga, league, teams, **settings):
    season = actions.create_season(olga, league, first_round="2099-01-06T20:00", **settings)
    for name, players in teams.items():
        actions.enter_team(olga, season, name, [Entrant(name=player) for player in players])
    return actions.start_season(olga, season)


def _league(olga, people, name):
    league = actions.create_league(olga, name, time_zone="America/Chicago", rules=Ruleset(max_hands=1))
    for person in people:
        actions.join_league(person, league)
    return league


def _hall(olga, people, post):
    """A Swiss with byes and playoffs, a bracket with a replay on a second pad, and a dispute."""
    league = _league(olga, people, "Hall")
    teams = {"Aces": ("ann", "bob"), "Kings": ("cy", "di"), **{name: (f"{name} 1", f"{name} 2") for name in "XYZ"}}
    swiss = _season(olga, league, teams, name="Swiss", format="swiss", rounds=2, playoff_teams=2, venue="in_person")
    while match := swiss.matches.unplayed().first():
        actions.record_result(olga, match, [GameScore(510, -20)])
    actions.start_playoffs(olga, swiss)

    cup = _season(olga, league, teams, name="Cup", format="double_knockout", venue="in_person")
    match = cup.matches.first()
    for _ in range(2):
        actions.rule(olga, match, "replay", "A misdeal.")
        post(f"pads/{post(f'matches/{match.pk}/pad/')['pad']['key']}/hands/", HAND)
    actions.withdraw_team(olga, cup.teams.get(name="X"), reason="Moved away.")

    match = _season(olga, league, dict(list(teams.items())[:2]), name="Fall").matches.get()
    actions.record_result(people[1], match, [GameScore(500, 100)])
    actions.dispute_result(people[3], match, "We won.")


def _substitute(olga, people):
    """Ann plays the first game of three at the live table, and then gives up her seat."""
    league = _league(olga, people, "Online")
    teams = {"Aces": ("ann", "bob"), "Kings": ("cy", "di")}
    match = _season(olga, league, teams, name="Spring", best_of=3).matches.get()
    games.play_out(actions.match_game(olga, match))
    actions.name_substitute(olga, match, league.members.get(name="ann").pk, league.members.get(name="sub").pk)
    while match.is_unplayed:
        games.play_out(actions.match_game(olga, match))
        match.refresh_from_db()
