"""Putting together what `games` and `leagues` each know of a user's play."""

from collections.abc import Sequence
from dataclasses import dataclass
from operator import attrgetter

from games.engine import Seat
from games.faces import BOT_FACES, NOBODY
from games.queries import Stats, career
from games.queries.career import HeadToHead, Results
from games.queries.faces import faces_of
from games.review.losses import Losses, losses_of
from leagues.models import Member
from leagues.queries.career import LeagueCareer, entered_games, league_careers, void_games
from spades_site.accounts.models import User

MOST_PEOPLE = 50
"""Of partners, and of opponents. Bots come on top of that."""


@dataclass(frozen=True, slots=True)
class Acquaintance:
    """`won` and `lost` are the reader's games, with them or against them."""

    name: str
    username: str | None
    bot: str | None
    face: str
    won: int
    lost: int


@dataclass(frozen=True, slots=True)
class Career:
    results: Results
    entered: int
    stats: Stats
    recent_stats: Stats | None
    partners: list[Acquaintance]
    opponents: list[Acquaintance]
    leagues: list[LeagueCareer]
    losses: Losses


def career_of(user: User) -> Career:
    entered, meetings = entered_games(user)
    void = void_games(user)
    meetings += career.live_meetings(user, void)
    stats = career.live_stats(user, void)
    return Career(
        Results(sorted(career.live_results(user, void) + entered, key=attrgetter("at"))),
        len(entered),
        stats,
        career.live_stats(user, void, career.RECENT_GAMES) if stats.games > career.RECENT_GAMES else None,
        _named(career.head_to_head(meetings, as_partner=True)),
        _named(career.head_to_head(meetings, as_partner=False)),
        league_careers(user),
        losses_of(user),
    )


def _named(everyone: Sequence[HeadToHead]) -> list[Acquaintance]:
    rows = [row for place, row in enumerate(everyone) if place < MOST_PEOPLE or row.person.bot]
    users = User.objects.in_bulk([row.person.user for row in rows if row.person.user])
    members = Member.objects.in_bulk([row.person.plain_name for row in rows if row.person.plain_name])
    faces, named = faces_of(users), []
    for (user, bot, plain_name), won, lost in rows:
        if user and user in users:
            named.append(Acquaintance(users[user].marked_name, users[user].username, None, faces[user], won, lost))
        elif plain_name in members:
            named.append(Acquaintance(members[plain_name].name, None, None, NOBODY, won, lost))
        elif bot:
            named.append(Acquaintance(f"{bot.title()} bots", None, bot, BOT_FACES[Seat.N], won, lost))
    return named
