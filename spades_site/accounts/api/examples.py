"""An example of each request and answer, by the name of its shape in the schema."""

from typing import Any

TOKEN = {"id": 4, "name": "Club website", "read_only": True, "created_at": "2026-12-01T18:04:11Z"}

REQUESTS: dict[str, Any] = {
    "Account": {"time_zone": "America/Chicago"},
    "Guest": {"name": "Aunt Mae"},
    "Password": {"password": "your password"},
    "Token": {"name": "Club website", "read_only": True},
}
ANSWERS: dict[str, Any] = {
    "Account": {
        "username": "ann",
        "name": "Ann Lee",
        "guest": False,
        "email": "ann@example.org",
        "time_zone": "America/Chicago",
    },
    "Guest": {"username": "guest-5f0c2a91be47", "name": "Aunt Mae"},
    "Token": TOKEN,
    "NewToken": {**TOKEN, "token": "spl_…"},
}
