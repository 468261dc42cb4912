"""The operator's inbox of reports, and their mutes and suspensions."""
