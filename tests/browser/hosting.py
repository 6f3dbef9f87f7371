"""A loopback host for a built site: under a sub-path, with a log, and able to fail as real hosts do."""

import threading
from functools import partial
from pathlib import Path

from kelgu.tools.server import Handler, Server

SUB_PATH = "/family/kelgu/"


class Host:
    """Set `folder` to publish another version, or `refuses` to a test of the addresses that should fail."""

    def __init__(self, folder):
        self.folder = Path(folder)
        self.refuses = lambda address: False
        self.log = []
        self.port = 0
        self._server = None

    @property
    def url(self):
        return f"http://127.0.0.1:{self.port}{SUB_PATH}"

    @property
    def downloads(self):
        """The address of each file that was sent whole."""
        return [address for address, status in self.log if status == 200]

    def start(self):
        """Start, or start again at the same address."""
        self._server = Server(("127.0.0.1", self.port), partial(_Handler, self))
        self.port = self._server.server_port
        threading.Thread(target=self._server.serve_forever, args=(0.02,), daemon=True).start()
        return self

    def stop(self):
        if self._server:
            self._server.shutdown()
            self._server.server_close()
            self._server = None

    def __enter__(self):
        return self.start()

    def __exit__(self, *error):
        self.stop()


class _Handler(Handler):
    def __init__(self, host, *arguments):
        self.host = host
        super().__init__(*arguments, directory=str(host.folder))

    def do_GET(self):  # noqa: N802
        self.address = self.path.removeprefix(SUB_PATH)
        if not self.path.startswith(SUB_PATH):
            self.send_error(404)
        elif self.host.refuses(self.address):
            self.send_error(503)
        else:
            self.path = "/" + self.address
            super().do_GET()

    def log_request(self, code="-", size="-"):
        self.host.log.append((self.address, int(code)))
