import pytest

from games.engine import Ruleset
from games.pads import actions as pads
from games.pads.models import Pad
from leagues import actions
from leagues.match_pads.access import pad_path, secret_of
from tests.games.pads.hands import EVEN, EW_BIG, NS_BIG, poll_of, typed
from tests.leagues.scenes import Scene, finish, fresh, get_ready, refused, user
from tests.support.people import api_for, client_for

pytestmark = pytest.mark.django_db


class Table:
    """The first match of a private league whose games one big hand wins, and someone who holds its sheet."""

    def __init__(self, teams="AB", venue="in_person", **settings):
        league = {"visibility": "private", "rules": Ruleset.parse({"target": 100})}
        self.scene = Scene(teams, league=league, venue=venue, **settings)
        self.match = self.scene.season.matches.in_full().first()
        self.path, self.secret = f"/api/v1/matches/{self.match.pk}/", {"secret": secret_of(self.match.pk)}

    def open(self):
        return api_for().post(f"{self.path}pad/", self.secret).json()

    def write(self, *hands):
        """Each in the game that is then in hand. Gives the last pad's key."""
        for hand in hands:
            pads.add_hand(key := self.open()["pad"]["key"], hand)
        return key

    def send(self, by=None):
        return api_for(by and user(by)).post(f"{self.path}pad/result/", {} if by else self.secret)

    def games(self):
        return list(self.match.games.values_list("home", "away", "winner"))

    def player(self, end):
        return self.match.seated(end)[0].name


def test_a_match_pad_has_the_leagues_rules_and_the_line_up():
    table = Table()
    pad = table.open()["pad"]
    assert pad["rules"]["target"] == 100
    assert (pad["names"]["NS"], pad["names"]["E"]) == (table.match.home.name, table.player("away"))
    assert (table.open()["pad"]["key"], pad["expires_at"]) == (pad["key"], None)


def test_in_person_the_result_counts_at_once_and_the_hands_are_kept():
    table = Table()
    key = table.write(EVEN, EW_BIG)
    assert [table.send().json()["counts"] for _ in range(2)] == [True, True]
    assert table.games() == [(20, 170, "away")]
    assert table.scene.table()[0] == (1, table.match.away.name, 1, 0)
    with refused("Only an organizer"):
        pads.correct_hand(key, 1, NS_BIG)
    reader = api_for(user(table.player("home")))
    (listed,) = reader.get(f"{table.path}pads/").json()["results"]
    assert reader.get(f"/api/v1/pads/{listed['id']}/").json()["written"] == [EVEN, EW_BIG]


def test_online_the_other_team_confirms_a_players_pad():
    table = Table(venue="online")
    table.write(NS_BIG)
    sent = table.send(by=table.player("home")).json()
    assert (sent["is_sent"], sent["counts"], fresh(table.match).reported_by) == (True, False, "home")
    actions.confirm_result(user(table.player("away")), table.match)
    assert table.open()["counts"]


def test_the_engine_names_the_winner_even_with_fewer_points():
    table = Table()
    actions.update_league(table.scene.organiser, table.scene.league, rules=Ruleset.parse({"sets_to_lose": 1}))
    table.write({"bids": {"NS": 10, "EW": 1}, "tricks": {"NS": 10, "EW": 3}})
    table.write({"bids": {"NS": 2, "EW": 6}, "tricks": {"NS": 1, "EW": 12}})
    table.send()
    assert table.games() == [(80, 78, "away")]


def test_an_unfinished_game_cannot_be_sent():
    table = Table()
    table.write(EVEN)
    assert "not over yet" in table.send().json()["non_field_errors"][0]
    assert fresh(table.match).is_unplayed


def test_a_series_has_a_pad_for_each_game_and_is_sent_whole():
    table = Table(best_of=3)
    table.write(NS_BIG, EW_BIG)
    assert (table.open()["game"], table.send().status_code) == (3, 400)
    table.write(NS_BIG)
    table.send()
    assert table.games() == [(100, -40, "home"), (-40, 100, "away"), (100, -40, "home")]


def test_a_correction_that_settles_a_series_sooner_leaves_the_later_game_out():
    table = Table(best_of=3)
    table.write(NS_BIG)
    second = table.write(EW_BIG)
    table.write(EVEN)
    pads.correct_hand(second, 1, NS_BIG)
    table.send()
    assert table.games() == [(100, -40, "home")] * 2


def test_a_series_begun_at_the_live_table_can_be_finished_on_a_pad():
    table = Table(venue="online", best_of=3)
    game = finish(table.match, table.match.home.name)
    assert table.open()["game"] == 2
    table.write(NS_BIG)
    assert table.send(by="olga").json()["is_sent"]
    assert [played.game for played in fresh(table.match).played_games] == [game, None]


def test_no_pad_is_kept_while_the_match_is_live():
    table = Table(venue="online")
    get_ready(table.match, "A", "B")
    assert "live table" in table.open()["non_field_errors"][0]


