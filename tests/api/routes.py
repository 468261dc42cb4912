"""Every route and page, and who may use it. An API route and the page that does the same share a row."""

import json
from string import Template
from typing import NamedTuple

from django.core.files.uploadedfile import SimpleUploadedFile

from spades_site.push.api.examples import REQUESTS as PUSH_REQUESTS
from tests.games.pads.hands import EVEN, NS_BIG, typed
from tests.support.people import PASSWORD

ROLES = ("anonymous", "outsider", "member", "player", "opponent", "organiser")
ROLES_IF_PRIVATE = ("anonymous", "outsider")

# "in" is being told to sign in. "out" is that or a 404: either way nothing is learned. 400 is a refusal with a cause.
# "hid" is a 404 in the API, and being told to sign in on a page.
# fmt: off
#                anon outsider member player opponent organizer | private: anon outsider
ANYONE =        "ok   ok       ok     ok     ok       ok                   ok   ok"
USERS =         "in   ok       ok     ok     ok       ok                   in   ok"
VISITORS =      "ok   400      400    400    400      400                  ok   400"
READERS =       "ok   ok       ok     ok     ok       ok                   hid  404"
FRAMERS =       "ok   ok       ok     ok     ok       ok                   404  404"
JOINERS =       "in   ok       ok     ok     ok       ok                   in   404"
MEMBERS =       "in   403      ok     ok     ok       ok                   out  404"
LEAVERS =       "in   403      ok     ok     ok       400                  in   404"
NAMED_OR_BOSS = "in   403      ok     403    403      ok                   in   404"
UNENTERED =     "in   403      ok     400    400      ok                   in   404"
ORGANISER =     "in   403      403    403    403      ok                   out  404"
OWN_OR_BOSS =   "in   403      403    ok     403      ok                   in   404"
BOTH_TEAMS =    "in   403      403    ok     ok       403                  in   404"
BOTH_OR_BOSS =  "in   403      403    ok     ok       ok                   out  404"
OTHER_TEAM =    "in   403      403    403    ok       403                  in   404"
OTHER_OR_BOSS = "in   403      403    403    ok       ok                   in   404"
WAITING_TEAM =  "in   403      403    400    ok       403                  in   404"
OWNER =         "in   404      404    ok     404      404                  in   404"
CREATOR =       "in   403      403    ok     403      403                  in   403"
SEATED =        "in   403      403    ok     ok       403                  in   403"
TOO_LATE =      "in   403      403    403    403      400                  in   404"
OWN_SEATS =     "in   403      403    ok     400      ok                   in   404"
KEY_NEEDED =    "403  403      403    403    403      403                  403  403"
OPERATOR =      "in   403      403    403    403      403                  in   403"
REPORT_READER = "in   404      404    404    404      ok                   in   404"
# fmt: on

SAME = "the API's own method and path"
AS_FORM = "a form at the API's own path"


# For mail programs, which send no cookie and follow no redirect. The API has `me/subscription/`.
UNSUBSCRIBE = "/unsubscribe/"


class Row(NamedTuple):
    """`page` may be "FORM path", for a GET and a POST. `form` is what it posts, where that is not `body`."""

    who: str
    api: str | None
    page: str | None = None
    body: dict | None = None
    form: dict | None = None

    def requests(self):
        if self.api:
            method, path = self.api.split()
            yield method, f"/api/v1/{path}", self.body
        if self.page:
            twin = self.api and {SAME: f"{method} /{path}", AS_FORM: f"FORM /{path}"}.get(self.page)
            method, path = (twin or self.page).split()
            yield method.replace("FORM", "POST"), path, self.body if self.form is None else self.form

    @property
    def has_form(self):
        return self.page == AS_FORM or (self.page or "").startswith("FORM")


def filled(value, keys):
    """With the world's ids in place of their $names."""
    value = json.loads(Template(json.dumps(value)).substitute(keys))
    if isinstance(value, dict) and "file" in value:
        return {"file": SimpleUploadedFile("teams.csv", value["file"].encode())}
    return value


