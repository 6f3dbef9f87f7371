"""Whether the site is ready for offline use, and whether a newer version is waiting."""

from collections.abc import Callable

from pyodide.ffi import create_proxy
from pyscript import window


class Updates:
    """Calls `on_change` when `offline_ready` or `waiting` changes. web/glue/updates.js does the watching."""

    def __init__(self, on_change: Callable[[], None]) -> None:
        self._glue = window.kelgu.updates
        self._glue.onChange = create_proxy(on_change)

    @property
    def offline_ready(self) -> bool:
        return bool(self._glue.offlineReady)

    @property
    def waiting(self) -> bool:
        return bool(self._glue.waiting)

    def apply(self) -> None:
        """Reload this tab as the newer version. Other tabs play on as they are, and are offered it too."""
        self._glue.apply()
