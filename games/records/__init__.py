"""Storing a game's moves, and reading them back."""
