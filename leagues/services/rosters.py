"""Finding the people that an entry names, and putting them on teams."""

from collections.abc import Sequence
from dataclasses import dataclass

from django.core.exceptions import ValidationError
from django.core.validators import validate_email

from games.bots import Level
from games.common import bulk
from games.common.text import looks
from games.common.users import User
from leagues import inputs, steps
from leagues.events import kinds, record_each
from leagues.events.kind import Kind
from leagues.inputs import invalid
from leagues.models import Match, Member, Season, Team, TeamPlayer, new_token
from leagues.services.personal_links import mail_links, save_names
from leagues.services.team_names import name_after, names_taken
from leagues.services.waiting import hold_back

NAMES_A_STEP = 48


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
        accounts = {member.user.username: member for member in members if member.user}
        # The very spelling comes first, since 0.1.0 let in both Émile and émile.
        self.by_username = {looks(name): member for name, member in accounts.items()} | accounts
        self.by_name = self.by_username | {looks(member.name): member for member in reversed(members)}
        self.team_names = names_taken(season)
        self.by_id = {member.pk: member for member in members}
        places = season.players.filter(committed=True).values_list("member", "team__name")
        left_early = season.players.filter(team__status=Team.Status.WITHDRAWN).values_list("member", flat=True)
        self._left_early = set(left_early) if season.is_by_person else set()
        # Keyed by identity, because members that are not saved yet have no id.
        self.team_of = {id(self.by_id[member]): team for member, team in places if member in self.by_id}

    def check_team(self, name: str, entrants: Sequence[Entrant]) -> tuple[str, list[Member]]:
        """Its clean name and its players, who then count as taken. Unnamed, it has their names. Saves nothing."""
        name = "" if is_unnamed(name) else self.check_name(name)
        if len(entrants) != self.season.entry_size:
            size = "A mixer's entry has one player" if self.season.is_by_person else "A team has two players"
            raise invalid("players", f"{size}, not {len(entrants)}.")
        members = [self.free_member(entrant, "players") for entrant in entrants]
        if gone := next((member for member in members if member.pk in self._left_early), None):
            raise invalid("players", f"{gone} left early. To keep their results, bring them back instead.")
        if len(members) > 1 and members[0] is members[1]:
            raise invalid("players", f"{members[0]} is named twice. A team needs two different players.")
        name = name or name_after(members, self.team_names)
        self.team_names.add(looks(name))
        self.team_of.update((id(member), name) for member in members)
        return name, members

    def check_name(self, name: str) -> str:
        name = inputs.name(name)
        if looks(name) in self.team_names:
            raise invalid("name", f"There is already a {self.season.entry_word} called {name}.")
        return name

    def free_member(self, entrant: Entrant, field: str) -> Member:
        member = self.member(entrant, field)
        if team := self.team_of.get(id(member)):
            hint = " If this is someone else, add an initial to the name." if entrant.name else ""
            how = "is already entered" if self.season.is_by_person else f"already plays for {team}"
            raise invalid(field, f"{member} {how}.{hint}")
        return member

    def member(self, entrant: Entrant, field: str) -> Member:
        if entrant.member:
            member = self.by_id.get(entrant.member)
            if member is None:
                raise invalid(field, "That player is no longer in the league.")
        elif entrant.username:
            username = inputs.one_line(entrant.username, field)
            member = self.by_username.get(username) or self.by_username.get(looks(username))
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


def is_unnamed(name: str) -> bool:
    return not looks(name)


def _email(text: str, field: str) -> str:
    email = inputs.one_line(text, field, most=254)
    try:
        validate_email(email)
    except ValidationError:
        raise invalid(field, f"{email} is not an email address.") from None
    return email


def roster_state(season: Season) -> object:
    """Equal for as long as a `Roster` would give the same answers, and much quicker to read."""
    members = season.league.members.values_list("id", "user", "name", "email", "status")
    return Season.objects.filter(pk=season.pk).values_list("version").first(), list(members)


def save_teams(
    user: User | None,
    season: Season,
    entries: Sequence[tuple[Team, Sequence[Member]]],
    *,
    invited: Member | None = None,
) -> list[Team]:
    """Store new teams with their players, in a few queries. `user` is who enters them, if anyone does.

    A team with no name is called after its players.
    """
    if unnamed := [(team, players) for team, players in entries if not team.name]:
        taken = names_taken(season) | {looks(team.name) for team, _ in entries}
        for team, players in unnamed:
            team.name, team.named_after_players = name_after(players, taken), True
            taken.add(looks(team.name))
    members = [member for _, players in entries for member in players]
    unsent = save_names(members)
    hold_back(season, [team for team, _ in entries])
    teams = bulk.insert(team for team, _ in entries)
    bulk.insert(
        TeamPlayer(team_id=team.pk, season_id=season.pk, member_id=one.pk, position=n, committed=one is not invited)
        for team, players in entries
        for n, one in enumerate(players)
    )
    if user:
        mail_links(user, season, unsent)
    if invited:
        season.partner_requests.filter(member__in=members).exclude(member=invited).delete()
    else:
        clear_other_offers(season, teams)
    return teams


def clear_other_offers(season: Season, teams: Sequence[Team]) -> None:
    """Players who have a team are no longer looking for one, and cannot accept another."""
    ids = [team.pk for team in teams]
    members = TeamPlayer.objects.filter(team__in=ids).values("member")
    season.partner_requests.filter(member__in=members).delete()
    offers = season.teams.filter(status=Team.Status.PENDING, players__member__in=members).exclude(pk__in=ids)
    delete_teams(season, list(offers.distinct()), kinds.PARTNER_TAKEN)


def delete_teams(season: Season, teams: Sequence[Team], why: Kind | None = None) -> None:
    """Remove teams that have no matches, with any plain names that were added only for them."""
    if not teams:
        return
    if why:
        record_each(why, teams)
        record_each(kinds.PAID_TEAM_GONE, [team for team in teams if team.paid])
    players = TeamPlayer.objects.filter(team__in=(ids := [team.pk for team in teams]))
    names = list(players.filter(member__user=None).values_list("member", flat=True))
    players.delete()
    Team.objects.filter(pk__in=ids).only("pk").delete()
    steps.in_batches(season.league_id, drop_unused_names, names, NAMES_A_STEP)


@steps.step
def drop_unused_names(ids: Sequence[int]) -> None:
    unplaced = Member.objects.filter(pk__in=ids, user=None, places=None, status=Member.Status.ACTIVE)
    members = list(unplaced)
    if Match.objects.featuring(members).exists():
        for member in members:
            if Match.objects.featuring([member]).exists():
                retire_if_unused(member)
            else:
                member.delete()
    else:
        unplaced.delete()


def retire_if_unused(member: Member) -> None:
    """A plain name that is on no team and never played is out of the league, so its personal link admits nobody."""
    matches = Match.objects.featuring([member])
    has_played = matches.undecided().exists() or matches.filter(outcome=Match.Outcome.PLAYED).exists()
    if member.is_claimable and not has_played and not member.places.exists():
        member.status, member.claim_token = Member.Status.LEFT, new_token()
        member.save()
        member.claims.all().delete()
