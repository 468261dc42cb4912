"""What a live game did to its match, the standings and the ratings, and what comes next for whoever asks."""

from dataclasses import replace

from django.urls import reverse

from games.common.plurals import counted
from games.common.users import Visitor
from games.host import Aftermath, NextStep, RatedPlayer, StandingChange
from games.models import Game
from leagues.access import membership
from leagues.competition.knockout import Gap
from leagues.competition.results import ENDS, End, score_text
from leagues.formats import format_of
from leagues.formats.standings import standings, standings_without
from leagues.models import Bracket, Match, Member, Season, Team
from leagues.models.match import SIDE_OF
from leagues.queries.brackets import slot_label, ties_now
from leagues.queries.ladders import rating_changes
from leagues.queries.players import ratings
from leagues.tonight import step_tonight


def aftermath_of(match: Match, game: Game, reader: Visitor) -> Aftermath:
    season, me = match.season, membership(reader, match.season.league)
    is_live = bool(me) and season.is_one_night and not season.is_finished
    return replace(_aftermath(match, game, me), is_live=is_live)


def _aftermath(match: Match, game: Game, me: Member | None) -> Aftermath:
    """Only the game that finished the match is credited with what the match did."""
    games = match.played_games
    step, is_settled = _next_step(match, me), not match.season.needs_advancing
    if not any(each.game_id == game.pk for each in games):
        changed = ["The match has been changed since, and this game does not count as it was played."]
        return Aftermath(changed if game.winner else [], step, is_settled=is_settled)
    if match.outcome != Match.Outcome.PLAYED:
        return Aftermath([_so_far(match)], step)
    if games[-1].game_id != game.pk:
        return Aftermath([_result(match)], step, is_settled=is_settled)
    news = [_result(match), *(_fates(match, match.bracket) if match.bracket else [])]
    if match.season.champion_id in match.team_ends and not match.bracket:
        news.append(f"{match.season.champion} is the champion of {match.season}!")
    return Aftermath(news, step, [] if match.bracket else _standings(match), _ratings(match), is_settled)


def _so_far(match: Match) -> str:
    home, away = (sum(game.winner == end for game in match.played_games) for end in ENDS)
    if home == away:
        return f"The match is tied {home}–{away} ({match.length})."
    leader = match.home_name if home > away else match.away_name
    return f"{leader} leads the match {max(home, away)}–{min(home, away)} ({match.length})."


def _result(match: Match) -> str:
    home, away = match.score
    if match.winner_id is None:
        return f"The match is a draw, {score_text(home, away)}."
    if match.winner_id == match.home_id:
        return f"{match.home_name} wins the match, {score_text(home, away)}."
    return f"{match.away_name} wins the match, {score_text(away, home)}."


def _fates(match: Match, bracket: Bracket) -> list[str]:
    """Where each team goes from here, the winner first."""
    ties = ties_now(bracket)
    keys = [tie.slot.key for tie in ties]
    later = ties[keys.index(match.slot) + 1 :] if match.slot in keys else []

    def fate(team: Team) -> str:
        for tie in later:
            if team.pk in (tie.home, tie.away) and Gap.BYE not in (tie.home, tie.away):
                return f"{team} goes on to the {slot_label(tie.slot, bracket).lower()}."
        if team.pk == ties[-1].winner:
            title = match.season if bracket.division == 1 else match.division_name
            return f"{team} is the champion of {title}!"
        return f"{team} is out." if later else f"{team} is the runner-up."

    return [fate(team) for team in sorted((match.home, match.away), key=lambda team: team.pk != match.winner_id)]


def _standings(match: Match) -> list[StandingChange]:
    sides = {team: SIDE_OF[end] for team, end in match.team_ends.items()}
    before = {row.team: row.rank for row in standings_without(match) if row.played}
    return [
        StandingChange(sides[row.team], row.name, row.rank, before.get(row.team), row.record)
        for row in standings(match.season).get(match.division, [])
        if row.team in sides
    ]


def _ratings(match: Match) -> list[RatedPlayer]:
    moved = {change.player: change.after - change.before for change in rating_changes(match)}
    now = ratings(match.season.league)
    players = [
        RatedPlayer(seat, member.name, now[member.pk].rating, moved[member.pk], now[member.pk].provisional)
        for seat, member in match.played_games[-1].line_up.items()
        if member.pk in moved and member.pk in now
    ]
    return sorted(players, key=lambda player: player.change < 0)


def _next_step(match: Match, me: Member | None) -> NextStep:
    season = match.season
    is_between_games = not match.is_decided and me in match.line_up.values()
    if me and not is_between_games and (step := step_tonight(season, me)):
        return step
    if not match.is_decided:
        return _step_in_match(match, me)
    if season.champion_id:
        return NextStep("See the champion", reverse("leagues:champion", args=[season.pk]))
    to_come = season.matches.unplayed().for_listing().order_by("starts_at", "id")
    if me and (upcoming := to_come.seating([me]).first()):
        theirs: End = "away" if me in upcoming.seated("home") else "home"
        note = f"{upcoming.label} vs. {upcoming.side_name(theirs)}"
        return NextStep("Your next match", upcoming.get_absolute_url(), note=note, at=upcoming.starts_at)
    if match.bracket_id or not format_of(season).has_standings:
        return NextStep("See the bracket", reverse("leagues:bracket", args=[season.pk]), note=_still_to_come(season))
    return NextStep("See the standings", season.get_absolute_url(), note=_still_to_come(season))


def _step_in_match(match: Match, me: Member | None) -> NextStep:
    number = len(match.played_games) + 1
    if match.is_unplayed and me in match.line_up.values():
        label = f"Play game {number}" if match.best_of > 1 else "Go to the new table"
        return NextStep(label, reverse("leagues:play", args=[match.pk]), is_post=True)
    if match.is_unplayed and match.live_game:
        return NextStep(f"Watch game {number}", match.live_game.get_absolute_url())
    return NextStep("Back to the match", match.get_absolute_url())


def _still_to_come(season: Season) -> str:
    if season.awaits_seeds:
        return "The playoffs are being drawn." if season.auto_start else "The organizer draws the playoffs next."
    if left := season.matches.undecided().count():
        return f"{counted(left, 'other match')} {'is' if left == 1 else 'are'} still to be decided."
    return "The season is over." if season.is_finished else ""
