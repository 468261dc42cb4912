"""Drawing partners at random. Call these with the season locked."""

from collections.abc import Sequence
from itertools import count
from random import SystemRandom

from games.bots import Level
from games.common.text import looks
from games.common.users import User
from leagues.events import kinds, record
from leagues.models import Member, Season, Team
from leagues.services.rosters import save_teams


def draw_partners(season: Season, players: Sequence[Member], organiser: Member | None) -> list[Team]:
    """Make teams of an even number of players, each called after its own, and log the draw."""
    order = SystemRandom().sample(players, len(players))
    pairs = [sorted(pair, key=players.index) for pair in zip(order[::2], order[1::2], strict=True)]
    user: User | None = organiser.user if organiser else None
    teams = save_teams(user, season, [(Team(season=season), pair) for pair in pairs])
    if teams:
        record(kinds.PARTNERS_DRAWN, season, organiser, teams=[team.name for team in teams])
    return teams


def spare_bot(season: Season) -> Member:
    """The same one plays night after night, so the league's list of players does not fill with them."""
    members = {looks(member.name): member for member in season.league.members.exclude(status=Member.Status.LEFT)}
    placed = set(season.players.values_list("member", flat=True))

    def is_free(name: str) -> bool:
        member = members.get(looks(name))
        return member is None or (bool(member.bot) and member.is_active and member.pk not in placed)

    name = next(filter(is_free, (f"House bot {number}" if number > 1 else "House bot" for number in count(1))))
    return members.get(looks(name)) or season.league.members.create(name=name, bot=Level.NORMAL)
