"""A short way in and out for plain text frames (RFC 6455, section 5.2), which are nearly all of a table's traffic."""

FINAL_TEXT, MASKED = 0x81, 0x80
SHORT = 125


def frame(text: str) -> bytes:
    payload = text.encode()
    if (size := len(payload)) <= SHORT:
        return bytes((FINAL_TEXT, size)) + payload
    return (b"\x81\x7e" + size.to_bytes(2) if size < 2**16 else b"\x81\x7f" + size.to_bytes(8)) + payload


def lone_message(data: bytes) -> bytes | None:
    """Its payload, if `data` is exactly one short message in ASCII, as a move is."""
    size = len(data) - 6
    if not 0 < size <= SHORT or data[0] != FINAL_TEXT or data[1] != MASKED | size:
        return None
    mask = (data[2:6] * 32)[:size]
    payload = (int.from_bytes(data[6:]) ^ int.from_bytes(mask)).to_bytes(size)
    return payload if payload.isascii() else None
