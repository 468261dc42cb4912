"""A game as the people at it live it: the engine's state, plus seats, readiness, cover and agreements. Pure."""
