"""A mixer in a given state."""

from leagues import actions
from leagues.actions import Entrant, GameScore
from leagues.formats.standings import standings
from leagues.queries.matches import current_round
from tests.leagues.scenes import Scene

NAMES = ["ann", "bob", "cyd", "dee", "eve", "flo", "gus", "hal", "ida", "jon", "kim", "lou"]


class Mixer(Scene):
    """Its players are the first of `NAMES`. In a hall they are plain names, and online they have accounts."""

    def __init__(self, size, *, venue="in_person", **settings):
        settings = {"format": "mixer", "venue": venue, "days_between_rounds": 0} | settings
        super().__init__(NAMES[:size], accounts=venue == "online", **settings)

    def enter(self, name, *, accounts=False):
        player = Entrant(member=self.join(name).pk) if accounts else Entrant(name=name)
        return actions.enter_team(self.organiser, self.season, "", [player])

    def matches(self):
        return list(current_round(self.season).matches.in_full().order_by("table_number", "id"))

    def tables(self):
        """North, South, East and West at each."""
        return [names_in(match) for match in self.matches()]

    def sitting_out(self):
        return sorted(bye.team.name for bye in current_round(self.season).byes.all())

    def play(self, match, points=(500, 300)):
        return actions.record_result(self.organiser, match, [GameScore(*points)])

    def play_round(self):
        """North and South win everywhere, by more at each table."""
        for at, match in enumerate(self.matches()):
            if match.is_unplayed:
                self.play(match, (500 + at, 300))

    def leave(self, name):
        return actions.withdraw_team(self.organiser, self.team(name))

    def rows(self):
        return {row.name: row for row in standings(self.season)[1]}


def names_in(match):
    return [member.name for member in match.line_up.values()]
