"""A season's champion: who they are, and how they won it."""

from dataclasses import dataclass

from django.http import Http404

from games.common.plurals import counted
from leagues.competition.results import other_end, score_text
from leagues.formats.standings import standings
from leagues.models import Match, Member, Season, Team
from leagues.queries.teams import withdrawn_ids


@dataclass(frozen=True, slots=True)
class PlayedMatch:
    """From the champion's side."""

    match: Match
    opponent: Team
    """In a mixer, North's or East's entry."""
    result: str
    """One of "won", "drew" and "lost"."""
    score: str
    """Empty for a forfeit."""
    games_won: int
    games_lost: int
    points: int
    opponents: str
    partner: Team | None
    """In a mixer."""


@dataclass(frozen=True, slots=True)
class Title:
    team: Team
    players: list[Member]
    how: str
    runner_up: Team | None
    matches: list[PlayedMatch]
    """With the playoffs, latest first."""

    @property
    def won(self) -> int:
        return sum(each.result == "won" for each in self.matches)

    @property
    def drawn(self) -> int:
        return sum(each.result == "drew" for each in self.matches)

    @property
    def lost(self) -> int:
        return sum(each.result == "lost" for each in self.matches)

    @property
    def games_won(self) -> int:
        return sum(each.games_won for each in self.matches)

    @property
    def games(self) -> int:
        return self.games_won + sum(each.games_lost for each in self.matches)

    @property
    def points(self) -> int:
        return sum(each.points for each in self.matches)

    @property
    def player_names(self) -> str:
        """Empty if the team's name says it already."""
        return "" if self.team.named_after_players else " & ".join(player.name for player in self.players)

    @property
    def record(self) -> str:
        if self.won > 1 and self.won == len(self.matches):
            return f"Won all {self.won} matches." if self.won > 2 else "Won both matches."
        return f"Won {self.won} of {counted(len(self.matches), 'match')}." if len(self.matches) > 1 else ""


def title_of(season: Season) -> Title | None:
    if (team := season.champion) is None:
        return None
    decided = season.matches.of_team(team).filter(status=Match.Status.FINAL).for_listing()
    matches = [_played(match, team) for match in decided.order_by("-round__number", "-id")]
    players = [place.member for place in team.players.select_related("member")]
    by_bracket = season.brackets.filter(division=1).exists()
    how, runner_up = _by_final(matches) if by_bracket else _by_standings(season, team)
    return Title(team, players, how, runner_up, matches)


def require_title(season: Season) -> Title:
    if title := title_of(season):
        return title
    raise Http404(f"{season} has no champion{'' if season.is_finished else ' yet'}.")


def _played(match: Match, team: Team) -> PlayedMatch:
    end = match.team_ends[team.pk]
    is_home = end == "home"
    order = 1 if is_home else -1
    ours, theirs = match.score[::order]
    games_won, games_lost = (match.home_games, match.away_games)[::order]
    return PlayedMatch(
        match,
        match.away if is_home else match.home,
        "won" if match.winning_end == end else "drew" if match.is_drawn else "lost",
        "" if match.is_canceled else score_text(ours, theirs),
        games_won,
        games_lost,
        match.home_points if is_home else match.away_points,
        match.side_name(other_end(end)),
        next((each for each in match.teams(end) if each != team), None),
    )


def _by_final(matches: list[PlayedMatch]) -> tuple[str, Team | None]:
    if not (matches and matches[0].match.label.startswith("Final")):
        return "The last team left in the bracket.", None
    final = matches[0]
    return f"Beat {final.opponent} in the final, {final.score or 'by forfeit'}.", final.opponent


def _by_standings(season: Season, team: Team) -> tuple[str, Team | None]:
    rows, withdrawn = standings(season)[min(team.division or 1, season.divisions)], withdrawn_ids(season)
    others = [row for row in rows if row.team != team.pk and row.team not in withdrawn]
    if not others:
        return f"The last {season.entry_word} left in the season.", None
    first = f"Finished first of {len(rows)} {season.entry_word}s"
    if len(others) > 1 and others[0].rank == others[1].rank:
        return f"{first}.", None
    return f"{first}, ahead of {others[0].name}.", season.teams.get(pk=others[0].team)
