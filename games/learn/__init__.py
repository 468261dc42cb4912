"""The Learn page: how to play, score, bid and play well."""
