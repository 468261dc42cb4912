"""What a league calls a newcomer."""

from games.common.text import looks
from games.common.users import User
from leagues.models import League


def offered_name(user: User, league: League) -> str:
    """The name that it knew them by; or their display name, unless a member has it; or their username."""
    names = list(league.members.values_list("user", "name"))
    if former := next((name for holder, name in names if holder == user.pk), None):
        return former
    return user.username if looks(user.name) in {looks(name) for _, name in names} else user.name
