from django.urls import include, path

from leagues.views import leagues, matches, members, notices, organising, seasons, teams

app_name = "leagues"

league = [
    path("", leagues.overview, name="league"),
    path("players/", members.players, name="players"),
    path("log/", leagues.log, name="log"),
    path("organise/", leagues.desk, name="desk"),
    path("settings/", leagues.edit, name="edit"),
    path("delete/", leagues.delete, name="delete"),
    path("join/", leagues.join, name="join"),
    path("leave/", leagues.leave, name="leave"),
    path("invite/", leagues.renew_invite, name="renew-invite"),
    path("seasons/new/", organising.create_season, name="create-season"),
]
member = [
    path("", members.member, name="member"),
    path("rename/", members.rename, name="rename-member"),
    path("role/", members.set_role, name="set-role"),
    path("remove/", members.remove, name="remove-member"),
    path("unban/", members.unban, name="unban"),
    path("claim/", members.request_claim, name="request-claim"),
]
season = [
    path("", seasons.season, name="season"),
    path("schedule/", seasons.schedule, name="schedule"),
    path("bracket/", seasons.bracket, name="bracket"),
    path("progress/", seasons.progress, name="progress"),
    path("projector/", seasons.projector, name="projector"),
    path("share/", seasons.share, name="share"),
    path("export/<slug:table>.<slug:extension>", seasons.export, name="export"),
    path("embed/standings/", seasons.embed, {"part": "standings"}, name="embed-standings"),
    path("embed/schedule/", seasons.embed, {"part": "schedule"}, name="embed-schedule"),
    path("settings/", organising.edit_season, name="edit-season"),
    path("delete/", organising.delete_season, name="delete-season"),
    path("start/", organising.start, name="start"),
    path("playoffs/", organising.playoffs, name="playoffs"),
    path("playoffs/cancel/", organising.cancel_playoffs, name="cancel-playoffs"),
    path("next/", organising.next_season, name="next-season"),
    path("rounds/<int:number>/", seasons.round_page, name="round"),
    path("rounds/<int:number>/start/", organising.call_round, name="call-round"),
    path("rounds/<int:number>/pair/", organising.pair_again, name="pair-again"),
    path("rounds/<int:number>/move/", organising.move_round, name="move-round"),
    path("teams/", teams.teams, name="teams"),
    path("teams/new/", teams.enter, name="enter"),
    path("teams/import/", teams.import_teams, name="import"),
    path("partners/seek/", teams.seek_partner, name="seek-partner"),
    path("partners/stop/", teams.stop_seeking, name="stop-seeking"),
    path("partners/pair/", teams.pair_off, name="pair-off"),
]
team = [
    path("", teams.team, name="team"),
    path("accept/", teams.accept, name="accept-team"),
    path("rename/", teams.rename, name="rename-team"),
    path("replace/", teams.replace, name="replace-player"),
    path("withdraw/", teams.withdraw, name="withdraw"),
]
match = [
    path("", matches.match, name="match"),
    path("panel/", matches.panel, name="match-panel"),
    path("play/", matches.play, name="play"),
    path("result/", matches.result, name="result"),
    path("confirm/", matches.confirm, name="confirm"),
    path("dispute/", matches.dispute, name="dispute"),
    path("ruling/", matches.ruling, name="ruling"),
    path("propose/", matches.propose, name="propose"),
    path("accept-time/", matches.accept_time, name="accept-time"),
    path("decline-times/", matches.decline_times, name="decline-times"),
    path("move/", matches.move, name="move-match"),
    path("substitute/", matches.substitute, name="substitute"),
    path("no-show/", matches.no_show, name="no-show"),
    path("keep-waiting/", matches.keep_waiting, name="keep-waiting"),
]

urlpatterns = [
    path("leagues/", leagues.league_list, name="list"),
    path("leagues/new/", leagues.create, name="create"),
    path("leagues/<slug:slug>/", include(league)),
    path("members/<int:pk>/", include(member)),
    path("seasons/<int:pk>/", include(season)),
    path("teams/<int:pk>/", include(team)),
    path("matches/", notices.my_matches, name="my-matches"),
    path("matches/<int:pk>/", include(match)),
    path("players/<str:username>/", members.player, name="player"),
    path("invite/<slug:token>/", leagues.invite, name="invite"),
    path("invite/<slug:token>/accept/", leagues.accept_invite, name="accept-invite"),
    path("claim/<slug:token>/", members.claim_link, name="claim"),
    path("claim/<slug:token>/accept/", members.accept_claim, name="accept-claim"),
    path("claims/<int:pk>/decide/", members.decide_claim, name="decide-claim"),
    path("notices/", notices.notices, name="notices"),
    path("notices/email/", notices.settings, name="notice-settings"),
    path("unsubscribe/<int:pk>/<str:token>/", notices.unsubscribe, name="unsubscribe"),
    path("calendars/renew/", notices.renew_calendar, name="renew-calendar"),
    path("calendars/<slug:token>.ics", notices.calendar, name="calendar"),
    path("calendars/<slug:token>/<int:pk>.ics", notices.calendar, name="season-calendar"),
]
