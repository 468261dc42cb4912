"""How each database is set up, so that nothing waits on it for long."""

from typing import Any

LOCK_WAIT_SECONDS = 5
IDLE_TRANSACTION_SECONDS = 10
"""PostgreSQL ends a session that sits this long in a transaction, so a stalled server loses its locks."""


def tuned(config: dict[str, Any]) -> dict[str, Any]:
    return _sqlite(config) if config["ENGINE"].endswith("sqlite3") else _postgresql(config)


def _sqlite(config: dict[str, Any]) -> dict[str, Any]:
    options = {
        # A checkpoint holds up every table, and busy tables rewrite the same pages, so rarer ones cost little more.
        "init_command": "PRAGMA journal_mode=WAL; PRAGMA synchronous=FULL; PRAGMA wal_autocheckpoint=10000",
        "transaction_mode": "IMMEDIATE",
        "timeout": 20,
    }
    # Opening the file costs more than most requests' queries, so each thread keeps it open.
    return config | {"ENGINE": "games.common.sqlite3", "OPTIONS": options, "CONN_MAX_AGE": None}


def _postgresql(config: dict[str, Any]) -> dict[str, Any]:
    given = config.get("OPTIONS", {})
    timeouts = (
        f"-c lock_timeout={LOCK_WAIT_SECONDS}s -c idle_in_transaction_session_timeout={IDLE_TRANSACTION_SECONDS}s"
    )
    options = {
        "connect_timeout": 5,
        **given,
        # The last of two settings counts, so the host's own come second.
        "options": f"{timeouts} {given.get('options', '')}".strip(),
        # Requests run in many threads, so only a pool can reuse connections.
        "pool": {"min_size": 4, "max_size": 24, "timeout": 5, "reconnect_timeout": 3},
    }
    return config | {"OPTIONS": options, "CONN_HEALTH_CHECKS": True}
