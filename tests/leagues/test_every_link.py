"""Every link from a season opens, for whoever is shown it, in each kind of season that has pages of its own."""

import re
from urllib.parse import urldefrag, urljoin

import pytest
from bs4 import BeautifulSoup

from tests.leagues.mixers import Mixer
from tests.leagues.nights import Night
from tests.leagues.scenes import Club, user
from tests.support.people import client_for

pytestmark = pytest.mark.django_db
OF_A_LEAGUE = re.compile(r"/(?:leagues/(?!new/)|seasons/|series/|matches/|teams/|members/).")


def mixer_under_way(later):
    scene = Mixer(9, rounds=3)
    scene.play_round()
    scene.leave("bob")
    return scene, None


def mixer_over(later):
    scene = Mixer(5, venue="online", rounds=1)
    scene.play_round()
    return scene, user("ann")


def night_under_way(later):
    scene = Night(later, singles=9).begin()
    scene.play_called()
    return scene, user("p1")


def club(later):
    scene = Club()
    scene.play("ABC")
    return scene, user("a1")


def broken_links(reader, start):
    """Of links that differ only in their numbers, it follows the first."""
    client, waiting, kinds, broken = client_for(reader), [start], set(), {}
    for path in waiting:
        answer = client.get(path, follow=True)
        if answer.status_code != 200:
            broken[path] = answer.status_code
        elif "html" in answer["Content-Type"]:
            for tag in BeautifulSoup(answer.text, "html.parser").select("main a[href], main img[src]"):
                link = urldefrag(urljoin(path, tag.get("href") or tag["src"]).removeprefix("http://testserver")).url
                if OF_A_LEAGUE.match(link) and (kind := re.sub(r"[0-9]+", "", link)) not in kinds:
                    kinds.add(kind)
                    waiting.append(link)
    assert len(kinds) > 10
    return broken


@pytest.mark.parametrize("setting", [mixer_under_way, mixer_over, night_under_way, club])
def test_every_link_opens(later, setting):
    scene, player = setting(later)
    for reader in (scene.organiser, player):
        assert broken_links(reader, scene.season.get_absolute_url()) == {}
