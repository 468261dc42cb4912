"""Anyone's words in a picture, in the room that there is for them, with no empty boxes for what the font lacks."""

import unicodedata
from collections.abc import Iterator
from functools import lru_cache
from io import BytesIO
from itertools import groupby
from typing import Literal

import pymupdf_fonts
import regex
from anyascii import anyascii
from PIL import Image, ImageDraw, ImageFont, features

# FiraGO has Latin, Greek, Cyrillic, Arabic, Hebrew, Devanagari, Thai and Georgian. Noto's symbols have the suits.
REGULAR, BOLD, SYMBOLS = "figo", "figbo", "symbol2"
# Without libraqm, which needs the system's FriBiDi, Pillow would write these backward or unjoined.
NEEDS_SHAPING = regex.compile(r"[\p{Arabic}\p{Hebrew}\p{Devanagari}]")
NO_CHARACTER = "\U0010fffe"
SMALLEST_ON_ONE_LINE, ON_TWO_LINES = 0.8, 0.68


def drawable(text: str) -> str:
    """Letters that the fonts lack are spelled in Latin ones. Emoji are left out, unless there is nothing else."""
    kept = "".join(map(_stand_in, text))
    return " ".join((kept if kept.strip() else regex.sub("[:_]", " ", anyascii(text))).split()) or "?"


def _stand_in(character: str) -> str:
    can_shape = not NEEDS_SHAPING.match(character) or features.check("raqm")
    if can_shape and (_has(REGULAR, character) or _has(SYMBOLS, character)):
        return character
    return "" if unicodedata.category(character) in ("So", "Sk") else anyascii(character)


@lru_cache(maxsize=4096)
def _has(face: str, character: str) -> bool:
    def shape(text: str) -> tuple[tuple[int, int], bytes]:
        mask = _probe(face).getmask(text)
        return mask.size, bytes(mask)

    return shape(character) != shape(NO_CHARACTER)


@lru_cache
def _probe(face: str) -> ImageFont.FreeTypeFont:
    return ImageFont.truetype(BytesIO(pymupdf_fonts.myfont(face)), 24, layout_engine=ImageFont.Layout.BASIC)


class Canvas:
    """Places are of a line's left or right end, halfway up its capitals."""

    def __init__(self, width: int, height: int, color: str) -> None:
        self.image = Image.new("RGB", (width, height), color)
        self.draw = ImageDraw.Draw(self.image)
        self._fonts: dict[tuple[str, int], ImageFont.FreeTypeFont] = {}

    def width(self, text: str, size: int, *, bold: bool = False) -> float:
        return sum(font.getlength(run) for font, run in self._runs(text, size, bold))

    def write(
        self,
        x: float,
        y: float,
        text: str,
        size: int,
        ink: str,
        *,
        bold: bool = False,
        end: Literal["left", "right"] = "left",
    ) -> None:
        x -= self.width(text, size, bold=bold) if end == "right" else 0
        for font, run in self._runs(text, size, bold):
            self.draw.text((x, y + size * 0.35), run, ink, font, anchor="ls")
            x += font.getlength(run)

    def write_within(self, x: float, y: float, room: float, text: str, size: int, ink: str, *, bold: bool) -> None:
        lines, size = self.fitted(drawable(text), room, size, bold=bold)
        for number, line in enumerate(lines):
            self.write(x, y + (number - (len(lines) - 1) / 2) * size * 1.08, line, size, ink, bold=bold)

    def fitted(self, text: str, room: float, size: int, *, bold: bool) -> tuple[list[str], int]:
        """Its lines and their size: a little smaller if that will do, then on two lines, and only then cut short."""
        for smaller in range(size, int(size * SMALLEST_ON_ONE_LINE), -2):
            if self.width(text, smaller, bold=bold) <= room:
                return [text], smaller
        size = int(size * ON_TWO_LINES)

        def widest(lines: list[str]) -> float:
            return max(self.width(line, size, bold=bold) for line in lines)

        def cut_short(line: str) -> str:
            while len(line) > 1 and widest([line]) > room:
                line = f"{line.removesuffix('…')[:-1].rstrip()}…"
            return line

        breaks = [[text[:at], text[at + 1 :]] for at, character in enumerate(text) if character == " "]
        return [cut_short(line) for line in min([[text], *breaks], key=widest)], size

    def png(self) -> bytes:
        out = BytesIO()
        self.image.save(out, "PNG")
        return out.getvalue()

    def _runs(self, text: str, size: int, bold: bool) -> Iterator[tuple[ImageFont.FreeTypeFont, str]]:
        for is_usual, run in groupby(text, lambda character: _has(REGULAR, character)):
            face = (BOLD if bold else REGULAR) if is_usual else SYMBOLS
            if (face, size) not in self._fonts:
                self._fonts[face, size] = ImageFont.truetype(BytesIO(pymupdf_fonts.myfont(face)), size)
            yield self._fonts[face, size], "".join(run)
