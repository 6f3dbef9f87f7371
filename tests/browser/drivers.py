"""Firefox by WebDriver BiDi and WebKit by classic WebDriver, behind the few verbs that their test needs.

Playwright drives only its own patched builds of these two, not the ones that people run.
"""

import base64
import json
import os
import shutil
import signal
import socket
import subprocess
import time
from contextlib import contextmanager
from http.client import HTTPConnection
from itertools import count
from pathlib import Path

from websockets.sync.client import connect

_PATIENCE = 90


def wait_for(attempt, what):
    """Repeat until the answer is true. A browser that is starting or navigating may refuse meanwhile."""
    deadline, last = time.monotonic() + _PATIENCE, None
    while time.monotonic() < deadline:
        try:
            if answer := attempt():
                return answer
        except (OSError, DriverError) as error:
            last = error
        time.sleep(0.1)
    raise AssertionError(f"Gave up waiting for {what}. {last or ''}")


class DriverError(Exception):
    pass


class Firefox:
    def __init__(self, socket):
        self._socket, self._ids = socket, count()
        self._send("session.new", capabilities={})
        self._context = self._send("browsingContext.getTree")["contexts"][0]["context"]

    def resize(self, width, height):
        self._send(
            "browsingContext.setViewport", context=self._context, viewport={"width": width, "height": height}
        )

    def open(self, url):
        self._send("browsingContext.navigate", context=self._context, url=url, wait="interactive")

    def evaluate(self, expression):
        target = {"context": self._context}
        done = self._send(
            "script.evaluate", expression=_as_json(expression), target=target, awaitPromise=False
        )
        if done["type"] != "success":
            raise DriverError(done["exceptionDetails"]["text"])
        return json.loads(done["result"]["value"])

    def tap(self, x, y):
        self._send("input.performActions", context=self._context, actions=_tap(x, y))

    def screenshot(self):
        return base64.b64decode(
            self._send("browsingContext.captureScreenshot", context=self._context)["data"]
        )

    def _send(self, method, **params):
        number = next(self._ids)
        self._socket.send(json.dumps({"id": number, "method": method, "params": params}))
        while (reply := json.loads(self._socket.recv(_PATIENCE))).get("id") != number:
            pass
        if reply["type"] == "error":
            raise DriverError(reply["message"])
        return reply["result"]


class WebKit:
    def __init__(self, port, program):
        self._port, self._session = port, "/session"
        options = {"webkitgtk:browserOptions": {"binary": str(program), "args": ["--automation"]}}
        self._session += "/" + self._send("POST", "", capabilities={"alwaysMatch": options})["sessionId"]

    def resize(self, width, height):
        frame = self.evaluate("[outerWidth - innerWidth, outerHeight - innerHeight]")
        self._send("POST", "/window/rect", width=width + frame[0], height=height + frame[1])

    def open(self, url):
        self._send("POST", "/url", url=url)

    def evaluate(self, expression):
        return json.loads(
            self._send("POST", "/execute/sync", script=f"return {_as_json(expression)}", args=[])
        )

    def tap(self, x, y):
        self._send("POST", "/actions", actions=_tap(x, y))

    def screenshot(self):
        return base64.b64decode(self._send("GET", "/screenshot"))

    def _send(self, method, path, **body):
        connection = HTTPConnection("127.0.0.1", self._port, timeout=_PATIENCE)
        connection.request(method, self._session + path, json.dumps(body) if method == "POST" else None)
        with connection.getresponse() as response:
            value = json.load(response)["value"]
        if response.status != 200:
            raise DriverError(value["message"] or value["error"])
        return value


@contextmanager
def firefox(home):
    port = _free_port()
    program = shutil.which("firefox-esr") or "firefox"
    command = [program, "--headless", "--no-remote", "--profile", home, "--remote-debugging-port", str(port)]
    with _running(command, home):
        address = f"ws://127.0.0.1:{port}/session"
        with wait_for(lambda: connect(address, proxy=None, max_size=None), "Firefox") as socket:
            yield Firefox(socket)


@contextmanager
def webkit(home):
    port = _free_port()
    program = next(Path("/usr").glob("lib*/**/webkit*gtk-*/MiniBrowser"))
    screen = ["Xvfb", "-displayfd", "1", "-screen", "0", "1400x1400x24", "-nolisten", "tcp"]
    with _running(screen, home, stdout=subprocess.PIPE) as xvfb:
        display = ":" + xvfb.stdout.readline().decode().strip()
        with _running(["WebKitWebDriver", f"--port={port}"], home, DISPLAY=display):
            yield wait_for(lambda: WebKit(port, program), "WebKit")


@contextmanager
def _running(command, home, stdout=subprocess.DEVNULL, **variables):
    """A program in a process group of its own, so that its children end with it."""
    environment = {**os.environ, "HOME": str(home), **variables}
    with subprocess.Popen(
        command, env=environment, stdout=stdout, stderr=subprocess.DEVNULL, start_new_session=True
    ) as process:
        try:
            yield process
        finally:
            os.killpg(process.pid, signal.SIGTERM)


def _free_port():
    with socket.create_server(("127.0.0.1", 0)) as listener:
        return listener.getsockname()[1]


def _as_json(expression):
    return f"JSON.stringify(({expression}) ?? null)"


def _tap(x, y):
    steps = [
        {"type": "pointerMove", "x": round(x), "y": round(y)},
        {"type": "pointerDown", "button": 0},
        {"type": "pointerUp", "button": 0},
    ]
    return [{"type": "pointer", "id": "pointer", "actions": steps}]
