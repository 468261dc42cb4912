from leagues.models import Season

from .base import Format
from .elimination import DoubleElimination, SingleElimination
from .mixer import Mixer
from .round_robin import RoundRobin
from .swiss import Swiss

PLAYOFF_FORMATS: dict[str, type[SingleElimination]] = {
    Season.Format.KNOCKOUT: SingleElimination,
    Season.Format.DOUBLE_KNOCKOUT: DoubleElimination,
}
FORMATS: dict[str, type[Format]] = {
    Season.Format.ROUND_ROBIN: RoundRobin,
    Season.Format.SWISS: Swiss,
    **PLAYOFF_FORMATS,
    Season.Format.MIXER: Mixer,
}


def format_of(season: Season) -> Format:
    return FORMATS[season.format](season)


def playoff_format_of(season: Season) -> SingleElimination:
    return PLAYOFF_FORMATS[season.playoff_format](season)
