"""The standings as a picture: whole, to be posted, or their top in the proportions of a link's preview."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from leagues.drawings.colors import Palette, palette
from leagues.drawings.lettering import Canvas
from leagues.drawings.summary import Line, Table
from leagues.formats.columns import Column

PREVIEW_SIZE = 1200, 630
PREVIEW_ROWS = 7
MOST_IN_A_PICTURE, MOST_IN_ONE_COLUMN = 64, 20
PAPER, STRIPE, INK, MUTED, GOLD, ON_GOLD = "#ffffff", "#f4f2ec", "#1d2420", "#565f59", "#f6cd5f", "#2b2000"
MARGIN = 40


@dataclass(frozen=True, slots=True)
class Captions:
    color: str
    title: str
    subtitle: str
    news: str
    """Such as how far the season has got, or who won it."""
    is_champion: bool
    footer: str


@dataclass(frozen=True, slots=True)
class _Scale:
    banner: int
    news: int
    heading: int
    row: int
    type: int
    footer: int


POSTER, PREVIEW = _Scale(190, 72, 64, 60, 34, 76), _Scale(132, 50, 42, 50, 28, 56)


def in_pictures(tables: Sequence[Table]) -> list[list[Table]]:
    """A picture of hundreds of teams could not be read once posted. A division is cut only if it is too long itself."""
    pictures: list[list[Table]] = [[]]
    for table in tables:
        for part in _cut(table, -(-len(table.lines) // MOST_IN_A_PICTURE)):
            if _length([*pictures[-1], part]) > MOST_IN_A_PICTURE:
                pictures.append([])
            pictures[-1].append(part)
    return pictures


def draw_poster(captions: Captions, columns: Sequence[Column], tables: Sequence[Table]) -> bytes:
    def height(stack: Sequence[Table]) -> int:
        return len(stack) * POSTER.heading + _length(stack) * POSTER.row

    stacks: list[Sequence[Table]] = [tables]
    if _length(tables) > MOST_IN_ONE_COLUMN:
        parts = _cut(tables[0], 2) if len(tables) == 1 else tables
        stacks = min(
            ([parts[:at], parts[at:]] for at in range(len(parts) - 1, 0, -1)), key=lambda two: max(map(height, two))
        )
    whole = POSTER.banner + POSTER.news + max(map(height, stacks)) + POSTER.footer
    return _draw((1080 if len(stacks) == 1 else 1800, whole), POSTER, captions, columns, stacks)


def draw_preview(captions: Captions, columns: Sequence[Column], tables: Sequence[Table]) -> bytes:
    if not tables:
        return _draw_card(captions)
    stacks = _top(tables)
    more = _length(tables) - sum(map(_length, stacks))
    return _draw(PREVIEW_SIZE, PREVIEW, captions, columns, stacks, f"and {more} more" if more else "")


def _top(tables: Sequence[Table]) -> list[list[Table]]:
    """As much of each division as two columns hold. Of many divisions, that is one team, beside the number of each."""
    if len(tables) > 4:
        leaders = [replace(table.lines[0], rank=table.title.split()[-1], is_last_to_qualify=False) for table in tables]
        tables = [Table(f"{tables[0].title.split()[0]} leaders", leaders)]
    rows = {1: 2 * PREVIEW_ROWS, 2: PREVIEW_ROWS}.get(len(tables), PREVIEW_ROWS // 2)
    tops = [replace(table, lines=table.lines[:rows]) for table in tables]
    if len(tops) == 1:
        return [[part] for part in _cut(tops[0], 1 + (_length(tops) > PREVIEW_ROWS))]
    return [tops[::2], tops[1::2]]


def _length(tables: Sequence[Table]) -> int:
    return sum(len(table.lines) for table in tables)


def _cut(table: Table, count: int) -> list[Table]:
    size = -(-len(table.lines) // count)
    return [replace(table, lines=table.lines[start : start + size]) for start in range(0, len(table.lines), size)]


def _draw_card(captions: Captions) -> bytes:
    """For a league that has no teams to show."""
    shades, (width, height) = palette(captions.color), PREVIEW_SIZE
    canvas, room = Canvas(width, height, shades.color), width - 4 * MARGIN
    canvas.write(2 * MARGIN, 130, "♠", 130, shades.on_color)
    canvas.write_within(2 * MARGIN, 300, room, captions.title, 88, shades.on_color, bold=True)
    for y, words, size in ((415, captions.subtitle, 46), (480, captions.news, 36), (555, captions.footer, 32)):
        if words:
            canvas.write_within(2 * MARGIN, y, room, words, size, shades.on_color, bold=False)
    return canvas.png()


def _draw(
    size: tuple[int, int],
    scale: _Scale,
    captions: Captions,
    columns: Sequence[Column],
    stacks: Sequence[Sequence[Table]],
    aside: str = "",
) -> bytes:
    (width, height), shades = size, palette(captions.color)
    canvas = Canvas(width, height, PAPER)
    _draw_head(canvas, scale, captions, shades)
    top, room = scale.banner + scale.news, (width - MARGIN) / len(stacks) - MARGIN
    body = height - top - scale.footer
    row = min((body - len(stack) * scale.heading) / max(_length(stack), 1) for stack in stacks)
    scale = replace(scale, row=int(min(row, scale.row * 1.5)))
    lines = [line for stack in stacks for table in stack for line in table.lines]
    layout = _Layout(canvas, scale, shades, columns, lines, room)
    for across, stack in enumerate(stacks):
        y = top
        for table in stack:
            y = layout.draw(MARGIN + across * (room + MARGIN), y, table)
    y, small = height - scale.footer // 2, int(scale.type * 0.75)
    footnotes = {table.footnote for stack in stacks for table in stack}
    aside = " · ".join(filter(None, [*footnotes, aside]))
    canvas.write(width - MARGIN, y, aside, small, MUTED, bold=True, end="right")
    if captions.footer:
        room = width - 3 * MARGIN - canvas.width(aside, small, bold=True)
        canvas.write_within(MARGIN, y, room, captions.footer, small, MUTED, bold=False)
    return canvas.png()


def _draw_head(canvas: Canvas, scale: _Scale, captions: Captions, shades: Palette) -> None:
    width, banner, ink = canvas.image.width, scale.banner, shades.on_color
    canvas.draw.rectangle((0, 0, width, banner), shades.color)
    canvas.write(MARGIN, banner / 2, "♠", int(banner * 0.6), ink)
    left = MARGIN * 1.6 + canvas.width("♠", int(banner * 0.6))
    room = width - left - MARGIN
    canvas.write_within(left, banner * 0.35, room, captions.title, int(banner * 0.33), ink, bold=True)
    canvas.write_within(left, banner * 0.75, room, captions.subtitle, int(banner * 0.2), ink, bold=False)
    behind, ink = (GOLD, ON_GOLD) if captions.is_champion else (shades.light.soft, INK)
    canvas.draw.rectangle((0, banner, width, banner + scale.news), behind)
    y, size = banner + scale.news / 2, int(scale.type * 0.95)
    canvas.write_within(MARGIN, y, width - 2 * MARGIN, captions.news, size, ink, bold=True)


class _Layout:
    """Where the cells of a picture's tables go, so that all of them line up."""

    def __init__(
        self, canvas: Canvas, scale: _Scale, shades: Palette, columns: Sequence[Column], lines: list[Line], width: float
    ) -> None:
        self.canvas, self.scale, self.accent = canvas, scale, shades.light.accent
        self.columns, self.width, self.pad = columns, width, scale.type * 0.4

        def widest(texts: set[str]) -> float:
            return max((canvas.width(text, scale.type, bold=True) for text in texts), default=0)

        self.rank_end = self.pad + widest({line.rank for line in lines})
        self.figure_ends: list[float] = []
        self.name_end = width - self.pad
        for index, column in reversed(list(enumerate(columns))):
            self.figure_ends.insert(0, self.name_end)
            self.name_end -= widest({"00", column.short, *(line.figures[index][1] for line in lines)}) + self.pad * 1.5

    def draw(self, x: float, y: int, table: Table) -> int:
        """Returns where it ends."""
        canvas, scale, small = self.canvas, self.scale, int(self.scale.type * 0.75)
        middle = y + scale.heading * 0.6
        canvas.write(x + self.pad, middle, table.title, small, self.accent, bold=True)
        for column, end in zip(self.columns, self.figure_ends, strict=True):
            canvas.write(x + end, middle, column.short, small, MUTED, bold=True, end="right")
        y += scale.heading
        for number, line in enumerate(table.lines):
            if number % 2 == 0:
                canvas.draw.rectangle((x, y, x + self.width, y + scale.row - 1), STRIPE)
            self._draw_line(x, y + scale.row / 2, line)
            y += scale.row
            for dash in range(0, int(self.width) - 10, 18) if line.is_last_to_qualify else ():
                canvas.draw.rectangle((x + dash, y - 3, x + dash + 10, y - 1), self.accent)
        return y

    def _draw_line(self, x: float, y: float, line: Line) -> None:
        canvas, size, ink = self.canvas, self.scale.type, MUTED if line.is_withdrawn else INK
        canvas.write(x + self.rank_end, y, line.rank, size, self.accent, bold=True, end="right")
        left, name = self.rank_end + self.pad * 1.5, f"{line.name} (withdrawn)" if line.is_withdrawn else line.name
        name += " †" * line.is_adjusted
        canvas.write_within(x + left, y, self.name_end - left, name, size, ink, bold=False)
        for (column, figure), end in zip(line.figures, self.figure_ends, strict=True):
            canvas.write(x + end, y, figure, size, ink, bold=column.is_main, end="right")
