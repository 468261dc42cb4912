"""Rulesets for people: the form that chooses one, and the sentences that state it."""
