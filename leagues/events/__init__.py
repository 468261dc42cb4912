"""What happened in a league, stored once as data. The log, notices and mail each render it."""

from . import kinds
from .recording import announce, record, record_each

__all__ = ["announce", "kinds", "record", "record_each"]
