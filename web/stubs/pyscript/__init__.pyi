from typing import Any

window: Any
document: Any
config: dict[str, Any]

def PyWorker(url: str, **options: object) -> Any: ...  # noqa: N802
