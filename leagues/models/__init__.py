"""The stored facts of leagues. Change them only through `leagues.actions`."""

from leagues.models.adjustment import Adjustment
from leagues.models.announcement import Announcement
from leagues.models.check_in import CheckIn
from leagues.models.conduct import MemberReport, Sanction
from leagues.models.league import Claim, League, Member, MergedMember, new_token
from leagues.models.match import Match, MatchGame, ProposedTime, Table
from leagues.models.rated import RatedTable
from leagues.models.records import AddressNotice, AddressSubscription, Event, LogEntry, Notice, Subscription
from leagues.models.schedule import Bracket, Bye, PairedRound, Round
from leagues.models.season import Season
from leagues.models.series import Series
from leagues.models.team import PartnerRequest, Team, TeamPlayer
from leagues.models.upkeep import Step, Usage

__all__ = [
    "AddressNotice",
    "AddressSubscription",
    "Adjustment",
    "Announcement",
    "Bracket",
    "Bye",
    "CheckIn",
    "Claim",
    "Event",
    "League",
    "LogEntry",
    "Match",
    "MatchGame",
    "Member",
    "MemberReport",
    "MergedMember",
    "Notice",
    "PairedRound",
    "PartnerRequest",
    "ProposedTime",
    "RatedTable",
    "Round",
    "Sanction",
    "Season",
    "Series",
    "Step",
    "Subscription",
    "Table",
    "Team",
    "TeamPlayer",
    "Usage",
    "new_token",
]
