"""Why a step or a play is refused, in words for the player."""

from kelgu.backgammon.board import BAR, HOME, OFF, Board, last_point
from kelgu.backgammon.plays import Dice, Play, shut_out
from kelgu.message import Message

NO_SUCH_DICE = Message("The dice do not give that distance.")
BACKWARD = Message("Pieces move only forward, from your point 24 toward your point 1.")


def piece_fault(board: Board, start: int, unused: Dice, leaflet: bool) -> Message | None:
    """Why nothing may be lifted from `start`, wherever it is to go."""
    own = board[0]
    if start == BAR and not own[BAR]:
        return Message("You have no piece on the bar.")
    if not OFF < start <= BAR or not own[start]:
        return Message("You have no piece on point {point}.", point=start)
    if own[BAR] and start != BAR and not (leaflet and shut_out(board, unused)):
        return Message("The piece on the bar must enter first.")
    return None


def landing_fault(board: Board, start: int, die: int) -> Message | None:
    """Why a piece that may be lifted cannot move by `die`."""
    own, other = board
    if start > die:
        blocked = other[BAR - start + die] > 1
        return Message("Point {point} is blocked.", point=start - die) if blocked else None
    if own[BAR]:
        return Message("Nothing is borne off while a piece is on the bar.")
    if last_point(own) > HOME:
        return Message("You can bear off only when all your pieces are on your last six points.")
    if start not in (die, last_point(own)):
        return Message("A larger die bears off only from the highest occupied point.")
    return None


def shortfall(plays: dict[Board, Play], dice: Dice) -> Message:
    """Why steps that are each allowed do not make one of the legal plays (B7)."""
    longest = max(map(len, plays.values()))
    if dice[0] != dice[1] and longest == 1 and next(iter(plays.values()))[0].die == max(dice):
        return Message("When only one of the dice can be played, it must be the larger.")
    if dice[0] != dice[1] and longest == 2:
        return Message("Both dice can be played, so both must be.")
    return Message("As many of the dice as possible must be played.")
