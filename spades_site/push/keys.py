"""The key by which push services know this site (VAPID, RFC 8292), and the keys that a browser gives."""

from base64 import b64decode, urlsafe_b64encode

from cryptography.hazmat.primitives.asymmetric import ec
from cryptography.hazmat.primitives.serialization import Encoding, PublicFormat
from django.utils.crypto import salted_hmac

CURVE = ec.SECP256R1()
CURVE_ORDER = 0xFFFFFFFF00000000FFFFFFFFFFFFFFFFBCE6FAADA7179E84F3B9CAC2FC632551
POINT_BYTES = 65
AUTH_BYTES = 16


def private_key() -> ec.EllipticCurvePrivateKey:
    """Derived from the secret key, which all of a site's servers share and every backup holds."""
    seed = salted_hmac("spades_site.push.keys", "vapid", algorithm="sha512").digest()
    return ec.derive_private_key(int.from_bytes(seed) % (CURVE_ORDER - 1) + 1, CURVE)


def public_key() -> str:
    point = private_key().public_key().public_bytes(Encoding.X962, PublicFormat.UncompressedPoint)
    return urlsafe_b64encode(point).decode().rstrip("=")


def is_browser_key(text: str) -> bool:
    try:
        ec.EllipticCurvePublicKey.from_encoded_point(CURVE, point := _decoded(text))
    except ValueError:
        return False
    return len(point) == POINT_BYTES


def is_auth_secret(text: str) -> bool:
    return len(_decoded(text)) == AUTH_BYTES


def _decoded(text: str) -> bytes:
    try:
        return b64decode(text + "=" * (-len(text) % 4), b"-_", validate=True)
    except ValueError:
        return b""
