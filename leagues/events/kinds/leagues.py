"""The league and its members."""

from leagues.events.kind import Kind, Tell, home_page, organize_page

from .terms import DECISION, INVITATION, LEAGUE, MEMBER, ORGANISERS, RULING

LEAGUE_FOUNDED = Kind("league_founded", "The league was founded.")
LEAGUE_CHANGED = Kind("league_changed", "Changed the league's {settings:list}.")
RULES_CHANGED = Kind(
    "rules_changed",
    "",
    Tell(
        LEAGUE,
        RULING,
        "The rules have changed",
        "Matches that have not begun will use the new rules, unless their season has its own: {rules}",
    ),
)
LEAGUE_DELETED = Kind(
    "league_deleted",
    "",
    Tell(
        LEAGUE,
        INVITATION,
        "The league is deleted",
        "An organizer has deleted {league}. None of its matches will be played.",
        home_page,
    ),
)
INVITE_RENEWED = Kind("invite_renewed", "Renewed the invite link. The old one no longer works.")
MEMBER_JOINED = Kind("member_joined", "joined the league.")
MEMBER_LEFT = Kind("member_left", "left the league.")
MEMBER_REMOVED = Kind(
    "member_removed",
    "was removed from the league.",
    Tell(MEMBER, RULING, "You were removed", "An organizer has removed you from {league}. {reason}", home_page),
)
MEMBER_BANNED = Kind(
    "member_banned",
    "was banned from the league.",
    Tell(MEMBER, RULING, "You were banned", "An organizer has banned you from {league}. {reason}", home_page),
)
BAN_LIFTED = Kind(
    "ban_lifted",
    "is no longer banned.",
    Tell(MEMBER, RULING, "Your ban is lifted", "You can join {league} again.", home_page),
)
MEMBER_RENAMED = Kind(
    "member_renamed",
    "",
    Tell(MEMBER, INVITATION, "Your name was changed", "An organizer has changed the name that {league} knows you by."),
)
ORGANISER_ADDED = Kind(
    "organiser_added",
    "is now an organizer.",
    Tell(MEMBER, INVITATION, "You are now an organizer", "An organizer has made you one too.", organize_page),
)
ORGANISER_REMOVED = Kind(
    "organiser_removed",
    "is no longer an organizer.",
    Tell(MEMBER, INVITATION, "You are no longer an organizer", "You are still a member of {league}."),
)
LEAGUE_TAKEN_OVER = Kind(
    "league_taken_over",
    "became an organizer, as the site's operator.",
    Tell(ORGANISERS, RULING, "A new organizer", "The site's operator has become an organizer of {league}."),
)
LEAGUE_INHERITED = Kind(
    "league_inherited",
    "is now an organizer, as the last one has gone.",
    Tell(
        MEMBER,
        DECISION,
        "You are now the organizer",
        "The last organizer of {league} has gone, and you are its longest-standing member.",
        organize_page,
    ),
)
CLAIM_REQUESTED = Kind(
    "claim_requested",
    "",
    Tell(
        ORGANISERS,
        DECISION,
        "A name is claimed",
        "A member says that one of the league's plain names is theirs.",
        organize_page,
    ),
)
CLAIM_APPROVED = Kind(
    "claim_approved",
    "",
    Tell(MEMBER, INVITATION, "Your claim was approved", "That name's teams and results are now yours."),
)
CLAIM_DECLINED = Kind(
    "claim_declined", "", Tell(MEMBER, INVITATION, "Your claim was declined", "Ask an organizer if that is a mistake.")
)
NAME_CLAIMED = Kind("name_claimed", "now has an account.")
