"""People who know a site only by its address: they sign up, call the API and play over real sockets."""

import json
import time
from contextlib import suppress
from itertools import count, cycle, pairwise
from threading import Thread

import httpx
from websockets.exceptions import WebSocketException
from websockets.sync.client import connect

from tests.support.moves import next_message
from tests.support.server import wait_until

PASSWORD = "follow suit 13"
_numbers = count(1)


class Person:
    def __init__(self, url, name=None, tls=None, token=None):
        self.url, self.name, self.tls = url, name or f"player{next(_numbers)}", tls
        self.token = token

    def browser(self):
        return httpx.Client(base_url=self.url, verify=self.tls or True, trust_env=False, timeout=60)

    def _submit(self, path, **fields):
        with self.browser() as browser:
            browser.get(path)
            headers = {"Origin": self.url, "X-CSRFToken": browser.cookies["csrftoken"]}
            assert (answer := browser.post(path, data=fields, headers=headers)).status_code == 302, answer.text
            headers["X-CSRFToken"] = browser.cookies["csrftoken"]
            self.token = browser.post("/api/v1/tokens/", json={"name": "test"}, headers=headers).json()["token"]
            self.session = browser.cookies["sessionid"]
        return self

    def sign_up(self):
        fields = {"email": f"{self.name}@example.com", "password1": PASSWORD, "password2": PASSWORD}
        return self._submit("/accounts/signup/", username=self.name, **fields)

    def sign_in(self):
        return self._submit("/accounts/login/", login=self.name, password=PASSWORD)

    def request(self, method, path, body=None, url=None, **options):
        headers = ({"Authorization": f"Bearer {self.token}"} if self.token else {}) | options.pop("headers", {})
        options |= {"verify": self.tls or False, "trust_env": False, "timeout": 60}
        return httpx.request(method, f"{url or self.url}/api/v1/{path}", json=body, headers=headers, **options)

    def get(self, path, url=None):
        return self.request("GET", path, url=url).raise_for_status().json()

    def post(self, path, **body):
        answer = self.request("POST", path, body)
        assert answer.is_success, answer.text
        return answer.json()

    def socket(self, game_id, url=None, **options):
        options = {"additional_headers": {"Authorization": f"Bearer {self.token}"}} | options
        address = f"ws{(url or self.url).removeprefix('http')}/ws/games/{game_id}/"
        return connect(address, ssl=self.tls, proxy=None, open_timeout=30, ping_interval=None, **options)


def schedule_match(people, rules):
    """A new league of the first person's with one match, whose home side is the first two. Gives the match."""
    organiser = people[0]
    league = organiser.post("leagues/", name="Tuesday Spades", visibility="public", time_zone="UTC", rules=rules)
    for person in people[1:]:
        person.post(f"leagues/{league['slug']}/members/")
    settings = {"format": "round_robin", "first_round": "2099-01-06T20:00", "turn_seconds": 600}
    season = organiser.post(f"leagues/{league['slug']}/seasons/", name="Spring", **settings)
    for name, pair in (("Aces", people[:2]), ("Kings", people[2:])):
        organiser.post(f"seasons/{season['id']}/teams/", name=name, players=[{"username": p.name} for p in pair])
    organiser.post(f"seasons/{season['id']}/start/")
    return organiser.get(f"seasons/{season['id']}/matches/")["results"][0] | {"season": season["id"]}


class Seat(Thread):
    """Plays on, and connects again to the next address whenever its socket is lost."""

    def __init__(self, table, person, urls):
        super().__init__(daemon=True)
        self.table, self.person, self.urls = table, person, cycle(urls)
        self.frames, self.close_codes, self.state, self.socket = [], [], None, None
        self.start()

    def run(self):
        while not self.table.left:
            with suppress(OSError, WebSocketException), self.person.socket(self.table.id, next(self.urls)) as socket:
                self.socket = socket
                try:
                    self._play(socket)
                finally:
                    self.close_codes.append(socket.close_code)
            time.sleep(0.1)

    def _play(self, socket):
        state, asked = None, None
        while not self.table.left:
            with suppress(TimeoutError):
                self.frames.append(frame := json.loads(socket.recv(0.05)))
                if frame["type"] == "state":
                    self.state = state = frame
                elif frame.get("code") == "unavailable":
                    time.sleep(0.1)
                    asked = None
            if state and (message := self._choice(state["view"])) and (message, state["view"]["hand_number"]) != asked:
                socket.send(json.dumps(message))
                asked = message, state["view"]["hand_number"]

    def _choice(self, view):
        if view["phase"] == "waiting":
            return {"type": "ready", "entropy": "k3x9"}
        return next_message(view) if view["turn"] and view["turn"]["number"] < self.table.stop_at else None

    def latest(self, field):
        return next((frame[field] for frame in reversed(self.frames) if field in frame), None)

    def of_type(self, kind):
        return [frame for frame in self.frames if frame["type"] == kind]


class Table:
    """People at one game. They play up to the turn `stop_at` and wait there, so a fault finds the game unfinished."""

    def __init__(self, game_id, people, urls=None):
        self.id, self.stop_at, self.left = game_id, 0, False
        urls = urls or [people[0].url]
        self.seats = [
            Seat(self, person, urls[n % len(urls) :] + urls[: n % len(urls)]) for n, person in enumerate(people)
        ]

    def __enter__(self):
        return self

    def __exit__(self, *error):
        self.left = True
        for seat in self.seats:
            seat.join(60)

    def wait_for_turn(self, number):
        def reached(seat):
            view = seat.state["view"] if seat.state else {"phase": "waiting", "turn": None}
            return view["phase"] == "finished" or (view["turn"] and view["turn"]["number"] >= number)

        wait_until(lambda: all(map(reached, self.seats)), 90, f"turn {number}")

    def play_to(self, number, *, on_to=None):
        """With `on_to`, return at `number` while the moves still fly."""
        self.stop_at = on_to or number
        self.wait_for_turn(number)

    def finish(self):
        """Play to the end, and check that the record holds every move that anyone was told of."""
        self.play_to(10**6)
        record = self.seats[0].person.get(f"games/{self.id}/record/")
        for seat in self.seats:
            states = seat.of_type("state")
            assert all(earlier["seq"] <= later["seq"] for earlier, later in pairwise(states))
            assert seat.state["view"]["winner"] == record["winner"]
            for view in (state["view"] for state in states if state["view"]["hand_number"]):
                hand, played = record["hands"][view["hand_number"] - 1], 4 * sum(view["tricks"].values())
                shown = [play["card"] for play in view["last_trick"] + view["trick"]]
                assert shown == hand["plays"][max(0, played - 4) : played + len(view["trick"])]
                assert all(bid in (None, hand["bids"][bidder]) for bidder, bid in view["bids"].items())
        return record


def assert_counted_once(person, match, record):
    (game,) = person.get(f"matches/{match['id']}/")["games"]
    score = record["hands"][-1]["score"]
    assert (game["home"], game["away"]) == (score["NS"]["points"], score["EW"]["points"])
    rows = person.get(f"seasons/{match['season']}/standings/")["rows"]
    assert [(row["played"], row["won"]) for row in rows] == [(1, 1), (1, 0)]
    assert rows[0]["team"]["id"] == match["home" if record["winner"] == "NS" else "away"]["id"]


def league_table(people, urls=None, hands=2):
    match = schedule_match(people, {"max_hands": hands})
    return match, Table(people[0].post(f"matches/{match['id']}/game/")["id"], people, urls)
