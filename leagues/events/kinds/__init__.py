"""The table of events: for each kind, its line in the log, who hears of it, and in what words. A file to a topic.

Wording is filled in from an event's figures: see `rendering`. Stored events are rendered by their kind's name and
audience, so keep both, and use no figure that older events of the kind lack.

A kind that tells nobody is one whose subjects saw it happen, or hear of it by another event, as by a canceled match.
"""

# ruff: noqa: F403

from .calendar import *
from .check_in import *
from .conduct import *
from .leagues import *
from .matches import *
from .mixers import *
from .results import *
from .room import *
from .seasons import *
from .series import *
from .teams import *
from .undoing import *
