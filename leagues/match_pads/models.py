from django.db import models

from games.pads.models import Pad
from leagues.models import Match
from leagues.models.match import GameOfMatch


class MatchPad(GameOfMatch, Pad):
    """The pad of one game of a match. Home sits NS."""

    match = models.ForeignKey(Match, models.CASCADE, related_name="pads")
    rulings = models.PositiveIntegerField(help_text="How many the match had had. A further one sets this pad aside.")
    number = models.PositiveSmallIntegerField(help_text="Which game of the match it is.")

    class Meta:
        ordering = ["rulings", "number"]
        constraints = [models.UniqueConstraint(fields=["match", "rulings", "number"], name="one_pad_a_game")]

    @property
    def is_set_aside(self) -> bool:
        return self.rulings != self.match.rulings
