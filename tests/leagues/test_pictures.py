"""The standings as a picture, and a link's preview."""

from io import BytesIO

import pytest
from PIL import Image

from leagues import actions
from leagues.drawings import lettering
from leagues.drawings.picture import Captions, draw_poster, draw_preview, in_pictures
from leagues.drawings.summary import Line, Table
from leagues.queries.cache import forget_outputs
from tests.leagues.scenes import Scene, drawn_and_docked, entered, user
from tests.support.pages import Page
from tests.support.people import api_for, client_for

db = pytest.mark.django_db
CAPTIONS = Captions("", "League", "Season", "News", False, "")


@pytest.fixture
def written(monkeypatch):
    """The words that are drawn. Any that would leave the picture fail the test."""
    words, write = [], lettering.Canvas.write

    def noting(canvas, x, y, text, size, ink, *, bold=False, end="left"):
        width = canvas.width(text, size, bold=bold)
        left = x - width if end == "right" else x
        assert 0 <= left <= canvas.image.width - width
        assert size / 2 <= y <= canvas.image.height - size / 2
        words.extend([text] if text else [])
        write(canvas, x, y, text, size, ink, bold=bold, end=end)

    monkeypatch.setattr(lettering.Canvas, "write", noting)
    forget_outputs()
    return words


def fetch(scene, name="standings.png", **options):
    return client_for().get(f"{scene.season.get_absolute_url()}{name}", **options)


def tables(*sizes):
    return [
        Table(f"Division {level}", [Line(str(rank), f"T{level}.{rank}", [], False, False) for rank in range(size)])
        for level, size in enumerate(sizes, 1)
    ]


def tags(page):
    return {tag["property"]: tag["content"] for tag in page.soup.select("meta[property]")}


@db
def test_the_picture_has_the_league_its_color_and_each_teams_record(written):
    scene = Scene("AB", accounts=False, legs=2, venue="in_person", league={"color": "#8c1d35", "venue": "The Anchor"})
    scene.win("B", "A")
    picture = Image.open(BytesIO(fetch(scene).content))
    assert (picture.format, picture.getpixel((2, 2))) == ("PNG", (0x8C, 0x1D, 0x35))
    assert " ".join(written) == (
        "♠ Tuesday Spades Spring Standings after 1 match W L +/− 1 B 1 0 +200 2 A 0 1 −200 The Anchor"
    )


@db
def test_an_elimination_season_says_how_far_each_team_got(written):
    scene = Scene("ABC", accounts=False, format="knockout")
    scene.play_all()
    fetch(scene)
    assert " ".join(written[3:]) == "Champion: A Finish 1 A Champion 2 B Runner-up 3 C Semifinal"


@db
def test_the_picture_has_draws_and_league_points_and_marks_an_adjustment(written):
    scene = drawn_and_docked()
    fetch(scene)
    assert " ".join(written[4:]) == "W D L Pts 1 B 0 1 0 1 2 A † 0 1 0 −1 † Points adjusted"


@db
def test_an_open_season_lists_its_teams_with_no_ranks(written):
    fetch(Scene("BA", accounts=False, start=False, divisions=2))
    assert written[3:] == ["Taking entries", "A", "B"]


@db
@pytest.mark.parametrize("name", ["standings.png", "preview.png"])
def test_a_season_with_no_teams_has_a_picture(written, name):
    assert fetch(Scene("", start=False), name).status_code == 200
    assert "Taking entries" in written


@db
def test_a_league_with_no_season_has_a_preview(written):
    league = actions.create_league(user("olga"), "W" * 60, venue="Hall " * 23)
    picture = client_for().get(f"{league.get_absolute_url()}preview.png").content
    assert Image.open(BytesIO(picture)).size == (1200, 630)


CHANGES = {
    "a result": lambda scene: scene.win("A", "B"),
    "a team's name": lambda scene: actions.rename_team(scene.organiser, scene.team("A"), "Kings"),
    "the season's name": lambda scene: actions.update_season(scene.organiser, scene.season, name="Fall"),
    "the league's name": lambda scene: actions.update_league(scene.organiser, scene.league, name="Fridays"),
    "the color": lambda scene: actions.update_league(scene.organiser, scene.league, color="#123456"),
    "the venue": lambda scene: actions.update_league(scene.organiser, scene.league, venue="The Anchor"),
}


