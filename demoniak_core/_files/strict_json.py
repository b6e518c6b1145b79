"""Reads JSON that may come from anywhere."""

import json
import re
from typing import Any

from demoniak_core._errors import InvalidFile
from demoniak_core._files.decoding import line_at, unify_lines
from demoniak_core._files.reading import too_large
from demoniak_core._files.system import FilePath
from demoniak_core._limits import MAX_DOCUMENT_BYTES, MAX_NESTING
from demoniak_core._text import excerpt


def parse_json(
    text: str,
    *,
    error: type[InvalidFile] = InvalidFile,
    path: FilePath | None = None,
    limit: int = MAX_DOCUMENT_BYTES,
) -> Any:
    """Strict JSON within the limits: no repeated key, NaN, lone surrogate or deep nesting."""

    def unique_keys(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
        found: dict[str, Any] = {}
        for key, value in pairs:
            if key in found:
                raise error(
                    f"la clé « {excerpt(key)} » figure deux fois",
                    f"the key '{excerpt(key)}' appears twice",
                    path=path,
                )
            found[key] = value
        return found

    def finite(number: str) -> float:
        if not abs(value := float(number)) < float("inf"):
            raise ValueError(number)
        return value

    if not isinstance(text, str):
        raise TypeError(f"JSON text is a str, not {type(text).__name__}")
    if len(text) > limit:
        raise error(*too_large(limit), path=path)
    text = unify_lines(text)
    _check_nesting(text, error, path)
    try:
        value = json.loads(
            text, object_pairs_hook=unique_keys, parse_float=finite, parse_constant=finite
        )
        json.dumps(value, ensure_ascii=False).encode()
    except json.JSONDecodeError as failure:
        raise error(
            f"JSON mal formé ou tronqué, colonne {failure.colno}",
            f"malformed or truncated JSON at column {failure.colno} ({failure.msg})",
            path=path,
            line=failure.lineno,
        ) from None
    except InvalidFile:
        raise
    except UnicodeEncodeError:
        raise error(
            "un texte contient un caractère Unicode invalide",
            "a string holds a lone surrogate",
            path=path,
        ) from None
    except ValueError:
        raise error("un nombre est hors limites", "a number is out of range", path=path) from None
    return value


def _check_nesting(text: str, error: type[InvalidFile], path: FilePath | None) -> None:
    depth = 0
    for token in re.finditer(r'"(?:[^"\\]++|\\.)*+"?|([\[{])|([\]}])', text, re.DOTALL):
        depth += (token.lastindex == 1) - (token.lastindex == 2)
        if depth < 0:
            return
        if depth > MAX_NESTING:
            raise error(
                f"JSON trop imbriqué : {MAX_NESTING} niveaux au plus",
                f"JSON nested too deeply: {MAX_NESTING} levels at most",
                path=path,
                line=line_at(text, token.start()),
            )
