"""My record: one user's games, at the live table and in leagues, as a page and in the API."""
