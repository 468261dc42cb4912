"""What `games.pads` is told about a match's pad."""

from games.engine.paper import Who
from games.pads.hosting import Host
from games.pads.models import Pad
from leagues.competition.results import ENDS
from leagues.models import Match
from leagues.models.match import SIDE_OF

from .models import MatchPad
from .series import Series

SET_ASIDE = "An organiser has ruled on this match since, and the ruling stands in place of this pad."


def host_of(pad: Pad) -> Host:
    own = MatchPad.objects.get(pk=pad.pk)
    series = Series(match := Match.objects.in_full().get(pk=own.match_id))
    names: dict[Who, str] = {seat: member.name for seat, member in match.line_up.items()}
    names |= {SIDE_OF[end]: match.team(end).name for end in ENDS}
    set_aside = own.rulings != series.rulings
    table = f", table {match.table_number}" if match.table_number else ""
    game = f", game {own.number}" if match.best_of > 1 else ""
    return Host(
        title=f"{match.label}{table}{game}",
        names=names,
        closed=SET_ASIDE if set_aside else series.obstacle,
        panel="sheets/_pad_panel.html",
        context={"match": match, "series": series, "set_aside": set_aside},
    )