LEAGUE = {"name": "Friday", "visibility": "public", "time_zone": "UTC"}
RULES = {"rules-preset": "standard"}
SEASON = {"name": "Autumn", "first_round": "$soon"}
SEASON_FORM = SEASON | {"format": "swiss", "venue": "online", "playoff_format": "knockout", "playoff_teams": 0}
SEASON_FORM |= dict.fromkeys(("days_between_rounds", "legs", "best_of", "playoff_best_of", "divisions"), 1)
SEASON_FORM |= {"grace_minutes": 15, "promotion_places": 1}
TEAMS = {"file": "Team,Player 1,Player 2\nC,c1,c2"}
ENTRY = {"name": "C", "players": [{"username": "meg"}, {"username": "eve"}]}
SEEDS_FORM = {"seed_$team": 1, "seed_$rival": 2}
PLAYOFFS_FORM = {"seed_$seeded_a": 1, "seed_$seeded_b": 2, "first_round": "$soon", "days_between_rounds": 7}
SWAP_FORM = {"one": "$swiss_a", "other": "$swiss_b"}
REPLACEMENT = {"leaving": "$a2", "player": {"username": "eve"}}
RESULT = {"games": [{"home": 512, "away": 340}]}
GAME_FORM = {"N": "open", "E": "open", "W": "easy", "clock": "usual"} | RULES
WHY = {"reason": "As agreed."}
WHEN = {"starts_at": "$soon"}
MUTE = {"kind": "mute", "hours": 24} | WHY
NAME = {"name": "New name"}
NEWS = {"text": "We are upstairs."}
NIGHT = {"date": "$night"}
NEW_MATCH = {"home": "$weeks_a", "away": "$weeks_b", "round": 3}

SITE = [
    Row(ANYONE, None, "GET /"),
    Row(ANYONE, None, "GET /healthz"),
    Row(ANYONE, None, "GET /learn/"),
    Row(ANYONE, "GET schema/"),
    Row(ANYONE, "GET docs/"),
    Row(USERS, "GET account/"),
    Row(USERS, "POST account/", "FORM /accounts/profile/", {"time_zone": "UTC"}, {"email": "new@example.com"}),
    Row(USERS, "GET account/data/", "GET /accounts/data/"),
    Row(USERS, "POST account/delete/", "FORM /accounts/delete/", {"password": PASSWORD}),
    *(Row(ANYONE, None, f"GET /{path}") for path in ("manifest.webmanifest", "service-worker.js", "offline/", "app/")),
    Row(ANYONE, "GET push/key/"),
    Row(USERS, "GET push/subscriptions/"),
    Row(USERS, "POST push/subscriptions/", body=PUSH_REQUESTS["Subscribe"]),
    Row(OWNER, "POST push/subscriptions/$device/unsubscribe/", "POST /app/notifications/$device/stop/"),
    Row(VISITORS, "POST guests/", body=NAME),
]

TOKENS = [
    Row(USERS, "GET tokens/"),
    Row(USERS, "POST tokens/", "POST /accounts/tokens/", NAME),
    Row(OWNER, "POST tokens/$token/revoke/", "POST /accounts/tokens/$token/revoke/"),
]

# allauth's own. Signing in, signing up and passwords are for the web alone.
ACCOUNTS = [
    Row(who, None, f"GET /accounts/{path}/")
    for who, paths in {
        ANYONE: "signup login logout inactive email confirm-email confirm-email/x password/reset password/reset/done "
        "password/reset/key/1-x password/reset/key/done",
        USERS: "reauthenticate reauthenticate/code reauthenticate/code/confirm login/code/confirm "
        "password/change password/set",
    }.items()
    for path in paths.split()
]

