"""The arithmetic of competitions: schedules, pairings, brackets, standings and ratings.

Nothing here touches Django, a clock or a random source. Teams and players are integer ids.
"""
