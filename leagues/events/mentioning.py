"""Keeping the name of a team that is called after its players out of whatever is stored.

Every figure of every event passes through here, so an action may give a team's name as it would any other text.
"""

import re
from collections import defaultdict
from collections.abc import Iterator
from typing import Any, TypeVar

from leagues.models import Season, Team, TeamPlayer
from leagues.models.mentions import JOINER, mention

Value = TypeVar("Value")
THE_SITES_OWN = ("round", "rules", "settings")
"""Figures that name no team, though a mixer's player may be called after a word or number in one."""


def with_mentions(season: Season | None, value: Value) -> Value:
    """A text, or lists and dicts of them, with a mention in place of each such name that `season` has now."""
    text = "\n".join(_texts(value))
    if season is None or not (JOINER in text or season.is_by_person):
        return value
    teams = Team.objects.filter(season=season.pk, name__contains="" if season.is_by_person else JOINER)
    found = [team for team in teams.values_list("pk", "name", "named_after_players") if team[1] in text]
    following = {pk: name for pk, name, follows in found if follows}
    if not following:
        return value
    players = defaultdict(list)
    for team, member in TeamPlayer.objects.filter(team__in=following).values_list("team", "member"):
        players[following[team]].append(member)
    # The longest name wins, so that the team Ann & Bob is not found in the season Ann & Bob Cup.
    names = [*(name for _, name, _ in found), season.name, season.league.name]
    pattern = re.compile(rf"(?<!\w)(?:{'|'.join(map(re.escape, sorted(names, key=len, reverse=True)))})(?!\w)")
    replaced: Value = _replaced(value, pattern, {name: mention(members) for name, members in players.items()})
    return replaced


def _texts(value: object) -> Iterator[str]:
    if isinstance(value, str):
        yield value
    elif isinstance(value, dict | list | tuple):
        for each in value.values() if isinstance(value, dict) else value:
            yield from _texts(each)


def _replaced(value: Any, pattern: re.Pattern[str], mentions: dict[str, str]) -> Any:
    if isinstance(value, str):
        return pattern.sub(lambda found: mentions.get(found[0], found[0]), value)
    if isinstance(value, dict):
        return {
            key: each if key in THE_SITES_OWN else _replaced(each, pattern, mentions) for key, each in value.items()
        }
    if isinstance(value, list | tuple):
        return [_replaced(each, pattern, mentions) for each in value]
    return value
