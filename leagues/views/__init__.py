"""The pages. Each fetches through `leagues.access`, and calls an action to change anything."""
