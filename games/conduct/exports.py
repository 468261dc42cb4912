"""What is kept of one user's conduct that they may see. Reports about them are others' words, and are left out."""

from typing import Any

from games.common.users import User

from .models import Report, SiteSanction

SANCTION_FIELDS = ("kind", "reason", "given_at", "until", "lifted_at")


def user_data(user: User) -> dict[str, Any]:
    return {
        "reports_sent": list(Report.objects.filter(reporter=user).values("game", "reason", "note", "sent_at")),
        "sanctions": list(SiteSanction.objects.filter(user=user).values(*SANCTION_FIELDS)),
    }
