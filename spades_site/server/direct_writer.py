"""How a socket's frames reach the network."""

from typing import Any

UNSENT_BYTES_LIMIT = 256 * 1024


class DirectWriter:
    """Takes over the writing of one Twisted transport.

    Twisted buffers each frame and asks to be told when it may write, which costs two more system calls and a turn of
    the loop. This writes at once, until the first time that the network will not take a whole frame.
    """

    def __init__(self, transport: Any) -> None:
        self._transport = transport
        transport.write = self.write
        transport.bufferSize = UNSENT_BYTES_LIMIT
        transport.unregisterProducer()
        transport.registerProducer(self, True)

    def write(self, data: bytes) -> None:
        transport = self._transport
        sent = transport.writeSomeData(data) if transport.connected else 0
        if sent != len(data):
            del transport.write
            # An error comes as a value, and Twisted will meet it again itself.
            transport.write(data[sent:] if isinstance(sent, int) else data)

    def pauseProducing(self) -> None:  # noqa: N802
        """The unsent bytes have passed `bufferSize`."""
        self._transport.abortConnection()

    def resumeProducing(self) -> None:  # noqa: N802
        pass

    def stopProducing(self) -> None:  # noqa: N802
        pass
