"""Series of nights."""

from leagues.events.kind import Kind, Tell, nights_page

from .terms import DECISION, ORGANISERS

SERIES_MADE = Kind("series_made", "{series}: set up for {schedule}.")
SERIES_CHANGED = Kind("series_changed", "{series}: changed {settings:list}.")
SERIES_PAUSED = Kind("series_paused", "{series}: paused.")
SERIES_RESUMED = Kind("series_resumed", "{series}: resumed.")
SERIES_DELETED = Kind("series_deleted", "{series}: deleted. The nights that were played stay.")
SERIES_ABANDONED = Kind(
    "series_abandoned",
    "{series}: paused, since none of its last {nights} nights was played.",
    Tell(
        ORGANISERS,
        DECISION,
        "{series} is paused",
        "None of its last {nights} nights was played, so no more are being made. You can resume it at any time.",
        nights_page,
    ),
)
SERIES_NIGHT_SKIPPED = Kind("series_night_skipped", "{series}: no play on {night:day}.")
SERIES_NIGHT_RESTORED = Kind("series_night_restored", "{series}: {night:day} is back on.")
SERIES_NIGHT_DROPPED = Kind(
    "series_night_dropped",
    warning="Players have already signed up for {season}. It will be canceled, and they will be told.",
)
