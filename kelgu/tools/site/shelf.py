"""The cases that a site offers: ours, and the host's own."""

from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path

import kelgu
from kelgu.detective.shelf import FIRST_CASE, shipped_case, shipped_ids
from kelgu.tools.errors import ToolError


@dataclass(frozen=True)
class Entry:
    id: str
    title: dict[str, str]
    difficulty: int
    art: str
    text: str


def shelf(folders: Iterable[Path]) -> list[Entry]:
    """Gentlest first. The tests prove our own cases; those in `folders` are proved here."""
    entries = {name: _entry(shipped_case(name)) for name in shipped_ids()}
    faults = []
    for folder in folders:
        if not folder.is_dir():
            raise ToolError(f"{folder} is not a folder. --cases takes a folder of .toml case files.")
        if not (paths := _cases(folder)):
            raise ToolError(f"{folder} has no .toml case files in it.")
        for path in paths:
            try:
                entry = _entry(kelgu.Case.loads(path.read_bytes()))
            except kelgu.BadCase as bad:
                faults += [f"{path}: {problem}" for problem in bad.problems]
                continue
            if entries.setdefault(entry.id, entry) is not entry:
                faults.append(
                    f"{path}: another case on the shelf has the id “{entry.id}”. Give this one its own."
                )
    if faults:
        raise ToolError("\n".join(faults))
    return sorted(entries.values(), key=lambda entry: (entry.id != FIRST_CASE, entry.difficulty, entry.id))


def _cases(folder: Path) -> list[Path]:
    # macOS leaves a hidden "._name.toml" beside each file on a memory stick.
    return sorted(path for path in folder.glob("[!.]*") if path.suffix.lower() == ".toml" and path.is_file())


def _entry(case: kelgu.Case) -> Entry:
    return Entry(case.id, dict(case.title), case.difficulty, case.art, case.dumps())
