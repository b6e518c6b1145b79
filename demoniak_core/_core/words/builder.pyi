from collections.abc import Iterable

def compile_keys(
    keys: Iterable[str], marked: Iterable[str], favoured: Iterable[Iterable[str]] = ()
) -> bytes: ...
def edit_keys(
    data: bytes, removed: Iterable[str], added: Iterable[str], marked: Iterable[str]
) -> bytes: ...
