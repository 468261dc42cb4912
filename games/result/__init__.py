"""How a finished game came out, and what came of it, for the table's last panel and the API."""
