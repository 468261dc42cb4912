"""The package as a host installs it, away from the checkout. It downloads, so it runs only when named."""

import re
import subprocess
import sys
import venv

import pytest

from tests.support.remote import Person, assert_counted_once, league_table
from tests.support.server import ROOT, Server, wait_until


def wheel(folder):
    subprocess.run([sys.executable, "-m", "pip", "wheel", "--quiet", "--no-deps", ROOT], cwd=folder, check=True)
    return next(folder.glob("*.whl"))


@pytest.mark.parametrize("source", [wheel, lambda folder: f"git+file://{ROOT}"], ids=["wheel", "git"])
def test_an_installed_package_runs_the_main_job(source, tmp_path):
    venv.create(tmp_path / "venv", with_pip=True)
    programs = tmp_path / "venv" / "bin"
    install = [programs / "pip", "install", "--quiet", "--constraint", ROOT / "constraints.txt", source(tmp_path)]
    subprocess.run(install, check=True)

    with Server(tmp_path / "data", "--demo", command=[programs / "spades-league"], PYTHONPATH="") as site:
        people = [Person(site.url).sign_up() for _ in range(4)]
        match, table = league_table(people, hands=1)
        with table:
            assert_counted_once(people[0], match, table.finish())
        with people[0].browser() as browser:
            for path in ("/", "/learn/", "/api/v1/docs/", f"/seasons/{match['season']}/", f"/games/{table.id}/"):
                files = re.findall(r'"(/static/[^"]+)"', browser.get(path).raise_for_status().text)
                assert {browser.get(file).status_code for file in files} == {200}, path
        review = f"games/{table.id}/review/"
        people[0].post(review)
        wait_until(lambda: people[0].get(review)["status"] == "done", 300, "the strong bot's review")
    assert "Traceback" not in site.log
