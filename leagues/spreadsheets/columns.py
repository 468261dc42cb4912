"""What each column is taken for: by the ideas in its heading, and by what its cells look like."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

from django.db.models import TextChoices
from openpyxl.utils import get_column_letter

from games.common.text import looks
from leagues.spreadsheets.cells import Look, look_of, read_line, read_number, read_paid
from leagues.spreadsheets.headings import Heading, Idea, read_heading
from leagues.spreadsheets.quoting import shortened

CELLS_LOOKED_AT = 16
SAMPLES = 3


class Use(TextChoices):
    IGNORE = "ignore", "Leave out"
    TEAM = "team", "Team name"
    PLAYER_1 = "player_1", "Player 1"
    LAST_NAME_1 = "last_name_1", "Last name 1"
    EMAIL_1 = "email_1", "Email 1"
    PLAYER_2 = "player_2", "Player 2"
    LAST_NAME_2 = "last_name_2", "Last name 2"
    EMAIL_2 = "email_2", "Email 2"
    PLAYERS = "players", "Both players"
    GROUP = "group", "Links partners"
    SEED = "seed", "Seed"
    DIVISION = "division", "Division"
    PAID = "paid", "Paid"


NAMES, LAST_NAMES, EMAILS = (
    (Use.PLAYER_1, Use.PLAYER_2),
    (Use.LAST_NAME_1, Use.LAST_NAME_2),
    (Use.EMAIL_1, Use.EMAIL_2),
)
REPEATABLE = (Use.IGNORE, Use.PAID)
"""Each player may have a column of their own for paying."""


@dataclass(eq=False)
class Column:
    index: int
    heading: str
    values: list[str]
    """The cells under the heading that are not empty."""
    prefix: str = ""
    use: Use = Use.IGNORE

    @property
    def letter(self) -> str:
        return str(get_column_letter(self.index + 1))

    @property
    def key(self) -> str:
        return self.prefix + self.letter

    @property
    def label(self) -> str:
        return shortened(self.heading) or f"Column {self.letter}"

    @property
    def samples(self) -> list[str]:
        return [shortened(value) for value in self.values[:SAMPLES]]

    @cached_property
    def says(self) -> Heading:
        return read_heading(self.heading)

    @cached_property
    def _looks(self) -> Counter[Look]:
        found = Counter(map(look_of, self.values[:CELLS_LOOKED_AT]))
        del found[Look.NOTHING]
        return found

    @property
    def is_blank(self) -> bool:
        return not self._looks

    def share(self, *kinds: Look) -> float:
        return sum(self._looks[kind] for kind in kinds) / (self._looks.total() or 1)

    @property
    def holds_names(self) -> bool:
        return self.share(Look.NAME, Look.PAIR) >= 0.5

    @property
    def holds_pairs(self) -> bool:
        return self.share(Look.PAIR) >= 0.5

    @property
    def full_names(self) -> float:
        """The share of its cells that have several words."""
        return sum(" " in value for value in self.values) / (len(self.values) or 1)

    @property
    def is_numbering(self) -> bool:
        """Such as 1, 2, 3 or 101, 102, 103. One team may well be called 500."""
        return self.share(Look.NUMBER) > 0.7 and (len(self.values) > 1 or read_number(self.values[0]) == 1)

    @property
    def comes_in_twos(self) -> bool:
        counts = Counter(map(looks, self.values))
        return max(counts.values(), default=0) == 2 and 2 * list(counts.values()).count(2) >= len(counts)

    def repeats(self, other: "Column") -> bool:
        """As a captain is also one of the players, or an address is typed twice."""
        theirs = " ".join(other.values[: 2 * CELLS_LOOKED_AT]).casefold()
        mine = self.values[:CELLS_LOOKED_AT]
        return 2 * sum(value.casefold() in theirs for value in mine) > len(mine)


def column_for(columns: Sequence[Column], use: Use) -> Column | None:
    return next((column for column in columns if column.use == use), None)


def name_players(columns: Sequence[Column]) -> bool:
    return any(column.use in (*NAMES, Use.PLAYERS) for column in columns)


def take_by_headings(columns: Sequence[Column]) -> bool:
    """True if a player's column had to be guessed."""
    teams = [column for column in columns if column.says.is_of_a_team and _can_be_a_team(column)]
    people = _people(columns)
    team = min(teams, key=lambda each: (each.is_blank, not each.says.has(Idea.NAME), each.says.unknown), default=None)
    bare = next((column for column in people if column.says.ideas <= {Idea.NAME} and column.says.owner is None), None)
    others = [column for column in people if column is not bare and column.says.ideas != {Idea.NAME}]
    others = others or [column for column in people if column.says.number]
    if bare and (len(others) > 1 or any(_is_both(column) for column in others)):
        people.remove(bare)
        team = team or (None if any(map(bare.repeats, others)) else bare)
    if team and not people and team.holds_pairs:
        people, team = [team], None
    if team:
        team.use = Use.TEAM
    guessed = _other_half(columns, people)
    _take_players([*guessed, *people], has_a_row_each=bool(team and team.comes_in_twos))
    surnames = [each for each in _free(columns) if each.says.is_of_a_person and each.says.has(Idea.SURNAME)]
    _give_to_players(columns, [each for each in surnames if not each.says.has(Idea.RESERVE)], LAST_NAMES)
    _take_emails(columns)
    _take_details(columns)
    _take_group(columns)
    return bool(guessed)


