"""Stepping through a finished game, and finding what each decision in it cost."""
