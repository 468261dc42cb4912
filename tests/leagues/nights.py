"""A night that runs itself, as its players see it."""

from leagues import actions
from leagues.models import Notice
from leagues.tonight import step_tonight
from tests.leagues.scenes import Scene, finish, user, wall_time


class Night(Scene):
    """Check-in has just opened, and the hour is 30 minutes off. `singles` are p1, p2 and so on."""

    def __init__(self, later, teams="", singles=0, **settings):
        usual = {"format": "knockout", "check_in_minutes": 30, "auto_start": True, "grace_minutes": 5}
        super().__init__(teams, start=False, first_round=wall_time(minutes=31), **usual | settings)
        self.later, self.singles = later, [f"p{number + 1}" for number in range(singles)]
        for name in self.singles:
            self.join(name)
        later(minutes=1)

    def check_in(self, *names, **how):
        for name in names:
            actions.check_in(user(name), self.season, **how)

    def begin(self):
        """Everyone checks in, and the hour comes."""
        self.check_in(*(team.members[0].name for team in self.season.teams.all()), *self.singles)
        self.later(minutes=30)
        return self

    def called(self):
        return list(self.season.matches.unplayed().exclude(grace_ends_at=None).in_full())

    def play_called(self):
        for match in self.called():
            finish(match, match.home.name)
        self.later(seconds=3)

    def step(self, name):
        return step_tonight(self.season, self.member(name))


def told(name):
    """The latest notice's words."""
    notice = Notice.objects.filter(user=user(name)).latest("id")
    return f"{notice.title}: {notice.text}"
