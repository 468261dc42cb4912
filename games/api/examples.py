"""An example of each request and answer, by the name of its shape in the schema."""

from typing import Any

SITE = "https://spades.example.org"
RULES = {"preset": "standard", "target": 500}
COMMITMENT = "9b1e5c03d7a84f6e2c90b35a718d4e6f0a2c8b7d59e13f46a0c7d2b8e5f19a34"
PREFERENCES = {
    "four_colour": True,
    "large_cards": False,
    "suit_order": "SHCD",
    "face": "owl",
    "table_sounds": True,
    "show_reactions": True,
    "speed": "normal",
    "auto_play": False,
    "sound": True,
    "sound_in_company": False,
    "always_offer_blind_nil": False,
}
RECORD: dict[str, Any] = {
    "rules": RULES,
    "commitment": COMMITMENT,
    "secret": None,
    "entropy": {"N": "", "E": "p0d2", "S": "k3x9", "W": "77ab"},
    "first_hands": {"N": 1, "E": 1, "S": 1, "W": 1},
    "winner": None,
    "ended_by": None,
    "hands": [],
}

REQUESTS: dict[str, Any] = {
    "NewGame": {"rules": {"preset": "quick"}, "seats": {"S": {"username": "ann"}, "N": {"bot": "strong"}, "E": None}},
    "Practice": {"hand": 3, "step": 17},
    "TakeSeat": {"seat": "E"},
    "Company": {"admits_newcomers": True, "listed": True},
    "AddBots": {"level": "normal"},
    "Preferences": {"four_colour": True},
    "FreeSeat": {"seat": "E", "name": "Echo"},
}
ANSWERS: dict[str, Any] = {
    "Game": {
        "id": "h3KqZ81mTf0c",
        "url": f"{SITE}/games/h3KqZ81mTf0c/",
        "commitment": COMMITMENT,
        "rules": RULES,
        "status": "waiting",
        "seats": {
            "N": {"name": "Nib", "username": None, "bot": "strong", "guest": False},
            "E": None,
            "S": {"name": "Ann Lee", "username": "ann", "bot": None, "guest": False},
            "W": None,
        },
        "turn_seconds": 30,
        "bot_delay_ms": 700,
        "hosted": False,
        "listed": False,
        "admits_newcomers": False,
        "created_at": "2027-01-07T00:58:02Z",
        "started_at": None,
        "finished_at": None,
        "winner": None,
        "ended_by": None,
        "points": None,
        "practice_of": None,
    },
    "Preferences": PREFERENCES,
    "Review": {
        "status": "done",
        "hands": 1,
        "hands_done": 1,
        "decisions": [
            {
                "hand": 1,
                "step": 14,
                "seat": "S",
                "is_bid": False,
                "chosen": "KH",
                "covered": False,
                "better": "7H",
                "points_lost": 21.5,
                "error": 4.2,
                "chance_lost": 2.8,
                "clear": True,
                "why": "Ducks to keep your nil: it makes 81% of the time, against 70% with the king.",
            }
        ],
    },
}
ANSWERS["GameResult"] = {
    "game": ANSWERS["Game"]
    | {"status": "finished", "hosted": True, "winner": "NS", "ended_by": "score", "points": {"NS": 262, "EW": 81}},
    "decided_by": "target",
    "race": [{"NS": 141, "EW": 40}, {"NS": 262, "EW": 81}],
    "league": {
        "news": ["Aces wins the match, 262–81."],
        "standings": [{"side": "NS", "name": "Aces", "rank": 1, "rank_before": 3, "record": "4–1"}],
        "ratings": [{"seat": "S", "name": "Ann", "rating": 1612, "change": 41, "provisional": False}],
        "next_step": {
            "label": "Your next match",
            "url": f"{SITE}/matches/18/",
            "is_post": False,
            "note": "Round 6 vs. Kings",
            "at": "2027-01-14T01:00:00Z",
        },
        "is_settled": True,
        "is_live": False,
    },
    "practice": None,
}
