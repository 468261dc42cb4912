"""The routes that outside programs are written against, with their names, shapes and statuses."""

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile

from games.actions import play_out
from games.models import Game
from tests.leagues.scenes import Scene, user
from tests.support.people import api_for

pytestmark = pytest.mark.django_db


def call(who, method, path, body=None, status=200, **options):
    answer = getattr(api_for(user(who) if who else None), method)(f"/api/v1/{path}", body, **options)
    assert answer.status_code == status, answer.content
    return answer.json()


def test_four_people_form_a_league_play_their_match_and_see_the_standings():
    league = {"name": "Tuesday Spades", "visibility": "private", "time_zone": "America/New_York"}
    league = call("ann", "post", "leagues/", league | {"rules": {"target": 200}}, 201)
    assert (league["slug"], league["role"], league["rules"]["target"]) == ("tuesday-spades", "organiser", 200)
    for name in ("bob", "cy", "di"):
        call(name, "post", "leagues/tuesday-spades/members/", {"invite": league["invite"]}, 201)
    season = {"name": "Spring", "format": "round_robin", "first_round": "2027-01-06T20:00"}
    season = call("ann", "post", "leagues/tuesday-spades/seasons/", season, 201)
    defaults = {"days_between_rounds": 7, "venue": "online", "legs": 1, "best_of": 1, "grace_minutes": 15}
    assert season.items() >= (defaults | {"turn_seconds": 30}).items()

    def enter(who, name, partner):
        entry = {"name": name, "players": [{"username": who}, {"username": partner}]}
        return call(who, "post", f"seasons/{season['id']}/teams/", entry, 201)

    aces, kings = enter("ann", "Aces", "bob"), enter("cy", "Kings", "di")
    assert (aces["status"], kings["status"]) == ("active", "pending")
    assert call("di", "post", f"teams/{kings['id']}/accept/")["status"] == "active"
    call("ann", "post", f"seasons/{season['id']}/start/")

    listed = call("bob", "get", f"seasons/{season['id']}/matches/")
    assert set(listed) == {"count", "next", "previous", "results"}
    (match,) = listed["results"]
    expected = {"round": 1, "home": {"id": aces["id"], "name": "Aces"}, "starts_at": "2027-01-07T01:00:00Z"}
    assert match.items() >= (expected | {"status": "scheduled", "winner": None, "games": []}).items()

    made = call("bob", "post", f"matches/{match['id']}/game/")
    assert call("di", "post", f"matches/{match['id']}/game/") == made
    game = Game.objects.get(pk=made["id"])
    assert dict(game.places.values_list("seat", "name")) == {"N": "ann", "S": "bob", "E": "cy", "W": "di"}
    play_out(game, "easy")

    side, winner = ("home", aces) if game.winner == "NS" else ("away", kings)
    match = call("cy", "get", f"matches/{match['id']}/")
    assert (match["status"], match["winner"]) == ("final", winner["id"])
    score = {"home": game.ns_points, "away": game.ew_points}
    assert match["games"] == [
        {"id": game.pk, **score, "winner": side, "ended_by": "score", "line_up": match["line_up"]}
    ]
    standings = call("cy", "get", "leagues/tuesday-spades/standings/")
    assert standings == call("cy", "get", f"seasons/{season['id']}/standings/")
    assert standings["season"] == season["id"]
    top = {"rank": 1, "team": {"id": winner["id"], "name": winner["name"]}, "played": 1, "won": 1, "lost": 0}
    assert standings["rows"][0].items() >= (top | {"points_for": score[side], "tiebreak": None}).items()


def test_times_in_answers_are_utc_whatever_the_readers_zone():
    scene = Scene("AB", first_round="2027-01-06T20:00")
    reader = user("a1")
    reader.time_zone = "Asia/Tokyo"
    reader.save()
    client = api_for()
    client.force_login(reader)
    assert client.get(f"/api/v1/matches/{scene.match('A', 'B').pk}/").json()["starts_at"] == "2027-01-06T20:00:00Z"


