"""Random seasons, against a plain record of which results should count."""

import re
from collections import Counter
from datetime import timedelta
from itertools import combinations
from random import Random

import pytest
from django.core.exceptions import ValidationError
from django.db import transaction
from django.utils import timezone

from games.engine import Ruleset
from games.pads.actions import add_hand
from leagues import actions
from leagues.actions import GameScore
from leagues.competition.league_points import Award, LeaguePoints
from leagues.competition.results import ENDS, Result, other_end
from leagues.competition.standings import standings
from leagues.match_pads.actions import match_pad
from leagues.models import Bye, MatchGame
from leagues.queries.matches import rules_of
from leagues.queries.players import compute_ratings, ratings
from tests.games.pads.hands import EVEN
from tests.leagues.scenes import Scene
from tests.support.people import api_for

SEASONS = 12
SCORES = [GameScore(500, 300, "home"), GameScore(-50, 500, "away"), GameScore(200, 200, "away")]
FIGURES = ("rank", "won", "drawn", "lost", "games_won", "league_points", "points_for", "points_against", "tiebreak")
HOLIDAYS = ["2027-01-07", "2027-01-21"]
SETTINGS = {
    "size": [2, 3, 4, 5, 6, 6],
    "format": ["round_robin", "round_robin", "swiss"],
    "venue": ["online", "in_person"],
    "playoff_teams": [0, 3],
    "playoff_format": ["knockout", "double_knockout"],
    "start_times": [[], ["19:00", "20:30"]],
    "skip_dates": [[], HOLIDAYS],
    "table_limit": [None, 1, 2],
    "round_limit": [None, 3],
    "games_per_match": [None, 2],
    "league_points": [None, {"win": 3, "draw": 1, "loss": -1, "game_won": 1}],
    "max_teams": [None, 5],
    "pools": [False, True],
    "rules": [None, Ruleset(target=300)],
}


MOVES, INVARIANTS = [], []


def move(method):
    MOVES.append(method)
    return method


def invariant(method):
    INVARIANTS.append(method)
    return method


