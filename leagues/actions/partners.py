"""The list of players who want a partner."""

from collections.abc import Sequence

from django.core.exceptions import ValidationError

from games.common.users import User
from leagues import inputs
from leagues.access import require_member, require_organiser
from leagues.events import kinds
from leagues.formats import format_of, season_changed
from leagues.inputs import invalid
from leagues.models import PartnerRequest, Season, Team
from leagues.queries.teams import free_places
from leagues.services.locks import lock_season
from leagues.services.partner_draws import draw_partners
from leagues.services.rosters import Roster, save_teams
from leagues.services.suspensions import require_unsuspended
from leagues.services.waiting import announce_entries


def seek_partner(user: User, season: Season, note: str = "") -> PartnerRequest:
    member = require_member(user, season.league)
    with lock_season(season):
        if not season.is_open:
            raise ValidationError(f"{season} has started, so entries are closed.")
        if season.is_by_person:
            raise ValidationError(f"{season} is a mixer, so you need no partner. Enter alone.")
        if place := season.players.filter(member=member, committed=True).first():
            raise ValidationError(f"You already play for {place.team}.")
        require_unsuspended(member)
        note = inputs.one_line(note, "note")
        return PartnerRequest.objects.update_or_create(season=season, member=member, defaults={"note": note})[0]


def stop_seeking(user: User, season: Season) -> None:
    season.partner_requests.filter(member=require_member(user, season.league)).delete()


def pair_off(
    user: User, season: Season, members: Sequence[int] | None = None, *, at_random: bool = False
) -> list[Team]:
    """Draw partners for everyone on the list, or pair `members` in the order given, unless `at_random`.

    Of an odd number, the last stays on the list.
    """
    organiser = require_organiser(user, season.league)
    with lock_season(season):
        waiting = {request.member_id: request.member for request in season.partner_requests.select_related("member")}
        chosen = list(dict.fromkeys(waiting if members is None else members))
        if not set(chosen) <= set(waiting):
            raise invalid("members", "One of those players is no longer looking for a partner.")
        if len(chosen) < 2:
            raise invalid("members", "Choose at least two players who are looking for a partner.")
        roster = Roster(season)
        format_of(season).require_room(len(roster.team_names) + len(chosen) // 2, "members")
        players = [waiting[pk] for pk in chosen[: len(chosen) // 2 * 2]]
        if members is None or at_random:
            # Any places that are left go to those who came first.
            seats = len(players) if (free := free_places(season)) is None else 2 * free
            teams = [
                team for some in (players[:seats], players[seats:]) for team in draw_partners(season, some, organiser)
            ]
        else:
            pairs = zip(players[::2], players[1::2], strict=True)
            teams = save_teams(user, season, [(Team(season=season), pair) for pair in pairs])
        announce_entries(kinds.PARTNERS_PAIRED, teams, organiser)
        season_changed(season)
    return teams
