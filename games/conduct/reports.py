"""Sending a report, and closing it."""

from datetime import timedelta

from django.conf import settings
from django.contrib.auth import get_user_model
from django.core.exceptions import PermissionDenied, ValidationError
from django.core.mail import send_mass_mail
from django.db import transaction
from django.urls import reverse
from django.utils import timezone

from games.common.links import absolute
from games.common.text import one_line
from games.common.users import OPERATOR_RIGHT, User
from games.host import get_host
from games.limits import REPORT_NOTE_LENGTH, REPORTS_A_DAY, REPORTS_OF_A_GAME
from games.models import Game

from .cases import people_at
from .models import Report, SiteSanction

MAIL_AT_MOST_EVERY = timedelta(hours=1)


@transaction.atomic
def send_report(user: User, game: Game, about: str, reason: str, note: str = "") -> Report:
    """`about` is a username. The same report, sent again while it is open, is the same one."""
    if game.hosted and user.is_guest:
        raise PermissionDenied("Sign up to report a league's game.")
    person = next((each.user for each in people_at(game, user) if each.username == about), None)
    if person is None:
        raise ValidationError({"about": "Choose someone else who has a seat here, or has written in the chat."})
    if reason not in Report.Reason.values:
        raise ValidationError({"reason": "Choose one of the reasons."})
    note = one_line(note, "note", most=REPORT_NOTE_LENGTH)
    if reason == Report.Reason.OTHER and not note:
        raise ValidationError({"note": "Say what happened."})
    get_user_model().objects.select_for_update(no_key=True).get(pk=user.pk)
    if sent := game.reports.filter(reporter=user, about=person, reason=reason, note=note, closed_at=None).first():
        return sent
    _require_room(user, game)
    report = game.reports.create(reporter=user, about=person, reason=reason, note=note, for_operator=False)
    if not (game.hosted and get_host().take_report(game, report.pk, person)):
        _tell_operators()
        report.for_operator = True
        report.save(update_fields=["for_operator"])
    return report


def close_report(user: User, report: Report, outcome: str = "") -> bool:
    """For one who may read it. False if it was closed already."""
    outcome = one_line(outcome, "outcome", most=REPORT_NOTE_LENGTH)
    still_open = Report.objects.filter(pk=report.pk, closed_at=None)
    closed = still_open.update(closed_at=timezone.now(), closed_by=user, outcome=outcome)
    report.refresh_from_db()
    if not closed and outcome not in ("", report.outcome):
        raise ValidationError("This report has been closed already. To change its note, open it again.")
    return bool(closed)


def reopen_report(report: Report) -> None:
    """Its note stays, to be changed when it is closed again."""
    report.closed_at = report.closed_by = None
    report.save(update_fields=["closed_at", "closed_by"])


def hand_over(guest: User, user: User) -> None:
    """Signing in to an account sheds nothing."""
    Report.objects.filter(reporter=guest).update(reporter=user)
    Report.objects.filter(about=guest).update(about=user)
    SiteSanction.objects.filter(user=guest).update(user=user)


def _require_room(user: User, game: Game) -> None:
    if not settings.RATE_LIMITS:
        return
    own = Report.objects.filter(reporter=user)
    if own.filter(game=game).count() >= REPORTS_OF_A_GAME:
        raise ValidationError(f"You have sent {REPORTS_OF_A_GAME} reports of this game, which is the limit.")
    if own.filter(sent_at__gt=timezone.now() - timedelta(days=1)).count() >= REPORTS_A_DAY:
        raise ValidationError(f"The limit is {REPORTS_A_DAY} reports in a day. You can send this one tomorrow.")


def _tell_operators() -> None:
    """Not while a recent one is still open, so that a flood of reports is no flood of mail."""
    if Report.objects.filter(
        for_operator=True, closed_at=None, sent_at__gt=timezone.now() - MAIL_AT_MOST_EVERY
    ).exists():
        return
    text = f"A game has been reported. Read it, and any that follow, here:\n\n{absolute(reverse('operator:reports'))}\n"
    operators = get_user_model().objects.with_perm(OPERATOR_RIGHT).exclude(email="")
    send_mass_mail([("[Spades League] A game has been reported", text, None, [each.email]) for each in operators])