def _other_half(columns: Sequence[Column], people: Sequence[Column]) -> list[Column]:
    """A partner is somebody's, though that one's column may be headed Employee, Customer or anything."""
    if len(people) != 1 or (people[0].says.owner or 0) <= 1 or _is_both(people[0]):
        return []
    names = [each for each in _free(columns) if each is not people[0] and each.holds_names]
    names = [each for each in names if not each.says.has(Idea.SURNAME, Idea.RESERVE, Idea.PARTNER)]
    names.sort(key=lambda each: -len(set(each.values)) * (1 + each.full_names + each.says.has(Idea.NAME)))
    return names[:1]


def _can_be_a_team(column: Column) -> bool:
    if column.says.is_plain and column.says.has(Idea.NAME):
        return True
    is_an_answer = column.share(Look.YES_OR_NO) > 0.5 and (len(column.values) > 1 or not column.says.is_plain)
    return not column.is_numbering and not is_an_answer


def _people(columns: Sequence[Column]) -> list[Column]:
    """The columns of players' names or first names, in the order of the players."""
    people = [
        column
        for column in columns
        if column.says.is_of_a_person
        and not column.says.has(Idea.SURNAME, Idea.RESERVE)
        and (column.holds_names or (column.says.is_plain and _may_be_names(column)))
    ]
    if sum(column.says.is_plain for column in people) > 1:
        people = [column for column in people if column.says.is_plain or column.says.owner]
    return sorted(people, key=lambda column: 1 if column.says.owner is None else column.says.owner)


def _may_be_names(column: Column) -> bool:
    if column.is_blank:
        return bool(column.says.owner)
    return column.share(Look.ADDRESS, Look.YES_OR_NO, Look.PHONE) <= 0.5


def _is_both(column: Column) -> bool:
    is_split = any(len(read_line(value).people) > 1 for value in column.values[:CELLS_LOOKED_AT])
    return column.holds_pairs or (is_split and column.says.has(Idea.SEVERAL))


def _take_players(people: list[Column], *, has_a_row_each: bool) -> None:
    numbered = [next((column for column in people if column.says.number == number), None) for number in (1, 2)]
    both = next((column for column in people if _is_both(column)), None)
    if numbered[0] and numbered[1]:
        numbered[0].use, numbered[1].use = NAMES
    elif both or (len(people) == 1 and people[0].share(Look.PAIR) and not has_a_row_each):
        (both := both or people[0]).use = Use.PLAYERS
        if captain := next((column for column in people if column is not both), None):
            captain.use = Use.PLAYER_1
    elif people:
        first, *rest = people
        first.use = Use.PLAYER_1
        rest.sort(key=lambda column: not column.says.owner)
        if second := next((column for column in rest if column.says.owner or not column.repeats(first)), None):
            second.use = Use.PLAYER_2


def _free(columns: Sequence[Column]) -> list[Column]:
    return [column for column in columns if column.use == Use.IGNORE]


