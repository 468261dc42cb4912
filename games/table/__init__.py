"""Seats, readiness, votes and clocks around the engine. Pure."""
