"""Table talk. Every line goes to the whole table, so partners have no private channel."""

from collections.abc import Iterable

from games.engine import Seat
from games.limits import CHAT_LENGTH
from games.models import ChatLine
from games.table.players import RefusalError

from .frames import ChatFrame
from .snapshot import CHAT_LINES
from .viewer import Viewer

PHRASES = (
    "Hello",
    "Good luck",
    "Well played",
    "Thank you",
    "Sorry",
    "One moment, please",
    "I am back",
    "Good game",
)
"""None of them can say anything about a hand."""


def checked(viewer: Viewer, text: str, set_phrases_only: bool) -> str:
    if viewer.user is None or viewer.read_only:
        raise RefusalError("not_seated", "This token is read-only." if viewer.read_only else "Sign in to chat.")
    text = text.strip()
    if len(text) > CHAT_LENGTH:
        raise RefusalError("illegal", f"A chat line can be at most {CHAT_LENGTH} characters.")
    if not text or "\0" in text:
        raise RefusalError("illegal", "A chat line needs some text, and cannot hold a NUL character.")
    if set_phrases_only and text not in PHRASES:
        raise RefusalError("illegal", f"This league allows only set phrases: {'; '.join(PHRASES)}.")
    return text


def save(game_id: str, user: int | None, seat: Seat | None, name: str, text: str) -> ChatFrame:
    assert user is not None
    line = ChatLine.objects.create(game_id=game_id, user_id=user, seat=seat or "", name=name, text=text)
    return ChatFrame(line.pk, seat, name, text)


def may_read(viewer: Viewer, line: ChatFrame, game_over: bool) -> bool:
    return game_over or line.seat is not None or viewer.seat is None


class Chat:
    """A table's recent lines."""

    def __init__(self) -> None:
        self.lines: list[ChatFrame] = []

    @property
    def last_id(self) -> int | None:
        return self.lines[-1].id if self.lines else None

    def take(self, lines: Iterable[ChatFrame]) -> list[ChatFrame]:
        """Keep these lines, and give those that are new, oldest first."""
        known = set(self.lines)
        self.lines = sorted({*known, *lines}, key=lambda line: line.id)[-2 * CHAT_LINES :]
        return [line for line in self.lines if line not in known]

    def history(self, viewer: Viewer, game_over: bool) -> list[ChatFrame]:
        return [line for line in self.lines if may_read(viewer, line, game_over)][-CHAT_LINES:]
