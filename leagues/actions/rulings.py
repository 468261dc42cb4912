"""An organiser's last word on a match."""

from collections.abc import Sequence
from datetime import datetime

from django.core.exceptions import ValidationError
from django.db.models import TextChoices
from django.utils import timezone

from games.users import User
from leagues import inputs
from leagues.access import require_organiser
from leagues.competition.results import End
from leagues.inputs import invalid
from leagues.models import Match, Season
from leagues.queries.standings import compute_tables
from leagues.running import outcomes
from leagues.running.brackets import undo_playoffs
from leagues.running.locks import changing_match
from leagues.running.log import log_match, log_season
from leagues.running.news import Kind, about_match, tell
from leagues.running.outcomes import GameScore
from leagues.running.timing import move


class Ruling(TextChoices):
    CORRECT = "correct", "Set the score"
    FORFEIT = "forfeit", "Forfeit: one team wins, with no points"
    DOUBLE_FORFEIT = "double_forfeit", "Double forfeit: both teams lose"
    VOID = "void", "Void: it counts for neither team"
    REPLAY = "replay", "Replay: it is played again from the start"


def rule(
    user: User,
    match: Match,
    kind: str,
    reason: str,
    *,
    games: Sequence[GameScore] = (),
    winner: End | None = None,
    starts_at: datetime | None = None,
) -> Match:
    """`games` go with a correction, `winner` with a forfeit, and `starts_at` may go with a replay."""
    organiser = require_organiser(user, match.season.league)
    reason = inputs.reason(reason)
    with changing_match(match):
        season = match.season
        if match.home.voided or match.away.voided:
            raise ValidationError("One of these teams has withdrawn with all its results void.")
        seeded = match.bracket_id is None and season.brackets.exists()
        qualifiers = _qualifiers(season) if seeded else []
        text = _apply(match, kind, games, winner, starts_at)
        if seeded and (match.is_unplayed or _qualifiers(season) != qualifiers):
            undo_playoffs(season)
            log_season(season, organiser, "a ruling changed the table, so the playoff draw was taken back.")
        log_match(match, organiser, f"Ruling: {text}.", reason=reason, is_ruling=True)
        tell(season.league, about_match(match, Kind.RULING, "Ruling", f"{text}. Reason: {reason}"))
    return match


def _apply(match: Match, kind: str, games: Sequence[GameScore], winner: End | None, time: datetime | None) -> str:
    if kind == Ruling.CORRECT:
        scores = outcomes.checked(match, games)
        outcomes.count_scores(match, scores)
        return outcomes.describe(match, scores)
    if kind == Ruling.FORFEIT:
        if not winner:
            raise invalid("winner", "Say which team wins by the forfeit.")
        outcomes.forfeit(match, winner)
        return f"{match.team(winner)} won {match} by forfeit"
    if kind == Ruling.DOUBLE_FORFEIT:
        outcomes.forfeit(match, None)
        return f"Both teams forfeit {match}"
    if kind == Ruling.VOID:
        if match.bracket_id:
            raise invalid("kind", "A bracket needs a winner from this match. Choose a replay or a forfeit.")
        outcomes.void(match)
        return f"{match} is void"
    if kind == Ruling.REPLAY:
        return _replay(match, time)
    raise invalid("kind", f"Choose from {', '.join(Ruling.values)}.")


def _replay(match: Match, time: datetime | None) -> str:
    if match.home.is_withdrawn or match.away.is_withdrawn:
        if match.bracket_id is None:
            raise invalid("kind", "One of these teams has withdrawn, so the match cannot be replayed.")
        outcomes.forfeit_for_withdrawal(match)
        return f"{match} is forfeited, as a team that has withdrawn cannot replay it"
    outcomes.reopen(match)
    move(match, time or match.starts_at)
    match.had_notice = match.starts_at > timezone.now()
    match.save()
    return f"{match} is to be replayed"


def _qualifiers(season: Season) -> list[tuple[int, int]]:
    """The part of the tables that the playoff seeds came from."""
    seeded = {team for bracket in season.brackets.all() for team in bracket.seeds}
    rows = [row for table in compute_tables(season).values() for row in table]
    return [(row.team, row.rank) for row in rows if row.team in seeded or row.rank <= season.playoff_teams]
