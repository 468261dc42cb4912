"""A checkout's own `serve`, on loopback and a new data folder."""

import os
import re
import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

import psutil

ROOT = Path(__file__).resolve().parents[1]


@contextmanager
def serving(checkout: Path = ROOT) -> Iterator[tuple[str, psutil.Popen]]:
    """Gives its address and its process."""
    with TemporaryDirectory() as data_dir:
        variables = dict.fromkeys(("DATABASE_URL", "REDIS_URL", "EMAIL_URL", "SPADES_BASE_URL"), "") | {
            "DJANGO_SETTINGS_MODULE": "spades_site.settings",
            "PYTHONPATH": str(checkout),
            "SPADES_DATA_DIR": data_dir,
            "SPADES_RATE_LIMITS": "off",
        }
        log = Path(data_dir) / "serve.log"
        command = [sys.executable, str(checkout / "manage.py"), "serve", "--port", "0"]
        with log.open("w") as out, psutil.Popen(command, env=os.environ | variables, stdout=out) as server:
            try:
                while not (address := re.search(r"is at (http://[^/]+)", log.read_text())):
                    if server.poll() is not None:
                        sys.exit(f"The server in {checkout} did not start.")
                    time.sleep(0.05)
                yield address[1], server
            finally:
                for child in server.children() if server.poll() is None else ():
                    child.resume()
                server.terminate()
