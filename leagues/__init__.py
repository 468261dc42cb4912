"""Competitions made of games: leagues, their seasons, teams and matches."""
