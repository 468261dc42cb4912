"""Results."""

from leagues.events.kind import Kind, Tell, organize_page

from .terms import BOTH_TEAMS, DECISION, OPPONENTS, ORGANISERS, RESULT, RULING

MATCH_PLAYED = Kind("match_played", "Played: {result:result}.")
RESULT_ENTERED = Kind(
    "result_entered",
    "Result entered: {result:result}.",
    Tell(BOTH_TEAMS, RESULT, "Result: {match}", "An organizer has entered the result: {result:result}."),
)
PAD_RESULT = Kind(
    "pad_result",
    "Result from the score pad: {result:result}.",
    Tell(
        BOTH_TEAMS,
        RESULT,
        "Result: {match}",
        "From the score pad: {result:result}. If that is wrong, tell an organizer.",
    ),
)
RESULT_REPORTED = Kind(
    "result_reported",
    "Result reported: {result:result}.",
    Tell(
        OPPONENTS,
        RESULT,
        "Confirm the result: {match}",
        "Reported: {result:result}. Confirm or dispute it, or it will count in 48 hours.",
    ),
)
RESULT_CONFIRMED = Kind(
    "result_confirmed",
    "Result confirmed: {result:result}.",
    Tell(BOTH_TEAMS, RESULT, "Result confirmed: {match}", "It now counts: {result:result}."),
)
RESULT_UNANSWERED = Kind(
    "result_unanswered",
    "Counted after 48 hours with no answer: {result:result}.",
    Tell(
        BOTH_TEAMS,
        RESULT,
        "The result counts: {match}",
        "Nobody answered for 48 hours, so it now counts: {result:result}.",
    ),
)
RESULT_DISPUTED = Kind(
    "result_disputed",
    "{team} disputed the result of {match}.",
    Tell(
        ORGANISERS,
        DECISION,
        "A dispute to rule on: {match}",
        "{team} disputed the reported result: {reason}",
        organize_page,
    ),
    Tell(OPPONENTS, RESULT, "Result disputed: {match}", "{team} disputed the reported result: {reason}"),
)
_NO_SHOW = "{opponents} did not come, so {team} won by forfeit."
NO_SHOW = Kind("no_show", _NO_SHOW, Tell(BOTH_TEAMS, RULING, "No-show: {match}", _NO_SHOW))
OPPONENTS_FORFEITED = Kind(
    "opponents_forfeited",
    "",
    Tell(OPPONENTS, RULING, "Opponents withdrew: {match}", "{team} has withdrawn, so this match is yours by forfeit."),
)
OPPONENTS_VOIDED = Kind(
    "opponents_voided",
    "",
    Tell(OPPONENTS, RULING, "Opponents withdrew: {match}", "{team} has withdrawn, so this match is void."),
)


def _ruling(name: str, what: str) -> Kind:
    tell = Tell(BOTH_TEAMS, RULING, "Ruling: {match}", f"{what}. Reason: {{reason}}")
    return Kind(name, f"Ruling: {what}.", tell, is_ruling=True)


RULED_SCORE = _ruling("ruled_score", "{result:result}")
RULED_FORFEIT = _ruling("ruled_forfeit", "{team} won {match} by forfeit")
RULED_DOUBLE_FORFEIT = _ruling("ruled_double_forfeit", "Both sides forfeit {match}")
RULED_VOID = _ruling("ruled_void", "{match} is void")
RULED_REPLAY = _ruling("ruled_replay", "{match} is to be replayed")
RULED_WALKOVER = _ruling("ruled_walkover", "{match} is forfeited, as a team that has withdrawn cannot replay it")
