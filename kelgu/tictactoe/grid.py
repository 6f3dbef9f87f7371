"""The grid, as nine characters from a3 to c1, and what can be read from it."""

CELLS = ("a3", "b3", "c3", "a2", "b2", "c2", "a1", "b1", "c1")
MARKS = "xo"
EMPTY = "." * 9

LINES = ((0, 1, 2), (3, 4, 5), (6, 7, 8), (0, 3, 6), (1, 4, 7), (2, 5, 8), (0, 4, 8), (2, 4, 6))


def turn(grid: str) -> int:
    return grid.count("x") - grid.count("o")


def full_lines(grid: str) -> list[tuple[int, int, int]]:
    return [(a, b, c) for a, b, c in LINES if grid[a] == grid[b] == grid[c] != "."]


def open_cells(grid: str) -> list[int]:
    """Where the next piece may go: nowhere once a line is made."""
    return [] if full_lines(grid) else [cell for cell, mark in enumerate(grid) if mark == "."]


def place(grid: str, cell: int) -> str:
    return grid[:cell] + MARKS[turn(grid)] + grid[cell + 1 :]
