"""Brackets as they stand."""

from collections.abc import Collection, Iterable
from dataclasses import dataclass

from leagues.competition.knockout import REPLAY, Entrant, Gap, Outcome, Slot, Tie, exits, places, resolve
from leagues.models import Bracket, Match, Season, Team
from leagues.queries.teams import withdrawn_ids

LAST_ROUNDS = ("Final", "Semifinal", "Quarterfinal")


@dataclass(frozen=True, slots=True)
class SlotLine:
    """One line of a slot: a team, a bye, or neither while it is undecided."""

    team: Team | None
    seed: int | None
    bye: bool
    won: bool


@dataclass(frozen=True, slots=True)
class FilledSlot:
    slot: Slot
    label: str
    home: SlotLine
    away: SlotLine
    match: Match | None


@dataclass(frozen=True, slots=True)
class FilledBracket:
    division: int
    double: bool
    best_of: int
    slots: list[FilledSlot]
    champion: Team | None


def ties_of(bracket: Bracket, matches: Iterable[Match]) -> list[Tie]:
    outcomes = {
        match.slot: Outcome(match.home_id, match.away_id, match.winner_id)
        for match in matches
        if match.status == Match.Status.FINAL
    }
    return resolve(bracket.seeds, outcomes, double=bracket.double)


def bracket_ranks(bracket: Bracket, teams: Collection[int]) -> dict[int, int]:
    return places(ties_now(bracket), teams, withdrawn_ids(bracket.season))


def bracket_finishes(season: Season) -> dict[int, str]:
    """How far each team in a bracket has got, such as "Still in", "Semifinal" or "Champion"."""
    finishes: dict[int, str] = {}
    withdrawn = withdrawn_ids(season)
    for bracket in season.brackets.all():
        ties = ties_now(bracket)
        last = ties[-1]
        finishes |= {
            team: slot_label(slot, bracket) if slot else "Still in" for team, slot in exits(ties, withdrawn).items()
        }
        for team, title in ((last.winner, "Champion"), (last.loser, "Runner-up")):
            if not isinstance(team, Gap):
                finishes[team] = title
    return finishes


def ties_now(bracket: Bracket) -> list[Tie]:
    return ties_of(bracket, bracket.matches.only("bracket", "slot", "status", "home", "away", "winner"))


def slot_label(slot: Slot, bracket: Bracket) -> str:
    if slot.part == "final":
        return "Final, replayed" if slot.key == REPLAY else "Final"
    if bracket.double:
        return f"{slot.part.capitalize()}' round {slot.column}"
    rounds_left = (len(bracket.seeds) - 1).bit_length() - slot.column
    return LAST_ROUNDS[rounds_left] if rounds_left < len(LAST_ROUNDS) else f"Round of {2 ** (rounds_left + 1)}"


def filled_brackets(season: Season) -> list[FilledBracket]:
    matches = list(season.matches.exclude(bracket=None))
    teams = season.teams.in_bulk()
    return [
        _fill(bracket, {match.slot: match for match in matches if match.bracket_id == bracket.pk}, teams)
        for bracket in season.brackets.all()
    ]


def _fill(bracket: Bracket, matches: dict[str, Match], teams: dict[int, Team]) -> FilledBracket:
    seeds = {team: seed for seed, team in enumerate(bracket.seeds, 1)}

    def place(entrant: Entrant, tie: Tie) -> SlotLine:
        if isinstance(entrant, Gap):
            return SlotLine(None, None, bye=entrant is Gap.BYE, won=False)
        return SlotLine(teams[entrant], seeds[entrant], bye=False, won=entrant == tie.winner)

    ties = ties_of(bracket, matches.values())
    slots = [
        FilledSlot(
            tie.slot,
            slot_label(tie.slot, bracket),
            place(tie.home, tie),
            place(tie.away, tie),
            matches.get(tie.slot.key),
        )
        for tie in ties
    ]
    champion = place(ties[-1].winner, ties[-1]).team
    return FilledBracket(bracket.division, bracket.double, bracket.best_of, slots, champion)
