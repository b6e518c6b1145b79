"""Parses JSON text, and says where it is damaged."""

import json
from collections import Counter
from typing import Any

from demoniak_core._errors import InvalidFile
from demoniak_core._files.reading import too_large
from demoniak_core._files.system import FilePath
from demoniak_core._limits import MAX_DOCUMENT_BYTES
from demoniak_core._text import Text, excerpt

TOO_DEEP = Text("JSON trop imbriqué", "JSON nested too deeply")


def parse_json(
    text: str,
    *,
    error: type[InvalidFile] = InvalidFile,
    path: FilePath | None = None,
    limit: int = MAX_DOCUMENT_BYTES,
) -> Any:
    """Not msgspec's parser, which gives no line and silently drops a repeated key's first value."""

    def unique_keys(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
        if len(found := dict(pairs)) == len(pairs):
            return found
        key = excerpt(Counter(key for key, _ in pairs).most_common(1)[0][0])
        raise error(
            f"la clé « {key} » figure deux fois", f"the key '{key}' appears twice", path=path
        )

    if not isinstance(text, str):
        raise TypeError(f"JSON text is a str, not {type(text).__name__}")
    if len(text) > limit:
        raise error(*too_large(limit), path=path)
    try:
        return json.loads(text.removeprefix("\ufeff"), object_pairs_hook=unique_keys)
    except json.JSONDecodeError as failure:
        raise error(
            f"JSON mal formé ou tronqué, colonne {failure.colno}",
            f"malformed or truncated JSON at column {failure.colno} ({failure.msg})",
            path=path,
            line=failure.lineno,
        ) from None
    except RecursionError:
        raise error(*TOO_DEEP, path=path) from None
    except InvalidFile:
        raise
    except ValueError:
        raise error("un nombre est hors limites", "a number is out of range", path=path) from None
