"""Draws a face in a template, as `faces.js` does in the browser. The page needs `games/faces.css`."""

from typing import Any

from django import template

from games.common.users import Visitor
from games.faces import FACES, NOBODY
from games.queries import preferences_of

register = template.Library()


@register.inclusion_tag("games/_face.html")
def face(whose: Visitor | str | None) -> dict[str, Any]:
    """A user's face, which costs a query, or one by name: `games.queries.faces` finds many names at once."""
    return {"name": whose if isinstance(whose, str) else preferences_of(whose).shown_face if whose else NOBODY}


@register.inclusion_tag("games/_face_choice.html")
def face_choice(user: Visitor) -> dict[str, Any]:
    return {"faces": FACES, "chosen": preferences_of(user).shown_face}