GAMES = [
    Row(ANYONE, "GET games/", "GET /play/"),
    Row(USERS, None, "GET /play/past/"),
    Row(USERS, "POST games/", "FORM /play/new/", {}, GAME_FORM),
    Row(USERS, "POST games/", "POST /play/now/", {"seats": {"N": {"bot": "strong"}}}),
    Row(ANYONE, "GET games/$game/", SAME),
    Row(READERS, "GET games/$table/", SAME),
    Row(ANYONE, "GET games/$played/record/", "GET /games/$played/replay/"),
    Row(USERS, "GET me/record/", "GET /record/"),
    Row(ANYONE, "GET games/$played/result/", SAME),
    Row(READERS, "GET games/$conceded/result/", SAME),
    Row(READERS, "GET games/$table/record/", "GET /games/$table/replay/"),
    Row(USERS, "POST games/$game/seats/", body={"seat": "N"}),
    Row(USERS, "POST games/$game/seats/", "POST /games/$game/sit/", {}),
    Row(ANYONE, None, "FORM /play/name/", form=NAME),
    Row(SEATED, "POST games/$game/bots/"),
    Row(SEATED, "POST games/$game/leave/", SAME),
    Row(CREATOR, "POST games/$game/company/", body={"admits_newcomers": True}),
    Row(CREATOR, "POST games/$game/free-seat/", body={"seat": "E", "name": "b1"}),
    Row(USERS, "POST games/invitations/decline/", "POST /play/decline/"),
    Row(CREATOR, "POST games/$game/close/", "POST /games/$game/call-off/"),
    Row(CREATOR, "POST games/$played/rematch/"),
    Row(ANYONE, "GET games/$played/review/", "GET /games/$played/replay/review/"),
    Row(USERS, "POST games/$played/review/", "POST /games/$played/replay/review/"),
    Row(USERS, "POST games/$played/practice/", "POST /games/$played/practice/1/1/", {"hand": 1, "step": 1}, {}),
    Row(USERS, "GET games/$game/report/"),
    Row(USERS, "POST games/$game/report/", AS_FORM, {"about": "b2", "reason": "abuse"}),
    Row(USERS, "GET me/sanctions/"),
    Row(OPERATOR, "GET site/reports/", SAME),
    Row(OPERATOR, "GET site/reports/1/", SAME),
    Row(OPERATOR, "POST site/reports/1/close/", "POST /site/reports/1/"),
    Row(OPERATOR, "POST site/reports/1/reopen/", SAME),
    Row(OPERATOR, "GET site/sanctions/"),
    Row(OPERATOR, "POST site/sanctions/", "FORM /site/sanctions/new/", MUTE | {"username": "b1"}),
    Row(OPERATOR, "POST site/sanctions/1/lift/", SAME),
    Row(USERS, "GET preferences/"),
    Row(USERS, "POST preferences/", body={"sound": True}),
    Row(USERS, "POST preferences/", "POST /play/face/", body={"face": "owl"}),
]

PADS = [
    Row(ANYONE, "POST score/", body={"hands": [EVEN]}),
    Row(ANYONE, None, "GET /score-sheet/"),
    Row(ANYONE, "POST pads/", "FORM /pads/new/", {}, RULES),
    Row(ANYONE, "GET pads/$pad/", SAME),
    *(
        row
        for who, pad in ((ANYONE, "pads/$key"), (KEY_NEEDED, "pads/$pad"))
        for row in (
            Row(who, f"PATCH {pad}/", f"FORM /{pad}/change/", {"names": {"N": "Ann"}}, RULES),
            Row(who, f"DELETE {pad}/", f"POST /{pad}/delete/"),
            Row(who, f"PUT {pad}/bids/", f"POST /{pad}/", {"bids": EVEN["bids"]}, typed(EVEN, step="bids")),
            Row(who, f"POST {pad}/hands/", f"POST /{pad}/", EVEN, typed(EVEN)),
            Row(who, f"PUT {pad}/hands/1/", AS_FORM, NS_BIG, typed(NS_BIG)),
            Row(who, f"DELETE {pad}/hands/1/", f"POST /{pad}/hands/1/remove/"),
        )
    ),
    Row(READERS, "GET matches/$scored/pads/"),
    Row(BOTH_OR_BOSS, "POST matches/$scored/pad/", "GET /matches/$scored/sheet/"),
    Row(BOTH_OR_BOSS, "POST matches/$scored/pad/result/"),
    Row(ANYONE, "POST matches/$scored/pad/", "GET /matches/$scored/pad/$secret/", {"secret": "$secret"}),
    Row(ANYONE, "POST matches/$scored/pad/result/", "POST /matches/$scored/pad/$secret/send/", {"secret": "$secret"}),
    Row(ORGANISER, None, "GET /seasons/$hall/rounds/1/sheets/"),
]

