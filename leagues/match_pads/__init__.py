"""Matches played with real cards: their score pads, and score sheets to print."""
