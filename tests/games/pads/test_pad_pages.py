import pytest
from bs4 import BeautifulSoup

from games.engine import Ruleset
from games.pads import actions
from games.pads.access import open_pad
from tests.games.pads.hands import EVEN, NS_BIG, poll_of, typed

pytestmark = pytest.mark.django_db


def make_pad(*hands, names=None, **rules):
    pad = actions.create_pad(Ruleset.parse(rules), names or {"N": "Ann", "S": "Bo", "E": "Cy", "W": "Di"})
    for hand in hands:
        actions.add_hand(pad.key, hand)
    return pad


def written(pad):
    return open_pad(pad.id).pad.hands


def texts(response, selector):
    return [" ".join(tag.get_text(" ").split()) for tag in BeautifulSoup(response.text, "html.parser").select(selector)]


def chosen(response):
    ticked = BeautifulSoup(response.text, "html.parser").select("input[checked]:not([hidden] *)")
    return {tag["name"]: tag.get("value", "on") for tag in ticked}


def test_a_new_pad_takes_names_and_a_preset_with_changes(client):
    page = client.post("/pads/new/", {"N": "Ann", "rules-preset": "jokers", "rules-target": "300"}, follow=True)
    assert texts(page, ".standing h2") == ["Ann", "East & West"]
    assert texts(page, ".rules-text > ul li")[0] == "The game is to 300 points."
    assert "Resume" in texts(client.get("/pads/new/"), ".list a")


@pytest.mark.parametrize(
    ("hand", "rules", "items"),
    [
        (NS_BIG, {}, ["Bid 10, took 10 +100"]),
        (
            {"bids": {"N": "nil", "S": 1, "EW": 2}, "tricks": {"N": 0, "S": 11, "EW": 2}},
            {},
            ["Bid 1, took 11 +10", "10 bags +10", "Bag penalty −100", "Ann: nil, made +100"],
        ),
        (
            {"bids": {"N": "blind_nil", "S": 4, "EW": 8}, "tricks": {"N": 2, "S": 3, "EW": 8}},
            {},
            ["Bid 4, took 3: set −40", "Ann: blind nil, took 2 −400"],
        ),
        (EVEN | {"renege": "NS"}, {}, ["Reneged: gave 3 tricks", "Bid 6, took 6: set −60"]),
        (EVEN | {"renege": "NS"}, {"renege": "set"}, ["Reneged", "Bid 6, took 6: set −60"]),
        (EVEN | {"renege": "EW"}, {}, ["Given 3 tricks", "Bid 6, took 6 +60"]),
    ],
)
def test_a_hand_shows_how_its_points_came_about(client, hand, rules, items):
    assert texts(client.get(make_pad(hand, **rules).keeper_url), ".working.side-NS > :not(.sum)") == items


@pytest.mark.parametrize(
    ("bags", "rules", "warnings"),
    [
        (6, {}, []),
        (7, {}, ["Ann & Bo: 3 more bags will cost 100."]),
        (9, {}, ["Ann & Bo: 1 more bag will cost 100."]),
        (9, {"bag_limit": None}, []),
    ],
)
def test_a_side_is_warned_as_it_nears_the_bag_penalty(client, bags, rules, warnings):
    pad = make_pad({"bids": {"NS": 2, "EW": 2}, "tricks": {"NS": 2 + bags, "EW": 11 - bags}}, **rules)
    assert [text for text in texts(client.get(pad.keeper_url), ".warning") if "Ann" in text] == warnings


def test_refused_bids_stay_in_the_form(client):
    bids = {"bids": {"N": 7, "S": 7, "EW": 3}}
    page = client.post(make_pad().keeper_url, typed(bids, step="bids", number=1))
    assert texts(page, "[role=alert]") == ["Hand 1, Ann & Bo: Partners' bids total at most 13."]
    assert chosen(page) == {name: str(value) for name, value in typed(bids).items()}


def test_refused_tricks_stay_in_the_form_with_the_renege(client):
    pad = make_pad(EVEN)
    page = client.post(pad.keeper_url, typed(EVEN | {"tricks": {"N": 3, "S": 3, "EW": 6}}, number=2, renege="EW"))
    assert texts(page, "[role=alert]") == ["Hand 2: The tricks total 12, but a hand has 13."]
    assert chosen(page) == {
        "tricks-N": "3",
        "tricks-S": "3",
        "tricks-EW": "6",
        "tricks-EW-together": "on",
        "renege": "EW",
    }
    assert written(pad) == [EVEN]


