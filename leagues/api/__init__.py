"""The REST routes of leagues. Each fetches through `leagues.access`, calls an action, and answers."""
