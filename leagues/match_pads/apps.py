from django.apps import AppConfig


class MatchPadsConfig(AppConfig):
    name = "leagues.match_pads"
    # The label that its tables and migrations were released under.
    label = "sheets"
