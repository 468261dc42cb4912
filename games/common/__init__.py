"""What is not about games, but all three packages use."""
