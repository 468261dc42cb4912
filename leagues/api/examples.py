"""An example of each request and answer, by the name of its shape in the schema."""

from typing import Any

from games.api.examples import SITE
from games.pads.api.examples import PAD
from leagues.actions.series import NIGHT_SETTINGS
from leagues.api.serializers.seasons import api_names

ACES, KINGS = {"id": 7, "name": "Aces"}, {"id": 8, "name": "Kings"}
ANN = {"id": 21, "name": "Ann Lee", "username": "ann", "bot": None}
BOB = {"id": 22, "name": "Bob Ray", "username": None, "bot": None}
CY = {"id": 23, "name": "cy", "username": "cy", "bot": None}
DI = {"id": 24, "name": "di", "username": "di", "bot": None}
LINE_UP = {"N": ANN, "S": BOB, "E": CY, "W": DI}
SEEDS = [{"team": 7, "seed": 1}, {"team": 8, "seed": 2}]
TOKEN = "5f0c2a9e41d7b3860a1c77e2"

REQUESTS: dict[str, Any] = {
    "LeagueSettings": {"name": "Tuesday Spades", "visibility": "public", "time_zone": "America/New_York"},
    "Join": {"invite": TOKEN},
    "MemberName": {"name": "Ann Lee"},
    "MemberRole": {"is_organiser": True},
    "Removal": {"ban": False, "reason": "Moved away."},
    "ClaimLink": {"token": TOKEN},
    "ClaimDecision": {"approve": True},
    "Subscription": {"muted": ["reminder"]},
    "SeasonSettings": {"name": "Spring", "format": "swiss", "first_round": "2027-01-06T20:00", "playoff_teams": 4},
    "SeriesSettings": {
        "name": "Nightly Spades",
        "weekdays": ["monday", "tuesday", "wednesday", "thursday", "friday"],
        "time": "20:00",
        "format": "knockout",
        "weekday_rules": {"thursday": {"preset": "whiz"}},
    },
    "SeriesNight": {"date": "2027-01-19"},
    "NextSeason": {"name": "Summer", "first_round": "2027-06-02T20:00"},
    "Start": {"seeds": SEEDS},
    "Playoffs": {"seeds": SEEDS, "first_round": "2027-03-03T20:00"},
    "Entry": {"name": "Aces", "players": [{"username": "ann"}, {"name": "Bob Ray"}]},
    "NewAdjustment": {"league_points": -2, "reason": "Played with a substitute from another team."},
    "TeamMarks": {"paid": True, "note": "Paid for both, in cash."},
    "AnnouncementText": {"text": "We are upstairs this week.", "pinned": True},
    "TeamName": {"name": "Aces High"},
    "Replacement": {"leaving": 22, "player": {"username": "eve"}},
    "Withdrawal": {"reason": "We cannot make Tuesdays any more."},
    "Reinstatement": {"reason": "They can make Tuesdays after all."},
    "Division": {"division": 1},
    "TableNumber": {"table_number": 3},
    "Swap": {"teams": [7, 9]},
    "PartnerRequest": {"note": "Most evenings after seven."},
    "Import": {"text": "Team,Players\nAces,Ann Lee & Bob Ray", "columns": {"B": "players"}},
    "CheckIn": {"partner": 22},
    "PairOff": {"members": [23, 24]},
    "Result": {"games": [{"home": 512, "away": 340}]},
    "Dispute": {"reason": "We made our nil in the last hand, and won 540 to 512."},
    "Ruling": {"kind": "forfeit", "winner": "home", "reason": "The away team did not come."},
    "Proposal": {"times": ["2027-01-07T19:30", "2027-01-08T19:30"]},
    "ChosenTime": {"starts_at": "2027-01-07T19:30"},
    "NewTime": {"starts_at": "2027-01-09T14:00", "reason": "The hall is closed on Wednesday."},
    "CancelNight": {"date": "2027-01-20", "reason": "Snow."},
    "NewMatch": {"home": 7, "away": 8, "round": 4},
    "Substitution": {"leaving": 22, "arriving": 25},
}

