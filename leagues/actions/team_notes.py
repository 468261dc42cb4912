"""What organizers keep about a team for themselves. It makes no event and no new version, which others could see."""

from games.common.users import User
from leagues import inputs
from leagues.access import require_organiser
from leagues.models import Team
from leagues.services.locks import lock_team


def mark_team(user: User, team: Team, *, paid: bool | None = None, note: str | None = None) -> Team:
    """What is left out stays as it is, so two organizers cannot undo each other's work by accident."""
    require_organiser(user, team.season.league)
    with lock_team(team):
        if paid is not None:
            team.paid = paid
        if note is not None:
            team.note = inputs.one_line(note, "note")
        team.save(update_fields=["paid", "note"])
    return team
