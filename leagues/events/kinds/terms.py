"""Short names for the audiences and topics of notices."""

from leagues.events.occasions import Audience
from leagues.models import Notice

MEMBER, TEAM, LEAGUE = Audience.MEMBER, Audience.TEAM, Audience.LEAGUE
BOTH_TEAMS, OPPONENTS = Audience.BOTH_TEAMS, Audience.OPPONENTS
SEASON, WAITING, ORGANISERS = Audience.SEASON, Audience.WAITING, Audience.ORGANISERS
INVITATION, SCHEDULE, PROPOSAL = Notice.Kind.INVITATION, Notice.Kind.SCHEDULE, Notice.Kind.PROPOSAL
REMINDER, RESULT, RULING, DECISION = Notice.Kind.REMINDER, Notice.Kind.RESULT, Notice.Kind.RULING, Notice.Kind.DECISION
ANNOUNCEMENT, CHECK_IN = Notice.Kind.ANNOUNCEMENT, Notice.Kind.CHECK_IN
CHECKED_IN = Audience.CHECKED_IN