LEAGUES = [
    Row(ANYONE, "GET leagues/", SAME),
    Row(USERS, "POST leagues/", "FORM /leagues/new/", LEAGUE, LEAGUE | RULES),
    Row(USERS, "POST me/trial/", "POST /try/"),
    Row(READERS, "GET leagues/$league/", SAME),
    Row(ORGANISER, "PATCH leagues/$league/", "FORM /leagues/$league/settings/", LEAGUE, LEAGUE | RULES),
    Row(TOO_LATE, "DELETE leagues/$league/", "POST /leagues/$league/delete/"),
    Row(ORGANISER, "POST leagues/$league/invite/", SAME),
    Row(ANYONE, "GET invites/$invite/", "GET /invite/$invite/"),
    Row(USERS, "POST leagues/$league/members/", "POST /invite/$invite/accept/", {"invite": "$invite"}),
    Row(JOINERS, "POST leagues/$league/members/", "POST /leagues/$league/join/"),
    Row(LEAVERS, "POST leagues/$league/leave/", SAME),
    Row(READERS, "GET leagues/$league/members/", "GET /leagues/$league/players/"),
    Row(READERS, "GET leagues/$league/ratings/"),
    Row(READERS, "GET leagues/$league/standings/"),
    Row(READERS, "GET leagues/$league/seasons/"),
    Row(MEMBERS, "GET leagues/$league/log/", SAME),
    Row(READERS, "GET leagues/$league/announcements/", SAME),
    Row(ORGANISER, "POST leagues/$league/announcements/", "FORM /leagues/$league/announcements/new/", NEWS),
    Row(READERS, "GET announcements/$news/"),
    Row(ORGANISER, "PATCH announcements/$news/", "FORM /announcements/$news/correct/", NEWS),
    Row(ORGANISER, "PATCH announcements/$news/", "POST /announcements/$news/pin/", {"pinned": False}, {"pinned": "no"}),
    Row(ORGANISER, "DELETE announcements/$news/", "POST /announcements/$news/delete/"),
    Row(ORGANISER, "GET leagues/$league/decisions/", "GET /leagues/$league/organise/"),
]

PEOPLE = [
    Row(ANYONE, "GET players/a1/", SAME),
    Row(MEMBERS, "GET leagues/$league/online/"),
    Row(READERS, "GET members/$a1/", SAME),
    Row(READERS, "GET members/$a1/record/"),
    Row(OWN_OR_BOSS, "POST members/$a1/rename/", AS_FORM, NAME),
    Row(ORGANISER, "POST members/$a1/role/", SAME, {"is_organiser": True}, {"role": "organiser"}),
    Row(ORGANISER, "POST members/$a1/remove/", AS_FORM),
    Row(ORGANISER, "POST members/$banned/unban/", SAME),
    Row(MEMBERS, "POST members/$plain/claim/", SAME),
    Row(ORGANISER, "POST claims/$claim/decide/", SAME, {"approve": True}, {"answer": "approve"}),
    Row(ANYONE, None, "GET /claim/$link/"),
    Row(USERS, "POST claims/by-link/", "POST /claim/$link/accept/", {"token": "$link"}),
    Row(USERS, "GET me/matches/", "GET /matches/"),
    Row(USERS, "GET me/tasks/"),
    Row(USERS, "GET me/notices/", "GET /notices/"),
    Row(USERS, "POST me/notices/read/"),
    Row(USERS, "GET me/subscription/"),
    Row(USERS, "POST me/subscription/", "FORM /notices/email/", {"muted": ["reminder"]}, {}),
    Row(USERS, "POST me/calendar/renew/", "POST /calendars/renew/"),
    Row(ANYONE, None, f"FORM {UNSUBSCRIBE}$unsubscribe/"),
    Row(ANYONE, None, f"FORM {UNSUBSCRIBE}address/$unsubscribe_address/"),
    Row(ANYONE, None, "GET /colors/1a5fb0.css"),
    Row(ANYONE, None, "GET /calendars/$calendar.ics"),
    Row(ANYONE, None, "GET /calendars/$calendar/$season.ics"),
]

