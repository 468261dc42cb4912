from datetime import timedelta

import pytest
from django.utils import timezone

from games.live import chat
from games.models import ChatLine, Game
from games.table.players import RefusalError


def test_an_account_has_a_limited_number_of_lines_a_day(ann, bob, monkeypatch):
    monkeypatch.setattr(chat, "CHAT_LINES_A_DAY", 1)
    game = Game.objects.create(rules={})
    chat.save(game.pk, ann.pk, None, "ann", "Hello")
    with pytest.raises(RefusalError, match="chat lines in a day"):
        chat.save(game.pk, ann.pk, None, "ann", "Hello again")
    assert chat.save(game.pk, bob.pk, None, "bob", "Hello")
    ChatLine.objects.update(at=timezone.now() - timedelta(hours=25))
    assert chat.save(game.pk, ann.pk, None, "ann", "Hello again")
