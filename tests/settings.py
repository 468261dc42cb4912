"""The site's own settings, on a throw-away data folder, and with TEST_DATABASE=postgresql a throw-away server."""

import atexit
import os
import shutil
import tempfile
from pathlib import Path
from urllib.parse import quote

for _name in (
    "DATABASE_URL",
    "REDIS_URL",
    "EMAIL_URL",
    "SECRET_KEY",
    *(n for n in os.environ if n.startswith("SPADES_")),
):
    os.environ.pop(_name, None)
os.environ["SPADES_DATA_DIR"] = tempfile.mkdtemp(prefix="spades-test-")
atexit.register(shutil.rmtree, os.environ["SPADES_DATA_DIR"], ignore_errors=True)

ON_POSTGRESQL = os.environ.get("TEST_DATABASE") == "postgresql"
if ON_POSTGRESQL:
    # The transaction around a test may sit idle while a bot thinks. The servers that tests start keep the timeout.
    _patient = quote("-c idle_in_transaction_session_timeout=0")
    os.environ["DATABASE_URL"] = f"postgres://spades@127.0.0.1/postgres?options={_patient}"

# The strong bot takes a while to compile, so all tests and their servers share the result.
NUMBA_CACHE_DIR = Path(__file__).resolve().parent.parent / ".pytest_cache" / "numba"
NUMBA_CACHE_DIR.mkdir(parents=True, exist_ok=True)
os.environ["NUMBA_CACHE_DIR"] = str(NUMBA_CACHE_DIR)

from spades_site.settings import *  # noqa: E402, F403
from spades_site.settings import DATA_DIR, DATABASES  # noqa: E402

(DATA_DIR / "numba").symlink_to(NUMBA_CACHE_DIR)
os.environ.pop("DATABASE_URL", None)
# On SQLite a file, because threads and servers open it too.
DATABASES["default"]["TEST"] = {"NAME": "test" if ON_POSTGRESQL else str(DATA_DIR / "test.sqlite3")}
BASE_URL = "http://testserver"
PASSWORD_HASHERS = ["django.contrib.auth.hashers.MD5PasswordHasher"]
