"""Reporting, confirming and disputing the results of matches played away from the live table."""

from collections.abc import Sequence

from django.contrib.auth.models import AnonymousUser
from django.core.exceptions import PermissionDenied, ValidationError
from django.utils import timezone

from games.common.users import User, Visitor
from leagues import inputs
from leagues.access import end_of, membership, require_player, require_player_or_organiser
from leagues.actions.rulings import Ruling, rule
from leagues.competition.results import End, other_end
from leagues.events import kinds, record
from leagues.events.kind import Kind
from leagues.events.mentioning import with_mentions
from leagues.events.rendering import result_of, result_text
from leagues.formats import season_changed
from leagues.models import Match, Member
from leagues.queries.attendance import waiting_end
from leagues.queries.scores import GameScore, scores_of
from leagues.services import outcomes
from leagues.services.live_games import drop_table
from leagues.services.locks import lock_match
from leagues.services.timing import cancel_no_show

Status = Match.Status


def record_result(user: User, match: Match, games: Sequence[GameScore], reason: str = "") -> Match:
    """An organizer's result is final, and replaces any other. A player's waits for the other team."""
    member, end = require_player_or_organiser(user, match)
    with lock_match(match):
        if not member.is_organiser:
            _report(match, outcomes.checked(match, games), member, end)
        elif match.awaits_play:
            scores = outcomes.checked(match, games)
            _count(match, scores, member, kinds.RESULT_ENTERED, inputs.one_line(reason, "reason"))
        else:
            reason = reason.strip() or "The result was entered by an organizer."
            return rule(user, match, Ruling.CORRECT, reason, games=games)
        season_changed(match.season)
    return match


def submit_pad_result(match: Match, games: Sequence[GameScore], user: Visitor | None = None) -> Match:
    """The result from the match's score pad, whose secret the caller has checked.

    It counts at once in person. Online, each team confirms it but that of the `user` who sent it, if known.
    """
    with lock_match(match):
        _require_undecided(match)
        scores = outcomes.checked(match, games)
        member = membership(user or AnonymousUser(), match.season.league)
        if match.season.is_online and not (member and member.is_organiser):
            _report(match, scores, member, end_of(member, match))
        elif match.status == Status.DISPUTED:
            raise ValidationError("This result is disputed, so it is for an organizer to rule on.")
        else:
            _count(match, scores, member, kinds.PAD_RESULT)
        season_changed(match.season)
    return match


def confirm_result(user: User, match: Match) -> Match:
    """Harmless if repeated. A team that disputed a result may still come round to it."""
    member, end = require_player_or_organiser(user, match)
    with lock_match(match):
        if match.status == Status.FINAL:
            return match
        if match.status not in (Status.REPORTED, Status.DISPUTED):
            raise ValidationError("There is no reported result to confirm.")
        if end == match.reported_by and not member.is_organiser:
            raise PermissionDenied(f"It is for the other {match.season.side_word} to confirm this result.")
        _agree(match, member, end)
        season_changed(match.season)
    return match


def dispute_result(user: User, match: Match, reason: str) -> Match:
    member, end = require_player(user, match)
    with lock_match(match):
        if match.status != Status.REPORTED:
            raise ValidationError("Only a result that waits for confirmation can be disputed. Ask an organizer.")
        if end == match.reported_by:
            raise PermissionDenied(
                f"Your own {match.season.side_word} reported this result. To change it, report it again."
            )
        _dispute(match, member, end, inputs.reason(reason))
        season_changed(match.season)
    return match


def _require_undecided(match: Match) -> None:
    if match.is_decided:
        raise ValidationError("This match is already decided. Only an organizer can change its result.")


def _report(match: Match, scores: list[GameScore], member: Member | None, end: End | None) -> None:
    _require_undecided(match)
    if match.is_live:
        raise ValidationError("This match is being played at the live table, which will record its result.")
    if match.season.is_one_night and match.rulings:
        raise ValidationError("This match must now be played at the live table, which will record its result.")
    if (waiting := waiting_end(match, timezone.now())) and waiting != end:
        raise ValidationError(
            f"{match.side_name(waiting)} is waiting at the table to play this match, so only they can report a result. "
            "Join them, or ask an organizer if it has already been played."
        )
    reported = scores_of(match, reported=True)
    answering = end is not None and end != match.reported_by
    if reported == scores:
        if member and answering:
            _agree(match, member, end)
    elif match.status == Status.DISPUTED:
        raise ValidationError("This result is disputed, so it is for an organizer to rule on.")
    elif reported and member and end and answering:
        theirs = f"They report: {result_text(result_of(match, scores))}."
        _dispute(match, member, end, with_mentions(match.season, theirs))
    elif reported and end is None and match.reported_by:
        raise ValidationError("Another result has already been reported. Confirm or dispute it on the match's page.")
    else:
        _open_report(match, scores, member, end)


def _open_report(match: Match, scores: list[GameScore], member: Member | None, end: End | None) -> None:
    outcomes.write_scores(match, scores, reported=True)
    match.status, match.reported_at, match.reported_by = Status.REPORTED, timezone.now(), end or ""
    cancel_no_show(match)
    drop_table(match)
    match.proposed_times.all().delete()
    match.save()
    kind = kinds.RESULT_REPORTED_TONIGHT if match.season.is_one_night else kinds.RESULT_REPORTED
    record(kind, match, member, end=end, result=result_of(match, scores))


def _agree(match: Match, member: Member, end: End | None) -> None:
    if match.reported_by or member.is_organiser:
        _count(match, scores_of(match, reported=True), member, kinds.RESULT_CONFIRMED)
    else:
        # Either team could have sent a score pad, so one team's word only makes the report its own.
        match.reported_by = end or ""
        match.save()


def _count(match: Match, scores: list[GameScore], member: Member | None, how: Kind, reason: str = "") -> None:
    outcomes.count_scores(match, scores)
    record(how, match, member, result=result_of(match, scores), reason=reason)


def _dispute(match: Match, member: Member, end: End, reason: str) -> None:
    match.status, match.dispute = Status.DISPUTED, reason
    match.reported_by = other_end(end)
    match.save()
    record(kinds.RESULT_DISPUTED, match, member, end=end, reason=reason)
