from typing import Any

class JsException(Exception):
    name: str
    message: str

jsnull: Any

def create_once_callable(function: object) -> Any: ...
def create_proxy(value: object) -> Any: ...
def to_js(value: object, **options: object) -> Any: ...