CONDUCT = [
    Row(ORGANISER, "GET leagues/$league/reports/", "GET /leagues/$league/conduct/"),
    Row(REPORT_READER, "GET reports/$report/", SAME),
    Row(REPORT_READER, "POST reports/$report/close/", "POST /reports/$report/"),
    Row(REPORT_READER, "POST reports/$closed/reopen/", SAME),
    Row(MEMBERS, "GET leagues/$league/sanctions/"),
    Row(ORGANISER, "POST members/$a1/sanction/", AS_FORM, MUTE),
    Row(ORGANISER, "POST sanctions/$mute/lift/", SAME),
    Row(READERS, "GET members/$a1/games/"),
    Row(READERS, "GET members/$a1/head-to-head/"),
    Row(READERS, "GET members/$a1/head-to-head/$b1/", SAME),
    Row(ORGANISER, "GET members/$a1/evidence/$a2/", SAME),
    Row(READERS, "GET leagues/$league/rated-tables/", SAME),
    Row(MEMBERS, "POST leagues/$league/rated-tables/", "FORM /leagues/$league/rated-tables/new/", {}),
    Row(READERS, "GET rated-tables/$rated/", SAME),
    Row(READERS, None, "GET /rated-tables/$unrated/panel/"),
    Row(MEMBERS, "POST rated-tables/$unrated/sit/", SAME, {"seat": "N"}),
    Row(MEMBERS, "POST rated-tables/$unrated/leave/", SAME),
    Row(OWN_OR_BOSS, "POST rated-tables/$unrated/leave/", "POST /rated-tables/$unrated/free/$a2/", {"member": "$a2"}),
    Row(OWN_OR_BOSS, "POST rated-tables/$unrated/cancel/", SAME),
    Row(BOTH_TEAMS, "POST rated-tables/$rated/again/", SAME),
    Row(ORGANISER, "POST rated-tables/$rated/void/", AS_FORM, WHY),
    Row(ORGANISER, "POST rated-tables/$voided/restore/", SAME),
]

SERIES = {"name": "Nightly", "weekdays": ["monday"], "time": "20:00"}
SEASONS = [
    Row(READERS, "GET leagues/$league/series/", "GET /leagues/$league/nights/"),
    Row(READERS, "GET leagues/$league/leaderboard/", SAME),
    Row(ORGANISER, "POST leagues/$league/series/", "FORM /leagues/$league/series/new/", SERIES, SEASON_FORM | SERIES),
    Row(READERS, "GET series/$series/", SAME),
    Row(ORGANISER, "PATCH series/$series/", "FORM /series/$series/settings/", SERIES, SEASON_FORM | SERIES),
    Row(ORGANISER, "PATCH series/$series/", "POST /series/$series/pause/", {"paused": True}, {"paused": "yes"}),
    Row(ORGANISER, "POST series/$series/skip/", SAME, {"date": "$night"}),
    Row(ORGANISER, "POST series/$series/restore/", SAME, {"date": "$holiday"}),
    Row(ORGANISER, "DELETE series/$series/", "POST /series/$series/delete/"),
    Row(ORGANISER, "POST leagues/$league/seasons/", "FORM /leagues/$league/seasons/new/", SEASON, SEASON_FORM),
    Row(READERS, "GET seasons/$season/"),
    Row(READERS, "GET seasons/$drawn/standings/", "GET /seasons/$drawn/"),
    Row(READERS, "GET seasons/$season/matches/", "GET /seasons/$season/schedule/"),
    Row(READERS, "GET seasons/$season/rounds/", "GET /seasons/$season/rounds/1/"),
    Row(READERS, "GET seasons/$drawn/brackets/", "GET /seasons/$drawn/bracket/"),
    Row(READERS, "GET seasons/$season/calendar.ics"),
    Row(READERS, "GET seasons/$drawn/export/results.csv", SAME),
    Row(READERS, "GET seasons/$drawn/standings.png", SAME),
    Row(READERS, "GET seasons/$drawn/preview.png", SAME),
    Row(READERS, None, "GET /leagues/$league/preview.png"),
    *(Row(READERS, None, f"GET /seasons/$drawn/{page}/") for page in ("progress", "projector", "share", "tables")),
    Row(ANYONE, None, "GET /seasons/$hall/tables/$hall_secret/"),
    *(Row(FRAMERS, None, f"GET /seasons/$drawn/embed/{part}/") for part in ("standings", "schedule")),
    Row(ORGANISER, "PATCH seasons/$open/", "FORM /seasons/$open/settings/", SEASON, SEASON_FORM),
    Row(ORGANISER, "DELETE seasons/$open/", "POST /seasons/$open/delete/"),
    Row(ORGANISER, "POST seasons/$open/start/", AS_FORM, {}, SEEDS_FORM),
    Row(ORGANISER, "POST seasons/$seeded/playoffs/", AS_FORM, {}, PLAYOFFS_FORM),
    Row(ORGANISER, "POST seasons/$drawn/playoffs/cancel/", SAME),
    Row(ORGANISER, "POST seasons/$finished/next/", AS_FORM, SEASON),
    Row(ORGANISER, "POST seasons/$hall/rounds/1/start/", SAME),
    Row(ORGANISER, "POST seasons/$hall/pair-again/", "POST /seasons/$hall/rounds/1/pair/"),
    Row(ORGANISER, "POST seasons/$season/reopen/", SAME),
    Row(ORGANISER, "POST seasons/$swiss/keep-pairings/", "POST /seasons/$swiss/rounds/1/keep/"),
    Row(ORGANISER, "POST seasons/$swiss/rounds/1/swap/", AS_FORM, {"teams": ["$swiss_a", "$swiss_b"]}, SWAP_FORM),
    Row(ORGANISER, "PATCH seasons/$swiss/", "POST /seasons/$swiss/rounds/add/", {"rounds": 3}),
    Row(ORGANISER, "PATCH seasons/$swiss/", "POST /seasons/$swiss/rounds/remove/", {"rounds": 1}),
    Row(ORGANISER, "POST seasons/$season/rounds/1/move/", AS_FORM, WHEN),
]

