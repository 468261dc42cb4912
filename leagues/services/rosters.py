"""Finding the people that an entry names, and putting them on teams."""

from collections.abc import Sequence
from dataclasses import dataclass

from django.core.exceptions import ValidationError
from django.core.validators import validate_email

from games.bots import Level
from games.common.text import looks
from leagues import inputs
from leagues.events import kinds, record
from leagues.events.mail import mail_personal_link
from leagues.inputs import invalid
from leagues.models import Match, Member, Season, Team, new_token


@dataclass(frozen=True, slots=True)
class Entrant:
    """A player in an entry: a `member` by id, an account by `username`, a `bot` level, or just a `name`.

    A name that a member already has means that member. Any other becomes a new plain name.
    """

    username: str = ""
    name: str = ""
    email: str = ""
    bot: str = ""
    member: int | None = None


class Roster:
    """A season's members and teams, read once, against which entries are checked one after another."""

    def __init__(self, season: Season) -> None:
        self.season = season
        members = list(season.league.members.exclude(status=Member.Status.LEFT).select_related("user"))
        self.by_username = {looks(member.user.username): member for member in members if member.user}
        self.by_name = self.by_username | {looks(member.name): member for member in reversed(members)}
        self.team_names = {looks(name) for name in season.teams.values_list("name", flat=True)}
        self.by_id = {member.pk: member for member in members}
        places = season.players.filter(committed=True).values_list("member", "team__name")
        # Keyed by identity, because members that are not saved yet have no id.
        self.team_of = {id(self.by_id[member]): team for member, team in places if member in self.by_id}

    def check_team(self, name: str, entrants: Sequence[Entrant]) -> tuple[str, list[Member]]:
        """The team's clean name and its players, who then count as taken. Saves nothing."""
        name = self.check_name(name)
        if len(entrants) != 2:
            raise invalid("players", f"A team has two players, not {len(entrants)}.")
        members = [self.free_member(entrant, "players") for entrant in entrants]
        if members[0] is members[1]:
            raise invalid("players", f"{members[0]} is named twice. A team needs two different players.")
        self.team_names.add(looks(name))
        self.team_of.update((id(member), name) for member in members)
        return name, members

    def check_name(self, name: str) -> str:
        name = inputs.name(name)
        if looks(name) in self.team_names:
            raise invalid("name", f"There is already a team called {name}.")
        return name

    def free_member(self, entrant: Entrant, field: str) -> Member:
        member = self.member(entrant, field)
        if team := self.team_of.get(id(member)):
            hint = " If this is someone else, add an initial to the name." if entrant.name else ""
            raise invalid(field, f"{member} already plays for {team}.{hint}")
        return member

    def member(self, entrant: Entrant, field: str) -> Member:
        if entrant.member:
            member = self.by_id.get(entrant.member)
            if member is None:
                raise invalid(field, "That player is no longer in the league.")
        elif entrant.username:
            username = inputs.one_line(entrant.username, field)
            member = self.by_username.get(looks(username))
            if member is None:
                raise invalid(field, f"{username} is not a member of this league. Send them the invite link.")
        else:
            member = self._named(entrant, field)
        if not member.is_active:
            raise invalid(field, f"{member} is banned from this league.")
        return member

    def _named(self, entrant: Entrant, field: str) -> Member:
        name = inputs.name(entrant.name, field)
        if entrant.bot and entrant.bot not in list(Level):
            raise invalid(field, f"A bot's level is one of: {', '.join(Level)}.")
        new = Member(league=self.season.league, name=name, bot=entrant.bot)
        member = self.by_name.setdefault(looks(name), new)
        if entrant.bot and member.bot != entrant.bot:
            raise invalid(field, f"{name} is already a member. Give the bot another name.")
        if entrant.email and member.is_claimable:
            member.email = _email(entrant.email, field)
        return member


def _email(text: str, field: str) -> str:
    email = inputs.one_line(text, field, most=254)
    try:
        validate_email(email)
    except ValidationError:
        raise invalid(field, f"{email} is not an email address.") from None
    return email


def save_team(season: Season, name: str, members: Sequence[Member], *, invited: Member | None = None) -> Team:
    team = season.teams.create(name=name, status=Team.Status.PENDING if invited else Team.Status.ACTIVE)
    for position, member in enumerate(members):
        save_player(member, name)
        team.players.create(season=season, member=member, position=position, committed=member is not invited)
    if invited:
        season.partner_requests.filter(member__in=members).exclude(member=invited).delete()
    else:
        clear_other_offers(team)
    return team


def save_player(member: Member, team_name: str) -> None:
    """Save a plain name or bot, and send its personal link to an address that has not had it."""
    if member.user_id is None:
        had_link = Member.objects.filter(pk=member.pk, email=member.email).exists()
        if member.pk and not had_link and Member.objects.filter(pk=member.pk).exclude(email="").exists():
            # The earlier address may have been someone else's.
            member.claim_token = new_token()
        member.save(update_fields=["email", "claim_token"] if member.pk else None)
        if member.email and not had_link:
            mail_personal_link(member, team_name)


def clear_other_offers(team: Team) -> None:
    """Players who have a team are no longer looking for one, and cannot accept another."""
    members = team.players.values("member")
    team.season.partner_requests.filter(member__in=members).delete()
    offers = team.season.teams.filter(status=Team.Status.PENDING, players__member__in=members)
    for offer in offers.exclude(pk=team.pk).distinct():
        record(kinds.PARTNER_TAKEN, offer)
        delete_team(offer)


def delete_team(team: Team) -> None:
    """Remove a team that has no matches, with any plain names that were added only for it."""
    names = list(team.players.filter(member__user=None).values_list("member", flat=True))
    Team.objects.filter(pk=team.pk).delete()
    for member in Member.objects.filter(pk__in=names, places=None, status=Member.Status.ACTIVE):
        if not Match.objects.featuring([member]).exists():
            member.delete()
        else:
            retire_if_unused(member)


def retire_if_unused(member: Member) -> None:
    """A plain name that is on no team and never played is out of the league, so its personal link admits nobody."""
    matches = Match.objects.featuring([member])
    has_played = matches.undecided().exists() or matches.filter(outcome=Match.Outcome.PLAYED).exists()
    if member.is_claimable and not has_played and not member.places.exists():
        member.status, member.claim_token = Member.Status.LEFT, new_token()
        member.save()
        member.claims.all().delete()
