"""Giving a late team its matches in a round robin."""

from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence
from datetime import datetime

from django.db.models import Count, F

from games.common import bulk
from leagues.competition.make_ups import Fixture, OpenRound, fit_in
from leagues.competition.results import Pairing
from leagues.events import kinds, record, record_each
from leagues.events.consequences import note_warnings
from leagues.events.kind import Kind
from leagues.models import Match, Member, Round, Season, Team
from leagues.queries.clashes import length_of
from leagues.queries.nights import open_rounds
from leagues.queries.teams import pairs_by_id
from leagues.services.calendar import add_rounds
from leagues.services.matches import new_match, number_tables, save_matches
from leagues.services.timing import move_all


def make_up(season: Season, team: Team, organiser: Member) -> None:
    """`team` must be saved, with its division."""
    _fit_in(season, team, _pairings(season, team), kinds.MAKE_UPS_MADE, organiser)


def meet_latecomers(season: Season, team: Team, since: datetime | None, organiser: Member) -> None:
    """For a reinstated team: those that joined while it was out were given no match with it."""
    arrivals = [kinds.MAKE_UPS_MADE.name, kinds.TEAM_REINSTATED.name]
    events = season.league.events.filter(kind__in=arrivals, at__gte=since or season.started_at)
    met = defaultdict[int, set[int]](set)
    for pair in season.matches.filter(division=team.division or 1).values_list("home", "away"):
        for each in pair:
            met[each].update(pair)
    rivals = _rivals(season, team)
    missed = rivals & {subjects["team"] for subjects in events.values_list("subjects", flat=True)} - met[team.pk]
    if season.round_limit:
        # One whose own schedule was cut short was never owed a match with everyone.
        missed = {other for other in missed if met[other] >= rivals}
    if pairings := _against(season, team, sorted(missed)):
        _fit_in(season, team, pairings, kinds.LATECOMERS_MET, organiser)


def _fit_in(season: Season, team: Team, pairings: Sequence[Pairing], kind: Kind, organiser: Member) -> None:
    rounds = open_rounds(season)
    plan = fit_in(team.pk, pairings, _room(season, team, rounds), season.table_limit)
    added = add_rounds(season, len(plan) - len(rounds))
    places = [(round_, each) for round_, room in zip(rounds + added, plan, strict=True) for each in room.arriving]

    put_off = _put_off(season, {fixture.id: round_ for round_, fixture in places if fixture.id})
    pairs = pairs_by_id(season.teams.entered().filter(division=team.division))
    made = [new_match(season, round_, fixture.teams, pairs) for round_, fixture in places if not fixture.id]
    save_matches(season, made)

    last = season.calendar.latest("starts_at")
    record(kind, team, organiser, count=len(made), ends_at=last.starts_at)
    record_each(kinds.MATCH_PUT_OFF, put_off)
    if put_off:
        moving = put_off[0] if len(put_off) == 1 else f"{len(put_off)} matches that have not begun"
        note_warnings([f"To make room, {moving} will move to another round, and their players will be told."])
    new = season.matches.filter(pk__in=[match.pk for match in made]).in_full()
    record_each(kinds.LATE_OPPONENTS, [match for match in new if match.home == team], end="home")
    record_each(kinds.LATE_OPPONENTS, [match for match in new if match.away == team], end="away")


def _pairings(season: Season, team: Team) -> list[Pairing]:
    """A match with every other team in each leg. In a season that is cut short, as many as the others have."""
    ends = season.matches.filter(division=team.division or 1).values_list("home", "away")
    played = Counter(each for pair in ends for each in pair)
    order = sorted(_rivals(season, team), key=lambda pk: (played[pk], pk))
    pairings = _against(season, team, order)
    fewest = min((played[other] for other in order), default=0)
    is_cut_short = season.round_limit is not None and fewest < (len(order) - 1) * season.legs
    return pairings[: max(fewest, 1)] if is_cut_short else pairings


def _rivals(season: Season, team: Team) -> set[int]:
    others = season.teams.filter(division=team.division, status=Team.Status.ACTIVE).exclude(pk=team.pk)
    return set(others.values_list("pk", flat=True))


def _against(season: Season, team: Team, others: Sequence[int]) -> list[Pairing]:
    return [
        Pairing(team.pk, other) if (n + leg) % 2 else Pairing(other, team.pk)
        for leg in range(season.legs)
        for n, other in enumerate(others)
    ]


def _room(season: Season, team: Team, rounds: Sequence[Round]) -> list[OpenRound]:
    """Who is busy in each round, how many tables it has left, and which matches could give way."""
    taken = Counter(dict(season.matches.order_by().values_list("round").annotate(Count("id"))))
    within = season.matches.filter(division=team.division or 1)
    plain = within.awaiting_play().filter(starts_at=F("round__starts_at")).exclude(pk__in=within.begun().values("pk"))
    movable = set(plain.values_list("pk", flat=True))
    rooms: dict[int, OpenRound] = defaultdict(OpenRound)
    for pk, round_, home, away in within.values_list("pk", "round", "home", "away"):
        rooms[round_].busy.update((home, away))
        if pk in movable:
            rooms[round_].movable.append(Fixture(Pairing(home, away), pk))
    # A match that was given a time of its own also takes its teams and a table from any round at that time.
    for match in season.matches.unplayed().exclude(starts_at=F("round__starts_at")):
        length = length_of(match)
        for each in rounds:
            if each.pk != match.round_id and abs(each.starts_at - match.starts_at) < length:
                taken[each.pk] += 1
                rooms[each.pk].busy.update((match.home_id, match.away_id))
                rooms[each.pk].movable.clear()
    if season.table_limit:
        for each in rounds:
            rooms[each.pk].free_tables = season.table_limit - taken[each.pk]
    return [rooms[each.pk] for each in rounds]


def _put_off(season: Season, rounds: Mapping[int, Round]) -> list[Match]:
    """`rounds` has each match's new one, by the match's id."""
    matches, arriving = season.matches.filter(pk__in=rounds), defaultdict(list)
    for pk, round_ in rounds.items():
        arriving[round_].append(pk)
    for round_, ids in arriving.items():
        Match.objects.filter(pk__in=ids).update(round=round_, label=round_.name, table_number=None)
    for round_, ids in arriving.items():
        move_all(season, Match.objects.filter(pk__in=ids), round_.starts_at)
    moved = list(matches.in_full())
    number_tables(season, moved)
    bulk.update(moved, "table_number")
    return moved
