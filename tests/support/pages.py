"""A page as someone has it open: it can be left while others act, and its forms sent later, as a browser would."""

from urllib.parse import urljoin

from bs4 import BeautifulSoup

from tests.support.people import client_for


class Page:
    def __init__(self, client, answer):
        self.client, self.status, self.path = client, answer.status_code, answer.request["PATH_INFO"]
        self.soup = BeautifulSoup(answer.text, "html.parser")

    @classmethod
    def open(cls, user, place, then=""):
        client, path = client_for(user), place if isinstance(place, str) else place.get_absolute_url()
        return cls(client, client.get(path + then, follow=True))

    def texts(self, selector):
        return [" ".join(tag.get_text(" ").split()) for tag in self.soup.select(selector)]

    @property
    def text(self):
        return self.texts("main")[0]

    @property
    def changes(self):
        """What a refusal shows: by label, what the page had shown and what is there now."""
        sides = (text.removeprefix("Your page showed ").removeprefix("Now ") for text in self.texts(".changes dd"))
        return dict(zip(self.texts(".changes dt"), zip(sides, sides, strict=True), strict=True))

    def press(self, label, **typed):
        """Send the form of the first button with that label, with `typed` in place of what its fields hold."""
        button = next(tag for tag in self.soup.select("form button[type=submit]") if label in tag.get_text())
        form = button.find_parent("form")
        fields = _values(form) | ({button["name"]: button.get("value", "")} if button.get("name") else {}) | typed
        fields = {name: value for name, value in fields.items() if value is not None}
        action, headers = urljoin(self.path, form.get("action", "")), {"Referer": f"http://testserver{self.path}"}
        return Page(self.client, self.client.post(action, fields, headers=headers, follow=True))


def _values(form):
    values = {}
    for tag in form.select("input[name], select[name], textarea[name]"):
        if tag.name == "select":
            values[tag["name"]] = (tag.select_one("option[selected]") or tag.option)["value"]
        elif tag.name == "textarea":
            values[tag["name"]] = tag.get_text().strip()
        elif tag["type"] not in ("radio", "checkbox"):
            values[tag["name"]] = tag.get("value", "")
        elif tag.has_attr("checked"):
            values[tag["name"]] = tag.get("value", "on")
    return values
