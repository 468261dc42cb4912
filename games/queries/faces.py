"""Who shows which face."""

from collections.abc import Iterable

from games.engine import Seat
from games.faces import BOT_FACES, NOBODY, default_face
from games.models import Place, Preferences


def faces_of(user_ids: Iterable[int]) -> dict[int, str]:
    """By user id, in one query."""
    faces = {user_id: default_face(user_id) for user_id in user_ids}
    return faces | dict(Preferences.objects.filter(user__in=faces).exclude(face="").values_list("user", "face"))


def faces_at(places: Iterable[Place]) -> dict[Seat, str]:
    """By seat, for the places of one game."""
    places = list(places)
    faces = faces_of(place.user_id for place in places if place.user_id)
    return {
        Seat(place.seat): faces[place.user_id] if place.user_id else BOT_FACES[place.seat] if place.bot else NOBODY
        for place in places
    }
