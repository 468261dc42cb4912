"""The sizes and delays that leagues are held to."""

from datetime import timedelta

NAME_LENGTH = 60
VENUE_LENGTH = 120
NOTE_LENGTH = 300
DESCRIPTION_LENGTH = 2000

TEAMS_IN_SEASON = 512
TEAMS_IN_ROUND_ROBIN = 64
LATE_TEAMS_AT_ONCE = 8
"""Fitting each into a running season is work that holds the lock."""
DIVISIONS = 32
SWISS_ROUNDS = 20
MIXER_ROUNDS = 64
ROUNDS = 2500
TABLES = 256
START_TIMES = 12
SKIP_DATES = 200
DAYS_BETWEEN_ROUNDS = 90
CHECK_IN_MINUTES = 1440
PROPOSED_TIMES = 3
GAMES_PER_MATCH = 5
LEAGUE_POINTS = range(-10, 101)
POOLED_PLAYOFF_TEAMS = 128
ADJUSTMENT_POINTS = 1000
ADJUSTMENTS_OF_TEAM = 50
GAME_POINTS = 99_999
YEARS = range(2000, 2100)

LEAGUES_ORGANIZED = 200
LEAGUES_A_DAY = 100
SEASONS_A_DAY = 200
INVITATIONS_A_DAY = 2500
PLAIN_NAME_MAILS_A_DAY = 2500
ANNOUNCEMENTS_A_DAY = 30
RATED_TABLES_A_DAY = 50
BOT_HANDS_A_DAY = 2000
"""What an organizer's matches of four bots play by themselves."""

SERIES_IN_LEAGUE = 14
SERIES_NAME_LENGTH = NAME_LENGTH - len(", Dec 31, 2027")
UNPLAYED_NIGHTS = 30
"""After so many in a row, a series pauses itself."""
REGULAR_FOR = timedelta(days=30)
"""How long after their last night a member is still mailed when check-in opens."""
NIGHT_NOTICES_KEPT = timedelta(days=7)

UPLOAD_BYTES = 1024 * 1024
UNPACKED_BYTES = 20 * 1024 * 1024

GAME_LENGTH = timedelta(hours=1)
"""What calendars allow for each game, and how long a substitute is taken to be busy."""
CONFIRMATION_WAIT = timedelta(hours=48)
NO_SHOW_WARNING = timedelta(minutes=2)
RATED_TABLE_WAITS = timedelta(hours=1)
"""With nobody at it, before the deal."""

# In a season that runs itself.
LEAST_GRACE = timedelta(minutes=1)
STOPPED_GAME_WAIT = timedelta(minutes=10)
LONGEST_TURN_SECONDS = 120
"""Or the side ahead could win by making no move."""
CONFIRMATION_WAIT_TONIGHT = timedelta(minutes=10)
LATEST_START = timedelta(hours=1)
"""After so long an outage, those who checked in have gone."""
RETURN_AFTER_OUTAGE = timedelta(minutes=2)
