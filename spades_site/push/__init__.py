"""Web push: the browsers that asked for it, and an outbox."""