@db
@pytest.mark.parametrize("change", CHANGES)
def test_a_picture_is_drawn_once_and_gets_a_new_address_when_it_changes(written, change):
    scene = Scene("AB", accounts=False, venue="in_person")
    address, first = tags(Page.open(None, scene.season))["og:image"], fetch(scene, "preview.png")
    written.clear()
    assert (fetch(scene, "preview.png").content, written) == (first.content, [])
    assert fetch(scene, "preview.png", headers={"If-None-Match": first["ETag"]}).status_code == 304
    CHANGES[change](scene)
    assert fetch(scene, "preview.png").content != first.content
    assert tags(Page.open(None, scene.season))["og:image"] != address


@db
def test_a_public_leagues_link_previews_its_standings():
    scene = Scene("AB", accounts=False, league={"name": 'The "A" <League>'})
    found = tags(Page.open(None, scene.league))
    assert found["og:title"] == 'The "A" <League>: Spring'
    assert found["og:url"] == f"http://testserver{scene.league.get_absolute_url()}"
    assert found["og:image"].startswith("http://testserver/")
    size = Image.open(BytesIO(client_for().get(found["og:image"]).content)).size
    assert size == (int(found["og:image:width"]), int(found["og:image:height"])) == (1200, 630)


@db
def test_a_private_league_has_no_preview_and_its_pictures_are_for_members():
    scene = Scene("AB")
    address = tags(Page.open(None, scene.league))["og:image"]
    client_for().get(address)
    actions.update_league(scene.organiser, scene.league, visibility="private")
    assert client_for().get(address).status_code == 302
    assert tags(Page.open(user("a1"), scene.season)) == tags(Page.open(None, scene.league.invite_path)) == {}
    assert api_for(user("a1")).get(f"/api/v1/seasons/{scene.season.pk}/standings.png")["Content-Type"] == "image/png"


@db
def test_a_large_season_fills_several_pictures(written):
    scene = entered(65, format="swiss", rounds=1)
    assert Page.open(None, scene.season, "share/").texts("a[download]") == ["Picture 1", "Picture 2"]
    fetch(scene, "standings.png?page=2")
    assert "Spring (2 of 2)" in written
    refusal = api_for().get(f"/api/v1/seasons/{scene.season.pk}/standings.png?page=3")
    assert (refusal.status_code, "fill 2 pictures" in refusal.json()["detail"]) == (404, True)


@pytest.mark.parametrize(
    ("sizes", "pictures"),
    [((512,), [[64]] * 8), ((65,), [[33], [32]]), ((30, 30, 30), [[30, 30], [30]]), ((2,) * 32, [[2] * 32])],
)
def test_pictures_hold_every_team_and_cut_only_a_division_that_is_too_long(sizes, pictures):
    assert [[len(table.lines) for table in each] for each in in_pictures(tables(*sizes))] == pictures


def test_a_picture_of_many_divisions_has_every_team(written):
    draw_poster(CAPTIONS, [], tables(9, 8, 8))
    assert sum(word.startswith("T") for word in written) == 25


@pytest.mark.parametrize(
    ("sizes", "shown"), [((6,), 6), ((14,), 14), ((512,), 14), ((9, 5), 12), ((8, 8, 8), 9), ((16,) * 32, 14)]
)
def test_a_preview_says_how_many_teams_it_leaves_out(written, sizes, shown):
    draw_preview(CAPTIONS, [], tables(*sizes))
    assert sum(word.startswith("T") for word in written) == shown
    assert (f"and {sum(sizes) - shown} more" in written) == (shown < sum(sizes))


@pytest.mark.parametrize(
    ("name", "drawn"),
    [
        ("Zoë, Łukasz & Nguyễn", "Zoë, Łukasz & Nguyễn"),
        ("Мечта Σπαθιά", "Мечта Σπαθιά"),
        ("Aces ♠️", "Aces ♠"),
        ("Hot 🔥 Hands", "Hot Hands"),
        ("🔥", "fire"),
        ("Zoë 李", "Zoë Li"),
    ],
)
def test_no_name_is_drawn_as_empty_boxes(name, drawn):
    assert lettering.drawable(name) == drawn


def test_what_this_machine_would_write_backward_is_spelled_out(monkeypatch):
    monkeypatch.setattr(lettering.features, "check", lambda feature: False)
    assert lettering.drawable("אלופים").isascii()


@pytest.mark.parametrize(
    ("name", "lines"),
    [("Nil Desperandum", 1), ("Hearts of the Old Town Social Club", 2), ("W" * 60, 1), ("Wow " * 14 + "Wow", 2)],
)
def test_a_name_keeps_to_its_room(name, lines):
    canvas = lettering.Canvas(1, 1, "#ffffff")
    fitted, size = canvas.fitted(name, 300, 28, bold=False)
    assert len(fitted) == lines
    assert max(canvas.width(line, size) for line in fitted) <= 300
    assert " ".join(fitted) == name or fitted[-1].endswith("…")