NIGHTS = [
    Row(READERS, "GET seasons/$open/nights/", SAME),
    Row(READERS, "GET seasons/$weeks/nights/", SAME),
    Row(ORGANISER, "POST seasons/$weeks/nights/cancel/", "FORM /seasons/$weeks/nights/$night/cancel/", NIGHT, {}),
    Row(ORGANISER, "PATCH seasons/$weeks/", "POST /seasons/$weeks/nights/$holiday/restore/", {"skip_dates": []}, {}),
    Row(ORGANISER, "POST seasons/$weeks/matches/", "FORM /seasons/$weeks/matches/new/", NEW_MATCH),
    Row(ORGANISER, "DELETE matches/$weeks_match/", "POST /matches/$weeks_match/remove/"),
]

ENTRIES = [
    Row(READERS, "GET seasons/$open/teams/", SAME),
    Row(MEMBERS, None, "GET /seasons/$empty/teams/new/"),
    Row(NAMED_OR_BOSS, "POST seasons/$open/teams/", body=ENTRY),
    Row(UNENTERED, None, "POST /seasons/$open/teams/new/", {"name": "C", "first": "$meg", "second": "$eve"}),
    Row(ORGANISER, "POST seasons/$open/teams/preview/", "FORM /seasons/$open/teams/import/", TEAMS),
    Row(ORGANISER, "POST seasons/$open/teams/import/", body=TEAMS),
    Row(READERS, "GET seasons/$tonight/check-in/", SAME),
    Row(MEMBERS, "POST seasons/$tonight/check-in/", "POST /seasons/$tonight/check-in/in/"),
    Row(MEMBERS, "POST seasons/$tonight/check-in/", "FORM /seasons/$tonight/check-in/partner/", {"partner": "$eve"}),
    Row(MEMBERS, "DELETE seasons/$tonight/check-in/", "POST /seasons/$tonight/check-in/out/"),
    Row(ORGANISER, "POST seasons/$tonight/check-in/close/", SAME),
    Row(READERS, "GET seasons/$open/partners/"),
    Row(MEMBERS, "POST seasons/$empty/partners/", "FORM /seasons/$empty/partners/seek/"),
    Row(MEMBERS, "DELETE seasons/$open/partners/", "POST /seasons/$open/partners/stop/"),
    Row(ORGANISER, "POST seasons/$open/partners/pair/", SAME, {}, {"member": ["$eve", "$fay"]}),
    Row(READERS, "GET seasons/$finished/champion/", SAME),
    Row(READERS, "GET seasons/$finished/champion.png", SAME),
    Row(READERS, "GET teams/$team/", SAME),
    Row(OWN_OR_BOSS, "POST teams/$asked/accept/", SAME),
    Row(ORGANISER, "POST teams/$waiting/let-in/", SAME),
    Row(ORGANISER, None, "GET /seasons/$open/paid/"),
    Row(ORGANISER, "PATCH teams/$team/", "POST /teams/$team/paid/", {"paid": True}, {"paid": "yes"}),
    Row(ORGANISER, "PATCH teams/$team/", "FORM /teams/$team/note/", {"note": "Cash."}),
    Row(OWN_OR_BOSS, "POST teams/$team/rename/", AS_FORM, NAME),
    Row(ORGANISER, "POST teams/$team/replace/", AS_FORM, REPLACEMENT, {"leaving": "$a2", "player": "$eve"}),
    Row(ORGANISER, "POST teams/$team/division/", AS_FORM, {"division": 1}),
    Row(ORGANISER, "POST teams/$withdrawn/reinstate/", AS_FORM),
    Row(OWN_OR_BOSS, "POST teams/$team/withdraw/", AS_FORM),
    Row(READERS, "GET teams/$adjusted/adjustments/", "GET /teams/$adjusted/"),
    Row(
        ORGANISER,
        "POST teams/$adjusted/adjustments/",
        AS_FORM,
        {"league_points": 2, "reason": "Hosted."},
        {"sign": 1, "points": 2, "reason": "Hosted."},
    ),
    Row(
        ORGANISER,
        "DELETE teams/$adjusted/adjustments/$adjustment/",
        "POST /teams/$adjusted/adjustments/$adjustment/undo/",
    ),
]

