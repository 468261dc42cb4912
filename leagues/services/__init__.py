"""The writes that actions and formats share. They check no permissions, and expect the season to be locked."""
