"""One true line of why a choice is best, from one seat's position and the search's own figures.

`measuring` and `lessons` load the search, so only the bot processes import them.
"""