def test_a_players_result_waits_for_the_other_team_and_an_organisers_replaces_it():
    path = f"matches/{Scene('AB').match('A', 'B').pk}"
    reported = call("a1", "post", f"{path}/result/", {"games": [{"home": 512, "away": 340}]})
    assert (reported["status"], reported["winner"], reported["report"]["by"]) == ("reported", None, "home")
    call("a2", "post", f"{path}/confirm/", status=403)
    confirmed = call("b1", "post", f"{path}/confirm/")
    assert (confirmed["status"], confirmed["winner"]) == ("final", confirmed["home"]["id"])
    corrected = call("olga", "post", f"{path}/result/", {"games": [{"home": 512, "away": 340, "winner": "away"}]})
    assert corrected["winner"] == corrected["away"]["id"]
    score = {"home": 512, "away": 340, "winner": "away", "ended_by": "score"}
    assert corrected["games"] == [{"id": None, **score, "line_up": corrected["line_up"]}]


def test_an_import_answers_with_its_teams_or_with_errors_by_row():
    path = f"seasons/{Scene('', start=False).season.pk}/teams/import/"

    def send(text, status):
        file = SimpleUploadedFile("teams.csv", f"Team,Player 1,Player 2\n{text}".encode())
        return call("olga", "post", path, {"file": file}, status, format="multipart")

    refused = send("Aces,Ann Lee,Bob Ray\nKings,Cy,\n", 400)
    assert refused == {"file": ["Row 3: Player 2 has no name. Fill it in, or delete the row."]}
    (team,) = send("Aces,Ann Lee,Bob Ray\n", 201)["teams"]
    assert (team["name"], [player["name"] for player in team["players"]]) == ("Aces", ["Ann Lee", "Bob Ray"])


def test_a_withdrawn_teams_unplayed_matches_become_final():
    scene = Scene()
    assert call("d1", "post", f"teams/{scene.team('D').pk}/withdraw/")["status"] == "withdrawn"
    matches = call(None, "get", f"seasons/{scene.season.pk}/matches/", {"team": scene.team("D").pk})["results"]
    assert [(match["status"], match["outcome"], match["games"]) for match in matches] == [("final", "forfeit", [])] * 3


@pytest.mark.parametrize(("who", "status"), [(None, 404), ("stranger", 404), ("a1", 200)])
def test_a_private_league_does_not_exist_for_outsiders(who, status):
    scene = Scene("AB", league={"visibility": "private"})
    season, match = f"seasons/{scene.season.pk}", scene.match("A", "B")
    for path in ("leagues/tuesday-spades/", f"{season}/standings/", f"{season}/matches/", f"matches/{match.pk}/"):
        call(who, "get", path, status=status)
    assert call(who, "get", "leagues/")["count"] == (status == 200)


@pytest.mark.parametrize("body", [{}, {"invite": "wrong"}])
def test_joining_a_private_league_needs_its_invite(body):
    Scene("", start=False, league={"visibility": "private"})
    call("stranger", "post", "leagues/tuesday-spades/members/", body, 404)


@pytest.mark.parametrize(
    ("path", "body", "field", "cause"),
    [
        ("leagues/", {"name": "x" * 61}, "name", "60 characters"),
        ("leagues/", {"name": "X", "time_zone": "Mars/Olympus"}, "time_zone", "name of a time zone"),
        ("leagues/", {"name": "X", "rules": {"target": -1}}, "rules", "target"),
        ("leagues/tuesday-spades/seasons/", {"name": "X", "first_round": "soon"}, "first_round", "a date and a time"),
        ("leagues/tuesday-spades/seasons/", {"name": "X", "first_round": "2027-01-06T20:00Z"}, "first_round", "offset"),
        ("leagues/tuesday-spades/seasons/", {"name": "X", "first_round": "2027-01-06T20:00", "legs": 3}, "legs", "3"),
        (
            "seasons/{}/teams/",
            {"name": "X", "players": [{"username": "who"}, {"name": "Y"}]},
            "players",
            "not a member",
        ),
        ("seasons/{}/teams/", {"name": "X", "players": [{"username": "a1"}, {"name": "Y"}]}, "players", "plays for A"),
        ("seasons/{}/teams/", {"name": "a", "players": [{"name": "X"}, {"name": "Y"}]}, "name", "already a team"),
        ("seasons/{}/start/", {}, "non_field_errors", "at least 2 teams"),
    ],
)
def test_bad_input_is_refused_with_its_field_and_cause(path, body, field, cause):
    season = Scene("A", start=False).season
    answer = call("olga", "post", path.format(season.pk), body, 400)
    assert list(answer) == [field]
    assert cause in answer[field][0]
    assert season.teams.count() == season.league.seasons.count() == 1
