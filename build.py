#!/usr/bin/env python3
"""Makes .venv on first use, then hands over to kelgu.tools.

python3 build.py                    write the site into dist/
python3 build.py serve [--host]     build the site and serve it
python3 build.py test [--browsers]  run lint, types and all tests; --browsers adds Firefox and WebKit
"""

import hashlib
import os
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parent
VENV = ROOT / ".venv"
PYTHON = VENV / ("Scripts/python.exe" if os.name == "nt" else "bin/python")


def prepare(extras: str) -> None:
    """Install the project, unless that was done in this folder for this very pyproject.toml."""
    wanted = hashlib.sha256(bytes(ROOT) + (ROOT / "pyproject.toml").read_bytes()).hexdigest()
    stamp = VENV / f"installed{extras}"
    if PYTHON.exists() and stamp.exists() and stamp.read_text() == wanted:
        return
    print("Installing into .venv...", flush=True)
    has_pip = PYTHON.exists() and any(PYTHON.parent.glob("pip*"))
    if not has_pip and subprocess.call([sys.executable, "-m", "venv", str(VENV)]):
        sys.exit("Could not make .venv. On Debian or Ubuntu, install python3-venv first.")
    pip = [str(PYTHON), "-m", "pip", "install", "--quiet", "--disable-pip-version-check"]
    if subprocess.call([*pip, "--editable", f".{extras}"], cwd=ROOT):
        sys.exit("Could not install Kelgu's dependencies. The lines above say why.")
    stamp.write_text(wanted)


def main(arguments: "list[str]") -> int:
    if sys.version_info < (3, 11):  # noqa: UP036
        sys.exit("Kelgu needs Python 3.11 or later.")
    if arguments[:1] in (["-h"], ["--help"]):
        print(__doc__)
        return 0
    if not arguments or (arguments[0].startswith("-") and arguments[0] != "--version"):
        arguments = ["build", "--out", str(ROOT / "dist"), *arguments]
    testing = arguments[0] == "test"
    prepare("[test]" if testing else "")
    tool = ["kelgu.tools.checks", *arguments[1:]] if testing else ["kelgu.tools.cli", *arguments]
    command = [str(PYTHON), "-m", *tool]
    if os.name != "nt":
        # In place of this process, so that whoever stops it stops the server too.
        os.execv(PYTHON, command)
    return subprocess.call(command)


if __name__ == "__main__":
    try:
        sys.exit(main(sys.argv[1:]))
    except KeyboardInterrupt:
        sys.exit(130)
