"""The one input layer: taps, drags, keys and typing all become the app's actions."""

from dataclasses import dataclass
from math import dist
from typing import Any

from pyscript import document, window

from app.browser import focus, motion
from app.browser.events import listen
from app.shell import App

_DRAG_PIXELS = 8
_ECHO_PIXELS = 30
_ECHO_MILLISECONDS = 350


@dataclass
class _Drag:
    name: str
    piece_id: str
    pointer: int
    start: tuple[float, float]
    lifted: bool = False


class Input:
    """`data-drag` goes on the place that a piece leaves, and its `data-piece` is the id of what moves."""

    def __init__(self, app: App) -> None:
        self._app = app
        self._drag: _Drag | None = None
        self._blind = False
        self._dropped_at = float("-inf")
        self._played_at = float("-inf")
        self._played_where = (0.0, 0.0)

    def attach(self) -> None:
        listen(document, "click", self._click)
        listen(document, "input", self._type)
        listen(document, "keydown", self._key)
        listen(document, "pointerdown", self._press)
        listen(document, "pointermove", self._move)
        listen(document, "pointerup", self._release)
        listen(document, "pointercancel", self._release)

    def _click(self, event: Any) -> None:
        if event.target.hasAttribute("data-backdrop"):
            if not self._is_echo(event):
                self._app.act("close")
            return
        target = event.target.closest("[data-do]")
        if not target or self._is_echo(event):
            return
        played, dialog = self._app.moves_played, self._app.dialog
        self._app.act(target.getAttribute("data-do"))
        if self._app.moves_played != played or (self._app.dialog and not dialog):
            self._played_at, self._played_where = event.timeStamp, _point(event)

    def _is_echo(self, event: Any) -> bool:
        """The second half of a double tap, or the click that ends a drag. A key's click has no `detail`."""
        if not event.detail:
            return False
        soon = event.timeStamp - self._played_at < _ECHO_MILLISECONDS
        near = dist(_point(event), self._played_where) < _ECHO_PIXELS
        return bool((soon and near) or self._blind or event.timeStamp - self._dropped_at < 50)

    def _type(self, event: Any) -> None:
        if action := event.target.getAttribute("data-input"):
            self._app.act(action, event.target.value)

    def _key(self, event: Any) -> None:
        key = getattr(event, "key", "")
        if key == "Escape":
            self._app.act("close")
        elif key in ("Enter", " ") and event.repeat and event.target.matches("button"):
            # A held key would play on through one turn after another.
            event.preventDefault()
        elif focus.step(event.target, key):
            event.preventDefault()

    def _press(self, event: Any) -> None:
        # A tap that skips the animation must not also press something that was still invisible.
        waiting = event.target.closest(".waits")
        self._blind = bool(waiting and float(window.getComputedStyle(waiting).opacity) == 0)
        motion.skip()
        place = event.target.closest("[data-drag]")
        if place and event.isPrimary and not event.button:
            name, piece = place.getAttribute("data-drag"), place.getAttribute("data-piece")
            self._drag = _Drag(name, piece, event.pointerId, _point(event))

    def _move(self, event: Any) -> None:
        drag = self._drag
        if not drag or event.pointerId != drag.pointer:
            return
        x, y = _point(event)
        if not drag.lifted:
            if dist((x, y), drag.start) < _DRAG_PIXELS:
                return
            drag.lifted = True
            self._app.act(f"lift {drag.name}")
        if piece := document.getElementById(drag.piece_id):
            piece.classList.add("dragged")
            piece.style.translate = f"{x - drag.start[0]}px {y - drag.start[1]}px"

    def _release(self, event: Any) -> None:
        drag = self._drag
        if not drag or event.pointerId != drag.pointer:
            return
        self._drag = None
        if not drag.lifted:
            return
        self._dropped_at = event.timeStamp
        under = document.elementsFromPoint(*_point(event)) if event.type == "pointerup" else []
        place = next((element for element in under if element.hasAttribute("data-drop")), None)
        if place:
            self._app.act(f"drop {drag.name} {place.getAttribute('data-drop')}")
        else:
            self._app.act("put-down")
        if piece := document.getElementById(drag.piece_id):
            piece.classList.remove("dragged")
            piece.style.translate = ""


def _point(event: Any) -> tuple[float, float]:
    return event.clientX, event.clientY
