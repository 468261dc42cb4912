"""Every team against every other, in a grid."""

from collections import defaultdict
from collections.abc import Iterable, Sequence

from django.utils.safestring import SafeString, mark_safe

from leagues.competition.results import score_text
from leagues.competition.standings import Row
from leagues.queries.matches import match_paths
from leagues.queries.results import Meeting


def cross_table(rows: Sequence[Row], meetings: Iterable[Meeting]) -> list[tuple[Row, SafeString]]:
    """For each team, a cell for each team in the order of the standings.

    The cells hold only numbers and fixed words, and a template would take seconds over a large division's 4,096.
    """
    path = match_paths()
    links: dict[tuple[int, int], str] = defaultdict(str)
    for match, home, away, winner, score in meetings:
        for team, rival, seen in ((home, away, score), (away, home, score and score[::-1])):
            letter = "W" if winner == team else "D" if seen and winner is None else "L"
            words = score_text(*seen) if seen else "forfeit"
            links[team, rival] += (
                f'<a class="{letter.lower()}" href="{path(match)}"><strong>{letter}</strong> {words}</a>'
            )

    def cell(row: Row, rival: Row) -> str:
        return '<td class="self"></td>' if rival is row else f"<td>{links[row.team, rival.team]}</td>"

    return [(row, mark_safe("".join(cell(row, rival) for rival in rows))) for row in rows]
