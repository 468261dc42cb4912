"""What one account may cause in a day. Each is far above real use."""

from leagues import limits
from leagues.allowance import Allowance

INVITATIONS = Allowance(
    "invitations",
    limits.INVITATIONS_A_DAY,
    "An account can send {most:,} invitations a day. This would send {amount:,}, and you have {left:,} left. "
    "Try again tomorrow, or enter the players without their email addresses.",
)
SEASONS = Allowance("seasons", limits.SEASONS_A_DAY, "An account can open {most:,} seasons a day. Try again tomorrow.")
LEAGUES = Allowance("leagues", limits.LEAGUES_A_DAY, "An account can make {most:,} leagues a day. Try again tomorrow.")
RATED_TABLES = Allowance(
    "rated_tables", limits.RATED_TABLES_A_DAY, "An account can open {most:,} rated tables a day. You can sit at others."
)
BOT_HANDS = Allowance("bot_hands", limits.BOT_HANDS_A_DAY, "Your bots have played enough for today.")
ANNOUNCEMENTS = Allowance(
    "announcements", limits.ANNOUNCEMENTS_A_DAY, "An account can post {most:,} announcements a day. Try again tomorrow."
)
