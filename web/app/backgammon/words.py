"""What the backgammon table says about plays, throws and endings."""

from app.classic.players import Players
from app.i18n import _, plural
from kelgu.backgammon.view import Ending, View


def phrase(move: str) -> str:
    if "/" in move:
        return move.replace("bar", _("bar")).replace("off", _("off"))
    return {
        "pass": _("no play"),
        "roll": _("no double"),
        "double": _("double"),
        "take": _("take"),
        "drop": _("drop"),
        "next": _("Next game"),
    }[move.split()[0]]


def account(before: View, entry: str, after: View, players: Players) -> str:
    """One entry of the log, for a screen reader."""
    name = players.title(before.turn)
    match entry.split():
        case ["roll", white, brown] if before.phase == "opening":
            return _("White throws {white}, and Brown throws {brown}.", white=white, brown=brown)
        case ["roll", first, second]:
            return _("{name} throws {first} and {second}.", name=name, first=first, second=second)
        case ["double"]:
            return _("{name} doubles.", name=name)
        case ["take"]:
            return _("{name} takes the double.", name=name)
        case ["drop"]:
            return _("{name} drops the double.", name=name)
        case ["next"]:
            return _("Game {number}", number=after.game_number) + "."
        case ["pass"]:
            return _("{name} cannot move.", name=name)
    played = _("{name} plays {move}.", name=name, move=phrase(entry))
    return " ".join([played, _("A piece is hit.")]) if "*" in entry else played


def why(view: View, ending: Ending, players: Players) -> str:
    loser = players.title(1 - ending.winner)
    reason = {
        "bearoff": _("All 15 pieces are borne off."),
        "gammon": _("A gammon: {name} bore off nothing.", name=loser),
        "backgammon": _("A backgammon: {name} bore off nothing, and is still at the start.", name=loser),
        "drop": _("{name} drops the double.", name=loser),
        "resignation": _("{name} resigned.", name=loser),
    }[ending.reason]
    if view.leaflet and not view.to:
        return reason
    return f"{reason} {worth(ending.points)}"


def worth(points: int) -> str:
    return plural("The game is worth {count} point.", "The game is worth {count} points.", points)
