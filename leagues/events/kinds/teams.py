"""Teams."""

from leagues.events.kind import Kind, Tell, league_page, organize_page, season_page

from .terms import DECISION, INVITATION, MEMBER, ORGANISERS, RULING, TEAM

TEAM_ENTERED = Kind("team_entered", "", Tell(TEAM, INVITATION, "You are entered in {season}", "You play for {team}."))
PARTNER_INVITED = Kind(
    "partner_invited",
    "",
    Tell(
        TEAM,
        INVITATION,
        "Will you play for {team}?",
        "You are asked to play for {team} in {season}. Accept or decline on the team's page.",
    ),
)
ENTRY_TO_APPROVE = Kind(
    "entry_to_approve",
    "",
    Tell(
        ORGANISERS,
        DECISION,
        "{team} asks to enter",
        "One of its players has no account, so it is for you to accept it into {season}.",
        organize_page,
    ),
)
INVITATION_DECLINED = Kind(
    "invitation_declined",
    "",
    Tell(
        TEAM,
        INVITATION,
        "Your invitation was declined",
        "Your partner will not play for {team} in {season}. You can enter with someone else. {reason}",
        season_page,
    ),
)
INVITATION_CANCELED = Kind(
    "invitation_canceled",
    "",
    Tell(
        TEAM,
        INVITATION,
        "{team} is not entered",
        "The invitation to play for {team} in {season} was canceled. {reason}",
        season_page,
    ),
)
TEAM_ACCEPTED = Kind(
    "team_accepted",
    "",
    Tell(TEAM, INVITATION, "{team} is entered", "The entry is accepted: {team} plays in {season}."),
)
PARTNERS_PAIRED = Kind(
    "partners_paired",
    "",
    Tell(
        TEAM,
        INVITATION,
        "You have a partner",
        "An organizer has found you a partner for {season}. You can rename the team on its page.",
    ),
)
TEAM_CARRIED_OVER = Kind(
    "team_carried_over",
    "",
    Tell(
        TEAM,
        INVITATION,
        "You are entered in {season}",
        "{team} is entered in {season}. If you cannot play, withdraw on the team's page.",
    ),
)
TEAM_LEFT_OUT = Kind(
    "team_left_out",
    "{season}: {team} was not carried over, as one of its players has left the league.",
    Tell(
        TEAM,
        INVITATION,
        "{team} is not entered in {following}",
        "Your partner has left the league. To play, enter again with another.",
        league_page,
    ),
    warning="{team} will be left out, as one of its players has left the league.",
)
ENTRY_UNANSWERED = Kind(
    "entry_unanswered",
    "",
    Tell(
        TEAM,
        INVITATION,
        "{team} is not entered",
        "{season} started before the entry of {team} was accepted.",
        season_page,
    ),
)
PARTNER_TAKEN = Kind(
    "partner_taken",
    "",
    Tell(
        TEAM,
        INVITATION,
        "{team} is not entered",
        "One of the players of {team} has joined another team. Enter again with another partner.",
        season_page,
    ),
)
PARTNER_GONE = Kind(
    "partner_gone",
    "",
    Tell(
        TEAM,
        INVITATION,
        "{team} is not entered",
        "Your partner is no longer in the league, so {team} is out of {season}. Enter again.",
        season_page,
    ),
)
ENTRY_WITHDRAWN = Kind(
    "entry_withdrawn",
    "",
    Tell(TEAM, INVITATION, "{team} has withdrawn", "{team} is out of {season}. {reason}", season_page),
)
TEAM_ADDED_LATE = Kind("team_added_late", "{season}: {team} was added, and plays from the next round to be paired.")
TEAM_RENAMED = Kind(
    "team_renamed",
    "{season}: {old_name} is now called {team}.",
    Tell(TEAM, INVITATION, "Your team has a new name", "{old_name} is now called {team}."),
)
PLAYER_GONE = Kind(
    "player_gone",
    "",
    Tell(
        ORGANISERS,
        DECISION,
        "{team} is a player short",
        "One of its players has left during {season}. Replace them, or withdraw the team.",
        organize_page,
    ),
    Tell(
        TEAM,
        INVITATION,
        "Your partner has left the league",
        "{team} is a player short. Name a substitute for each match, or ask an organizer for a new partner.",
    ),
)
PLAYER_ARRIVED = Kind(
    "player_arrived",
    "joined {team} in {season}.",
    Tell(MEMBER, INVITATION, "You now play for {team}", "An organizer has put you on {team} for the rest of {season}."),
    Tell(TEAM, INVITATION, "{team} has a new player", "See the team's page for its lineup."),
)
PLAYER_REPLACED = Kind(
    "player_replaced",
    "no longer plays for {team} in {season}.",
    Tell(
        MEMBER, INVITATION, "You no longer play for {team}", "An organizer has replaced you for the rest of {season}."
    ),
)
TEAM_WITHDREW = Kind(
    "team_withdrew",
    "{season}: {team} withdrew. It forfeits the matches it has not played.",
    Tell(TEAM, INVITATION, "{team} has withdrawn", "{team} is out of {season}. {reason}"),
)
TEAM_VOIDED = Kind(
    "team_voided",
    "{season}: {team} withdrew. Its results are void.",
    Tell(TEAM, INVITATION, "{team} has withdrawn", "{team} is out of {season}. {reason}"),
)
POINTS_ADJUSTED = Kind(
    "points_adjusted",
    "{season}: {team} was given a {change}.",
    Tell(TEAM, RULING, "League points: {team}", "An organizer has given {team} a {change}. Reason: {reason}"),
    is_ruling=True,
)
ADJUSTMENT_UNDONE = Kind(
    "adjustment_undone",
    "{season}: the {change} for {team} was undone.",
    Tell(TEAM, RULING, "League points: {team}", "An organizer has undone the {change} for {team}."),
    is_ruling=True,
)
