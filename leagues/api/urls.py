from games.common.api import routes
from leagues.api import (
    adjustments,
    announcements,
    calendar,
    files,
    imports,
    leagues,
    matches,
    pads,
    people,
    seasons,
    teams,
)

urlpatterns = routes(
    ("leagues", leagues.Leagues, "api-league"),
    ("leagues", announcements.LeagueAnnouncements, "api-league-announcements"),
    ("announcements", announcements.Announcements, "api-announcement"),
    ("members", people.Members, "api-member"),
    ("claims", people.Claims, "api-claim"),
    ("invites", people.Invites, "api-invite"),
    ("players", people.Players, "api-player"),
    ("me", people.Me, "api-me"),
    ("seasons", seasons.Seasons, "api-season"),
    ("seasons", teams.Entries, "api-entries"),
    ("seasons", imports.Imports, "api-imports"),
    ("seasons", calendar.Nights, "api-nights"),
    ("teams", teams.Teams, "api-team"),
    ("teams", adjustments.Adjustments, "api-adjustments"),
    ("matches", matches.Matches, "api-match"),
    ("matches", pads.MatchPads, "api-match-pad"),
) + routes(("seasons", files.SeasonFiles, "api-season"), trailing_slash=False)
