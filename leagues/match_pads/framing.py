"""What `games.pads` is told about a match's pad."""

from games.engine.paper import Who
from games.host import HostedPad
from leagues.competition.results import ENDS
from leagues.formats import format_of
from leagues.models import Match
from leagues.models.match import SIDE_OF

from .models import MatchPad
from .series import Series

SET_ASIDE = "An organizer has ruled on this match since, and the ruling stands in place of this pad."


def pad_version(pad_id: str) -> str:
    """A game at the live table and a team's new name are what a match's revision leaves out."""
    facts = ("match__revision", "match__live_game__started_at", "match__home__name", "match__away__name")
    return repr(MatchPad.objects.filter(pk=pad_id).values_list(*facts).first())


def describe_pad(pad_id: str) -> HostedPad:
    own = MatchPad.objects.get(pk=pad_id)
    own.match = match = Match.objects.in_full().get(pk=own.match_id)
    series = Series(match)
    names: dict[Who, str] = {seat: member.name for seat, member in own.line_up.items()}
    names |= {SIDE_OF[end]: match.side_name(end) for end in ENDS}
    set_aside = own.is_set_aside
    table = f", table {match.table_number}" if match.table_number else ""
    game = f", game {own.number}" if match.best_of > 1 else ""
    return HostedPad(
        title=f"{match.label}{table}{game}",
        names=names,
        closed=SET_ASIDE if set_aside else series.obstacle,
        panel="sheets/_pad_panel.html",
        context={"match": match, "format": format_of(match.season), "series": series, "set_aside": set_aside},
    )
