import pytest
from django.contrib import admin
from django.urls import reverse

from games import actions
from games.actions.changing import change
from games.records.store import load
from leagues.actions import match_game
from tests.leagues.scenes import Scene
from tests.support.people import client_for, make_user


@pytest.mark.django_db
def test_every_admin_page_opens_and_none_shows_a_live_games_secret_or_cards(ann):
    scene = Scene("AB")
    games = [match_game(scene.organiser, scene.match("A", "B")), actions.play_now(ann)]
    for game in games:
        change(game, lambda draft: draft.deal())
    hidden = [game.secret for game in games] + [load(game).game.hand.deal[0][0] + "&quot;" for game in games]
    operator = client_for(make_user("root", is_staff=True, is_superuser=True))
    for model in admin.site._registry:
        name = f"admin:{model._meta.app_label}_{model._meta.model_name}"
        rows = [reverse(f"{name}_change", args=[row.pk]) for row in model.objects.all()[:2]]
        for path in (reverse(f"{name}_changelist"), f"{reverse(f'{name}_changelist')}?q=a", *rows):
            page = operator.get(path)
            assert (page.status_code, [each for each in hidden if each in page.text]) == (200, []), path
