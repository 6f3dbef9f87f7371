"""The API page's examples run, and it covers the whole public surface."""

import doctest
from pathlib import Path

import kelgu

API = Path(__file__).parents[2] / "docs" / "api.md"


def test_the_examples_run():
    failed, attempted = doctest.testfile(str(API), module_relative=False, encoding="utf-8")
    assert attempted and not failed


def test_every_public_name_is_documented():
    page = API.read_text(encoding="utf-8")
    members = [name for name in dir(kelgu.Match.new("tictactoe")) if not name.startswith("_")]
    assert [
        name for name in (*kelgu.__all__, *members) if f"`{name}" not in page and f".{name}" not in page
    ] == []
