"""GNU Backgammon's Position ID: 80 bits in Base64, a 1 for each piece and a 0 to end each point."""

import re
from binascii import a2b_base64, b2a_base64

from kelgu.backgammon.board import BAR, OFF, PIECES, Board, Side
from kelgu.backgammon.plays import shut_out
from kelgu.errors import Refusal
from kelgu.message import Message, excerpt

# People paste the whole line that GNU Backgammon shows, with its label and its Match ID.
_PASTED = re.compile(
    r"(?:(?i:position ?id|gnubg ?id) ?: ?)?([A-Za-z0-9+/]{14})(?:==)?(?::[A-Za-z0-9+/]{12})?"
)


def write_position(board: Board) -> str:
    """The first side is on roll, and is listed last."""
    bits = "".join("1" * count + "0" for side in reversed(board) for count in side[1:])
    return b2a_base64(int(bits[::-1], 2).to_bytes(10, "little")).decode()[:14]


def read_position(text: object, leaflet: bool) -> Board:
    """The board, with the side on roll first, or `Refusal` with the reason."""
    found = _PASTED.fullmatch(" ".join(text.split())) if isinstance(text, str) else None
    if not found:
        raise Refusal(
            Message(
                "“{text}” is not a Position ID, which has 14 characters like 4HPwATDgc/ABMA.",
                text=excerpt(text),
            )
        )
    bits = f"{int.from_bytes(a2b_base64(found[1] + '=='), 'little'):080b}"[::-1]
    counts = [len(run) for run in bits.split("0")] + [0] * 2 * BAR
    other, own = _side(counts[:BAR]), _side(counts[BAR : 2 * BAR])
    if any(counts[2 * BAR :]):
        raise Refusal(Message("The Position ID has pieces that stand on no point."))
    for point in range(1, BAR):
        if own[point] and other[BAR - point]:
            raise Refusal(Message("Both sides have pieces on White’s point {point}.", point=point))
    if own[OFF] == other[OFF] == PIECES:
        raise Refusal(Message("Neither side has a piece on the board."))
    every_die = (1, 2, 3, 4, 5, 6)
    if not leaflet and shut_out((own, other), every_die) and shut_out((other, own), every_die):
        raise Refusal(
            Message("Both sides are on the bar against six closed points, so neither could ever move.")
        )
    return own, other


def _side(counts: list[int]) -> Side:
    if sum(counts) > PIECES:
        raise Refusal(Message("A side has more than 15 pieces."))
    return PIECES - sum(counts), *counts
