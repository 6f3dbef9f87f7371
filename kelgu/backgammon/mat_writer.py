"""A match as `.mat`, the format of Jellyfish, GNU Backgammon and eXtreme Gammon.

What the format has no words for goes in comments at its head, which other programs pass over: `Rules`,
`Position` (where the first game starts), `PostCrawford`, and `Ties` (opening throws, as game:die).
"""

from itertools import groupby, pairwise

from kelgu.backgammon.mat import plain_name
from kelgu.backgammon.notation import write_play
from kelgu.backgammon.view import View
from kelgu.match import Match
from kelgu.records import names_of

_COLUMN = 28
_SEATS = ("White", "Brown")


def write(match: Match) -> str:
    views = _views(match)
    names = [name or seat for name, seat in zip(names_of(match), _SEATS, strict=True)]
    options = match.options
    ties = " ".join(
        f"{view.game_number}:{view.dice[0]}" for view in views if view.phase == "opening" and view.dice
    )
    to = options.get("to", 0)
    post_crawford = to - 1 in options.get("score", ()) and not options["crawford"] and not views[0].leaflet
    tags = {
        "Player 1": names[0],
        "Player 2": names[1],
        "Rules": options["rules"],
        "Position": options.get("position"),
        "PostCrawford": post_crawford and "On",
        "Ties": ties,
    }
    lines = [*(f'; [{name} "{value}"]' for name, value in tags.items() if value), "", f" {to} point match"]
    for number, group in groupby(views, key=lambda view: view.game_number):
        game = list(group)
        score = game[0].score if number > 1 else options.get("score", (0, 0))
        left, right = (f"{plain_name(name)} : {points}" for name, points in zip(names, score, strict=True))
        lines += ["", f" Game {number}", f" {left:<{_COLUMN + 2}} {right}", *_moves(game)]
    return "\n".join(lines) + "\n"


def _views(match: Match) -> list[View]:
    copy = match.at(len(match.moves))
    views = [copy.view(None)]
    for _ in match.moves:
        copy.undo()
        views.append(copy.view(None))
    return views[::-1]


def _moves(game: list[View]) -> list[str]:
    rows: list[list[str]] = []
    for seat, text in _actions(game):
        if seat == 0 or not rows or rows[-1][1]:
            rows.append(["", ""])
        rows[-1][seat] = text
    lines = [
        f"{number:3}) {left:<{_COLUMN - 1}} {right}".rstrip() for number, (left, right) in enumerate(rows, 1)
    ]
    if ending := game[-1].ending:
        points = "1 point" if ending.points == 1 else f"{ending.points} points"
        lines.append(f"{'':{6 + _COLUMN * ending.winner}}Wins {points}")
    return lines


def _actions(game: list[View]) -> list[tuple[int, str]]:
    actions = []
    for before, after in pairwise(game):
        if after.phase == "play":
            actions.append((after.turn, f"{_throw(before, after)}: ???"))
        elif after.phase == "cube":
            actions.append((before.turn, f" Doubles => {2 * before.cube}"))
        elif after.ending and after.ending.reason == "resignation":
            break
        elif before.phase == "cube":
            actions.append((before.turn, " Drops" if after.ending else " Takes"))
        elif after.last:
            play = write_play(after.last.steps, bar="25", off="0") if after.last.steps else ""
            actions[-1] = (before.turn, actions[-1][1].replace("???", play))
    return actions


def _throw(before: View, after: View) -> str:
    # In the opening the column already says whose die was the higher.
    dice = sorted(after.dice, reverse=True) if before.phase == "opening" else after.dice
    return f"{dice[0]}{dice[1]}"
