"""An organizer's rulings on a match."""

from collections.abc import Sequence
from datetime import datetime
from typing import Any

from django.core.exceptions import ValidationError
from django.db.models import TextChoices
from django.utils import timezone

from games.common.users import User
from leagues import inputs
from leagues.access import require_organiser
from leagues.competition.results import ENDS, End
from leagues.events import kinds, record
from leagues.events.kind import Kind
from leagues.events.rendering import result_of
from leagues.formats import season_changed
from leagues.formats.seeds import playoff_qualifiers
from leagues.inputs import invalid
from leagues.models import Match, Season
from leagues.queries.scores import GameScore
from leagues.services import outcomes, withdrawals
from leagues.services.brackets import undo_playoffs
from leagues.services.locks import lock_match
from leagues.services.timing import move


class Ruling(TextChoices):
    CORRECT = "correct", "Set the score"
    FORFEIT = "forfeit", "Forfeit: one side wins, with no points"
    DOUBLE_FORFEIT = "double_forfeit", "Double forfeit: both sides lose"
    VOID = "void", "Void: it counts for neither side"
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
    with lock_match(match):
        season = match.season
        if match.home.voided or match.away.voided:
            raise ValidationError("One of these teams has withdrawn with all its results void.")
        seeded = match.bracket_id is None and season.brackets.exists()
        qualifiers = playoff_qualifiers(season) if seeded else []
        event, details = _apply(match, kind, games, winner, starts_at)
        match.rulings += 1
        match.save()
        record(event, match, organiser, reason=reason, **details)
        if seeded and (match.is_unplayed or playoff_qualifiers(season) != qualifiers):
            undo_playoffs(season)
            record(kinds.PLAYOFFS_OVERTURNED, season, organiser)
        if following := Season.objects.filter(previous=season).first():
            record(kinds.NEXT_SEASON_OUTDATED, season, organiser, following=following.name)
        season_changed(season)
    return match


def _apply(
    match: Match, kind: str, games: Sequence[GameScore], winner: End | None, time: datetime | None
) -> tuple[Kind, dict[str, Any]]:
    """Change the match, and give the event to record with its details."""
    if kind == Ruling.CORRECT:
        scores = outcomes.checked(match, games)
        outcomes.count_scores(match, scores)
        return kinds.RULED_SCORE, {"result": result_of(match, scores)}
    if kind == Ruling.FORFEIT:
        if not winner:
            raise invalid("winner", f"Say which {match.season.side_word} wins by the forfeit.")
        outcomes.forfeit(match, winner)
        return kinds.RULED_FORFEIT, {"end": winner}
    if kind == Ruling.DOUBLE_FORFEIT:
        outcomes.forfeit(match, None)
        return kinds.RULED_DOUBLE_FORFEIT, {}
    if kind == Ruling.VOID:
        if match.bracket_id:
            raise invalid("kind", "A bracket needs a winner from this match. Choose a replay or a forfeit.")
        outcomes.void(match)
        return kinds.RULED_VOID, {}
    if kind == Ruling.REPLAY:
        return _replay(match, time), {}
    raise invalid("kind", f"Choose from {', '.join(Ruling.values)}.")


def _replay(match: Match, time: datetime | None) -> Kind:
    if any(team.is_withdrawn for end in ENDS for team in match.teams(end)):
        if match.bracket_id is None:
            raise invalid(
                "kind", f"One of these {match.season.entry_word}s has withdrawn, so the match cannot be replayed."
            )
        outcomes.reopen(match)
        withdrawals.settle(match)
        return kinds.RULED_WALKOVER
    outcomes.reopen(match)
    move(match, time or match.starts_at)
    match.had_notice = match.starts_at > timezone.now()
    return kinds.RULED_REPLAY
