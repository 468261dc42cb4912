"""Reports from the table, and mutes and suspensions."""
