"""Bots. Pure: a choice follows from one seat's `Position` and a seed, and from nothing else."""

from .levels import Choice, Level, choose

__all__ = ["Choice", "Level", "choose"]
