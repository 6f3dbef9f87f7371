"""What PyScript runs on the page."""

from pyscript import window

try:
    from app.browser.boot import start

    start()
except Exception:
    from traceback import format_exc

    window.kelgu.fail(format_exc())
    raise
