"""The short way gives what another implementation of WebSocket does."""

import pytest
from hypothesis import given
from hypothesis import strategies as st
from websockets.frames import Frame, Opcode

from spades_site.server.text_frames import frame, lone_message


def from_client(payload, opcode=Opcode.TEXT, fin=True):
    return Frame(opcode, payload, fin).serialize(mask=True)


@pytest.mark.parametrize("text", ["x" * size for size in (1, 125, 126, 65535, 65536)] + ["♠" * 42])
def test_a_frame_of_any_length_is_written_as_usual(text):
    assert frame(text) == Frame(Opcode.TEXT, text.encode()).serialize(mask=False)


@given(st.text(st.characters(codec="ascii"), min_size=1, max_size=125))
def test_a_short_message_is_read(text):
    assert lone_message(from_client(text.encode())) == text.encode()


def test_anything_else_is_left_to_the_usual_way():
    move = from_client(b'{"type":"look"}')
    others = [move[:-1], move + move, move[:1], frame("not masked"), from_client(b"x" * 126), from_client("♠".encode())]
    others += [from_client(b"x", Opcode.BINARY), from_client(b"x", Opcode.PING), from_client(b"x", fin=False)]
    assert [lone_message(data) for data in others] == [None] * 9
