"""Table talk. Every line goes to the whole table, so partners have no private channel."""

from collections.abc import Iterable
from datetime import timedelta

from django.conf import settings
from django.utils import timezone

from games.engine import Seat
from games.limits import CHAT_LENGTH, CHAT_LINES_A_DAY
from games.models import ChatLine
from games.table.players import RefusalError
from games.table.timing import Timing

from .snapshot import CHAT_LINES, ChatFrame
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


def reaches_players_early(viewer: Viewer, timing: Timing) -> bool:
    """Until a casual game is dealt a watcher has nothing to give away, and may want a word with the host."""
    return viewer.seat is None and not (timing.table.started or timing.terms.hosted)


def save(
    game_id: str,
    user: int | None,
    seat: Seat | None,
    name: str,
    text: str,
    is_guest: bool = False,
    before_deal: bool = False,
) -> ChatFrame:
    assert user is not None
    said = ChatLine.objects.filter(user=user, at__gt=timezone.now() - timedelta(days=1))
    if settings.RATE_LIMITS and said.count() >= CHAT_LINES_A_DAY:
        raise RefusalError(
            "rate_limited", f"The limit is {CHAT_LINES_A_DAY:,} chat lines in a day. You can still play."
        )
    line = ChatLine.objects.create(
        game_id=game_id, user_id=user, seat=seat or "", name=name, text=text, before_deal=before_deal
    )
    return ChatFrame(line.pk, seat, name, text, is_guest, before_deal)


def may_read(viewer: Viewer, line: ChatFrame, game_over: bool) -> bool:
    return game_over or line.before_deal or line.seat is not None or viewer.seat is None


class Chat:
    """A table's recent lines."""

    def __init__(self) -> None:
        self.lines: list[ChatFrame] = []
        self.ids = 0
        """As `Latest.chat_ids`."""

    def add(self, line: ChatFrame) -> bool:
        """False if it is already here."""
        if line in self.lines:
            return False
        self.lines = sorted([*self.lines, line], key=lambda line: line.id)[-2 * CHAT_LINES :]
        self.ids += line.id
        return True

    def replace(self, stored: Iterable[ChatFrame], ids: int) -> tuple[list[ChatFrame], bool]:
        """Take what the database holds. Gives the new lines, oldest first, and whether any have been deleted."""
        known, self.lines, self.ids = set(self.lines), sorted(stored, key=lambda line: line.id), ids
        oldest = self.lines[0].id if len(self.lines) == 2 * CHAT_LINES else 0
        deleted = any(line.id >= oldest for line in known - set(self.lines))
        return [line for line in self.lines if line not in known], deleted

    def history(self, viewer: Viewer, game_over: bool) -> list[ChatFrame]:
        return [line for line in self.lines if may_read(viewer, line, game_over)][-CHAT_LINES:]
