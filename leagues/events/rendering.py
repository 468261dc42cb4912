"""An event's figures, put into its kind's words. Users' text is only ever a figure, never part of the wording."""

from collections.abc import Mapping, Sequence
from datetime import date, datetime, tzinfo
from string import Formatter
from typing import Any

from django.utils.dateformat import format as format_date

from games.common.plurals import counted
from games.common.text import visible
from leagues.competition.results import score_text
from leagues.models import LogEntry, Match, Notice
from leagues.models.mentions import known_names, spelled_out
from leagues.queries.scores import GameScore, winner_of

from .kind import Kind
from .occasions import Audience


def spoken_time(time: datetime, zone: tzinfo) -> str:
    return format_date(time.astimezone(zone), "l, F j, g:i A T")


def spoken_day(day: date) -> str:
    return format_date(day, "l, F j")


def result_of(match: Match, scores: Sequence[GameScore]) -> dict[str, Any]:
    """A whole match's scores as a figure, from the winner's side or, in a draw, from home's."""
    if (winner := winner_of(scores)) == "away":
        return {"winner": match.away_name, "loser": match.home_name, "games": [[s.away, s.home] for s in scores]}
    result = {"winner": match.home_name, "loser": match.away_name, "games": [[s.home, s.away] for s in scores]}
    return result if winner else result | {"drawn": True}


def result_text(result: Mapping[str, Any]) -> str:
    """Such as "Aces beat Kings 512–340, 100–500, 505–499"."""
    verb = "drew with" if result.get("drawn") else "beat"
    return f"{result['winner']} {verb} {result['loser']} " + ", ".join(score_text(*game) for game in result["games"])


class _Figures(Formatter):
    def __init__(self, zone: tzinfo) -> None:
        self.zone = zone

    def format_field(self, value: Any, format_spec: str) -> str:
        match format_spec:
            case "when":
                times = value if isinstance(value, list) else [value]
                return " or ".join(spoken_time(datetime.fromisoformat(time), self.zone) for time in times)
            case "time":
                return format_date(datetime.fromisoformat(value).astimezone(self.zone), "g:i A T")
            case "day":
                return spoken_day(date.fromisoformat(value))
            case "result":
                return result_text(value)
            case "list":
                return ", ".join(value)
            case "teams":
                return counted(value, "team")
            case "players":
                return counted(value, "player")
            case "make-ups":
                return counted(value, "make-up match")
        return str(value)


def render(wording: str, figures: Mapping[str, Any], zone: tzinfo) -> str:
    """As it is stored, with any mentions not yet spelled out."""
    return visible(_Figures(zone).vformat(wording, (), figures)).strip()


def log_line(entry: LogEntry, zone: tzinfo) -> str:
    if (event := entry.event) is None:
        return visible(str(entry))
    line = spelled_out(render(Kind.by_name[event.kind].log, event.figures, zone), known_names(entry))
    return f"{visible(str(entry.subject or ''))} {line}".strip()


def notice_words(notice: Notice, zone: tzinfo) -> tuple[str, str]:
    """Its title and text."""
    if (event := notice.event) is None:
        return visible(notice.title), visible(notice.text)
    tell = Kind.by_name[event.kind].tell[Audience(notice.audience)]
    title, text = (render(wording, event.figures, zone) for wording in (tell.title, tell.text))
    return spelled_out(title, known_names(notice)), spelled_out(text, known_names(notice))
