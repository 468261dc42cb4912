"""The faces that players and bots show. Each is a symbol in `static/games/faces.svg`."""

from .engine import SEATS

ANIMALS = {
    "fox": "Fox",
    "owl": "Owl",
    "cat": "Cat",
    "bear": "Bear",
    "rabbit": "Rabbit",
    "dog": "Dog",
    "frog": "Frog",
    "panda": "Panda",
}
PEOPLE = {
    "pearls": "Silver curls and pearls",
    "fedora": "Fedora and gray mustache",
    "headwrap": "Head wrap and hoops",
    "beard": "White beard and glasses",
    "bob": "Black bob",
    "cap": "Ball cap",
    "afro": "Afro",
    "cowboy": "Cowboy hat",
    "bun": "Gray bun and glasses",
    "shades": "Sunglasses and goatee",
    "braids": "Red braids",
    "bow-tie": "Bow tie",
}
FACES = PEOPLE | ANIMALS
"""What a person can choose from, each with its description."""
BOT_FACES = {seat.value: f"bot-{seat.value.lower()}" for seat in SEATS}
NOBODY = "nobody"
"""For a player whose account is gone."""

_DEFAULTS = tuple(ANIMALS)


def default_face(user_id: int | None) -> str:
    """An animal, so that nobody is given looks that they did not choose."""
    return NOBODY if user_id is None else _DEFAULTS[user_id % len(_DEFAULTS)]
