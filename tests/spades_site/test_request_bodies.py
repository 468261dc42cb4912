"""What a real server does with a body before Django sees it."""

import socket
from http.client import HTTPResponse

import httpx
import pytest

MIB = 1024 * 1024


def begin(server, path, *headers):
    line = socket.create_connection(("127.0.0.1", server.port), timeout=20)
    line.sendall("\r\n".join([f"POST {path} HTTP/1.1", "Host: 127.0.0.1", *headers, "", ""]).encode())
    return line


def answer_on(line):
    answer = HTTPResponse(line)
    answer.begin()
    return answer.status, answer.headers["Connection"], b"at most 1 MiB" in answer.read()


@pytest.mark.parametrize("path", ["/api/v1/score/", "/accounts/login/"])
def test_a_stated_length_past_the_limit_is_refused_before_any_of_the_body_comes(server, path):
    with begin(server, path, f"Content-Length: {50 * MIB}") as line:
        assert answer_on(line) == (413, "close", True)


def test_a_client_that_asks_first_is_not_told_to_go_on(server):
    with begin(server, "/api/v1/score/", f"Content-Length: {50 * MIB}", "Expect: 100-continue") as line:
        assert line.recv(12) == b"HTTP/1.1 413"


def test_a_chunked_body_is_refused_as_soon_as_it_passes_the_limit(server):
    with begin(server, "/api/v1/score/", "Transfer-Encoding: chunked") as line:
        line.sendall(b"%x\r\n" % (50 * MIB) + bytes(MIB + 1))
        assert answer_on(line) == (413, "close", True)


@pytest.mark.parametrize("connection", ["keep-alive", "close"])
def test_a_client_that_reads_only_after_sending_everything_still_gets_the_answer(server, connection):
    with begin(server, "/api/v1/score/", f"Content-Length: {20 * MIB}", f"Connection: {connection}") as line:
        line.sendall(b"GET /healthz HTTP/1.1\r\nHost: 127.0.0.1\r\n\r\n".ljust(20 * MIB))
        assert answer_on(line) == (413, "close", True)
        line.shutdown(socket.SHUT_WR)
        assert line.recv(100) == b""


def test_a_multipart_body_is_left_for_django_to_parse(server):
    """Twisted, had it parsed this one, would have answered with a bare 400."""
    headers = {"Content-Type": "multipart/form-data"}
    answer = httpx.post(f"{server.url}/api/v1/score/", content=b"no boundary", headers=headers, trust_env=False)
    assert (answer.status_code, list(answer.json())) == (415, ["detail"])
