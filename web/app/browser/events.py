"""Passing functions and records to JavaScript without leaking proxies."""

from collections.abc import Callable
from typing import Any

from js import Object
from pyodide.ffi import create_proxy, to_js


def listen(target: Any, event: str, handler: Callable[[Any], object]) -> None:
    """For the life of the page: call it at start only."""
    target.addEventListener(event, create_proxy(handler))


def plain(value: object) -> Any:
    """Dictionaries and lists as JavaScript's own objects and arrays."""
    return to_js(value, dict_converter=Object.fromEntries)
