"""Writing the log that a league's members can read."""

from leagues.models import League, LogEntry, Match, Member, Season


def log(
    league: League,
    actor: Member | None,
    text: str,
    *,
    subject: Member | None = None,
    match: Match | None = None,
    reason: str = "",
) -> None:
    LogEntry.objects.create(league=league, actor=actor, subject=subject, match=match, text=text, reason=reason)


def log_season(season: Season, actor: Member | None, text: str, *, reason: str = "") -> None:
    log(season.league, actor, f"{season}: {text}", reason=reason)


def log_match(match: Match, actor: Member | None, text: str, *, reason: str = "", is_ruling: bool = False) -> None:
    LogEntry.objects.create(
        league=match.season.league, match=match, actor=actor, text=text, reason=reason, is_ruling=is_ruling
    )
