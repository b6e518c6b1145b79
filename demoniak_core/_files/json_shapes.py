"""Checks plain data against a declared shape with msgspec, and words what is wrong with it."""

import re
from collections.abc import Callable
from typing import Any

import msgspec

from demoniak_core._errors import DemoniakError, InvalidInput, InvalidType
from demoniak_core._files.json_text import TOO_DEEP
from demoniak_core._text import Text, excerpt

_TYPES = {
    "str": Text("un texte", "a string"),
    "int": Text("un nombre entier", "a whole number"),
    "float": Text("un nombre", "a number"),
    "bool": Text("true ou false", "true or false"),
    "array": Text("une liste", "a list"),
    "object": Text("un objet", "an object"),
}
_CAUSES = {
    r"Object missing required field `(.*)`": Text("il manque le champ « {} »", "'{}' is missing"),
    r"Object contains unknown field `(.*)`": Text("champ « {} » inconnu", "unknown field '{}'"),
    r"Invalid (?:enum )?value '?(.*?)'?": Text(
        "« {} » n’est pas une des valeurs possibles", "'{}' is not one of the possible values"
    ),
    r"Expected `array` of length (\d+).*": Text("il faut {} éléments", "expected {} items"),
    r"Expected `array` of length <= (\d+)": Text("{} éléments au plus", "{} items at most"),
    r"()(?:Expected `\w+` [<>]|.* out of range).*": Text("nombre hors limites", "out of range"),
    r"().*": Text("valeur incorrecte", "invalid value"),
}


def read_shape(data: object, shape: Any, build: Callable[[type, Any], Any] | None = None) -> Any:
    """The value that the data stands for, or an InvalidInput that starts with where the fault is.

    `build` makes the classes that msgspec does not know.
    """
    try:
        value = msgspec.convert(data, shape, dec_hook=build)
        # JSON can spell a lone surrogate, which no file can hold.
        msgspec.json.encode(data, enc_hook=repr)
    except msgspec.ValidationError as failure:
        raise _worded(failure) from None
    except UnicodeEncodeError:
        raise InvalidInput(
            "un texte contient un caractère mal encodé", "a string holds a lone surrogate"
        ) from None
    except RecursionError:
        raise InvalidInput(*TOO_DEEP) from None
    return value


def _worded(failure: msgspec.ValidationError) -> InvalidInput:
    problem, where = str(failure), ""
    if located := re.fullmatch(r"(.*) - at (?:`key` in )?`\$\.?([^`]*)`", problem, re.DOTALL):
        problem, where = located.groups()
    cause = failure.__cause__
    kind = InvalidType if isinstance(cause, TypeError) else InvalidInput
    if isinstance(cause, DemoniakError):
        fr, en = cause.message("fr"), cause.message("en")
    elif (wrong := re.fullmatch(r"Expected `(\w+)[^`]*`, got .*", problem)) and wrong[1] in _TYPES:
        kind, expected = InvalidType, _TYPES[wrong[1]]
        fr, en = f"il faut {expected.fr}", f"expected {expected.en}"
    else:
        fr, en = next(
            [sentence.format(excerpt(found[1])) for sentence in text]
            for pattern, text in _CAUSES.items()
            if (found := re.fullmatch(pattern, problem, re.DOTALL))
        )
    return kind(f"{where} : {fr}", f"{where}: {en}") if where else kind(fr, en)