class RandomSeason:
    def __init__(self, random, later, size, pools, **settings):
        if pools and size >= 4:
            settings |= {"pools": True, "divisions": 2, "playoff_teams": 2}
        self.random, self.later, self.scene = random, later, Scene("ABCDEF"[:size], **settings)
        self.organiser, self.target = self.scene.organiser, (settings["rules"] or Ruleset()).target
        self.counted = {}  # Each match's Result.
        self.walkovers = {}  # Each match's winner by a withdrawal, or None.
        self.reported = {}  # A match's games, the end that reported them, and when; no time once disputed.
        self.voided = set()
        self.awards = {}  # Each adjustment's Award.
        self.extra = Counter()  # How many more matches than one the organizer has given two teams.
        self.targets = {}  # What each match that is on a pad is played to.
        self.latecomers = iter("XYZ")
        self.api = api_for()

    @property
    def season(self):
        return self.scene.season

    def any_of(self, *choices):
        return self.random.choice(choices) if choices else None

    def flip(self):
        return self.any_of(False, True)

    def match(self, **which):
        return self.any_of(*self.season.matches.filter(**which).in_full())

    def team(self, status):
        return self.any_of(*self.season.teams.filter(status=status).order_by("id"))

    def games(self, match):
        return self.random.choices(SCORES, k=match.best_of)

    def state(self):
        """All that undoing something must bring back."""
        columns = "round__number", "home", "away", "status", "outcome", "winner", "starts_at", "table_number"
        matches = Counter(self.season.matches.values_list(*columns, "home_points", "dispute", "north", "west"))
        games = Counter(MatchGame.objects.values_list("match", "number", "reported", "home", "away", "north"))
        served = self.api.get(f"/api/v1/seasons/{self.season.pk}/standings/").json()["rows"]
        return matches, games, served, self.season.status, self.season.awaits_seeds, self.season.champion_id

    def pairings(self):
        return Counter(self.season.matches.values_list("round", "home", "away"))

    def meetings(self):
        return Counter(map(frozenset, self.season.matches.filter(bracket=None).values_list("home", "away")))

    def forfeit(self, match, winner):
        games = (self.sweep * (winner == team) for team in (match.home_id, match.away_id))
        return Result(match.round.number, match.home_id, match.away_id, winner, 0, 0, *games, forfeit=True)

    @property
    def sweep(self):
        return self.season.games_per_match or 1

    def count(self, match, games):
        won = [sum(game.winner == end for game in games) for end in ENDS]
        winner = None if won[0] == won[1] else match.home_id if won[0] > won[1] else match.away_id
        points = sum(game.home for game in games), sum(game.away for game in games)
        teams = match.home_id, match.away_id
        self.decide(match, Result(match.round.number, *teams, winner, *points, *won, drawn=not winner))

    def decide(self, match, result):
        for record in (self.reported, self.walkovers, self.counted, self.targets):
            record.pop(match.pk, None)
        if result and not match.bracket_id:
            self.counted[match.pk] = result

    # Playing

    @move
    def report(self):
        if match := self.match(status__in=["scheduled", "overdue"]):
            end, games = self.any_of(*ENDS), self.games(match)
            actions.record_result(match.seated(end)[0].user, match, games)
            self.reported[match.pk] = games, end, timezone.now()

    @move
    def answer(self):
        self.report()
        if match := self.match(status="reported"):
            games, end, _ = self.reported[match.pk]
            opponent = match.seated(other_end(end))[1].user
            if self.flip():
                actions.confirm_result(opponent, match)
                self.count(match, games)
            else:
                actions.dispute_result(opponent, match, "Not so.")
                self.reported[match.pk] = games, end, None

    @move
    def wait(self):
        span = timedelta(hours=self.any_of(30, 48))
        for match in self.season.matches.filter(pk__in=self.reported).undecided().in_full():
            games, _, at = self.reported[match.pk]
            if at and timezone.now() + span - at >= timedelta(hours=48):
                self.count(match, games)
        self.later(seconds=span.total_seconds())

    @move
    def play_what_is_ready(self):
        for match in self.season.matches.unplayed().in_full()[: self.any_of(1, 3, 99)]:
            actions.record_result(self.organiser, match, games := self.games(match))
            self.count(match, games)
        if self.season.awaits_seeds:
            actions.start_playoffs(self.organiser, self.season)

    def settle_what_is_ready(self):
        for match in self.season.matches.undecided().in_full():
            actions.rule(self.organiser, match, "correct", "At last.", games=(games := self.games(match)))
            self.count(match, games)
        self.play_what_is_ready()

    @move
    def make_ruling(self):
        match = self.match()
        if not match:
            return
        kind, games, end = self.any_of(*actions.Ruling.values), self.games(match), self.any_of(*ENDS)
        try:
            actions.rule(self.organiser, match, kind, "Why not.", games=games, winner=end)
        except ValidationError:
            assert match.home.is_withdrawn or match.away.is_withdrawn or self.season.brackets.exists()
            return
        if kind == "correct":
            self.count(match, games)
        else:
            winner = match.team(end).pk if kind == "forfeit" else None
            self.decide(match, self.forfeit(match, winner) if "forfeit" in kind else None)

    @move
    def begin_a_pad(self):
        if self.season.is_online:
            return
        if match := self.match(status="scheduled", pads=None):
            add_hand(match_pad(match).key, EVEN)
            self.targets[match.pk] = self.target

    @move
    def change_the_rules(self):
        rules = self.any_of(None, Ruleset(target=250))
        actions.update_season(self.organiser, self.season, rules=rules)
        self.target = (rules or Ruleset()).target

    @move
    def adjust_points(self):
        if not self.season.league_points:
            return
        if self.season.brackets.exists() or not (team := self.team("active")):
            return
        adjustment = actions.adjust_points(self.organiser, team, self.any_of(-4, 2), "Late.")
        if self.flip():
            self.awards[adjustment.pk] = Award(0, team.pk, adjustment.league_points)
        else:
            actions.undo_adjustment(self.organiser, team, adjustment.pk)

    # The calendar

    @move
    def cancel_a_night(self):
        if not (match := self.match(status="scheduled")) or match.starts_at != match.round.starts_at:
            return
        night, before = match.round.night, self.pairings()
        if not refusal(actions.cancel_night, self.organiser, self.season, night, words="No round is left"):
            assert not self.season.matches.unplayed().filter(round__starts_at__date=night).exists()
            assert self.pairings() == before

    @move
    def change_the_calendar(self):
        before, played = self.pairings(), set(self.season.matches.filter(status="final").values_list("pk", "starts_at"))
        setting = self.any_of("start_times", "skip_dates")
        actions.update_season(self.organiser, self.season, **{setting: self.any_of(*SETTINGS[setting])})
        assert self.pairings() == before
        assert played <= set(self.season.matches.values_list("pk", "starts_at"))

    # Coming and going

    @move
    def withdraw(self):
        if self.season.is_finished or not (team := self.team("active")):
            return
        void = self.flip() and not self.season.brackets.exists()
        for match in self.season.matches.of_team(team).filter(bracket=None):
            if match.is_unplayed or (void and match.pk in self.walkovers):
                self.walkovers[match.pk] = None if void else opponent(match, team).pk
        actions.withdraw_team(self.organiser, team, void=void, reason="Gone.")
        self.voided |= {team.pk} if void else set()

    @move
    def reinstate(self):
        if not (team := self.team("withdrawn")):
            return
        was_void = set(self.season.matches.filter(status="void").values_list("pk", flat=True))
        if refusal(actions.reinstate_team, self.organiser, team, pair_again=True, words="too late"):
            return
        self.voided.discard(team.pk)
        for match in self.season.matches.of_team(team).for_listing():
            if (other := opponent(match, team)).voided:
                continue
            if match.pk in self.walkovers:
                self.walkovers[match.pk] = team.pk
                if other.is_active:
                    del self.walkovers[match.pk]
            elif match.pk in was_void and self.reported.get(match.pk, [None])[-1]:
                self.reported[match.pk] = *self.reported[match.pk][:2], timezone.now()

    @move
    def reinstating_at_once_leaves_all_as_it_was(self):
        if self.season.is_finished or not (team := self.team("active")):
            return
        with transaction.atomic():
            before, void = self.state(), self.flip() and not self.season.brackets.exists()
            actions.withdraw_team(self.organiser, team, void=void, reason="No.")
            actions.reinstate_team(self.organiser, team, pair_again=True)
            assert with_no_timers(self.state()) == with_no_timers(before)
            transaction.set_rollback(True)

    @move
    def enter_late(self):
        season, name = self.season, next(self.latecomers, None)
        if not name or refusal(self.scene.enter, name, words="too late"):
            return
        team = self.scene.team(name)
        assert team.is_waiting == (
            season.teams.filter(status="active").exclude(pk=team.pk).count() >= (season.max_teams or 99)
        )
        if team.is_active and season.format == "round_robin" and not season.round_limit:
            others = season.teams.filter(status="active", division=team.division).exclude(pk=team.pk)
            assert Counter(opponent(match, team) for match in season.matches.of_team(team)) == Counter(others)

    # Second thoughts

    @move
    def reopen_and_start_again(self):
        if self.season.matches.begun().exists():
            return
        with transaction.atomic():
            season = actions.reopen_season(self.organiser, self.season)
            if refusal(actions.start_season, self.organiser, season, words="at least 2 teams|at most"):
                transaction.set_rollback(True)
                return
        first = self.state()
        actions.start_season(self.organiser, actions.reopen_season(self.organiser, self.season))
        assert self.state() == first
        self.counted, self.walkovers, self.reported, self.voided, self.extra = {}, {}, {}, set(), Counter()

    @move
    def swap_two_teams(self):
        match = self.match(status="scheduled")
        if not match or self.season.matches.filter(round=match.round, before_withdrawal__isnull=False).exists():
            return
        others = self.season.teams.filter(status="active", division=match.home.division).order_by("id")
        if not (team := self.any_of(*others.exclude(pk__in=[match.home_id, match.away_id]))):
            return
        pair, before, meetings = [match.home_id, team.pk], (self.pairings(), self.state()[2:]), self.meetings()
        if not refusal(actions.swap_teams, self.organiser, match.round, pair, words="swap|different|no pairing"):
            assert self.season.matches.of_team(team).of_team(match.away).filter(round=match.round).exists()
            if self.flip():
                self.extra.update(self.meetings())
                self.extra.subtract(meetings)
                return
            actions.swap_teams(self.organiser, match.round, pair)
        assert (self.pairings(), self.state()[2:]) == before

    @move
    def add_a_match(self):
        if self.season.format != "round_robin" or self.season.brackets.exists():
            return
        season, before = self.season, self.state()
        rivals = list(season.teams.filter(status="active", division=1).order_by("id").values_list("pk", flat=True))
        if len(rivals) < 2:
            return
        teams = self.random.sample(rivals, 2)
        match = actions.add_match(self.organiser, season, *teams, season.calendar.count() + 1)
        if self.flip():
            self.extra[frozenset(teams)] += 1
        else:
            actions.remove_match(self.organiser, match)
            assert self.state() == before

    @move
    def remove_a_match(self):
        if self.season.format != "round_robin" or self.season.brackets.exists():
            return
        if not (match := self.match()):
            return
        if not refusal(actions.remove_match, self.organiser, match, words="only match|has begun"):
            self.extra[frozenset([match.home_id, match.away_id])] -= 1

    @move
    def change_a_table(self):
        if self.season.is_online:
            return
        if match := self.match(status="scheduled"):
            number = self.any_of(1, 2, 3)
            assert actions.set_table(self.organiser, match, number).table_number == number

    @move
    def add_a_round(self):
        if self.season.format != "swiss" or self.season.brackets.exists():
            return
        before, count = self.state(), self.season.calendar.count()
        if not refusal(actions.update_season, self.organiser, self.season, rounds=count + 1, words="at most|Too few"):
            assert self.season.calendar.count() == count + 1
            if self.flip():
                actions.update_season(self.organiser, self.season, rounds=count)
                assert self.state() == before

    @move
    def pair_again(self):
        if self.season.format != "swiss":
            return
        refusal(actions.pair_again, self.organiser, self.season, words="has not started")

    @move
    def reinstate_after_a_late_entry(self):
        for step in (self.withdraw, self.enter_late, self.reinstate):
            step()

    # What always holds

    def check(self):
        for holds in INVARIANTS:
            holds(self)

    def results(self):
        matches, last = {match.pk: match for match in self.season.matches.filter(bracket=None).for_listing()}, {}
        for pk, result in self.counted.items():
            gone = self.season.teams.filter(pk__in=[result.home, result.away], status="withdrawn")
            assert pk in matches or (gone and (result.forfeit or gone.filter(voided=True))), "A result was lost."
        self.counted = {pk: result for pk, result in self.counted.items() if pk in matches}
        for match in matches.values():
            last[match.division] = match.round
        unfinished = {(each.division, each.round) for each in matches.values() if not each.is_decided} & last.items()
        byes = [
            Result(bye.round.number, bye.team_id, None, bye.team_id, home_games=self.sweep)
            for bye in Bye.objects.select_related("round", "team")
            if (bye.team.division, bye.round) not in unfinished
        ]
        walkovers = [self.forfeit(matches[pk], winner) for pk, winner in self.walkovers.items() if pk in matches]
        return [
            each for each in [*self.counted.values(), *walkovers, *byes] if not {each.home, each.away} & self.voided
        ]

    @invariant
    def the_standings_served_are_those_computed_afresh(self):
        season, results, rows = self.season, self.results(), []
        points = season.league_points and LeaguePoints(**season.league_points)
        teams = season.teams.exclude(pk__in=self.voided).exclude(status="waiting").order_by("seed", "id")
        for level in season.levels:
            names = dict(teams.filter(division=level).values_list("id", "name"))
            own = [each for each in results if each.home in names]
            rows += standings(names, own, points=points, awards=list(self.awards.values()))
        served = self.api.get(f"/api/v1/seasons/{season.pk}/standings/").json()["rows"]
        assert [(row["team"]["name"], *map(row.get, FIGURES)) for row in served] == [
            (row.name, *(getattr(row, figure) for figure in FIGURES)) for row in rows
        ]
        assert ratings(season.league) == compute_ratings(season.league)

    @invariant
    def a_season_always_has_a_way_on(self):
        season = self.season
        waiting = list(season.matches.undecided().for_listing())
        assert [bool(waiting), season.awaits_seeds, season.is_finished].count(True) == 1
        assert all(each.home.is_active and each.away.is_active for each in waiting if each.is_unplayed)

    @invariant
    def nobody_is_in_two_places(self):
        season = self.season
        matches = list(season.matches.for_listing())
        places = [(each.round_id, team) for each in matches for team in (each.home_id, each.away_id)]
        places += Bye.objects.values_list("round", "team")
        assert max(Counter(places).values(), default=1) == 1
        to_play = [each for each in matches if each.is_unplayed]
        tables = Counter((each.round_id, each.table_number) for each in to_play if each.table_number)
        assert max(tables.values(), default=1) == 1
        if season.format == "round_robin" and season.table_limit:
            at_once = Counter(each.round_id for each in to_play if not each.bracket_id)
            assert max(at_once.values(), default=0) <= season.table_limit

    @invariant
    def in_a_whole_round_robin_everyone_meets_everyone(self):
        season, meetings = self.season, self.meetings()
        if season.format == "round_robin" and not season.round_limit and not season.brackets.exists():
            for level in season.levels:
                teams = season.teams.filter(status="active", division=level).values_list("pk", flat=True)
                pairs = list(map(frozenset, combinations(teams, 2)))
                assert [meetings[pair] for pair in pairs] == [1 + self.extra[pair] for pair in pairs]

    @invariant
    def a_match_keeps_the_rules_that_it_began_with(self):
        for match in self.season.matches.filter(status="scheduled").with_everything():
            assert rules_of(match).target == self.targets.get(match.pk, self.target)

    @invariant
    def rounds_to_come_keep_to_the_calendar(self):
        season = self.season
        begun = season.matches.begun().values("round")
        times = [each.starts_at for each in season.calendar.filter(starts_at__gt=timezone.now()).exclude(pk__in=begun)]
        assert times == sorted(set(times))
        assert not {f"{time:%Y-%m-%d}" for time in times} & set(season.skip_dates)
        assert not season.start_times or {f"{time:%H:%M}" for time in times} <= set(season.start_times)