MATCHES = [
    Row(READERS, "GET matches/$reported/", SAME),
    Row(READERS, None, "GET /matches/$late/panel/"),
    Row(BOTH_OR_BOSS, "POST matches/$match/game/", "POST /matches/$match/play/"),
    Row(BOTH_OR_BOSS, "POST matches/$match/result/", AS_FORM, RESULT, {"home_1": 512, "away_1": 340}),
    Row(OTHER_OR_BOSS, "POST matches/$reported/confirm/", SAME),
    Row(BOTH_TEAMS, None, "GET /matches/$reported/dispute/"),
    Row(OTHER_TEAM, "POST matches/$reported/dispute/", SAME, WHY),
    Row(ORGANISER, "POST matches/$reported/ruling/", AS_FORM, {"kind": "void"} | WHY),
    Row(BOTH_TEAMS, "POST matches/$match/propose/", AS_FORM, {"times": ["$soon"]}, {"time_1": "$soon"}),
    Row(OTHER_TEAM, "POST matches/$match/accept-time/", SAME, {"starts_at": "$offered"}),
    Row(BOTH_TEAMS, "POST matches/$match/decline-times/", SAME),
    Row(ORGANISER, "POST matches/$match/move/", AS_FORM, WHEN),
    Row(ORGANISER, "POST matches/$scored/table/", AS_FORM, {"table_number": 2}),
    Row(READERS, "GET matches/$match/substitutes/"),
    Row(BOTH_OR_BOSS, None, "GET /matches/$match/substitute/"),
    Row(OWN_OR_BOSS, "POST matches/$match/substitute/", body={"leaving": "$a2", "arriving": "$eve"}),
    Row(OWN_SEATS, None, "POST /matches/$match/substitute/", {"leaving": "$a2", "arriving": "$eve"}),
    Row(WAITING_TEAM, "POST matches/$late/no-show/", SAME),
    Row(BOTH_TEAMS, "POST matches/$late/keep-waiting/", SAME),
]

ROWS = [*SITE, *TOKENS, *ACCOUNTS, *GAMES, *PADS, *LEAGUES, *PEOPLE, *CONDUCT, *SEASONS, *NIGHTS, *ENTRIES, *MATCHES]

# Here a guest gets what an outsider does. Elsewhere they get what the anonymous do, with 403 in place of "in".
FOR_GUESTS = [*SITE, *GAMES]
