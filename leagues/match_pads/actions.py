"""Opening a match's pad and sending in its result. The caller has found the match with `kept_match`."""

from django.core.exceptions import ValidationError

from games.common.users import Visitor
from leagues.actions import submit_pad_result
from leagues.models import Match
from leagues.queries.matches import rules_of
from leagues.services.locks import lock_match

from .models import MatchPad
from .series import Series


def match_pad(match: Match) -> MatchPad:
    """The pad of the game in hand, made on the first call. Once no game is left to play, the last one's."""
    with lock_match(match):
        series, rules = Series(match), rules_of(match).to_dict()
        if series.obstacle or series.is_over:
            if not series.pads:
                raise ValidationError(series.obstacle)
            return series.pads[-1]
        if pad := series.unfinished:
            # The league's rules may have changed since someone looked at the empty pad.
            match.pads.filter(pk=pad.pk, hands=[], bids={}).update(rules=rules)
            return match.pads.get(pk=pad.pk)
        return match.pads.create(hosted=True, rules=rules, rulings=match.rulings, number=len(series.scores) + 1)


def send_result(user: Visitor, match: Match) -> Match:
    """Harmless if repeated."""
    with lock_match(match):
        series = Series(match)
        if series.is_sent:
            return match
        if series.obstacle:
            raise ValidationError(series.obstacle)
        if not series.is_over:
            raise ValidationError("The match is not over yet. Score the hands that are left, then send the result.")
        return submit_pad_result(match, series.scores, user)
