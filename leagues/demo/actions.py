from collections.abc import Mapping
from contextlib import suppress
from datetime import datetime, timedelta

from django.contrib.auth import get_user_model
from django.core.exceptions import ValidationError
from django.db import transaction
from django.utils import timezone

from games.bots import Level
from games.common.text import looks
from games.common.users import User
from games.engine import Ruleset
from leagues import actions
from leagues.actions import Entrant
from leagues.models import League, Match, Season, Team
from leagues.services.rosters import Roster, save_teams

from .club import add_club, has_club
from .due import due_bot_matches, play_by_bots

DEMO_ORGANISER = "Demo organizer"
"""Sign-up allows no space in a username, so this is nobody's."""
DEMO_ROUNDS_PLAYED = 4
DEMO_TEAMS = {
    "Nil Desperandum": ("Axle", "Bolt"),
    "The Sandbaggers": ("Cog", "Dynamo"),
    "Trump Circuit": ("Flange", "Gasket"),
    "Second Hand Low": ("Hinge", "Ingot"),
    "Queen's Cover": ("Lever", "Magnet"),
    "The Void": ("Piston", "Quartz"),
    "Ruff Diamonds": ("Ratchet", "Spindle"),
    "Set in Their Ways": ("Toggle", "Valve"),
}
DEMO_DESCRIPTION = (
    "A demonstration. Every player is a bot, and every result is a game that they really played: "
    "open a match to replay it. The other rounds play themselves as they fall due."
)
TRIAL_DESCRIPTION = (
    "A private league to try things in. You are its organizer, and everyone else is a bot. "
    "Play your three matches whenever you like, or enter their results yourself, and watch the standings move. "
    "You can delete the league in its settings."
)


def add_demo() -> None:
    """Add a public league in mid-season, and a club, once. Their organizer cannot sign in."""
    # 0.1.0 spelled the name with an s.
    organiser = get_user_model().objects.filter(username__regex=r"^Demo organi[sz]er$").first() or _add_league()
    if not has_club(organiser):
        add_club(organiser)


def _add_league() -> User:
    with transaction.atomic():
        organiser = get_user_model().objects.create_user(DEMO_ORGANISER, is_active=False)
        league = actions.create_league(organiser, "The Clockwork League", description=DEMO_DESCRIPTION)
        last_played = timezone.localtime(timezone=league.zone).replace(hour=19, minute=0) - timedelta(days=3)
        first_round = last_played - timedelta(weeks=DEMO_ROUNDS_PLAYED - 1)
        season = actions.create_season(organiser, league, name="Demo season", first_round=_wall_time(first_round))
        _start(organiser, season, {team: _bots(organiser, names) for team, names in DEMO_TEAMS.items()})
    _play_what_is_due(organiser, season)
    return organiser


def try_league(user: User) -> Match | League:
    """The user's next match in a private league of bots. A trial still under way is taken up again."""
    trials = Season.objects.filter(
        is_trial=True,
        league__members__user=user,
        league__members__is_organiser=True,
        status=Season.Status.RUNNING,
    )
    with transaction.atomic():
        get_user_model().objects.select_for_update(no_key=True).get(pk=user.pk)
        season = trials.first() or _new_trial(user)
    _play_what_is_due(user, season)
    mine = season.matches.unplayed().seating(season.league.members.filter(user=user))
    return mine.order_by("round__number").first() or season.league


def _new_trial(user: User) -> Season:
    league = actions.create_league(
        user,
        f"{user.name[:40]}’s trial league",
        description=TRIAL_DESCRIPTION,
        visibility=League.Visibility.PRIVATE,
        rules=Ruleset.parse({"preset": "quick"}),
    )
    season = actions.create_season(
        user,
        league,
        name="Trial season",
        first_round=_wall_time(timezone.localtime(timezone=league.zone)),
        days_between_rounds=0,
        is_trial=True,
        turn_seconds=None,
    )
    pair = [Entrant(member=league.members.get().pk), _bot(user, "Nib", Level.STRONG)]
    others = {team: _bots(user, names) for team, names in list(DEMO_TEAMS.items())[:3]}
    _start(user, season, {"The Newcomers": pair} | others)
    return season


def _start(organiser: User, season: Season, teams: Mapping[str, list[Entrant]]) -> None:
    roster = Roster(season)
    checked = [roster.check_team(name, players) for name, players in teams.items()]
    save_teams(organiser, season, [(Team(season=season, name=name), members) for name, members in checked])
    actions.start_season(organiser, season)


def _play_what_is_due(organiser: User, season: Season) -> None:
    for match in due_bot_matches(timezone.now()).filter(season=season):
        # Due work, or a second tap, may have played it meanwhile.
        with suppress(ValidationError):
            play_by_bots(organiser, match)


def _bots(organiser: User, names: tuple[str, str]) -> list[Entrant]:
    return [_bot(organiser, name, Level.NORMAL) for name in names]


def _bot(organiser: User, name: str, level: Level) -> Entrant:
    is_taken = looks(name) in (looks(organiser.username), looks(organiser.name))
    return Entrant(name=f"{name} II" if is_taken else name, bot=level)


def _wall_time(time: datetime) -> str:
    return time.strftime("%Y-%m-%dT%H:%M")
