"""What one cell of a sign-up sheet looks like, and what it says."""

import re
from enum import Enum, auto
from functools import lru_cache
from typing import NamedTuple

import regex

ADDRESS = re.compile(r"(?<![^\s<>()\[\],;:\"])[^\s<>()\[\],;:\"]+@[^\s<>()\[\],;:\"/]+")
NOTHING = re.compile(
    r"[-–—?.]*|```\w*|n/?a|none|no e-?mail|anonymous|tb[ad]|unknown|solo|single|no (?:team|partner)(?: yet)?"
    r"|(?:i )?(?:needs?|looking for)(?: (?:an? )?(?:partner|teammate|one))?|looking"
    r"|any(?:one|body)?|whoever|random|open|no preference|(?:please )?(?:pair|assign|match) me(?: up)?",
    re.IGNORECASE,
)
YES = re.compile(
    r"(?:y|yes|true|x|paid|pd|ok|done|received|completed?|cash|check|card|venmo|paypal|zelle|cash ?app)\b|[✓✔☑✅]",
    re.IGNORECASE,
)
NO = re.compile(r"(?:n|no|not|false|unpaid|owes?|due|pending|will|refunded)\b|[✗✘☐❌]", re.IGNORECASE)
YES_OR_NO = frozenset({"y", "n", "x", "yes", "no", "true", "false", "maybe", "paid", "unpaid", "✓", "✔", "☐", "☑"})
NUMBER = re.compile(r"[#$€£]? ?([-+]?[0-9][0-9,]*(?:\.[0-9]+)?)(?:st|nd|rd|th|\.| ?[$€£])?")
DATE = re.compile(
    r"[0-9]{1,4}([-/.])[0-9]{1,2}\1[0-9]{1,4}\b|[0-9]{1,2}[/:][0-9]{1,2}\b|\w{3,9}\.? [0-9]{1,2}, [0-9]{4}"
)
PHONE = re.compile(r"\+?[0-9()\-. ]{7,}")
NAME = regex.compile(r"(?=.*\p{L})[^{}<>=_\\\[\]$!?:]{1,60}")
MOST_WORDS = 5
BETWEEN_PLAYERS = re.compile(r"&|\+(?![^\s+]*@)|\bw/|/|;|\n|\s(?:and|with|(?-i:'?n'?)|[-–—])\s", re.IGNORECASE)
COMMA = re.compile(r",\s*(?!\s|(?:jr|sr|ii|iii|iv)\b)", re.IGNORECASE)
LIST_MARK = re.compile(r"#?[0-9]{1,4}(?:[.):]\s*|\s+(?:[-–]\s+)?|$)|[-–*•·]\s+|•")
TEAM_THEN_PLAYERS = re.compile(r"(.+?)(?::\s*|\s[-–—=]\s)(.+)|([^(]+)\((.+)\)", re.DOTALL)
REMARK = re.compile(r" ?\(([^()]*)\)")
LAST_REMARK = re.compile(r"(?:\b(?:not |un)?paid|\bpd|\bowes|[✓✔☑✅❌]\ufe0f?)(?: \$?[0-9.]{1,7})?$", re.IGNORECASE)


class Look(Enum):
    NOTHING = auto()
    ADDRESS = auto()
    YES_OR_NO = auto()
    DATE = auto()
    PHONE = auto()
    NUMBER = auto()
    PAIR = auto()
    NAME = auto()
    OTHER = auto()


class Person(NamedTuple):
    name: str
    email: str = ""


class Line(NamedTuple):
    """What a cell of players says, such as "3. Aces: Ann Lee & Bob Ray (late)"."""

    team: str
    people: list[Person]
    remarks: list[str]


def is_nothing(cell: str) -> bool:
    return bool(NOTHING.fullmatch(cell))


@lru_cache(maxsize=1024)
def look_of(cell: str) -> Look:
    if is_nothing(cell):
        return Look.NOTHING
    if cell.casefold() in YES_OR_NO:
        return Look.YES_OR_NO
    if DATE.match(cell):
        return Look.DATE
    if PHONE.fullmatch(cell):
        return Look.PHONE
    if NUMBER.fullmatch(cell):
        return Look.NUMBER
    names = [person.name for person in read_line(cell).people]
    if not any(names):
        return Look.ADDRESS if "@" in cell else Look.OTHER
    if not all(NAME.fullmatch(name) and len(name.split()) <= MOST_WORDS for name in names):
        return Look.OTHER
    is_surname_first = not BETWEEN_PLAYERS.search(cell) and any(" " not in name for name in names)
    return Look.PAIR if len(names) > 1 and not is_surname_first else Look.NAME


def read_person(cell: str) -> Person:
    """A name, and any address that is written beside it."""
    if (found := ADDRESS.search(cell)) is None:
        return Person(cell.strip())
    name = f"{cell[: found.start()].rstrip('<([ ').removesuffix('mailto:')} {cell[found.end() :].lstrip('>)] ')}"
    return Person(name.strip(" ,:-–"), found[0])


def without_list_mark(cell: str) -> str:
    return cell[mark.end() :] if (mark := LIST_MARK.match(cell)) else cell


def read_line(cell: str) -> Line:
    text = without_list_mark(cell)
    team, last = "", []
    if found := LAST_REMARK.search(text, 1):
        text, last = text[: found.start()].rstrip(" ,-–—"), [found[0]]
    if parts := TEAM_THEN_PLAYERS.fullmatch(text):
        before, after = filter(None, parts.groups())
        if (len(_people(after)) > 1 or text.startswith(f"{before}:")) and "@" not in before:
            team, text = before.strip(), after
    remarks = [remark for remark in REMARK.findall(text) if "@" not in remark] + last
    return Line(team, _people(REMARK.sub(lambda found: found[0] if "@" in found[0] else "", text)), remarks)


def _people(text: str) -> list[Person]:
    parts = [part.strip(" ,\t\r\xa0") for part in BETWEEN_PLAYERS.split(text)]
    # "Lee, Ann & Ray, Bob" is two people, and "Ann, Bob & Cy" is three.
    if len(parts) == 1 or not all(len(COMMA.findall(part)) == 1 and "@" not in part for part in parts):
        parts = [piece for part in parts for piece in COMMA.split(part)]
    people: list[Person] = []
    for person in map(read_person, filter(None, parts)):
        if people and not person.name and not people[-1].email:
            people[-1] = Person(people[-1].name, person.email)
        else:
            people.append(person)
    return people


def read_number(cell: str) -> float | None:
    return float(found[1].replace(",", "")) if (found := NUMBER.fullmatch(cell)) else None


def read_paid(cell: str) -> bool | None:
    """A yes, an amount, a way of paying or the day that it was paid. None if it is unclear."""
    if is_nothing(cell) or NO.match(cell):
        return False
    if YES.match(cell) or DATE.match(cell):
        return True
    amount = read_number(cell) if NUMBER.fullmatch(cell) else read_number(cell.split()[0])
    return None if amount is None or any(map(NO.match, cell.split())) else amount > 0
