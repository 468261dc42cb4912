"""Everything that the site keeps about one user."""

from typing import Any

import games.conduct.exports
import games.queries.exports
import leagues.exports

from .models import User


def user_data(user: User) -> dict[str, Any]:
    fields = ("username", "display_name", "is_guest", "email", "time_zone", "date_joined", "last_login")
    return {
        "account": {field: getattr(user, field) for field in fields},
        "tokens": list(user.tokens.values("name", "read_only", "created_at")),
        "notifications": list(user.push_subscriptions.values("name", "created_at")),
        "play": games.queries.exports.user_data(user),
        "conduct": games.conduct.exports.user_data(user),
        "leagues": leagues.exports.user_data(user),
    }
