"""A club with some nights behind it. Bots earn no placing points, so its players are made-up plain names."""

from collections import deque
from datetime import date, timedelta
from random import Random

from django.db import transaction
from django.utils import timezone

from games.bots import Level
from games.bots.selfplay import play_game, shuffled_deals
from games.common.users import User
from games.engine import Ruleset, Side
from leagues import actions
from leagues.actions import Entrant, GameScore
from leagues.models import League, Season, Series, Team
from leagues.models.series import WEEKDAYS
from leagues.services.rosters import Roster, save_teams

NAME = "Night Owls Demo Club"
DESCRIPTION = (
    "A demonstration. Its players are made up, and are named for owls. The scores of its past nights come from games "
    "that bots played. The next night is real: join with three friends, or with two and a bot, and check in."
)
NOTICE = "This is a demonstration. The owls are made up."
OWLS = (
    "Barn",
    "Barred",
    "Boreal",
    "Burrowing",
    "Eagle",
    "Elf",
    "Hawk",
    "Pygmy",
    "Screech",
    "Snowy",
    "Spotted",
    "Tawny",
)
TEAMS_EACH_NIGHT = (4, 5, 4, 6, 4)
RULES = Ruleset.parse({"preset": "quick"})
THURSDAY_RULES = Ruleset.parse({"preset": "whiz", "target": 250})
LENGTH_OF_A_NIGHT = timedelta(hours=2)


def add_club(organiser: User) -> None:
    today = timezone.now().date()
    days = [today - timedelta(days=ago) for ago in range(len(TEAMS_EACH_NIGHT), 0, -1)]
    scores = {
        day: [_bot_game(_rules_on(day), seed=day.toordinal() * 10 + match) for match in range(teams - 1)]
        for day, teams in zip(days, TEAMS_EACH_NIGHT, strict=True)
    }
    with transaction.atomic():
        league = actions.create_league(organiser, NAME, description=DESCRIPTION, rules=RULES)
        series = actions.create_series(
            organiser,
            league,
            name="Nightly Spades",
            weekdays=list(WEEKDAYS),
            time="20:00",
            weekday_rules={"thursday": THURSDAY_RULES},
            bot_substitutes=True,
        )
        actions.post_announcement(organiser, league, NOTICE, pinned=True)
        for day in days:
            _add_night(organiser, series, day, scores[day])


def has_club(organiser: User) -> bool:
    return League.objects.filter(members__user=organiser, seasons__night__isnull=False).exists()


def _rules_on(day: date) -> Ruleset:
    return THURSDAY_RULES if WEEKDAYS[day.weekday()] == "thursday" else RULES


def _bot_game(rules: Ruleset, seed: int) -> GameScore:
    levels = (Level.NORMAL, Level.NORMAL, Level.NORMAL, Level.NORMAL)
    ((_, state),) = deque(play_game(rules, levels, shuffled_deals(rules.cards, seed), seed), maxlen=1)
    home, away = state.sheet.totals
    return GameScore(home.points, away.points, "home" if state.sheet.winner is Side.NS else "away")


def _add_night(organiser: User, series: Series, day: date, scores: list[GameScore]) -> None:
    season = series.season_on(day)
    # Left to run itself, it would move its matches to the present.
    season.auto_start, season.check_in_minutes = False, None
    season.save()
    owls = [Entrant(name=f"{owl} Owl") for owl in Random(day.toordinal()).sample(OWLS, 2 * (len(scores) + 1))]
    roster = Roster(season)
    pairs = [roster.check_team("", owls[first : first + 2])[1] for first in range(0, len(owls), 2)]
    save_teams(organiser, season, [(Team(season=season), pair) for pair in pairs])
    actions.start_season(organiser, season)
    for score in scores:
        actions.record_result(organiser, season.matches.unplayed().in_full()[0], [score])
    start = series.start_on(day)
    Season.objects.filter(pk=season.pk).update(started_at=start, finished_at=start + LENGTH_OF_A_NIGHT)
