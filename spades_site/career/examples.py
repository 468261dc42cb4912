"""An example of each answer, by the name of its shape in the schema."""

from typing import Any

REQUESTS: dict[str, Any] = {}
ANSWERS: dict[str, Any] = {
    "Career": {
        "games": 6,
        "entered": 1,
        "won": 4,
        "lost": 2,
        "form": "LWWLWW",
        "streak": 2,
        "best_streak": 2,
        "trend_window": 5,
        "trend": [
            {"game": 5, "at": "2027-01-07T01:40:00Z", "win_percent": 60},
            {"game": 6, "at": "2027-01-14T01:35:00Z", "win_percent": 80},
        ],
        "stats": {
            "games": 5,
            "hands": 44,
            "contracts": 40,
            "contracts_made": 35,
            "nils": 4,
            "nils_made": 3,
            "bags": 39,
            "bags_a_hand": 0.89,
        },
        "recent_stats": None,
        "points_lost": {
            "bidding": 4.2,
            "play": 11.5,
            "games": [{"game": "h3KqZ81mTf0c", "at": "2027-01-14T01:35:00Z", "hands": 9, "bidding": 4.2, "play": 11.5}],
            "next_to_review": "Vb72pLx0Qe4n",
        },
        "partners": [{"name": "Aunt Mae", "username": "mae", "bot": None, "won": 4, "lost": 2}],
        "opponents": [{"name": "Normal bots", "username": None, "bot": "normal", "won": 4, "lost": 2}],
        "leagues": [
            {
                "league": "tuesday-spades",
                "member": 7,
                "rating": 1579,
                "provisional": True,
                "rank": 1,
                "rated_players": 8,
                "won": 1,
                "drawn": 0,
                "lost": 0,
                "history": [{"match": 12, "rated_table": None, "rating": 1579}],
            }
        ],
    }
}
