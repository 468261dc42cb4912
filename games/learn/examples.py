"""The Learn page's positions. The reader sits South."""

from typing import Any

from games.engine import PRESETS, Ruleset, Seat
from games.house_rules.sentences import describe

from .figures import COOKOUT, RULES, choices, holding, scored, scored_blind, scored_first, trick

EXAMPLES: dict[str, Any] = {
    "rules": RULES,
    "high_card": trick(Seat.W, "9H KH 4H 2H"),
    "trumped": trick(Seat.W, "AD 5D KC 3S"),
    "following": choices("AS 7S QH 8H 3H JC 5D", led="TH"),
    "leading": choices("AS 7S QH 8H 3H JC 5D"),
    "made_and_set": scored({"S": 3, "N": 2, "E": 4, "W": 3}, {"S": 2, "N": 5, "E": 3, "W": 3}),
    "tenth_bag": scored({"NS": 4, "EW": 6}, {"NS": 7, "EW": 6}, bags=8),
    "nils": scored({"S": "nil", "N": 5, "E": "nil", "W": 6}, {"S": 0, "N": 6, "E": 1, "W": 6}),
    "honors": holding("9S 4S AH* KH* 6H KC* 8C 3C QD JD 7D 5D 2D"),
    "long_spades": holding("AS* JS 8S 5S* 3S* 9H 7H 4H AC* TC 6C 2C 8D"),
    "safe_nil": holding("7S 3S QH 6H 4H 3H 2H 9C 5C 3C 2C 6D 2D"),
    "unsafe_nil": holding("TS 8S 6S 4S* KH* 9H* 7C 5C 3C 2C 8D 4D 3D"),
    "covered": trick(Seat.W, "5C 9C 3C QC"),
    "uncovered": trick(Seat.W, "5C 9C 3C 4C"),
    "ducked": trick(Seat.W, "JD 6D 8D TD"),
    "with_bags": scored({"NS": 5, "EW": 5}, {"NS": 7, "EW": 6}, bags=8)[:1],
    "without_bags": scored({"NS": 5, "EW": 5}, {"NS": 5, "EW": 8}, bags=8)[:1],
    "in_control": trick(Seat.W, "AH 7H JH 4S"),
    "out_of_control": trick(Seat.W, "AH 7H JH KC"),
    "cookout": COOKOUT,
    "top_trumps": holding("BJ LJ 2D 2S AS KS", COOKOUT),
    "first_hand": scored_first({"NS": 3, "EW": 10}),
    "team_hand": holding("LJ* 2D* 9S 7S 5S* AH* 8H 4H JC 7C 3C QD 6D", COOKOUT),
    "blind_made": scored_blind({"NS": 6, "EW": 5}, {"NS": 7, "EW": 6}, behind=120)[:1],
    "blind_set": scored_blind({"NS": 6, "EW": 5}, {"NS": 5, "EW": 8}, behind=120)[:1],
    "presets": {name: describe(Ruleset.parse({"preset": name})).differences for name in PRESETS if PRESETS[name]},
}
