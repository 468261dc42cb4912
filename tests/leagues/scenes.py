"""Leagues in a given state, made by the same actions that the pages call."""

from datetime import timedelta

import pytest
from django.contrib.auth import get_user_model
from django.core.exceptions import ValidationError
from django.utils import timezone

from games.actions.changing import change
from games.table.moves import End, Ready
from leagues import actions
from leagues.actions import Entrant, GameScore
from leagues.formats.standings import standings
from leagues.models import Match, Notice, Season
from leagues.models.match import SIDE_OF
from leagues.models.series import WEEKDAYS
from leagues.spreadsheets.entries import Entry
from tests.support.people import make_user

TEAM_FORMATS = [each for each in Season.Format.values if each != Season.Format.MIXER]


def user(name):
    return get_user_model().objects.filter(username=name).first() or make_user(name)


def wall_time(**from_now):
    return f"{timezone.now() + timedelta(**from_now):%Y-%m-%dT%H:%M}"


class Scene:
    """A league of `olga`'s with one season. Team "A" is a1 and a2, who have accounts unless `accounts` is false."""

    def __init__(self, teams="ABCD", *, accounts=True, start=True, league=None, **settings):
        self.organiser = user("olga")
        self.league = actions.create_league(self.organiser, **{"name": "Tuesday Spades"} | (league or {}))
        self.open_season(**settings)
        for name in teams:
            self.enter(name, accounts=accounts)
        if start:
            actions.start_season(self.organiser, self.season)

    def open_season(self, **settings):
        settings = {"name": "Spring", "first_round": wall_time(days=3)} | settings
        self._season = actions.create_season(self.organiser, self.league, **settings).pk

    @property
    def season(self):
        return Season.objects.get(pk=self._season)

    def join(self, name):
        return actions.join_league(user(name), self.league, self.league.invite)

    def member(self, name):
        return self.league.members.get(name=name)

    def enter(self, name, *, accounts=True):
        names = [f"{name.lower()}{number}" for number in (1, 2)]
        players = [Entrant(member=self.join(each).pk) if accounts else Entrant(name=each) for each in names]
        return actions.enter_team(self.organiser, self.season, name, players)

    def team(self, name):
        return self.season.teams.get(name=name)

    def match(self, one, other):
        """The latest between two teams."""
        return self.season.matches.of_team(self.team(one)).of_team(self.team(other)).in_full().last()

    def scores(self, winner, loser, points=(500, 300)):
        match = self.match(winner, loser)
        score = GameScore(*(points if match.home.name == winner else points[::-1]))
        return [score] * (match.best_of // 2 + 1)

    def win(self, winner, loser, points=(500, 300), by=None):
        by = user(by) if by else self.organiser
        return actions.record_result(by, self.match(winner, loser), self.scores(winner, loser, points))

    def unplayed(self):
        return [sorted((match.home.name, match.away.name)) for match in self.season.matches.unplayed().for_listing()]

    def play_all(self):
        """The team whose name comes first wins, until no match is left to play."""
        while pairs := self.unplayed():
            self.win(*pairs[0])

    def rule(self, one, other, kind, **details):
        return actions.rule(self.organiser, self.match(one, other), kind, "As agreed.", **details)

    def table(self, division=1):
        return [(row.rank, row.name, row.won, row.lost) for row in standings(self.season)[division]]

    def log(self):
        return [str(entry) for entry in self.league.log.reverse()]


def fresh(match):
    return Match.objects.in_full().get(pk=match.pk)


def end_of(match, team):
    return "home" if match.home.name == team else "away"


def get_ready(match, *teams):
    """Both players of each team press Ready at the match's table. With all four, the cards are dealt."""
    game = actions.match_game(user("olga"), match)

    def decide(draft):
        for team in teams:
            for seat in SIDE_OF[end_of(match, team)].seats:
                draft.add(Ready(seat, "k3x9"))
        if draft.table.can_start:
            draft.deal()

    change(game, decide)
    return game


def finish(match, winner, by="concession"):
    """A game at the live table that the other team gives up."""
    game = get_ready(match, match.home.name, match.away.name)
    change(game, lambda draft: draft.add(End(by, SIDE_OF[end_of(match, winner)])))
    return game


def notices(name, kind=None):
    mine = Notice.objects.filter(user=user(name)).reverse()
    return [notice.title for notice in mine if kind in (None, notice.kind)]


def refused(words):
    return pytest.raises(ValidationError, match=words)


def entries(count, email=""):
    return [Entry(n + 2, f"Team {n}", [f"n{n}", f"s{n}"], [email.format(n), ""]) for n in range(count)]


def entered(count, **settings):
    scene = Scene("", start=False, **settings)
    actions.import_teams(scene.organiser, scene.season, entries(count))
    return scene


def drawn_and_docked():
    """A and B have drawn the first of their two matches, and A has lost two league points."""
    scene = Scene("AB", accounts=False, legs=2, games_per_match=2, league_points={"win": 3, "draw": 1})
    match = scene.season.matches.in_full().first()
    actions.record_result(scene.organiser, match, [GameScore(500, 300), GameScore(300, 500)])
    actions.adjust_points(scene.organiser, scene.team("A"), -2, "Came late.")
    return scene


class Club(Scene):
    """A league of `olga`'s with a series, every day at 20:00. Its `season` is the first night that is not over."""

    def __init__(self, league=None, **settings):
        self.organiser = user("olga")
        self.league = actions.create_league(self.organiser, **{"name": "Night Owls"} | (league or {}))
        settings = {"name": "Nightly", "weekdays": WEEKDAYS, "time": "20:00"} | settings
        actions.create_series(self.organiser, self.league, **settings)
        self._season = self.night.pk

    @property
    def series(self):
        return self.league.series.get()

    @property
    def night(self):
        return self.league.seasons.exclude(night=None).exclude(status="finished").earliest("night")

    def begin(self, teams):
        self._season = self.night.pk
        for name in teams:
            self.enter(name)
        actions.start_season(self.organiser, self.season)

    def play(self, teams):
        self.begin(teams)
        self.play_all()
