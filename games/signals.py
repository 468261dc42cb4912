from django.dispatch import Signal

game_finished = Signal()
"""Sent once, with `game`, inside the transaction that stores its last move. If a receiver fails, so does the move."""
