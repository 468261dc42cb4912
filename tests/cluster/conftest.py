from dataclasses import dataclass

import pytest

from tests.support.remote import Person
from tests.support.server import Server
from tests.support.services import Postgres, Redis


@dataclass
class Cluster:
    postgres: Postgres
    redis: Redis
    servers: list[Server]
    people: list[Person]

    @property
    def urls(self):
        return [server.url for server in self.servers]


@pytest.fixture(scope="module")
def postgres():
    with Postgres() as postgres:
        yield postgres


@pytest.fixture(scope="module")
def _module_cluster(postgres, tmp_path_factory):
    with Redis() as redis:
        shared = {"DATABASE_URL": postgres.new_database(), "REDIS_URL": redis.url, "SECRET_KEY": "shared " * 9}
        # Otherwise a timer would print mail to the logs, at any moment of a test that reads them.
        shared["EMAIL_URL"] = "dummymail://"
        servers = [Server(tmp_path_factory.mktemp("server"), **shared).launch() for _ in range(2)]
        try:
            for server in servers:
                server.wait()
            yield Cluster(postgres, redis, servers, [Person(servers[0].url).sign_up() for _ in range(4)])
        finally:
            for server in servers:
                server.stop()


@pytest.fixture
def cluster(_module_cluster):
    """Two servers, started together on an empty database, and four people with accounts."""
    for server in _module_cluster.servers:
        server.revive()
    return _module_cluster
