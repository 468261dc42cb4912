"""Changing who sits down for one match."""

from itertools import count

from django.core.exceptions import PermissionDenied, ValidationError

from games.actions import recheck_watchers
from games.bots import Level
from games.common.users import User
from leagues.access import require_player_or_organiser
from leagues.competition.results import ENDS, End
from leagues.events import kinds, record
from leagues.inputs import invalid
from leagues.models import Match, Member
from leagues.queries.matches import eligible_substitutes
from leagues.services.line_ups import hand_over_seat
from leagues.services.locks import lock_match
from leagues.services.suspensions import require_unsuspended


def name_substitute(user: User, match: Match, leaving: int, arriving: int | None) -> Match:
    """Give the seat of member `leaving` to member `arriving`, or with None to a bot.

    Naming the team's own player undoes a substitution.
    """
    member, own_end = require_player_or_organiser(user, match)
    with lock_match(match):
        if not match.awaits_play:
            raise ValidationError("The lineup cannot change once the cards are dealt.")
        seats = {seated.pk: (end, seated) for end in ENDS for seated in match.seated(end)}
        if leaving not in seats:
            raise invalid("leaving", "Choose a player who is in the lineup.")
        end, old = seats[leaving]
        if end != own_end and not member.is_organiser:
            raise PermissionDenied(f"You can change only your own {match.season.side_word}'s lineup.")
        new = _bot(match) if arriving is None else _eligible(match, end, arriving)
        require_unsuspended(None, [new])
        hand_over_seat(match, old, new)
        record(kinds.SUBSTITUTE_NAMED, match, member, member=new, end=end)
        record(kinds.SEAT_GIVEN_UP, match, member, member=old, end=end)
    if old.user:
        recheck_watchers(old.user)
    return match


def _eligible(match: Match, end: End, pk: int) -> Member:
    if member := eligible_substitutes(match, [end]).filter(pk=pk).first():
        return member
    who = "a member with an account" if match.season.is_online else "a member"
    raise invalid("arriving", f"A substitute is {who} who plays for no other team in this division, and is free then.")


def _bot(match: Match) -> Member:
    if not match.season.bot_substitutes or not match.season.is_online:
        raise invalid("arriving", "This season does not allow bots as substitutes.")
    seated = {member.name for member in match.line_up.values()}
    name = next(name for number in count(1) if (name := f"Substitute bot {number}") not in seated)
    fields = {"name": name, "bot": Level.NORMAL, "status": Member.Status.ACTIVE}
    return match.season.league.members.filter(**fields).first() or match.season.league.members.create(**fields)