def _give_to_players(columns: Sequence[Column], found: Sequence[Column], uses: Sequence[Use]) -> None:
    """A heading says whose a column is, or else its place does."""
    players = [player for use in NAMES if (player := column_for(columns, use))]
    owners = [player.says.owner for player in players]
    unowned = [column for column in found if column.says.owner is None]
    from_the_left = sorted(range(len(players)), key=lambda place: players[place].index)
    is_one_each = len(unowned) == len(players) == 2 and unowned[0].heading == unowned[1].heading
    for column in sorted(found, key=lambda each: (each.says.owner is None, each.says.owner not in owners)):
        if (owner := column.says.owner) is not None:
            places = [owners.index(owner)] if owner in owners else [0] if owner <= 1 else [1] if owner <= 2 else []
        elif is_one_each:
            places = [from_the_left[unowned.index(column)]]
        else:
            nearest = min(range(len(players)), key=lambda at: abs(column.index - players[at].index - 0.5), default=0)
            # A team's one address is its first player's, wherever it stands.
            places = [0, nearest] if uses == EMAILS else [nearest]
        column.use = next((uses[place] for place in places if not column_for(columns, uses[place])), Use.IGNORE)


def _take_emails(columns: Sequence[Column]) -> None:
    found: list[Column] = []
    for column in sorted(_free(columns), key=lambda each: each.says.owner is None):
        says = column.says
        is_copy = says.owner is None and any(column.repeats(each) for each in found if each.heading != column.heading)
        if _is_of_addresses(column) and not is_copy and not says.has(Idea.SOMEONE_ELSE, Idea.RESERVE, Idea.PAID):
            found.append(column)
    _give_to_players(columns, sorted(found, key=lambda column: column.index), EMAILS)


def _is_of_addresses(column: Column) -> bool:
    if not column.says.has(Idea.EMAIL):
        return column.share(Look.ADDRESS) >= 0.5
    return any("@" in value for value in column.values) if column.values else column.says.is_plain


def _take_details(columns: Sequence[Column]) -> None:
    for column in sorted(_free(columns), key=lambda each: each.says.unknown):
        says, is_answer = column.says, column.share(Look.YES_OR_NO) > 0.5
        if says.has(Idea.PAID) and not (says.has(Idea.ASIDE) and "paid" not in column.heading.casefold()):
            if 2 * sum(read_paid(value) is not None for value in column.values) >= len(column.values):
                column.use = Use.PAID
        elif says.has(Idea.SEED) and not says.has(Idea.PLAYER, Idea.PARTNER) and column.share(Look.NUMBER) >= 0.5:
            column.use = Use.IGNORE if column_for(columns, Use.SEED) else Use.SEED
        elif says.has(Idea.DIVISION) and not is_answer and not column_for(columns, Use.DIVISION):
            column.use = Use.DIVISION


def _take_group(columns: Sequence[Column]) -> None:
    """Where each player has a row and teams have no names, partners may share an order or a team's number."""
    if not any(column_for(columns, use) for use in (Use.TEAM, Use.PLAYER_2, Use.PLAYERS)):
        shared = [
            each for each in _free(columns) if each.says.has(Idea.TEAM, Idea.BOOKING) and not each.says.has(Idea.ASIDE)
        ]
        for column in sorted(shared, key=lambda each: not each.says.has(Idea.TEAM)):
            if column.comes_in_twos or (column.says.has(Idea.TEAM) and column.is_numbering):
                column.use = Use.GROUP
                return


def take_by_looks(columns: Sequence[Column]) -> bool:
    """For columns with no headings that are known. True if they could well mean something else."""
    words = [column for column in columns if column.holds_names]
    both = max((column for column in words if column.holds_pairs), key=lambda each: each.share(Look.PAIR), default=None)
    uses: Sequence[Use]
    if both or len(words) == 1:
        (both or words[0]).use = Use.PLAYERS
        words, uses, is_guess = _free(words), [Use.TEAM], len(words) > 2
    elif len(words) == 2 and words[0].comes_in_twos:
        uses, is_guess = [Use.TEAM, Use.PLAYER_1], True
    elif len(words) == 2:
        uses, is_guess = NAMES, any(column.full_names < 0.9 for column in words)
    elif len(words) > 3 and all(column.full_names < 0.3 for column in words[-4:]):
        uses, is_guess = [Use.TEAM] * (len(words) > 4) + [NAMES[0], LAST_NAMES[0], NAMES[1], LAST_NAMES[1]], True
    else:
        team = min(words[:3:2], key=lambda column: round(column.full_names, 1), default=None)
        words, uses, is_guess = sorted(words, key=lambda column: column is not team), [Use.TEAM, *NAMES], True
    for column, use in zip(words, uses, strict=False):
        column.use = use
    _take_emails(columns)
    _take_details(columns)
    return is_guess