def opponent(match, team):
    return match.away if match.home_id == team.pk else match.home


def refusal(action, *arguments, words, **options):
    """Whether the action was refused, which it may be only in those `words`."""
    try:
        action(*arguments, **options)
    except ValidationError as error:
        if not re.search(words, str(error)):
            raise
        return True
    return False


def with_no_timers(state):
    """A match that comes back is not overdue until its grace period has run again."""
    matches, *rest = state
    return Counter(
        tuple("scheduled" if each == "overdue" else each for each in row) for row in matches.elements()
    ), rest


def settings_of(seed):
    """Each value of each setting comes up in an equal share of the seasons."""
    dealt = {name: Random(name).sample(each * (SEASONS // len(each)), SEASONS) for name, each in SETTINGS.items()}
    return {name: values[seed % SEASONS] for name, values in dealt.items()}


@pytest.mark.django_db
@pytest.mark.parametrize("seed", range(SEASONS))
def test_standings_always_equal_those_computed_afresh(seed, later, monkeypatch):
    monkeypatch.setattr("spades_site.api.throttling.ANONYMOUS_REQUESTS_A_MINUTE", 10**6)
    random = Random(seed)
    season = RandomSeason(random, later, **settings_of(seed))
    if seed % 2:
        season.reopen_and_start_again()
    for make in random.sample(MOVES, len(MOVES)):
        print(make.__name__)  # pytest shows these after a failure.
        events = season.scene.league.events.count()
        make(season)
        if season.scene.league.events.count() != events:
            season.check()
    while not season.season.is_finished:
        season.settle_what_is_ready()
        season.check()
