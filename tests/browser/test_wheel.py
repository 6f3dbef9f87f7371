"""The wheel, installed in a clean environment far from the checkout, builds a site that starts."""

import os
import shutil
import subprocess
import sys
import venv
from zipfile import ZipFile

from kelgu.data import data_folder
from tests.browser.pages import run_python


def snapshot(folder):
    return {path: path.stat().st_mtime_ns for path in folder.rglob("*")}


def test_the_installed_command_builds_a_site_with_ones_own_case(tmp_path, host, open_page):
    variables = {name: value for name, value in os.environ.items() if not name.startswith("PYTHON")}

    def run(*command):
        done = subprocess.run(command, cwd=tmp_path, env=variables, capture_output=True, text=True)
        assert done.returncode == 0, done.stdout + done.stderr
        return done.stdout

    pip = (sys.executable, "-m", "pip", "--disable-pip-version-check")
    run(*pip, "wheel", "--no-deps", data_folder("web").parent)
    (wheel,) = tmp_path.glob("kelgu-*.whl")
    names = ZipFile(wheel).namelist()
    assert [name for name in names if not name.startswith("kelgu") or "node_modules" in name] == []

    home = tmp_path / "environment"
    venv.create(home, symlinks=os.name != "nt")
    scripts = home / ("Scripts" if os.name == "nt" else "bin")
    run(*pip, "--python", home, "install", wheel)
    installed = snapshot(home)

    kelgu = shutil.which("kelgu", path=scripts)
    assert run(kelgu, "--version").startswith("kelgu 1.")
    (tmp_path / "mine").mkdir()
    run(kelgu, "case", "new", "mine/first.toml")
    run(kelgu, "build", "--out", "site", "--cases", "mine")
    assert snapshot(home) == installed

    host.folder = tmp_path / "site"
    shelf = run_python(open_page(), "import json; result = json.load(open('site.json'))['shelf']")
    assert len(shelf) == len(list(data_folder("cases").glob("*.toml"))) + 1
    assert shelf[0]["id"] == "fatal-combination"
