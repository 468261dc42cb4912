"""What a page offers its organizer to take back."""

from django import template

from leagues.formats import format_of
from leagues.models import Round, Season
from leagues.queries import undoing
from leagues.services.waiting_rounds import waiting_rounds

register = template.Library()
register.filter(undoing.reopening_obstacle)
register.filter(undoing.reinstating_obstacle)
register.filter(undoing.why_outdated)


@register.filter
def outdated_round(season: Season) -> Round | None:
    return next(iter(undoing.outdated_rounds([season])), None) if format_of(season).can_pair_again else None


@register.filter
def can_be_paired_again(round_: Round) -> bool:
    return format_of(round_.season).can_pair_again and round_.number in waiting_rounds(round_.season).values()


@register.filter
def last_round_to_follow(season: Season) -> Round | None:
    """Its last round, if another can be added after that."""
    if format_of(season).can_add_rounds and not season.brackets.exists() and not undoing.sequel_obstacle(season):
        return season.calendar.last()
    return None
