"""What a page shows of each thing that a form can change, so that a stale form is refused and can say why."""

from collections import defaultdict
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from typing import Any

from django.http import HttpRequest
from django.utils.text import capfirst

from games.common.plurals import counted
from games.common.points import format_points
from games.common.stale import NOTHING, Seen
from games.engine import Ruleset
from games.house_rules.sentences import rules_in_brief
from leagues.actions import SEASON_SETTINGS
from leagues.actions.series import NIGHT_SETTINGS
from leagues.competition.results import ENDS
from leagues.events.rendering import result_of, result_text, spoken_time
from leagues.formats.columns import points_in_words
from leagues.formats.seeds import proposed_playoff_seeds
from leagues.models import Announcement, Claim, League, Match, Member, RatedTable, Round, Season, Series, Team
from leagues.queries.scores import scores_of
from leagues.services.locks import (
    lock_announcement,
    lock_league,
    lock_match,
    lock_member,
    lock_rated_table,
    lock_season,
    lock_series,
    lock_team,
)

Subject = League | RatedTable | Series | Announcement | Member | Claim | Season | Round | Team | Match
Facts = dict[str, str]


def seen(subject: Subject, aspect: str = "") -> Seen:
    """`aspect` is one of `FACTS`, where it is not the subject's own kind."""
    facts = FACTS[aspect or str(subject._meta.model_name)](subject)
    return Seen(facts, subject.revision if isinstance(subject, Match) else None)


@contextmanager
def as_seen(request: HttpRequest, subject: Subject, aspect: str = "") -> Iterator[None]:
    """Lock the subject, and go on only if it is as the request's page showed it."""
    with ExitStack() as locks:
        match subject:
            case Match():
                locks.enter_context(lock_match(subject))
            case Team():
                locks.enter_context(lock_team(subject))
            case Round():
                locks.enter_context(lock_season(subject.season))
            case Season():
                locks.enter_context(lock_league(subject.league))
                locks.enter_context(lock_season(subject))
            case Series():
                locks.enter_context(lock_series(subject))
            case Member():
                locks.enter_context(lock_member(subject))
            case Announcement():
                locks.enter_context(lock_announcement(subject))
            case RatedTable():
                locks.enter_context(lock_rated_table(subject))
            case _:
                locks.enter_context(lock_league(subject if isinstance(subject, League) else subject.place.league))
        seen(subject, aspect).require_unchanged(request)
        yield


def _result(match: Match) -> str:
    if match.reported_at:
        by = next((match.side_name(end) for end in ENDS if end == match.reported_by), "the score pad")
        report = result_text(result_of(match, scores_of(match, reported=True)))
        return f"Reported by {by}{', and disputed' * bool(match.dispute)}: {report}"
    if match.outcome == Match.Outcome.PLAYED:
        return f"Final: {result_text(result_of(match, scores_of(match, reported=False)))}"
    if match.is_decided:
        return f"Final: {match.winner_name} won by forfeit" if match.winner else match.get_outcome_display() or "Void"
    games = ", ".join(_points(match, game.home, game.away) for game in scores_of(match, reported=False))
    return ("Being played at the live table" if match.is_live else "Not finished" if games else "Not played") + (
        games and f", after {games}"
    )


def _points(match: Match, home: int, away: int) -> str:
    return f"{match.home_name} {format_points(home)}, {match.away_name} {format_points(away)}"


def _match(match: Match) -> Facts:
    zone = match.season.league.zone
    proposed = [f"{spoken_time(each.starts_at, zone)}" for each in match.proposed_times.all()]
    facts = {
        "Result": _result(match),
        "Time": spoken_time(match.starts_at, zone),
        "Table": str(match.table_number or NOTHING),
        "Proposed times": " or ".join(proposed) or NOTHING,
        "Lineup": " vs. ".join(" & ".join(map(str, match.seated(end))) for end in ENDS),
        "Two-minute warning": "Given" if match.forfeit_at else NOTHING,
    }
    for pad in match.pads.filter(rulings=match.rulings):
        if pad.hands:
            (home, away), hands = pad.sheet.totals, len(pad.sheet.lines)
            score = _points(match, home.points, away.points)
            facts[f"Score pad of game {pad.number}"] = f"{score} after {counted(hands, 'hand')}"
    return facts


def _round(round_: Round) -> Facts:
    matches = round_.matches.for_listing()
    return {
        "Time": spoken_time(round_.starts_at, round_.season.league.zone),
        "Matches": "; ".join(map(str, matches)) or NOTHING,
    }


