"""What people read is in American English. Identifiers, routes and API values keep their released spelling."""

import ast
import re

from tests.support.server import ROOT

BRITISH = re.compile(
    r"(?<![\w`/.-])(organis\w+|colours?|favour\w*|neighbour\w*|itemised|recognised|cancelled|knockouts?|semi-finals?"
    r"|carry on|call(ed)? (it )?off|ticked|the sums|afresh|v)(?![\w`/.(-])",
    re.IGNORECASE,
)


def strings_of(path):
    nodes = ast.walk(ast.parse(path.read_text()))
    return [node.value for node in nodes if isinstance(node, ast.Constant) and " " in str(node.value)]


def texts():
    for path in [ROOT / "README.md", *ROOT.glob("docs/*.md")]:
        yield path, re.sub(r"`[^`]*`", "", path.read_text())
    for path in ROOT.glob("templates/**/*.*"):
        yield path, re.sub(r'(name|value|class|id)="[^"]*"', "", path.read_text())
    for package in ("games", "leagues", "spades_site"):
        for path in ROOT.glob(f"{package}/**/*.js"):
            yield path, "\n".join(re.findall(r'["`][^"`\n]* [^"`\n]*["`]', path.read_text()))
        for path in ROOT.glob(f"{package}/**/*.py"):
            yield path, "" if "migrations" in path.parts else "\n".join(map(str, strings_of(path)))


def test_pages_mail_messages_and_docs_are_in_american_english():
    assert [(path.name, found[0]) for path, text in texts() for found in BRITISH.finditer(text)] == []