def test_a_refused_correction_stays_in_the_form(client):
    pad = make_pad(EVEN)
    page = client.post(f"{pad.keeper_url}hands/1/", typed(EVEN | {"tricks": {"NS": 9, "EW": 7}}))
    assert texts(page, "[role=alert]") == ["Hand 1: The tricks total 16, but a hand has 13."]
    assert (chosen(page)["tricks-NS"], written(pad)) == ("9", [EVEN])


def test_a_call_of_time_ends_the_game_unless_it_is_tied(client):
    level = {"bids": {"NS": 7, "EW": 7}, "tricks": {"NS": 7, "EW": 6}}
    pad = make_pad(level)
    page = client.post(pad.keeper_url, typed(level | {"tricks": {"NS": 6, "EW": 7}}, number=2, last="on"), follow=True)
    assert (texts(page, ".pad-winner"), "It is a tie" in page.text) == ([], True)
    assert texts(client.post(pad.keeper_url, typed(EVEN, number=3), follow=True), ".pad-winner") == ["Cy & Di won"]


def test_a_double_tap_writes_one_hand_and_a_second_phone_is_asked_before_it_replaces_one(client):
    pad = make_pad()
    assert [client.post(pad.keeper_url, typed(EVEN, number=1)).status_code for _ in range(2)] == [302, 302]
    page = client.post(pad.keeper_url, typed(NS_BIG, number=1))
    assert "already entered differently" in texts(page, "[role=alert]")[0]
    assert (chosen(page)["bids-NS"], written(pad)) == ("10", [EVEN])


def test_the_keys_offer_only_what_the_rules_have(client):
    def offered(**rules):
        return {
            text for text in texts(client.get(make_pad(**rules).keeper_url), ".key:not([hidden])") if not text.isdigit()
        }

    assert [offered(), offered(preset="classic"), offered(preset="jokers")] == [{"Nil", "Blind nil"}, {"Nil"}, set()]


def test_the_shared_link_shows_the_score_but_never_the_key_and_cannot_write(client):
    pad = make_pad(EVEN)
    shared = pad.get_absolute_url()
    page = client.get(shared)
    assert (texts(page, ".standing-points"), pad.key in page.text) == (["60", "70"], False)
    for route in ("", "change/", "delete/", "hands/1/", "hands/1/remove/"):
        assert client.post(shared + route, typed(NS_BIG, number=2)).status_code == 403
    assert written(pad) == [EVEN]


def test_a_watcher_is_sent_the_page_again_only_when_it_has_changed(client):
    pad = make_pad()
    poll = poll_of(client, pad.get_absolute_url())
    assert client.get(poll).status_code == 204
    actions.record_bids(pad.key, {"N": "nil", "S": 4, "EW": 7})
    assert "bid nil + 4" in client.get(poll).text


def test_names_stay_text(client):
    pad = make_pad(EVEN, names={"N": '<b>"Ann"</b>'})
    for path in (pad.keeper_url, f"{pad.keeper_url}hands/1/", f"{pad.keeper_url}change/", "/pads/new/"):
        page = client.get(path).text
        assert "&lt;b&gt;&quot;Ann" in page
        assert "<b>" not in page


def test_playing_again_starts_from_the_same_names_and_rules(client):
    page = client.get(f"/pads/new/?like={make_pad(preset='quick').id}")
    assert (chosen(page), 'value="Di"' in page.text) == ({"rules-preset": "quick"}, True)


def test_names_and_rules_are_changed_and_the_pad_deleted_from_its_page(client):
    pad = make_pad(NS_BIG)
    page = client.post(f"{pad.keeper_url}change/", {"N": "Eve", "rules-preset": "jokers"}, follow=True)
    assert texts(page, ".standing")[0] == "Eve 200 0 bags"
    client.post(f"{pad.keeper_url}delete/")
    gone = client.get(pad.keeper_url)
    assert (gone.status_code, "was deleted" in gone.text) == (404, True)


def test_a_side_that_bids_together_is_asked_for_its_tricks_together(client):
    pad = make_pad({"bids": {"N": 3, "S": 3, "E": 3, "W": 3}, "tricks": {"N": 4, "S": 3, "E": 3, "W": 3}})
    actions.record_bids(pad.key, {"NS": 6, "E": 3, "W": 3})
    assert chosen(client.get(pad.keeper_url)) == {"tricks-NS-together": "on", "renege": ""}
