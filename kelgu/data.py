"""Where the cases and the site's sources are."""

from pathlib import Path


def data_folder(name: str) -> Path:
    """`cases` or `web`: inside the package once it is installed, and beside it in a checkout."""
    package = Path(__file__).parent
    inside = package / name
    return inside if inside.is_dir() else package.parent / name
