"""Where a match stands on its pads."""

from dataclasses import dataclass
from functools import cached_property

from games.engine import Side
from leagues.models import Match
from leagues.queries.scores import GameScore, scores_of

from .models import MatchPad


@dataclass(frozen=True)
class Series:
    match: Match

    @cached_property
    def pads(self) -> list[MatchPad]:
        """Those begun since the last ruling, so that a replay starts on a clean pad."""
        return list(self.match.pads.filter(rulings=self.match.rulings))

    @cached_property
    def unfinished(self) -> MatchPad | None:
        return next((pad for pad in self.pads if not pad.sheet.winner), None)

    @cached_property
    def scores(self) -> list[GameScore]:
        """Any games played at the live table, then the pads' up to one that is unfinished or ends the match."""
        live = set(self.match.games.filter(reported=False).exclude(game=None).values_list("number", flat=True))
        played = scores_of(self.match, reported=False) if live else []
        scores = [score for number, score in enumerate(played, 1) if number in live]
        for pad in self.pads:
            if pad == self.unfinished or self._is_whole(scores):
                break
            home, away = pad.sheet.totals
            scores.append(GameScore(home.points, away.points, "home" if pad.sheet.winner == Side.NS else "away"))
        return scores

    @property
    def is_over(self) -> bool:
        return self._is_whole(self.scores)

    @property
    def is_sent(self) -> bool:
        """Whether the match holds just this result, counted or waiting to be confirmed."""
        held = scores_of(self.match, reported=not self.match.is_decided)
        return self.is_over and not self.match.is_unplayed and held == self.scores

    @property
    def obstacle(self) -> str:
        """Why the match takes no more writing on any pad, or empty."""
        if self.match.is_decided:
            return "The result is in. Only an organizer can change it now."
        if not self.match.is_unplayed:
            return "A result has been reported. It can be confirmed or disputed on the match’s page."
        return "This match is being played at the live table." if self.match.is_live else ""

    def _is_whole(self, scores: list[GameScore]) -> bool:
        return self.match.is_over_after(score.winner for score in scores)
