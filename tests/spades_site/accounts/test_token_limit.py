import pytest

from spades_site.accounts.actions import create_token, revoke_token
from tests.support.people import client_for

REFUSAL = "You can have at most 100 tokens. Revoke one that you no longer use."


@pytest.fixture
def browser(ann):
    for number in range(100):
        create_token(ann, f"Program {number}")
    return client_for(ann)


def test_the_page_refuses_one_token_too_many(browser, ann):
    assert REFUSAL in browser.post("/accounts/tokens/", {"name": "One more"}).text
    assert ann.tokens.count() == 100


def test_the_api_refuses_one_token_too_many_until_one_is_revoked(browser, ann):
    def make():
        return browser.post("/api/v1/tokens/", {"name": "One more"}, content_type="application/json")

    refusal = make()
    assert (refusal.status_code, refusal.json()) == (400, {"non_field_errors": [REFUSAL]})
    revoke_token(ann.tokens.first())
    assert make().status_code == 201
