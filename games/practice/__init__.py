"""Trying a position from a finished game again, alone with bots."""
