"""What happened in a league, stored once as data. The log, notices and mail each render it."""

from . import kinds
from .recording import record, record_each

__all__ = ["kinds", "record", "record_each"]
