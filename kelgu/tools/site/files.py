"""The files of a site: named by their content while they are gathered, then written to a folder."""

from collections.abc import Mapping
from pathlib import Path, PurePosixPath

from kelgu.tools.errors import ToolError
from kelgu.tools.site.toolchain import digest

# Lists what the last build wrote, which is all that the next one may replace or remove.
LEDGER = ".kelgu-build"


class Files(dict[str, bytes]):
    """Contents by address. An address changes with its content, so a browser may keep each for ever."""

    def add(self, name: str, content: bytes) -> str:
        path = PurePosixPath(name)
        address = str(path.with_stem(f"{path.stem}-{digest(content)}"))
        self[address] = content
        return address

    def add_folder(self, name: str, contents: Mapping[str, bytes]) -> str:
        """For files that find each other by name."""
        folder = f"{name}-{digest(*contents.values())}"
        self.update({f"{folder}/{file}": content for file, content in contents.items()})
        return folder


def check_destination(out: Path) -> None:
    if out.exists() and not out.is_dir():
        raise ToolError(f"{out} is a file. Name a folder to build the site in.")
    if out.is_dir() and not (out / LEDGER).is_file() and any(out.glob("[!.]*")):
        raise ToolError(
            f"{out} has other files in it. Name a new or empty folder, or an earlier Kelgu build."
        )


def write(files: Mapping[str, bytes], out: Path) -> None:
    """Replace an earlier build, and leave alone what its owner has added, such as a CNAME file."""
    check_destination(out)
    out.mkdir(parents=True, exist_ok=True)
    ledger = out / LEDGER
    earlier = set(ledger.read_text("utf-8").splitlines()) if ledger.exists() else set()
    # Both builds are listed first, so that the next one can tidy up after an interruption.
    ledger.write_text("\n".join(sorted(earlier | set(files))), "utf-8")
    for address, content in files.items():
        path = out / address
        if not path.is_file() or path.read_bytes() != content:
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_bytes(content)
    for address in earlier - set(files):
        _remove(out.resolve(), address)
    ledger.write_text("\n".join(sorted(files)), "utf-8")


def _remove(out: Path, address: str) -> None:
    path = (out / address).resolve()
    if path.is_relative_to(out) and path.is_file():
        path.unlink()
        while (path := path.parent) != out and not any(path.iterdir()):
            path.rmdir()
