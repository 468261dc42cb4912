"""A sheet's own names for divisions, as a season's numbers."""

import re
from collections.abc import Iterable

from games.common.text import looks
from leagues.spreadsheets.quoting import listed, quoted, some_of

MARK = re.compile(r"(?:\w+\.? |#|d(?:iv)?)?(?:([0-9]{1,3})(?:st|nd|rd|th|\.0+)?|([a-z]))(?: (?:division|pool|flight))?")


class Divisions:
    """Numbers and letters mean what they say. Other names are numbered in the order that they first come."""

    def __init__(self, labels: Iterable[str], count: int) -> None:
        self._count = count
        self._labels: dict[str, str] = {}
        for label in filter(None, labels):
            self._labels.setdefault(looks(label), label)
        marks = {key: found for key in self._labels if (found := MARK.fullmatch(key))}
        self._numbers = {key: int(mark[1] or ord(mark[2]) - ord("a") + 1) for key, mark in marks.items()}
        self._are_names = not marks or len(set(self._numbers.values())) < len(marks)
        if self._are_names:
            self._numbers = {key: number for number, key in enumerate(self._labels, 1)}

    def number(self, label: str) -> int | None:
        number = self._numbers.get(looks(label), 0)
        return number if self._count > 1 and 1 <= number <= self._count else None

    @property
    def notes(self) -> list[str]:
        labels = list(self._labels.values())
        if self._count == 1:
            note = "This season has one division, so the sheet's are left out. To use them, change its settings first."
            return [note] if labels else []
        notes = []
        if self._are_names and (placed := [f"{quoted(each)} is {self.number(each)}" for each in labels[: self._count]]):
            notes.append(f"Divisions are numbered in the sheet's order: {listed(placed)}.")
        if unplaced := [label for label in labels if self.number(label) is None]:
            notes.append(f"This season has {self._count} divisions, so teams in {some_of(unplaced)} get none yet.")
        return notes
