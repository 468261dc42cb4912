"""What `games` keeps about one user."""

from typing import Any

from django.db.models import F
from django.forms import model_to_dict

from games.common.users import User
from games.models import ChatLine, Place
from games.queries.games import preferences_of


def user_data(user: User) -> dict[str, Any]:
    """A game's cards and bids are in its record, `/api/v1/games/{id}/record/`."""
    places = Place.objects.filter(user=user, game__practice_of=None).order_by("game__created_at")
    of_the_game = ("created_at", "finished_at", "winner", "ended_by", "ns_points", "ew_points")
    own = ("game", "seat", "name", "first_hand", "hands", "contracts", "contracts_made", "nils", "nils_made", "bags")
    return {
        "preferences": model_to_dict(preferences_of(user), exclude=["user"]),
        "games": list(places.values(*own, **{field: F(f"game__{field}") for field in of_the_game})),
        "chat": list(ChatLine.objects.filter(user=user).order_by("id").values("game", "at", "text")),
    }
