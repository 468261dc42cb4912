"""Leagues of bots, for a newcomer to look around or to try alone."""

from .actions import add_demo

__all__ = ["add_demo"]
