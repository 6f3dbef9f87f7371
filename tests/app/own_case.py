"""A teacher's own case, in one language, for the tests that add one to the shelf."""

from pathlib import Path

TEXT = Path(__file__).with_name("kadunud-hamster.toml").read_text("utf-8")
KEY = "case:kadunud-šoti"
TITLE = "Kadunud Šoti"


def from_notepad(text=TEXT, encoding="utf-16"):
    return text.replace("\n", "\r\n").encode(encoding)
