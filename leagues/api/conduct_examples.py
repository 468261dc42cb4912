"""Examples of reports, sanctions, rated tables and head-to-head records, by the names of their shapes."""

from typing import Any

from games.api.examples import SITE

from .examples import ANN, CY, DI, LINE_UP

GAME, AT = "k3x9Qm2LbT7d", "2027-01-07T01:40:00Z"
REASON = "Name-calling in the chat."
PERSON = {"username": "cy", "name": "cy", "seat": "E"}
REPORT = {"id": 3, "game": GAME, "about": "cy", "reason": "abuse", "for_operator": False}
REPORT |= {"sent_at": AT, "closed_at": None}
SANCTION = {"id": 2, "kind": "mute", "reason": REASON, "given_at": AT, "until": "2027-01-08T01:40:00Z"}
SANCTION |= {"lifted_at": None, "is_in_force": True}
TALLY = {"played": 3, "won": 2, "lost": 1, "points_for": 1410, "points_against": 1122, "given_up": 0, "form": "WLW"}
PAIRING = {"member": ANN, "other": CY, "as_opponents": TALLY, "as_partners": TALLY}
COUNTS = {"games": 3, "hands": 27, "contracts": 24, "contracts_made": 21, "nils": 3, "nils_made": 2}
SAMPLE = {"results": TALLY, "stats": COUNTS}

REQUESTS: dict[str, Any] = {
    "NewReport": {"about": "cy", "reason": "abuse", "note": "After the third hand."},
    "Closing": {"outcome": "Muted for a day."},
    "NewSanction": {"kind": "mute", "hours": 24, "reason": REASON},
    "NewSiteSanction": {"username": "cy", "kind": "mute", "hours": 24, "reason": REASON},
    "NewRatedTable": {"seats": {"N": 23}},
    "RatedSeat": {"seat": "E"},
    "FreeRatedSeat": {"member": 23},
    "Voiding": {"reason": "One player was using another's account."},
}
ANSWERS: dict[str, Any] = {
    "ReportablePeople": {"people": [PERSON]},
    "TableReport": REPORT,
    "Case": {
        "report": REPORT,
        "about": PERSON,
        "reporter": {"username": "ann", "name": "Ann Lee", "seat": "N"},
        "is_sealed": False,
        "note": "After the third hand.",
        "outcome": "",
        "chat": [PERSON | {"at": AT, "text": "Who taught you to bid?"}],
        "lines_left_out": 0,
    },
    "Sanction": SANCTION | {"member": CY},
    "SiteSanction": SANCTION | {"username": "cy"},
    "OwnSanction": SANCTION | {"league": "tuesday-spades"},
    "RatedTable": {
        "id": 5,
        "league": "tuesday-spades",
        "game": GAME,
        "url": f"{SITE}/games/{GAME}/",
        "status": "waiting",
        "opener": ANN,
        "line_up": LINE_UP | {"S": None},
        "opened_at": AT,
        "winner": None,
        "points": None,
        "void_reason": "",
    },
    "PlayedGame": {
        "at": AT,
        "partner": 22,
        "opponents": [CY["id"], DI["id"]],
        "won": True,
        "points_for": 512,
        "points_against": 340,
        "ended_by": "score",
        "game": GAME,
        "match": 12,
        "rated_table": None,
    },
    "Pairing": PAIRING,
    "Evidence": {
        "caution": "These counts cannot show that anyone cheated, or that nobody did.",
        "is_thin": True,
        "pairing": PAIRING,
        "players": [{"member": member, "together": SAMPLE, "apart": SAMPLE} for member in (ANN, CY)],
        "everyone_else": COUNTS,
    },
}
