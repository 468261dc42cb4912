import os
import re
from concurrent.futures import ThreadPoolExecutor

import httpx
import pytest
from django.conf import settings
from django.core.files.storage import FileSystemStorage
from django.templatetags.static import static

from spades_site.assets import collecting
from spades_site.assets.collecting import VERSIONS_KEPT, collect
from spades_site.assets.sources import needed_by

FILES = {
    "main.js": 'import { a } from "./a.js";\nimport "./parts/b.js";\nimport("./a.js");\n',
    "a.js": 'import "./main.js";\nexport const a = new URL("./icon.svg", import.meta.url);\n',
    "parts/b.js": 'export { a } from "../a.js";\n',
    "style.css": "a { background: url(icon.svg); }",
}


@pytest.fixture
def release(tmp_path):
    def sources(icon):
        storage = FileSystemStorage(tmp_path / icon)
        (tmp_path / icon / "parts").mkdir(parents=True, exist_ok=True)
        for name, text in (files := FILES | {"icon.svg": icon}).items():
            (tmp_path / icon / name).write_text(text)
        return {name: (storage, name) for name in files}

    return sources


def test_every_reference_names_the_same_version(release, tmp_path):
    collected = collect(release("old"), tmp_path / "static")
    for name, text in FILES.items():
        hashed = re.sub(r"\.(js|svg)\b", rf".{collected.version}.\1", text)
        with collected.open(collected.stored_name(name)) as file:
            assert file.read().decode().replace('"', "") == hashed.replace('"', "")


def test_a_change_to_one_file_renames_those_that_lead_to_it(release, tmp_path):
    old, new = (collect(release(icon), tmp_path / "static") for icon in ("old", "new"))
    assert old.url("main.js") != new.url("main.js")


def test_servers_that_start_together_or_later_collect_once(release, tmp_path, monkeypatch):
    fills, fill, sources = [], collecting._fill, release("old")
    monkeypatch.setattr(collecting, "_fill", lambda *given: fills.append(fill(*given)))
    with ThreadPoolExecutor(3) as pool:
        urls = set(pool.map(lambda _: collect(sources, tmp_path / "static").url("main.js"), range(6)))
    assert (len(fills), len(urls)) == (1, 1)


def test_a_collection_that_broke_off_leaves_nothing_to_serve(release, tmp_path):
    sources, root = release("old"), tmp_path / "static"
    with pytest.raises(ValueError, match=r"icon\.svg"):
        collect({name: sources[name] for name in FILES}, root)
    version = collect(sources, root).version
    assert [each.name for each in root.iterdir() if each.is_dir()] == [version]


def test_the_versions_started_last_are_kept(release, tmp_path):
    root, versions = tmp_path / "static", []
    for number in range(VERSIONS_KEPT + 2):
        versions.append(collect(release(f"v{number}"), root).version)
        os.utime(root / versions[-1], (number, number))
    assert {each.name for each in root.iterdir() if each.is_dir()} == set(versions[2:])


def test_without_a_server_pages_link_to_the_plain_addresses():
    assert static("site/base.css") == "/static/site/base.css"


def test_a_module_needs_what_its_imports_name_too():
    assert {"games/cards.js", "games/cards.svg"} <= set(needed_by("games/table/main.js"))


@pytest.fixture
def http(server):
    with httpx.Client(base_url=server.url, trust_env=False) as client:
        yield client


def test_a_hashed_file_is_compressed_and_cached_for_good_and_its_plain_address_is_not(http):
    hashed = http.get(re.search(r"/static/site/base\.\w{12}\.css", http.get("/").text)[0])
    plain = http.get("/static/site/base.css")
    assert (hashed.text, hashed.headers["Content-Encoding"]) == (plain.text, "gzip")
    assert hashed.headers["Cache-Control"] == "max-age=315360000, public, immutable"
    assert hashed.headers["X-Content-Type-Options"] == "nosniff"
    assert plain.headers["Cache-Control"] == "max-age=60, public"


def test_a_server_also_has_the_files_of_other_versions_in_its_data_folder(http, release):
    other = collect(release("other"), settings.DATA_DIR / "static")
    assert http.get(other.url("icon.svg")).text == "other"


@pytest.mark.parametrize(
    "name", ["site/base.0123456789ab.css", "%2e%2e/secret_key", "lock", "x" * 400 + ".0123456789ab.js"], ids=len
)
def test_any_other_address_under_static_is_not_found(http, name):
    assert http.get(f"/static/{name}").status_code == 404
