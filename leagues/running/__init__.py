"""The machinery under the actions. It checks no permissions, and expects the season to be locked."""
