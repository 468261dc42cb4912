"""PostgreSQL, Redis and nginx of the tests' own, on loopback and free ports."""

import os
import shutil
import signal
import socket
import subprocess
import tempfile
from itertools import count
from pathlib import Path

import psycopg
import pytest

from tests.support.certificates import make_certificate
from tests.support.server import ROOT, free_port, wait_until

# PostgreSQL refuses to run as root.
UNPRIVILEGED = {"user": "nobody"} if os.geteuid() == 0 else {}


def program(name, package):
    folders = [os.environ["PATH"], "/usr/sbin", *map(str, Path("/usr/lib/postgresql").glob("*/bin"))]
    return shutil.which(name, path=os.pathsep.join(folders)) or pytest.skip(
        f"This test needs {name} (on Debian: apt install {package})."
    )


class Service:
    stop_signal = signal.SIGTERM
    options = {}

    def __init__(self):
        self.port, self.folder = free_port(), Path(tempfile.mkdtemp(prefix="spades-service-"))

    def start(self):
        log = self.folder / "log"
        with log.open("a") as out:
            self.process = subprocess.Popen(self.command(), stdout=out, stderr=out, cwd=self.folder, **self.options)
        wait_until(lambda: self.answers() or self.process.poll() is not None, what=type(self).__name__)
        assert self.process.poll() is None, log.read_text()
        return self

    def answers(self):
        with socket.socket() as probe:
            return probe.connect_ex(("127.0.0.1", self.port)) == 0

    def stop(self):
        self.process.send_signal(self.stop_signal)
        self.process.wait(60)

    def __enter__(self):
        return self.start()

    def __exit__(self, *error):
        self.stop()
        shutil.rmtree(self.folder)


class Postgres(Service):
    stop_signal = signal.SIGINT
    options = UNPRIVILEGED

    def __init__(self):
        initdb = program("initdb", "postgresql")
        super().__init__()
        self._numbers = count()
        if UNPRIVILEGED:
            shutil.chown(self.folder, **UNPRIVILEGED)
        flags = ["--username=spades", "--auth=trust", "--encoding=UTF8", "--locale=C.UTF-8", "--no-sync"]
        subprocess.run([initdb, *flags, "data"], cwd=self.folder, check=True, capture_output=True, **UNPRIVILEGED)

    def command(self):
        flags = ["-D", "data", "-h", "127.0.0.1", "-p", str(self.port), "-k", "", "-c", "fsync=off"]
        return [program("postgres", "postgresql"), *flags]

    def answers(self):
        try:
            self.run("SELECT 1")
        except psycopg.OperationalError:
            return False
        return True

    def url(self, name):
        return f"postgres://spades@127.0.0.1:{self.port}/{name}"

    def run(self, *statements, database="postgres"):
        with psycopg.connect(self.url(database), autocommit=True) as session:
            return [session.execute(statement).rowcount for statement in statements]

    def new_database(self):
        self.run(f"CREATE DATABASE {(name := f'site{next(self._numbers)}')}")
        return self.url(name)


class Redis(Service):
    @property
    def url(self):
        return f"redis://127.0.0.1:{self.port}/0"

    def command(self):
        return [program("redis-server", "redis-server"), "--bind", "127.0.0.1", "--port", str(self.port), "--save", ""]


class Nginx(Service):
    """`deploy/nginx.conf`, with only its ports, name and certificate changed."""

    def __init__(self):
        super().__init__()
        self.url, self.certificate = f"https://127.0.0.1:{self.port}", make_certificate(self.folder)
        self.plain_port = free_port()

    def in_front_of(self, server):
        self.upstream = server.port
        return self

    def command(self):
        site = (ROOT / "deploy" / "nginx.conf").read_text()
        for given, ours in {
            "/etc/letsencrypt/live/spades.example": str(self.folder),
            "spades.example": "127.0.0.1",
            "127.0.0.1:8000": f"127.0.0.1:{self.upstream}",
            "listen 443 ": f"listen 127.0.0.1:{self.port} ",
            "listen 80;": f"listen 127.0.0.1:{self.plain_port};",
            "listen [::]:443 ": f"listen [::1]:{self.port} ",
            "listen [::]:80;": f"listen [::1]:{self.plain_port};",
        }.items():
            assert given in site
            site = site.replace(given, ours)
        temporary = "".join(
            f"{kind}_temp_path {kind};" for kind in ("client_body", "proxy", "fastcgi", "uwsgi", "scgi")
        )
        top = "daemon off; master_process off; pid pid; events {}"
        logs = "access_log access.log; error_log error.log;"
        (self.folder / "nginx.conf").write_text(f"{top} http {{ {logs} {temporary}\n{site} }}")
        return [program("nginx", "nginx"), "-p", self.folder, "-c", "nginx.conf", "-e", "stderr"]