ANSWERS: dict[str, Any] = {
    "Turnout": {
        "opens_at": "2027-01-07T00:30:00Z",
        "is_open": True,
        "checked_in": True,
        "teams": [{**ACES, "players": [ANN, BOB]}],
        "singles": [CY, DI],
        "absent": [],
        "next_step": None,
    },
    "Champion": {
        "team": {"id": 3, "name": "Aces"},
        "players": [{"id": 7, "name": "Ann"}, {"id": 8, "name": "Bob"}],
        "how": "Beat Kings in the final, 512–340.",
        "runner_up": {"id": 4, "name": "Kings"},
        "won": 1,
        "drawn": 0,
        "lost": 0,
        "games": 1,
        "games_won": 1,
        "points": 512,
        "matches": [
            {"id": 12, "label": "Final", "opponent": {"id": 4, "name": "Kings"}, "result": "won", "score": "512–340"}
        ],
    },
    "League": {
        **REQUESTS["LeagueSettings"],
        "slug": "tuesday-spades",
        "description": "",
        "rules": {"preset": "standard", "target": 500},
        "set_phrases_only": False,
        "color": "#1a5fb0",
        "venue": "The Anchor, 12 Harbor Street",
        "created_at": "2026-12-01T18:04:11Z",
        "role": "member",
    },
    "Member": {
        **ANN,
        "league": "tuesday-spades",
        "is_organiser": False,
        "status": "active",
        "joined_at": "2026-12-02T09:30:00Z",
        "claim_url": None,
    },
    "LeaderboardRow": {"rank": 1, "member": ANN, "points": 84, "titles": 3, "played": 9, "best_place": 1},
    "Rating": {"member": ANN, "rating": 1605, "provisional": True, "won": 1, "drawn": 0, "lost": 0},
    "Season": {
        **REQUESTS["SeasonSettings"],
        "id": 3,
        "league": "tuesday-spades",
        "venue": "online",
        "days_between_rounds": 7,
        "start_times": [],
        "skip_dates": ["2027-01-20"],
        "tables": None,
        "round_limit": None,
        "legs": 1,
        "best_of": 1,
        "rounds": None,
        "divisions": 1,
        "promotion_places": 1,
        "max_teams": None,
        "check_in_minutes": None,
        "auto_start": False,
        "canceled_at": None,
        "grace_minutes": 15,
        "turn_seconds": 30,
        "bot_substitutes": False,
        "playoff_format": "knockout",
        "playoff_best_of": 3,
        "pools": False,
        "games_per_match": 2,
        "league_points": {"win": 3, "draw": 1, "loss": 0, "game_won": 0},
        "rules": None,
        "tiebreaks": ["losses", "head_to_head", "point_diff", "points_for"],
        "status": "open",
        "started_at": None,
        "champion": None,
        "awaits_seeds": False,
        "previous": None,
        "series": None,
        "night": None,
        "finished_at": None,
    },
    "Team": {
        **ACES,
        "season": 3,
        "status": "active",
        "voided": False,
        "division": 1,
        "former_division": None,
        "seed": 1,
        "players": [ANN, BOB],
        "named_after_players": False,
        "waiting_place": None,
    },
    "Announcement": {
        "id": 5,
        "league": "tuesday-spades",
        "author": ANN,
        **REQUESTS["AnnouncementText"],
        "posted_at": "2027-01-08T09:12:40Z",
        "edited_at": None,
    },
    "Match": {
        "id": 40,
        "season": 3,
        "round": 1,
        "label": "Round 1",
        "playoff": False,
        "division": 1,
        "table_number": None,
        "best_of": 1,
        "home": ACES,
        "away": KINGS,
        "line_up": LINE_UP,
        "starts_at": "2027-01-07T01:00:00Z",
        "status": "final",
        "outcome": "played",
        "winner": 7,
        "home_points": 512,
        "away_points": 340,
        "games": [{"id": None, "home": 512, "away": 340, "winner": "home", "ended_by": "score", "line_up": LINE_UP}],
        "live_game": None,
        "report": None,
        "proposed_times": [],
        "revision": 4,
        "plays_every_game": False,
        "grace_ends_at": "2027-01-07T01:15:00Z",
        "forfeit_at": None,
    },
    "Adjustment": {"id": 5, "team": 7, **REQUESTS["NewAdjustment"], "at": "2027-01-08T09:12:40Z"},
    "MemberBrief": ANN,
    "Claim": {"id": 2, "claimant": CY, "place": BOB},
    "PartnerRequest": {"member": CY, **REQUESTS["PartnerRequest"]},
    "Preview": {
        "rows": [
            {"row": 2, "name": "Aces", "players": ["Ann Lee", "Bob Ray"], "emails": ["", ""], "error": "", "sheet": ""}
            | {"seed": None, "division": None, "paid": False, "waits": False, "already": ""}
            | {"key": "2", "left_out": False}
        ],
        "columns": [
            {"key": "A", "heading": "Team", "samples": ["Aces"], "use": "team"},
            {"key": "B", "heading": "Players", "samples": ["Ann Lee & Bob Ray"], "use": "players"},
            {"key": "C", "heading": "Phone", "samples": ["555-0100"], "use": "ignore"},
        ],
        "sheets": [{"title": "", "heading_row": 1}],
        "notes": ["Columns that are left out: “Phone”."],
        "doubts": [],
    },
    "Round": {
        "number": 1,
        "name": "Round 1",
        "starts_at": "2027-01-07T01:00:00Z",
        "is_playoff": False,
        "called": False,
        "byes": [9],
    },
    "Bracket": {
        "division": 1,
        "double": False,
        "best_of": 3,
        "champion": ACES,
        "slots": [
            {
                "key": "W1.1",
                "part": "winners",
                "column": 1,
                "name": "Final",
                "home": {"team": ACES, "seed": 1, "bye": False, "won": True},
                "away": {"team": KINGS, "seed": 2, "bye": False, "won": False},
                "match": 46,
            }
        ],
    },
    "LeagueRecord": {
        "won": 1,
        "drawn": 0,
        "lost": 0,
        "partners": [{"partner": BOB, "won": 1, "drawn": 0, "lost": 0}],
        "hands": 8,
        "contracts": 8,
        "contracts_made": 7,
        "nils": 1,
        "nils_made": 1,
        "bags_a_hand": 0.75,
    },
    "LogEntry": {
        "id": 51,
        "at": "2027-01-08T09:12:40Z",
        "actor": DI,
        "text": "Ruling: Aces won Aces vs. Kings by forfeit.",
        "reason": REQUESTS["Ruling"]["reason"],
        "is_ruling": True,
        "match": 40,
    },
    "Task": {
        "kind": "result",
        "subject": 40,
        "title": "Is this result right?",
        "text": "Aces vs. Kings",
        "url": f"{SITE}/matches/40/",
    },
    "Notice": {
        "id": 90,
        "at": "2027-01-08T09:12:40Z",
        "league": "tuesday-spades",
        "kind": "ruling",
        "title": "Ruling: Aces vs. Kings",
        "text": "Aces won Aces vs. Kings by forfeit. Reason: The away team did not come.",
        "url": f"{SITE}/matches/40/",
        "read": False,
    },
    "Subscription": {**REQUESTS["Subscription"], "calendar_url": f"{SITE}/calendars/{TOKEN}.ics", "unread": 2},
    "KeptMatch": {
        "pad": PAD,
        "game": 1,
        "is_won": False,
        "is_sent": False,
        "counts": False,
        "revision": 4,
        "secret": "4f1c9a07be52d8e3a6b0",
        "link": f"{SITE}/matches/40/pad/4f1c9a07be52d8e3a6b0/",
    },
    "MatchPad": {"id": PAD["id"], "url": PAD["url"], "game": 1, "set_aside": False},
    "LiveGame": {"id": "h3KqZ81mTf0c"},
    "Standings": {
        "season": 3,
        "season_name": "Spring",
        "rows": [
            {
                "rank": 1,
                "team": ACES,
                "played": 1,
                "won": 1,
                "drawn": 0,
                "lost": 0,
                "points_for": 512,
                "points_against": 340,
                "point_diff": 172,
                "tiebreak": None,
                "division": 1,
                "form": "W",
                "games_won": 1,
                "games_lost": 0,
                "league_points": None,
            }
        ],
    },
}
ANSWERS["Outlook"] = {
    "teams": 2,
    "nights": [
        {
            "date": "2027-01-06",
            "is_skipped": False,
            "rounds": [
                {
                    "number": 1,
                    "name": "Round 1",
                    "starts_at": "2027-01-07T01:00:00Z",
                    "is_playoff": False,
                    "is_made": False,
                }
            ],
        }
    ],
    "regular_ends_at": "2027-01-07T01:00:00Z",
    "ends_at": "2027-01-07T01:00:00Z",
    "matches_each": [1, 1],
    "problem": "",
}
ANSWERS |= {f"Warned{name}": ANSWERS[name] | {"warnings": []} for name in ("Match", "Round", "Outlook")}
ANSWERS["Series"] = {name: ANSWERS["Season"][name] for name in ("league", *api_names(NIGHT_SETTINGS))}
ANSWERS["Series"] |= REQUESTS["SeriesSettings"] | {"id": 2, "skip_dates": [], "paused": False, "next_season": 41}
ANSWERS["Teams"] = {"teams": [ANSWERS["Team"]]}
ANSWERS["Imported"] = ANSWERS["Teams"] | {"players": [], "notes": ["Row 3: Kings is already entered."]}
ANSWERS["PlayerProfile"] = {
    "username": "ann",
    "name": "Ann Lee",
    "memberships": [ANSWERS["Member"]],
    "record": ANSWERS["LeagueRecord"],
}
