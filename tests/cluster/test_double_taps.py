"""On a real server, a second tap drops the first connection, and comes while the first is still being answered."""

import socket
from concurrent.futures import ThreadPoolExecutor
from urllib.parse import urlencode

import httpx
from bs4 import BeautifulSoup
from django.contrib.auth import get_user_model

from games.models import Game
from tests.support.people import PASSWORD, session_for


def hidden_fields(page, action):
    form = BeautifulSoup(page.text, "html.parser").select_one(f'form[action="{action}"]')
    return {field["name"]: field["value"] for field in form.select("input[type=hidden]")}


def test_signing_up_twice_makes_one_account_and_leaves_the_person_signed_in(server):
    with httpx.Client(base_url=server.url, trust_env=False, timeout=60) as browser:
        fields = hidden_fields(browser.get("/accounts/signup/"), "/accounts/signup/")
        body = urlencode(fields | {"username": "ann", "email": "a@b.co", "password1": PASSWORD, "password2": PASSWORD})
        headers = {"Content-Type": "application/x-www-form-urlencoded", "Content-Length": str(len(body))}
        headers |= {"Host": "127.0.0.1", "Cookie": f"csrftoken={browser.cookies['csrftoken']}"}
        with socket.create_connection(("127.0.0.1", server.port)) as first_tap:
            head = "".join(f"{name}: {value}\r\n" for name, value in headers.items())
            first_tap.sendall(f"POST /accounts/signup/ HTTP/1.1\r\n{head}\r\n{body}".encode())
            browser.get("/healthz")
        assert browser.post("/accounts/signup/", content=body, headers=headers).status_code == 302
        assert browser.get("/accounts/profile/").status_code == 200
    assert get_user_model().objects.count() == 1


def test_taps_that_arrive_together_make_one_game(server, ann):
    with httpx.Client(base_url=server.url, cookies={"sessionid": session_for(ann)}, trust_env=False) as browser:
        fields = hidden_fields(browser.get("/"), "/play/now/")
        with ThreadPoolExecutor(4) as fingers:
            answers = list(fingers.map(lambda _: browser.post("/play/now/", data=fields, timeout=60), range(4)))
    assert {answer.headers["Location"] for answer in answers} == {Game.objects.get().get_absolute_url()}