def _settings(row: League | Season, fields: tuple[str, ...]) -> Facts:
    def shown(field: str) -> str:
        value = getattr(row, f"get_{field}_display", lambda: getattr(row, field))()
        if isinstance(value, bool):
            return "Yes" if value else "No"
        return (
            ", ".join(value).replace("_", " ") if isinstance(value, list) else NOTHING if value is None else str(value)
        )

    return {capfirst(field.replace("_", " ")): shown(field) for field in fields}


def _league(league: League) -> Facts:
    settings = _settings(
        league, ("name", "description", "venue", "color", "visibility", "time_zone", "set_phrases_only")
    )
    return settings | {"Rules": rules_in_brief(league.ruleset)}


def _contents(league: League) -> Facts:
    seasons = {
        f"Season {number}": season.name for number, season in enumerate(league.seasons.filter(night=None).reverse(), 1)
    }
    if nights := league.seasons.exclude(night=None).count():
        seasons["Nights"] = str(nights)
    return seasons | {"Teams": str(Team.objects.filter(season__league=league).count())}


def _series(series: Series) -> Facts:
    rules = {
        f"Rules on {day.capitalize()}s": rules_in_brief(Ruleset.parse(own)) for day, own in series.weekday_rules.items()
    }
    facts = {"When": capfirst(series.schedule), "Paused": "Yes" if series.paused else "No"}
    facts["Dates to skip"] = ", ".join(series.coming_skip_dates) or NOTHING
    return facts | rules | _season(series.usual_night, ("name", *NIGHT_SETTINGS))


def _season(season: Season, fields: tuple[str, ...] = ("status", *SEASON_SETTINGS)) -> Facts:
    return _settings(season, fields) | {
        "League points": points_in_words(season) or NOTHING,
        "Rules": "The league's" if season.rules is None else rules_in_brief(season.ruleset),
    }


def _entries(season: Season) -> Facts:
    ranks = proposed_playoff_seeds(season) if season.awaits_seeds else {}
    statuses, names = dict(Team.Status.choices), defaultdict(list)
    for pk, name in season.players.values_list("team", "member__name"):
        names[pk].append(name)
    return _season(season) | {
        f"{capfirst(season.entry_word)} “{team}”": f"Rank {ranks[team.pk]}"
        if team.pk in ranks
        else f"{statuses[team.status]}: {' & '.join(names[team.pk])}"
        for team in season.teams.only("name", "status", "season")
    }


def _start(season: Season) -> Facts:
    started = spoken_time(season.started_at, season.league.zone) if season.started_at else NOTHING
    return {"Started": started, "Teams": str(season.teams.entered().count())}


def _playoffs(season: Season) -> Facts:
    names = dict(season.teams.values_list("id", "name"))
    seeds = "; ".join(", ".join(names[team] for team in bracket.seeds) for bracket in season.brackets.all())
    return {"Playoff seeds": seeds or NOTHING}


def _pair(team: Team) -> str:
    return " & ".join(map(str, team.members))


def _team(team: Team) -> Facts:
    season = team.season.get_status_display()
    facts = {"Name": team.name, "Players": _pair(team), "Entry": team.get_status_display(), "Season": season}
    return facts | ({"Division": str(team.division or NOTHING)} if team.season.divisions > 1 else {})


def _adjustments(team: Team) -> Facts:
    made = [f"{format_points(each.league_points, '+')} ({each.reason})" for each in team.adjustments.all()]
    return {"Name": team.name, "Adjustments": "; ".join(made) or NOTHING}


def _member(member: Member) -> Facts:
    role = "Organizer" if member.is_organiser else "Member" if member.is_active else "Out of the league"
    return {"Name": member.name, "Account": member.user.username if member.user else NOTHING, "Role": role}


def _sanctions(member: Member) -> Facts:
    return {"Name": member.name} | {
        each.get_kind_display(): f"Until {spoken_time(each.until, member.league.zone)}: {each.reason}"
        for each in member.sanctions.in_force()
    }


def _claim(claim: Claim) -> Facts:
    now = Claim.objects.filter(pk=claim.pk).select_related("claimant", "place").first()
    return {"Claim": f"{now.claimant} says they are {now.place}" if now else NOTHING}


FACTS: dict[str, Callable[[Any], Facts]] = {
    "match": _match,
    "round": _round,
    "league": _league,
    "contents": _contents,
    "invite": lambda league: {"Invite link": league.invite_path},
    "series": _series,
    "season": _season,
    "entries": _entries,
    "start": _start,
    "playoffs": _playoffs,
    "team": _team,
    "adjustments": _adjustments,
    "note": lambda team: {"Note": team.note or NOTHING},
    "announcement": lambda announcement: {"Text": " ".join(announcement.text.split())},
    "member": _member,
    "sanctions": _sanctions,
    "ratedtable": lambda table: {"Table": table.status.capitalize()},
    "claim": _claim,
}
