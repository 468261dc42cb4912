"""A real `serve` process on loopback."""

import os
import re
import signal
import socket
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from django.conf import settings
from django.db import connection

ROOT = Path(__file__).resolve().parents[2]
MANAGE = (sys.executable, str(ROOT / "manage.py"))


def wait_until(condition, seconds=60, what="it"):
    deadline = time.monotonic() + seconds
    while not (found := condition()):
        assert time.monotonic() < deadline, f"Waited {seconds} s for {what}."
        time.sleep(0.05)
    return found


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as probe:
        return probe.getsockname()[1]


def environment(data_dir, **variables):
    inherited = {name: value for name, value in os.environ.items() if not name.startswith("DJANGO_")}
    return inherited | {"SPADES_DATA_DIR": str(data_dir)} | variables


def manage(data_dir, *arguments, **variables):
    command = [*MANAGE, *map(str, arguments)]
    return subprocess.run(command, env=environment(data_dir, **variables), capture_output=True, text=True, timeout=120)


def database_url():
    database = connection.settings_dict
    if connection.vendor == "sqlite":
        return f"sqlite:///{database['NAME']}"
    return f"postgres://{database['USER']}@{database['HOST']}:{database['PORT']}/{database['NAME']}"


class Server:
    """Keeps its port when it is started again. `host_name` is what browsers call it."""

    def __init__(self, data_dir, *flags, host_name="127.0.0.1", command=MANAGE, **variables):
        self.data_dir, self.flags, self.command, self.port = Path(data_dir), flags, command, free_port()
        self.direct_url = f"http://127.0.0.1:{self.port}"
        self.url = f"http://{host_name}:{self.port}"
        self.variables = variables if host_name == "127.0.0.1" else {"SPADES_BASE_URL": self.url} | variables
        self.data_dir.mkdir(parents=True, exist_ok=True)
        if not (self.data_dir / "numba").exists():
            (self.data_dir / "numba").symlink_to(settings.NUMBA_CACHE_DIR)
        self._log = Path(tempfile.mkdtemp(dir=settings.DATA_DIR)) / "serve.log"
        self._log.touch()
        self.process = None

    @classmethod
    def on_test_database(cls, *flags, **options):
        return cls(settings.DATA_DIR, *flags, DATABASE_URL=database_url(), **options)

    @property
    def log(self):
        return self._log.read_text()

    def launch(self):
        self._starts = self._times_started()
        with self._log.open("a") as log:
            self.process = subprocess.Popen(
                [*self.command, "serve", "--port", str(self.port), *self.flags],
                env=environment(self.data_dir, **self.variables),
                stdout=log,
                stderr=log,
                cwd=self.data_dir,
            )
        return self

    def wait(self):
        wait_until(lambda: self._times_started() > self._starts or self.process.poll() is not None, 120, "the server")
        assert self.process.poll() is None, self.log
        return self

    def start(self):
        return self.launch().wait()

    def revive(self):
        """So that a test that fails with the server stopped does not fail the tests after it."""
        if self.process.poll() is not None:
            self.start()

    def stop(self, how=signal.SIGTERM):
        self.process.send_signal(how)
        try:
            return self.process.wait(30)
        finally:
            self.process.kill()

    def kill(self):
        self.stop(signal.SIGKILL)

    def _times_started(self):
        return len(re.findall("Spades League is at ", self.log))

    def __enter__(self):
        return self.start()

    def __exit__(self, *error):
        self.stop()