def test_a_replay_starts_on_a_clean_pad_and_the_old_one_stays_readable():
    table = Table()
    old = table.write(NS_BIG)
    table.send()
    table.scene.rule("A", "B", "replay")
    assert (table.send().status_code, table.open()["pad"]["written"]) == (400, [])
    with refused("has ruled"):
        pads.remove_hand(old, 1)
    assert "Score the replay" in client_for().get(f"/pads/{old}/").text
    listed = api_for(user("olga")).get(f"{table.path}pads/").json()["results"]
    assert [pad["set_aside"] for pad in listed] == [True, False]


def test_a_pad_does_not_replace_a_result_entered_another_way():
    table = Table()
    key = table.write(NS_BIG)
    table.scene.win("A", "B")
    assert table.send().status_code == 400
    assert "This pad does not count" in client_for().get(f"/pads/{key}/").text


def test_new_league_rules_reach_a_pad_until_something_is_written_on_it():
    table = Table()
    table.open()
    for target, kept in [(300, 300), (400, 300)]:
        actions.update_league(table.scene.organiser, table.scene.league, rules=Ruleset.parse({"target": target}))
        assert table.open()["pad"]["rules"]["target"] == kept
        table.write(EVEN)


def test_a_match_pads_names_and_rules_cannot_be_changed_nor_the_pad_deleted():
    path = f"/api/v1/pads/{Table().open()['pad']['key']}/"
    assert (api_for().patch(path, {"rules": {}}).status_code, api_for().delete(path).status_code) == (400, 400)


def test_only_the_secret_a_player_or_an_organiser_keeps_the_pad():
    table = Table("ABCD")
    other = table.scene.season.matches.in_full()[1]
    tries = {
        (None, ""): 404,
        (None, secret_of(other.pk)): 404,
        (None, "é"): 404,
        ("stranger", ""): 404,
        (other.north.name, ""): 403,
        (table.player("away"), ""): 200,
        ("olga", ""): 200,
        ("stranger", table.secret["secret"]): 200,
    }
    for (name, secret), status in tries.items():
        api, body = api_for(name and user(name)), {"secret": secret} if secret else {}
        assert api.post(f"{table.path}pad/", body).status_code == status, (name, secret)
        assert api.post(f"{table.path}pad/result/", body).status_code == (400 if status == 200 else status)
    assert api_for().get(f"{table.path}pads/").status_code == 404


def test_no_page_shows_the_secret_or_the_key_to_someone_who_only_watches():
    table = Table("ABCD")
    key = table.write(NS_BIG)
    shared = Pad.objects.get().get_absolute_url()
    watcher = client_for(user(table.scene.season.matches.in_full()[1].north.name))
    assert shared in watcher.get(table.match.get_absolute_url()).text
    for path in (table.match.get_absolute_url(), shared, f"{table.path}pads/"):
        page = watcher.get(path).text
        assert key not in page
        assert table.secret["secret"] not in page
    assert pad_path(table.match) in client_for(user(table.player("home"))).get(table.match.get_absolute_url()).text


def test_the_sheets_link_keeps_a_private_leagues_pad_with_no_account_and_no_dead_links(client):
    table = Table()
    keeper = client.get(pad_path(table.match)).url
    assert "Send the result" in client.post(keeper, typed(NS_BIG, number=1), follow=True).text
    page = client.post(f"{pad_path(table.match)}send/", follow=True).text
    assert "The result counts" in page
    assert f'href="{table.match.get_absolute_url()}"' not in page


def test_a_sheet_for_a_match_that_is_over_or_paired_again_says_so(client):
    table = Table("ABCD", format="swiss")
    table.open()
    actions.pair_again(table.scene.organiser, table.scene.season)
    gone = client.get(pad_path(table.match))
    assert (gone.status_code, "paired again" in gone.text, Pad.objects.count()) == (404, True, 0)
    decided = table.scene.win(*table.scene.unplayed()[0])
    assert "The result is in" in client.get(pad_path(decided)).text


@pytest.mark.parametrize(
    "change",
    [
        lambda scene, match: scene.rule("A", "B", "void"),
        lambda scene, match: actions.rename_team(scene.organiser, match.home, "Aces"),
        lambda scene, match: get_ready(match, "A", "B"),
    ],
    ids=["a ruling", "a new name", "a live game"],
)
def test_an_open_pad_hears_of_what_happens_to_its_match(client, change):
    table = Table(venue="online")
    poll = poll_of(client, f"/pads/{table.write(EVEN)}/")
    assert client.get(poll).status_code == 204
    change(table.scene, table.match)
    assert client.get(poll).status_code == 200


def test_asking_whether_a_matchs_pad_has_changed_reads_only_the_pad_and_one_row(client, django_assert_num_queries):
    poll = poll_of(client, f"/pads/{Table().open()['pad']['id']}/")
    with django_assert_num_queries(2):
        client.get(poll)
