"""A champion's picture, in the proportions of a link's preview."""

from typing import NamedTuple

from PIL import Image, ImageDraw

from leagues.drawings.colors import WHITE, palette
from leagues.drawings.lettering import Canvas
from leagues.drawings.picture import GOLD, ON_GOLD, PREVIEW_SIZE

BRONZE = "#c9962b"
LEFT, RIGHT, BAND = 430, 1150, 96
UNIT, SMOOTHING = 3, 4
"""Pixels to one of the trophy's 100 by 120 units, and how many times larger it is drawn first, for smooth edges."""


class Citation(NamedTuple):
    color: str
    league: str
    season: str
    team: str
    players: str
    how: str
    record: str


def draw_champion(citation: Citation) -> bytes:
    shades, (width, height), room = palette(citation.color), PREVIEW_SIZE, RIGHT - LEFT
    # Gold would not show on a pale color.
    canvas = Canvas(width, height, shades.color if shades.on_color == WHITE else shades.light.accent)
    canvas.draw.rectangle((0, height - BAND, width, height), GOLD)
    canvas.write_within(
        65, height - BAND / 2, RIGHT - 65, f"{citation.league} · {citation.season}", 40, ON_GOLD, bold=True
    )
    trophy = _trophy()
    canvas.image.paste(trophy, (65, 87), trophy)
    canvas.write(215 - canvas.width("♠", 104) / 2, 180, "♠", 104, ON_GOLD)
    lines = [
        ("C H A M P I O N", 38, 60, True),
        (citation.team, 92, 144, True),
        (citation.players, 46, 84, False),
        (citation.record, 36, 56, False),
        (citation.how, 36, 64, False),
    ]
    y = (height - BAND - sum(line for words, _, line, _ in lines if words)) / 2
    for words, size, line, is_bold in lines:
        if words:
            canvas.write_within(LEFT, y + line / 2, room, words, size, WHITE, bold=is_bold)
            y += line
    return canvas.png()


def _trophy() -> Image.Image:
    """The same shapes as in `leagues/_trophy.html`."""
    scale = UNIT * SMOOTHING
    image = Image.new("RGBA", (100 * scale, 120 * scale))
    draw = ImageDraw.Draw(image)

    def at(*units: int) -> list[int]:
        return [unit * scale for unit in units]

    for left in (0, 62):
        draw.ellipse(at(left, 12, left + 38, 54), outline=BRONZE, width=6 * scale)
    draw.polygon(at(45, 70, 55, 70, 55, 90, 66, 102, 34, 102, 45, 90), BRONZE)
    draw.ellipse(at(20, 4, 80, 76), GOLD)
    draw.rectangle(at(20, 4, 80, 40), GOLD)
    draw.rounded_rectangle(at(15, 0, 85, 8), 3 * scale, BRONZE)
    draw.rounded_rectangle(at(24, 102, 76, 120), 3 * scale, GOLD)
    return image.reduce(SMOOTHING)
