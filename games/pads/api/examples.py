"""An example of each request and answer, by the name of its shape in the schema."""

from typing import Any

from games.api.examples import RULES, SITE
from games.engine import Ruleset, Sheet
from games.engine.paper import score_sheet

from .sheets import ScoredSheetSerializer, scored

HAND = {"bids": {"N": "nil", "S": 5, "EW": 7}, "tricks": {"N": 0, "S": 5, "EW": 8}}
NAMES = {"N": "Ann", "S": "Bo", "E": "Cy", "W": "Di"}
SCORED = dict(ScoredSheetSerializer(scored(score_sheet(Sheet(Ruleset()), [HAND]))).data)
PAD = {
    **SCORED,
    "id": "r7Tq2mXb9Lc4",
    "url": f"{SITE}/pads/r7Tq2mXb9Lc4/",
    "key": "V3nA8kWz0pYd5sHj1uEg6B",
    "names": {**NAMES, "NS": "Ann & Bo", "EW": "Cy & Di"},
    "rules": RULES,
    "written": [HAND],
    "bids": {},
    "blind": None,
    "bids_itself": False,
    "blind_bids": {"NS": [], "EW": []},
    "closed": None,
    "revision": 2,
    "updated_at": "2027-01-07T01:09:30Z",
    "expires_at": "2028-01-07T01:09:30Z",
}

REQUESTS: dict[str, Any] = {
    "ScoreSheet": {"rules": {"target": 300}, "hands": [HAND]},
    "PadSetup": {"names": NAMES, "rules": {"preset": "classic"}},
    "PadBids": {"bids": HAND["bids"]},
}
ANSWERS: dict[str, Any] = {"ScoredSheet": SCORED, "Pad": PAD}
