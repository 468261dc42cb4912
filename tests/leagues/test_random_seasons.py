"""Random seasons, against a plain record of which results should count."""

from datetime import UTC, datetime, timedelta

import pytest
import time_machine
from django.core.exceptions import ValidationError
from django.db import transaction
from django.utils import timezone
from hypothesis import settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, initialize, invariant, rule, run_state_machine_as_test

from leagues import actions
from leagues.actions import GameScore
from leagues.competition.results import ENDS, Result, other_end
from leagues.competition.standings import standings
from leagues.due import tick
from leagues.models import Bye
from leagues.queries.players import compute_ratings, ratings
from tests.leagues.scenes import Scene
from tests.support.people import api_for

picks, ends = st.integers(0, 40), st.sampled_from(ENDS)
scores = st.sampled_from([GameScore(500, 300, "home"), GameScore(-50, 500, "away"), GameScore(200, 200, "away")])
FIGURES = ("rank", "won", "lost", "points_for", "points_against", "tiebreak")


class RandomSeason(RuleBasedStateMachine):
    def __init__(self):
        super().__init__()
        self.undo = transaction.atomic()
        self.undo.__enter__()
        self.travel = time_machine.travel(datetime(2027, 1, 4, tzinfo=UTC), tick=False)
        self.clock = self.travel.start()
        self.counted = {}  # Each match's Result.
        self.reported = {}  # A match's score, the end that reported it, and when; no time once disputed.
        self.voided = set()
        self.api = api_for()

    def teardown(self):
        self.travel.stop()
        transaction.set_rollback(True)
        self.undo.__exit__(None, None, None)

    @initialize(
        size=st.integers(2, 6),
        format_=st.sampled_from(["round_robin", "swiss"]),
        playoff_teams=st.sampled_from([0, 3]),
        playoff_format=st.sampled_from(["knockout", "double_knockout"]),
    )
    def start(self, size, format_, **playoffs):
        self.scene = Scene("ABCDEF"[:size], format=format_, **playoffs)

    def match(self, pick, **which):
        matches = list(self.scene.season.matches.filter(**which).in_full())
        return matches[pick % len(matches)] if matches else None

    def count(self, match, winner, home=0, away=0):
        self.reported.pop(match.pk, None)
        if not match.bracket_id:
            winner = match.team(winner).pk if winner else None
            self.counted[match.pk] = Result(match.round.number, match.home_id, match.away_id, winner, home, away)

    def count_report(self, match):
        score = self.reported[match.pk][0]
        self.count(match, score.winner, score.home, score.away)

    @rule(pick=picks, end=ends, score=scores)
    def report(self, pick, end, score):
        if match := self.match(pick, status__in=["scheduled", "overdue"]):
            actions.record_result(match.seated(end)[0].user, match, [score])
            self.reported[match.pk] = score, end, timezone.now()

    @rule(pick=picks, agree=st.booleans())
    def answer(self, pick, agree):
        if match := self.match(pick, status="reported"):
            score, end, _ = self.reported[match.pk]
            opponent = match.seated(other_end(end))[1].user
            if agree:
                actions.confirm_result(opponent, match)
                self.count_report(match)
            else:
                actions.dispute_result(opponent, match, "Not so.")
                self.reported[match.pk] = score, end, None

    @rule(hours=st.sampled_from([30, 48]))
    def wait(self, hours):
        self.clock.shift(timedelta(hours=hours))
        for match in self.scene.season.matches.filter(pk__in=self.reported).in_full():
            if (at := self.reported[match.pk][2]) and timezone.now() - at >= timedelta(hours=48):
                self.count_report(match)
        tick(timezone.now())

    @rule(score=scores)
    def play_what_is_ready(self, score):
        for match in self.scene.season.matches.unplayed().in_full():
            actions.record_result(self.scene.organiser, match, [score])
            self.count(match, score.winner, score.home, score.away)
        if self.scene.season.awaits_seeds:
            actions.start_playoffs(self.scene.organiser, self.scene.season)

    @rule(pick=picks, kind=st.sampled_from(actions.Ruling.values), score=scores)
    def make_ruling(self, pick, kind, score):
        match = self.match(pick)
        try:
            actions.rule(self.scene.organiser, match, kind, "Why not.", games=[score], winner=score.winner)
        except ValidationError:
            assert match.home.is_withdrawn or match.away.is_withdrawn or self.scene.season.brackets.exists()
            return
        points = (score.home, score.away) if kind == "correct" else ()
        self.count(match, score.winner if kind in ("correct", "forfeit") else None, *points)
        if kind in ("void", "replay"):
            self.counted.pop(match.pk, None)

    @rule(pick=picks, void=st.booleans())
    def withdraw(self, pick, void):
        season = self.scene.season
        teams = list(season.teams.filter(status="active"))
        if season.is_finished or not teams or pick % 2:
            return
        team, void = teams[pick // 2 % len(teams)], void and not season.brackets.exists()
        for match in season.matches.of_team(team).unplayed().in_full():
            self.count(match, "away" if match.home == team else "home")
        actions.withdraw_team(self.scene.organiser, team, void=void, reason="Gone.")
        if void:
            self.voided.add(team.pk)
            for pk in season.matches.of_team(team).values_list("pk", flat=True):
                self.reported.pop(pk, None)

    @invariant()
    def the_standings_served_are_those_computed_afresh(self):
        season = self.scene.season
        names = dict(season.teams.exclude(pk__in=self.voided).values_list("id", "name"))
        last = season.matches.last()
        unplayed = last and last.round.matches.undecided().exists() and last.round
        earned = [bye for bye in Bye.objects.select_related("round") if bye.round != unplayed]
        byes = [Result(bye.round.number, bye.team_id, None, bye.team_id) for bye in earned]
        results = [each for each in [*self.counted.values(), *byes] if not {each.home, each.away} & self.voided]
        served = self.api.get(f"/api/v1/seasons/{season.pk}/standings/").json()["rows"]
        assert [(row["team"]["name"], *map(row.get, FIGURES)) for row in served] == [
            (row.name, *(getattr(row, figure) for figure in FIGURES)) for row in standings(names, results)
        ]
        assert ratings(season.league) == compute_ratings(season.league)

    @invariant()
    def a_season_always_has_a_way_on(self):
        season = self.scene.season
        waiting = list(season.matches.undecided().for_listing())
        assert [bool(waiting), season.awaits_seeds, season.is_finished].count(True) == 1
        assert not any(each.home.is_withdrawn or each.away.is_withdrawn for each in waiting if each.is_unplayed)


@pytest.mark.django_db
def test_standings_always_equal_those_computed_afresh(monkeypatch):
    monkeypatch.setattr("spades_site.api.throttling.ANONYMOUS_REQUESTS_A_MINUTE", 10**6)
    run_state_machine_as_test(RandomSeason, settings=settings(max_examples=20, stateful_step_count=20))
