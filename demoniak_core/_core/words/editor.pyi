from collections.abc import Iterable

def edit_keys(
    data: bytes, removed: Iterable[str], added: Iterable[str], marked: Iterable[str]
) -> bytes: ...
