"""`scripts/setup`, on a machine whose only Python is a stand-in that installs nothing."""

import shutil
import subprocess
import sys

import pytest

from tests.support.server import ROOT

PYTHON = """#!{python}
import sys
sys.version_info = (3, {minor}, 0)
exec(sys.argv[2]) if sys.argv[1] == "-c" else sys.exit("Making the venv")
"""


@pytest.mark.parametrize(
    ("machine", "minor", "says"),
    [
        ("Linux x86_64", 10, "needs Python 3.11 to 3.14"),
        ("Linux x86_64", 15, "needs Python 3.11 to 3.14"),
        ("Darwin x86_64", 14, "needs Python 3.11 to 3.13"),
        ("Darwin x86_64", 13, "Making the venv"),
        ("Darwin arm64", 14, "Making the venv"),
    ],
)
def test_a_python_that_lacks_wheels_is_refused_before_anything_is_installed(machine, minor, says, tmp_path):
    (programs := tmp_path / "scripts").mkdir()
    setup = shutil.copy(ROOT / "scripts" / "setup", programs)
    for name in ("bash", "dirname"):
        (programs / name).symlink_to(shutil.which(name))
    stand_ins = {"python3": PYTHON.format(python=sys.executable, minor=minor), "uname": f"#!/bin/sh\necho {machine}"}
    for name, script in stand_ins.items():
        (programs / name).write_text(script)
        (programs / name).chmod(0o700)
    assert says in subprocess.run([setup], env={"PATH": str(programs)}, capture_output=True, text=True).stderr
