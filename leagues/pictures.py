"""A season's pictures: what they say, and sending them."""

from collections.abc import Callable
from dataclasses import replace

from django.http import Http404, HttpRequest, HttpResponse
from django.utils.http import content_disposition_header
from django.utils.text import slugify

from games.common.plurals import counted
from leagues.champions import Title, require_title
from leagues.downloads import download
from leagues.drawings.picture import Captions, draw_poster, draw_preview, in_pictures
from leagues.drawings.summary import summary
from leagues.drawings.trophy import Citation, draw_champion
from leagues.formats import format_of
from leagues.models import League, Match, Season
from leagues.queries.cache import cached
from leagues.queries.editions import Edition, digest
from leagues.queries.results import latest_started_season

CONTENT_TYPE = "image/png"
COST_IN_ROWS = 2000
"""What drawing one counts for, against the limit on new files."""


def picture_version(league: League, season: Season | None) -> str:
    return digest(league.name, league.color, league.venue, season and season.version)


def picture_count(season: Season) -> int:
    return cached(f"pictures:{season.pk}", season.version, lambda: len(in_pictures(summary(season)[1])))


def poster_response(request: HttpRequest, season: Season) -> HttpResponse:
    count, asked = picture_count(season), request.GET.get("page", "1")
    if asked not in map(str, range(1, count + 1)):
        raise Http404(f"These standings fill {counted(count, 'picture')}, so there is no such page.")

    def draw() -> bytes:
        (columns, tables), captions = summary(season), _captions(season.league, season)
        if count > 1:
            captions = replace(captions, subtitle=f"{captions.subtitle} ({asked} of {count})")
        return draw_poster(captions, columns, in_pictures(tables)[int(asked) - 1])

    return _response(request, season.league, season, f"standings {asked}" if count > 1 else "standings", draw)


def preview_response(request: HttpRequest, league: League, season: Season | None = None) -> HttpResponse:
    """With no season, it is of the league's latest."""
    season = season or latest_started_season(league) or league.seasons.filter(night=None).first()

    def draw() -> bytes:
        columns, tables = summary(season) if season else ([], [])
        return draw_preview(_captions(league, season), columns, tables)

    return _response(request, league, season, "preview", draw)


def champion_response(request: HttpRequest, season: Season) -> HttpResponse:
    citation = citation_of(season, require_title(season))
    return _response(request, season.league, season, "champion", lambda: draw_champion(citation), digest(citation))


def citation_of(season: Season, title: Title) -> Citation:
    league = season.league
    return Citation(
        league.color, league.name, season.name, title.team.name, title.player_names, title.how, title.record
    )


def _response(
    request: HttpRequest, league: League, season: Season | None, kind: str, draw: Callable[[], bytes], version: str = ""
) -> HttpResponse:
    edition = Edition(version or picture_version(league, season), COST_IN_ROWS)
    response = download(request, f"{kind}.png:{league.pk}:{season and season.pk}", edition, draw, CONTENT_TYPE)
    name = slugify(f"{league} {season or ''} {kind}")
    response["Content-Disposition"] = content_disposition_header(False, f"{name}.png") or ""
    return response


def _captions(league: League, season: Season | None) -> Captions:
    if season is None:
        return Captions(league.color, league.name, "A Spades league", "", False, league.venue)
    return Captions(league.color, league.name, season.name, _news(season), bool(season.champion), season.place)


def _news(season: Season) -> str:
    if season.champion:
        return f"Champion: {season.champion}"
    if season.is_open:
        return "Taking entries"
    if season.is_finished:
        return "Final standings"
    played = season.matches.filter(status=Match.Status.FINAL, round__is_playoff=False).count()
    if format_of(season).has_standings and (season.awaits_seeds or season.brackets.exists()):
        return "Standings before the playoffs"
    return f"Standings after {counted(played, 'match')}" if played else "Standings before the first match"
