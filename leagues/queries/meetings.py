"""Who has played with and against whom. It goes by each game's own lineup, and never by teams."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from datetime import datetime
from operator import attrgetter

from django.db.models.functions import Coalesce
from django.urls import reverse
from django.utils import timezone

from games.engine import Seat, Side
from leagues.models import Match, MatchGame, Member, RatedTable
from leagues.models.match import SEAT_FIELDS, SIDE_OF, in_a_seat

FORM_LENGTH = 10


@dataclass(slots=True)
class PlayedGame:
    """A game that counts, from one member's side of it."""

    at: datetime
    partner: int
    opponents: tuple[int, int]
    won: bool
    points_for: int
    points_against: int
    ended_by: str
    game: str | None
    """Its id, if it was played at the live table."""
    title: str
    match: int | None = None
    rated_table: int | None = None
    people: list[Member] = field(default_factory=list)
    """The partner and then the opponents, once `with_people` has read them."""

    @property
    def path(self) -> str:
        return reverse("leagues:match" if self.match else "leagues:rated-table", args=[self.match or self.rated_table])


@dataclass(frozen=True, slots=True)
class Tally:
    games: Sequence[PlayedGame]
    """Newest first."""

    @property
    def played(self) -> int:
        return len(self.games)

    @property
    def won(self) -> int:
        return sum(game.won for game in self.games)

    @property
    def lost(self) -> int:
        return self.played - self.won

    @property
    def points_for(self) -> int:
        return sum(game.points_for for game in self.games)

    @property
    def points_against(self) -> int:
        return sum(game.points_against for game in self.games)

    @property
    def given_up(self) -> int:
        """Those that ended by a concession or a walkout."""
        return sum(game.ended_by in ("concession", "walkout") for game in self.games)

    @property
    def form(self) -> str:
        """The latest few, oldest first."""
        return "".join("W" if game.won else "L" for game in reversed(self.games[:FORM_LENGTH]))


@dataclass(frozen=True, slots=True)
class Pairing:
    """`member`'s games against `other`, and with them."""

    member: Member
    other: Member
    as_opponents: Tally
    as_partners: Tally

    @property
    def played(self) -> int:
        return self.as_opponents.played + self.as_partners.played

    @property
    def games(self) -> list[PlayedGame]:
        return _newest_first([*self.as_opponents.games, *self.as_partners.games])


def games_of(member: Member) -> list[PlayedGame]:
    """Newest first. Forfeits are no games, and void ones do not count."""
    return _newest_first([*_match_games(member), *_rated_games(member)])


def head_to_head(member: Member, other: Member, games: Sequence[PlayedGame] | None = None) -> Pairing:
    """`games` are the member's, if they have been read already."""
    games = games_of(member) if games is None else games
    against = [game for game in games if other.pk in game.opponents]
    return Pairing(member, other, Tally(against), Tally([game for game in games if game.partner == other.pk]))


def pairings_of(member: Member) -> list[Pairing]:
    """With everyone whom they have met, the most often met first."""
    met = defaultdict(list)
    for game in games_of(member):
        for other in (game.partner, *game.opponents):
            met[other].append(game)
    others = Member.objects.select_related("user").in_bulk(met)
    pairings = [head_to_head(member, others[other], games) for other, games in met.items() if other in others]
    return sorted(pairings, key=lambda each: (-each.played, each.other.name.casefold()))


def with_people(games: Sequence[PlayedGame]) -> Sequence[PlayedGame]:
    members = Member.objects.in_bulk({pk for game in games for pk in (game.partner, *game.opponents)})
    for game in games:
        game.people = [members[pk] for pk in (game.partner, *game.opponents)]
    return games


def _newest_first(games: Iterable[PlayedGame]) -> list[PlayedGame]:
    """Games of one time, as of a match that was entered by hand, keep their order."""
    return sorted(games, key=attrgetter("at"), reverse=True)


def _match_games(member: Member) -> Iterator[PlayedGame]:
    played = Match.objects.featuring([member]).filter(status=Match.Status.FINAL, outcome=Match.Outcome.PLAYED)
    games = MatchGame.objects.filter(match__in=played.order_by(), reported=False).order_by("-match", "-number")
    seated = (Coalesce(field, f"match__{field}") for field in SEAT_FIELDS.values())
    time, now = Coalesce("game__finished_at", "match__starts_at"), timezone.now()
    columns = "match", "match__season__name", "match__label", "game", "winner", "home", "away", "ended_by"
    for at, match, season, label, game, winner, ns, ew, ended_by, *line_up in games.values_list(
        time, *columns, *seated
    ):
        if member.pk in line_up:
            # A match can be played ahead of its time.
            sides = _sides(member, line_up, SIDE_OF[winner], ns, ew)
            yield PlayedGame(min(at, now), *sides, ended_by, game, f"{season}, {label}", match=match)


def _rated_games(member: Member) -> Iterator[PlayedGame]:
    tables = RatedTable.objects.filter(in_a_seat([member])).counted()
    of_game = (f"game__{name}" for name in ("finished_at", "winner", "ns_points", "ew_points", "ended_by"))
    rows = tables.values_list("pk", "game", *of_game, *SEAT_FIELDS.values())
    for table, game, at, winner, ns, ew, ended_by, *line_up in rows:
        sides = _sides(member, line_up, Side(winner), ns, ew)
        yield PlayedGame(at, *sides, ended_by, game, "Rated table", rated_table=table)


def _sides(
    member: Member, line_up: Sequence[int], winner: Side, ns: int, ew: int
) -> tuple[int, tuple[int, int], bool, int, int]:
    """The member's partner and opponents, whether they won, and the points for and against."""
    seated: dict[Seat, int] = dict(zip(SEAT_FIELDS, line_up, strict=True))
    seat = next(seat for seat, pk in seated.items() if pk == member.pk)
    one, other = (seated[each] for each in seat.side.other.seats)
    ours, theirs = (ns, ew) if seat.side is Side.NS else (ew, ns)
    return seated[seat.partner], (one, other), seat.side is winner, ours, theirs
