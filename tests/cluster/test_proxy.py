"""The site behind `deploy/nginx.conf`."""

import ssl
import subprocess
from types import SimpleNamespace

import httpx
import pytest

from tests.support.remote import Person, assert_counted_once, league_table
from tests.support.server import Server, free_port, manage
from tests.support.services import Nginx, program


@pytest.fixture(scope="module")
def proxy(tmp_path_factory):
    nginx = Nginx()
    nginx.tls = ssl.create_default_context(cafile=nginx.certificate)
    variables = {"SPADES_BASE_URL": nginx.url, "SPADES_PROXY_COUNT": "1"}
    with Server(tmp_path_factory.mktemp("site"), **variables) as site, nginx.in_front_of(site):
        nginx.site = site
        yield nginx


def test_a_match_is_played_through_nginx_over_tls(proxy):
    people = [Person(proxy.url, tls=proxy.tls).sign_up() for _ in range(4)]
    match, table = league_table(people, hands=1)
    with table:
        assert_counted_once(people[0], match, table.finish())
    cookie = {"Cookie": f"sessionid={people[0].session}"}
    with people[0].socket(table.id, origin=proxy.url, additional_headers=cookie) as player:
        assert '"you":null' not in player.recv(30)
    with people[0].browser() as browser:
        page = browser.get("/accounts/login/")
    assert ("Secure" in page.headers["Set-Cookie"], "Strict-Transport-Security" in page.headers) == (True, True)


def test_the_rate_limit_follows_the_real_address_whatever_a_header_says(proxy):
    def from_address(address):
        transport = httpx.HTTPTransport(verify=proxy.tls, local_address=address)
        return httpx.Client(base_url=proxy.url, transport=transport, trust_env=False, timeout=60)

    with from_address("127.0.0.2") as busy, from_address("127.0.0.3") as other:
        forged = [{"X-Forwarded-For": f"192.0.2.{n % 250}"} for n in range(301)]
        answers = [busy.get("/api/v1/games/nothing/", headers=headers) for headers in forged]
        assert [answer.status_code for answer in answers] == [404] * 300 + [429]
        assert 0 < int(answers[-1].headers["Retry-After"]) <= 60
        assert other.get("/api/v1/games/nothing/").status_code == 404


def test_the_deployment_checks_are_clean(proxy):
    checked = manage(proxy.site.data_dir, "check", "--deploy", "--fail-level=WARNING", **proxy.site.variables)
    assert checked.returncode == 0, checked.stderr


@pytest.mark.parametrize("address", ["127.0.0.1", "[::1]"])
def test_pages_are_served_by_http2_on_ipv4_and_ipv6(proxy, address):
    flags = ["--silent", "--noproxy", "*", "--http2", "--cacert", proxy.certificate, "--output", "/dev/null"]
    flags += ["--connect-to", f"::{address}:", "--write-out", "%{http_version} %{http_code}"]
    fetched = subprocess.run([program("curl", "curl"), *flags, proxy.url], capture_output=True, text=True, timeout=60)
    assert fetched.stdout == "2 200"


@pytest.mark.parametrize("address", ["127.0.0.1", "[::1]"])
def test_plain_http_leads_to_https(proxy, address):
    answer = httpx.get(f"http://{address}:{proxy.plain_port}/leagues/", trust_env=False)
    assert answer.headers["Location"] == f"https://{address}/leagues/"


def test_no_log_has_a_secret_link_even_when_the_site_is_down():
    nginx = Nginx()
    with nginx.in_front_of(SimpleNamespace(port=free_port())):
        tls = ssl.create_default_context(cafile=nginx.certificate)
        with httpx.Client(verify=tls, trust_env=False) as client:
            plain, secure = (f"{site}/invite/s3cret/" for site in (f"http://127.0.0.1:{nginx.plain_port}", nginx.url))
            answers = [client.get(plain), client.get(secure)]
        assert [answer.status_code for answer in answers] == [301, 502]
        assert "s3cret" not in "".join(log.read_text() for log in nginx.folder.glob("*log"))
