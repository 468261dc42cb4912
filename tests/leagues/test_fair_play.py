"""Nobody gains by what they should not be able to do."""

from datetime import timedelta

import pytest
from django.http import Http404
from django.utils import timezone

from games.common.text import one_line
from leagues import actions
from leagues.actions import Entrant
from tests.leagues.scenes import Scene, fresh, get_ready, notices, refused, user, wall_time
from tests.support.pages import Page

pytestmark = pytest.mark.django_db


@pytest.fixture
def waiting(later):
    """A is at the table, and B is late."""
    scene = Scene("AB", first_round=wall_time(minutes=1))
    later(minutes=10)
    get_ready(scene.match("A", "B"), "A")
    later(minutes=7)
    return scene


@pytest.mark.parametrize(
    "dodge",
    [
        lambda scene: scene.win("B", "A", by="b1"),
        lambda scene: actions.submit_pad_result(scene.match("A", "B"), scene.scores("B", "A")),
    ],
)
def test_the_absent_team_cannot_report_its_way_out_of_a_warning(waiting, later, dodge):
    match = actions.claim_no_show(user("a1"), waiting.match("A", "B"))
    with refused("A is waiting at the table"):
        dodge(waiting)
    later(minutes=2)
    assert fresh(match).winner.name == "A"


def test_nor_can_it_close_the_waiting_teams_table_before_the_warning(waiting):
    with refused("A is waiting at the table"):
        waiting.win("B", "A", by="b1")


def test_nor_accept_an_old_offer_of_another_time(waiting):
    match, time = waiting.match("A", "B"), timezone.now() + timedelta(days=1)
    actions.propose_times(user("a1"), match, [time])
    actions.claim_no_show(user("a1"), match)
    with refused("no longer on offer"):
        actions.accept_time(user("b1"), match, time)


def test_nor_leave_the_league(waiting, later):
    match = actions.claim_no_show(user("a1"), waiting.match("A", "B"))
    actions.leave_league(user("b1"), waiting.league)
    later(minutes=2)
    assert fresh(match).winner.name == "A"


def replace(scene, name):
    old = scene.member(name)
    actions.replace_player(scene.organiser, scene.team("A"), old.pk, Entrant(name="New"))
    return old.claim_token


@pytest.mark.parametrize("start", [False, True])
def test_a_plain_name_that_was_replaced_before_playing_has_no_way_in(start):
    token = replace(Scene("AB", accounts=False, start=start, league={"visibility": "private"}), "a1")
    with pytest.raises(Http404):
        actions.claim_by_link(user("stranger"), token)


def test_one_that_has_played_can_still_claim_its_results():
    scene = Scene("ABC", accounts=False)
    scene.win("A", "B")
    assert actions.claim_by_link(user("ann"), replace(scene, "a1")).name == "a1"


def test_correcting_a_plain_names_address_ends_the_link_that_went_to_the_wrong_one():
    scene = Scene("", start=False)
    actions.enter_team(
        scene.organiser, scene.season, "A", [Entrant(name="Jo", email="x@example.com"), Entrant(name="Al")]
    )
    token = scene.member("Jo").claim_token
    scene.open_season(name="Fall")
    actions.enter_team(
        scene.organiser, scene.season, "A", [Entrant(name="Jo", email="y@example.com"), Entrant(name="Al")]
    )
    assert scene.member("Jo").claim_token != token


def book(scene, match):
    return actions.name_substitute(scene.organiser, match, match.north_id, scene.join("sub").pk)


@pytest.mark.parametrize("days_between_rounds", [0, 7])
def test_a_substitute_can_play_in_two_rounds_but_not_in_two_matches_at_once(days_between_rounds):
    scene = Scene(days_between_rounds=days_between_rounds)
    first, beside, next_round = scene.season.matches.in_full()[:3]
    book(scene, first)
    with refused("is free then"):
        book(scene, beside)
    assert book(scene, next_round).north.name == "sub"


def test_a_match_moved_onto_its_substitutes_other_match_loses_the_substitute_and_says_so():
    scene = Scene()
    first, _, next_round = (scene.season.matches.in_full()[number] for number in range(3))
    for match in (first, next_round):
        book(scene, match)
    actions.move_match(scene.organiser, next_round, first.starts_at + timedelta(minutes=30))
    assert (fresh(first).north.name, fresh(next_round).north.name != "sub") == ("sub", True)
    assert f"You no longer play in {next_round}" in notices("sub")


@pytest.mark.parametrize(
    ("typed", "kept"),
    [
        ("Aces\u202e", "Aces"),
        ("\u2066A\u200bce\u00ads\u2069", "Aces"),
        ("Ac\u200des", "Aces"),
        ("\u3164\u2800\u200d", ""),
        ("Zoë 李", "Zoë 李"),
        ("♠\ufe0f 👩\u200d👩\u200d👧 1\ufe0f\u20e3", "♠\ufe0f 👩\u200d👩\u200d👧 1\ufe0f\u20e3"),
        ("می\u200cخواهم", "می\u200cخواهم"),
    ],
)
def test_what_cannot_be_seen_is_dropped_unless_it_shapes_a_letter_or_an_emoji(typed, kept):
    assert one_line(typed, "name", most=60) == kept


@pytest.mark.parametrize(("name", "cause"), [("\u200b\u3164", "Give a name"), ("ol\u200bga", "Another member")])
def test_a_name_cannot_be_blank_or_a_copy_by_way_of_invisible_characters(name, cause):
    scene = Scene("A", start=False)
    with refused(cause):
        actions.rename_member(user("a1"), scene.member("a1"), name)


def test_a_name_stored_earlier_does_not_reverse_a_log_line():
    scene = Scene("AB")
    scene.league.log.create(text="Aces\u202e beat Kings.")
    assert "Aces beat Kings." in Page.open(scene.organiser, scene.league, "log/").text
