"""A stand-in for a browser's push service, on loopback. It checks each push's signature and decrypts it."""

import base64
import json
import os
import ssl
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from secrets import token_hex
from threading import Event, Thread
from typing import NamedTuple

import http_ece
from cryptography.hazmat.primitives import hashes
from cryptography.hazmat.primitives.asymmetric import ec
from cryptography.hazmat.primitives.asymmetric.utils import encode_dss_signature
from cryptography.hazmat.primitives.serialization import Encoding, PublicFormat

from tests.support.certificates import make_certificate


def encoded(data):
    return base64.urlsafe_b64encode(data).decode().rstrip("=")


def decoded(text):
    return base64.urlsafe_b64decode(text + "==")


class Device:
    """A browser's end of a subscription. Its service answers with `status`."""

    def __init__(self, endpoint):
        self.endpoint, self.status, self.received = endpoint, 201, []
        self.key, self.auth = ec.generate_private_key(ec.SECP256R1()), os.urandom(16)
        point = self.key.public_key().public_bytes(Encoding.X962, PublicFormat.UncompressedPoint)
        self.subscription = {"endpoint": endpoint, "keys": {"p256dh": encoded(point), "auth": encoded(self.auth)}}

    @property
    def titles(self):
        return [push.words["title"] for push in self.received]


class Received(NamedTuple):
    words: dict
    headers: dict
    signed_by: str
    claims: dict


class PushService:
    def __init__(self, folder):
        self.certificate, self.devices, self.paths, self.may_answer = make_certificate(folder), {}, [], Event()
        self.may_answer.set()
        self._server = ThreadingHTTPServer(("127.0.0.1", 0), _Handler)
        self._server.service = self
        tls = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
        tls.load_cert_chain(self.certificate, folder / "privkey.pem")
        self._server.socket = tls.wrap_socket(self._server.socket, server_side=True)
        self.host = f"127.0.0.1:{self._server.server_port}"
        self.variables = {"REQUESTS_CA_BUNDLE": str(self.certificate), "no_proxy": "127.0.0.1"}

    @property
    def server_variables(self):
        """For a real `serve` that knows this service and no other."""
        root = str(Path(__file__).resolve().parents[2])
        settings = {"DJANGO_SETTINGS_MODULE": "tests.support.push_settings", "TEST_PUSH_SERVICE": self.host}
        return self.variables | settings | {"PYTHONPATH": root}

    def device(self):
        path = f"/push/{token_hex(8)}"
        self.devices[path] = Device(f"https://{self.host}{path}")
        return self.devices[path]

    def __enter__(self):
        Thread(target=self._server.serve_forever, args=(0.02,), daemon=True).start()
        return self

    def __exit__(self, *error):
        self.may_answer.set()
        self._server.shutdown()
        self._server.server_close()


class _Handler(BaseHTTPRequestHandler):
    def do_POST(self):
        service, body = self.server.service, self.rfile.read(int(self.headers.get("Content-Length", 0)))
        service.paths.append(self.path)
        device = service.devices[self.path]
        assert len(body) <= 4096
        words = json.loads(http_ece.decrypt(body, private_key=device.key, auth_secret=device.auth, version="aes128gcm"))
        headers = {name.lower(): value for name, value in self.headers.items()}
        device.received.append(Received(words, headers, *_verified(headers["authorization"])))
        service.may_answer.wait(30)
        self.send_response(device.status)
        self.send_header("Location", f"https://{service.host}/elsewhere")
        self.send_header("Content-Length", "0")
        self.end_headers()

    do_GET = do_POST  # noqa: N815

    def log_message(self, *arguments):
        pass


def _verified(authorization):
    """The key and the claims of a VAPID header (RFC 8292)."""
    fields = dict(each.strip().split("=", 1) for each in authorization.removeprefix("vapid ").split(","))
    signed, _, signature = fields["t"].rpartition(".")
    r, s = int.from_bytes(decoded(signature)[:32]), int.from_bytes(decoded(signature)[32:])
    key = ec.EllipticCurvePublicKey.from_encoded_point(ec.SECP256R1(), decoded(fields["k"]))
    key.verify(encode_dss_signature(r, s), signed.encode(), ec.ECDSA(hashes.SHA256()))
    return fields["k"], json.loads(decoded(signed.split(".")[1]))
