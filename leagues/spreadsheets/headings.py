"""A heading as the ideas that its words stand for, whatever their order, case or spacing."""

import re
import unicodedata
from dataclasses import dataclass
from enum import Enum, auto
from functools import lru_cache


class Idea(Enum):
    TEAM = auto()
    PLAYER = auto()
    SEVERAL = auto()
    SELF = auto()
    PARTNER = auto()
    RESERVE = auto()
    NAME = auto()
    SURNAME = auto()
    EMAIL = auto()
    SEED = auto()
    DIVISION = auto()
    PAID = auto()
    NUMBER = auto()
    BOOKING = auto()
    """What the rows of two partners can share, such as an order."""
    SOMEONE_ELSE = auto()
    ASIDE = auto()
    """A known heading, of something that a season has no use for."""


WORDS = {
    Idea.TEAM: "team teams partnership partnerships pair pairs duo couple squad",
    Idea.PLAYER: "player players member members participant participants attendee attendees person entrant registrant "
    "captain capt leader partners teammates roster",
    Idea.SEVERAL: "players members participants attendees partners teammates names roster both",
    Idea.SELF: "your you my captain capt leader primary",
    Idea.PARTNER: "partner teammate mate with other co spouse guest",
    Idea.RESERVE: "sub subs substitute alternate alt reserve backup",
    Idea.NAME: "name names called who given forename",
    Idea.SURNAME: "last surname family",
    Idea.EMAIL: "email emails mail",
    Idea.SEED: "seed seeds seeding seeded rank ranking",
    Idea.DIVISION: "division div pool flight group tier conference",
    Idea.PAID: "paid pd payment dues",
    Idea.NUMBER: "no num number id #",
    Idea.BOOKING: "order booking table slot item",
    Idea.ASIDE: "phone cell mobile timestamp date time notes comments method due",
    Idea.SOMEONE_ELSE: "emergency buyer paypal venmo",
}
IDEAS = {word: {idea for idea in WORDS if word in WORDS[idea].split()} for word in " ".join(WORDS.values()).split()}
RANKS = {"one": 1, "first": 1, "1st": 1, "two": 2, "second": 2, "2nd": 2, "three": 3, "third": 3, "3rd": 3}
FILLER = re.compile(
    "what|is|are|the|of|and|or|for|s|e|please|enter|full|optional|required|address|playing|will|be|if|any"
)
_KNOWN = "|".join(sorted([*IDEAS.keys() - {"#"}, *RANKS, "full", "address", "of", "s"], key=len, reverse=True))
RUN_TOGETHER = re.compile(rf"(?:{_KNOWN})+[ab]?")
PIECE = re.compile(rf"(?:{_KNOWN})(?=(?:{_KNOWN})*[ab]?$)|[ab]$")
WORD = re.compile(r"1st|2nd|3rd|[0-9]+|[^\W\d_]+|#(?! ?[0-9])")
HINT = re.compile(r"\(.*?\)|\[.*?\]|(?<=\?).+", re.DOTALL)
LENGTH = 100
LONGEST_RUN = 24


@dataclass(frozen=True, slots=True)
class Heading:
    ideas: frozenset[Idea] = frozenset()
    number: int | None = None
    """As in Player 2, Player B or Second player."""
    unknown: int = 0
    """How many of its words stand for nothing here."""

    def has(self, *ideas: Idea) -> bool:
        return not self.ideas.isdisjoint(ideas)

    @property
    def is_plain(self) -> bool:
        return bool(self.ideas) and not self.unknown

    @property
    def is_of_a_name(self) -> bool:
        """Rather than of something else about a team or a player, such as a color or a phone."""
        other = self.has(Idea.EMAIL, Idea.SEED, Idea.PAID, Idea.ASIDE, Idea.SOMEONE_ELSE, Idea.BOOKING)
        is_numbering = self.has(Idea.NUMBER) and self.number is None and not self.has(Idea.NAME)
        return not other and not is_numbering and (self.is_plain or self.has(Idea.NAME, Idea.SURNAME))

    @property
    def is_of_a_team(self) -> bool:
        is_of_people = self.has(Idea.PLAYER, Idea.PARTNER, Idea.RESERVE, Idea.SURNAME) or self.number is not None
        return self.is_of_a_name and self.has(Idea.TEAM) and not is_of_people

    @property
    def is_of_a_person(self) -> bool:
        named = self.has(Idea.PLAYER, Idea.PARTNER, Idea.SELF, Idea.RESERVE, Idea.SURNAME)
        bare = self.is_plain and self.ideas <= {Idea.NAME, Idea.SEVERAL}
        return self.is_of_a_name and not self.is_of_a_team and (named or bare)

    @property
    def owner(self) -> float | None:
        """Whose it is, as a place in the order of players."""
        if self.number is not None:
            return self.number
        return 1.5 if self.has(Idea.PARTNER) else 0 if self.has(Idea.SELF) else None


@lru_cache(maxsize=1024)
def read_heading(cell: str) -> Heading:
    text = unicodedata.normalize("NFKC", cell[:LENGTH]).casefold()
    heading = _heading(_words(text))
    return _heading(_words(HINT.sub(" ", text))) if heading.unknown else heading


def _words(text: str) -> list[str]:
    words = []
    for word in WORD.findall(text):
        is_run = word not in IDEAS and 5 < len(word) <= LONGEST_RUN and RUN_TOGETHER.fullmatch(word)
        words += PIECE.findall(word) if is_run else [word]
    return words


def _heading(words: list[str]) -> Heading:
    ideas, number, unknown = set(), None, 0
    for before, word, after in zip(["", *words], words, [*words[1:], ""], strict=False):
        if word == "first" and (after in ("", "name", "names", "last", "and") or after.isdecimal()):
            ideas.add(Idea.NAME)
        elif word in RANKS or (word.isdecimal() and len(word) == 1):
            number = RANKS.get(word) or int(word)
        elif word in ("a", "b", "c") and before in IDEAS and before not in ("with", "team"):
            number = "abc".index(word) + 1
        elif word == "p" and after.isdecimal():
            ideas.add(Idea.PLAYER)
        elif word in IDEAS:
            ideas |= IDEAS[word]
        elif not FILLER.fullmatch(word):
            unknown += 1
    if "first" in words and number is None and Idea.SURNAME in ideas:
        ideas = ideas - {Idea.SURNAME} | {Idea.NAME}
    return Heading(frozenset(ideas), number, unknown)
