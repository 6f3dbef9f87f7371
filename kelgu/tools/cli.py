"""The `kelgu` command."""

import signal
import sys
import tempfile
from argparse import ArgumentParser, Namespace
from collections.abc import Sequence
from contextlib import suppress
from importlib.metadata import version
from pathlib import Path

from kelgu.errors import Refusal
from kelgu.tools import case_commands, server
from kelgu.tools.errors import ToolError
from kelgu.tools.site.builder import build


def main(arguments: Sequence[str] | None = None) -> int:
    options = _parser().parse_args(arguments)
    try:
        return int(options.run(options))
    except KeyboardInterrupt:
        return 130
    except OSError as error:
        fault = f"{error.filename}: {error.strerror}" if error.filename else str(error)
    except (ToolError, Refusal) as error:
        fault = str(error)
    print(f"kelgu: {fault}", file=sys.stderr)
    return 1


def _parser() -> ArgumentParser:
    parser = ArgumentParser(
        prog="kelgu", description="Build and serve a box of board games, and write cases for it."
    )
    parser.add_argument("--version", action="version", version=f"kelgu {version('kelgu')}")
    commands = parser.add_subparsers(title="commands", metavar="COMMAND", required=True)

    cases = ArgumentParser(add_help=False)
    cases.add_argument(
        "--cases",
        type=Path,
        action="append",
        default=[],
        metavar="DIR",
        help="add this folder's cases to the shelf",
    )

    serve = commands.add_parser("serve", parents=[cases], help="build the site and serve it")
    serve.add_argument(
        "--host",
        nargs="?",
        default="127.0.0.1",
        const="0.0.0.0",
        help="let other devices on the network in, or name one IPv4 address to listen on",
    )
    serve.add_argument("--port", type=int, help="default: the first free one from 8000")
    serve.set_defaults(run=_serve)

    write = commands.add_parser("build", parents=[cases], help="write the site into a folder")
    write.add_argument(
        "--out",
        type=Path,
        default=Path("dist"),
        metavar="DIR",
        help="new, empty or an earlier build (default: dist)",
    )
    write.set_defaults(run=_build)
    case_commands.add_commands(commands)
    return parser


def _build(options: Namespace) -> int:
    build(options.out, options.cases)
    print(f"The site is in {options.out}")
    return 0


def _serve(options: Namespace) -> int:
    with (
        tempfile.TemporaryDirectory(prefix="kelgu-") as site,
        server.listen(Path(site), options.host, options.port) as listening,
    ):
        build(Path(site), options.cases)
        print(server.directions(listening), flush=True)
        # Being told to stop is as good as Ctrl+C: the temporary site is removed either way.
        signal.signal(signal.SIGTERM, signal.default_int_handler)
        with suppress(KeyboardInterrupt):
            listening.serve_forever()
    return 0


if __name__ == "__main__":
    sys.exit(main())
