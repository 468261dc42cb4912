"""Reporting, confirming and disputing the results of matches played away from the live table."""

from collections.abc import Sequence

from django.contrib.auth.models import AnonymousUser
from django.core.exceptions import PermissionDenied, ValidationError
from django.utils import timezone

from games.users import User, Visitor
from leagues import inputs
from leagues.access import end_of, membership, require_match_voice, require_player
from leagues.actions.rulings import Ruling, rule
from leagues.competition.results import ENDS, End, other_end
from leagues.models import Match, Member
from leagues.running import outcomes
from leagues.running.locks import changing_match
from leagues.running.log import log_match
from leagues.running.news import Kind, about_match, for_organisers, tell
from leagues.running.outcomes import GameScore
from leagues.running.tables import drop_table
from leagues.running.timing import cancel_no_show

Status = Match.Status


def record_result(user: User, match: Match, games: Sequence[GameScore], reason: str = "") -> Match:
    """An organiser's result is final, and replaces any other. A player's waits for the other team."""
    member, end = require_match_voice(user, match)
    with changing_match(match):
        if not member.is_organiser:
            _report(match, outcomes.checked(match, games), member, end)
        elif match.is_unplayed and not match.is_live:
            _count(match, outcomes.checked(match, games), member, "Result entered", inputs.one_line(reason, "reason"))
        else:
            rule(user, match, Ruling.CORRECT, reason.strip() or "The result was entered by an organiser.", games=games)
    return match


def submit_pad_result(match: Match, games: Sequence[GameScore], user: Visitor | None = None) -> Match:
    """The result from the match's score pad, whose secret the caller has checked.

    It counts at once in person. Online, each team confirms it but that of the `user` who sent it, if known.
    """
    with changing_match(match):
        _require_undecided(match)
        scores = outcomes.checked(match, games)
        member = membership(user or AnonymousUser(), match.season.league)
        if match.season.is_online and not (member and member.is_organiser):
            _report(match, scores, member, end_of(member, match))
        elif match.status == Status.DISPUTED:
            raise ValidationError("This result is disputed, so it is for an organiser to rule on.")
        else:
            _count(match, scores, member, "Result from the score pad")
    return match


def confirm_result(user: User, match: Match) -> Match:
    """Harmless if repeated. A team that disputed a result may still come round to it."""
    member, end = require_match_voice(user, match)
    with changing_match(match):
        if match.status == Status.FINAL:
            return match
        if match.status not in (Status.REPORTED, Status.DISPUTED):
            raise ValidationError("There is no reported result to confirm.")
        if end == match.reported_by and not member.is_organiser:
            raise PermissionDenied("It is for the other team to confirm this result.")
        _agree(match, member, end)
    return match


def dispute_result(user: User, match: Match, reason: str) -> Match:
    member, end = require_player(user, match)
    with changing_match(match):
        if match.status != Status.REPORTED:
            raise ValidationError("Only a result that waits for confirmation can be disputed. Ask an organiser.")
        if end == match.reported_by:
            raise PermissionDenied("Your own team reported this result. To change it, report it again.")
        _dispute(match, member, end, inputs.reason(reason))
    return match


def _require_undecided(match: Match) -> None:
    if match.is_decided:
        raise ValidationError("This match is already decided. Only an organiser can change its result.")


def _report(match: Match, scores: list[GameScore], member: Member | None, end: End | None) -> None:
    _require_undecided(match)
    if match.is_live:
        raise ValidationError("This match is being played at the live table, which will record its result.")
    standing = outcomes.scores_of(match, reported=True)
    answering = end is not None and end != match.reported_by
    if standing == scores:
        if member and answering:
            _agree(match, member, end)
    elif match.status == Status.DISPUTED:
        raise ValidationError("This result is disputed, so it is for an organiser to rule on.")
    elif standing and member and end and answering:
        _dispute(match, member, end, f"They report: {outcomes.describe(match, scores)}.")
    elif standing and end is None and match.reported_by:
        raise ValidationError("A team has already reported another result. Confirm or dispute it on the match's page.")
    else:
        _open_report(match, scores, member, end)


def _open_report(match: Match, scores: list[GameScore], member: Member | None, end: End | None) -> None:
    outcomes.write_scores(match, scores, reported=True)
    match.status, match.reported_at, match.reported_by = Status.REPORTED, timezone.now(), end or ""
    cancel_no_show(match)
    drop_table(match)
    match.proposed_times.all().delete()
    match.save()
    result = outcomes.describe(match, scores)
    log_match(match, member, f"Result reported: {result}.")
    text = f"Reported: {result}. Confirm or dispute it, or it will count in 48 hours."
    ends = [other_end(end)] if end else ENDS
    tell(match.season.league, about_match(match, Kind.RESULT, "Confirm the result", text, ends=ends))


def _agree(match: Match, member: Member, end: End | None) -> None:
    if match.reported_by or member.is_organiser:
        _count(match, outcomes.scores_of(match, reported=True), member, "Result confirmed")
    else:
        # Either team could have sent a score pad, so one team's word only makes the report its own.
        match.reported_by = end or ""
        match.save()


def _count(match: Match, scores: list[GameScore], member: Member | None, how: str, reason: str = "") -> None:
    outcomes.count_scores(match, scores)
    log_match(match, member, f"{how}: {outcomes.describe(match, scores)}.", reason=reason)


def _dispute(match: Match, member: Member, end: End, reason: str) -> None:
    match.status, match.dispute = Status.DISPUTED, reason
    match.reported_by = other_end(end)
    match.save()
    log_match(match, member, f"{match.team(end)} disputed the result of {match}.", reason=reason)
    text = f"{match.team(end)} disputed the reported result: {reason}"
    tell(
        match.season.league,
        about_match(match, Kind.RESULT, "Result disputed", text, ends=[other_end(end)]),
        for_organisers(match.season.league, f"A dispute to rule on: {match}", text),
    )
