"""Frozen dataclasses to plain JSON values and back, checked against their annotations.

Supported: bool, int, float, str, enums, Literal, `X | None`, tuples, Move, `Move | str`,
dataclasses, and unions of dataclasses, told apart by a "type" key that holds the class name in
snake_case. A field that equals its default is left out. So class names, field names and defaults
are all part of a format.
"""

import dataclasses
import enum
import functools
import re
import types
import typing
from numbers import Integral, Real
from typing import Any, Literal, TypeVar

from demoniak_core._core.move import Move
from demoniak_core._direction import Direction
from demoniak_core._errors import DemoniakError, InvalidInput
from demoniak_core._text import excerpt

T = TypeVar("T")

MAX_INTEGER = 2**64
_TAG = "type"
_MOVE_FIELDS = {"word": str, "row": int, "col": int, "direction": Direction}
_SCALARS: dict[object, tuple[str, str]] = {
    bool: ("true ou false", "true or false"),
    int: ("un nombre entier", "a whole number"),
    float: ("un nombre", "a number"),
    str: ("un texte", "a string"),
}


class Mismatch(InvalidInput):
    """A value that does not fit its annotation. The message says where it lies."""

    def __init__(self, where: str, fr: str, en: str) -> None:
        super().__init__(f"{where} : {fr}" if where else fr, f"{where}: {en}" if where else en)


def encode(value: Any, annotation: Any) -> Any:
    if value is None or annotation in _SCALARS:
        return value
    if isinstance(value, enum.Enum):
        return value.value
    if choices := _union_members(annotation):
        if kind := _untagged(choices, value):
            return encode(value, kind)
        return {_TAG: _tag(type(value)), **encode(value, type(value))}
    if typing.get_origin(annotation) is tuple:
        kinds = _item_types(annotation, len(value))
        if isinstance(value, str) or len(kinds) != len(value):
            raise TypeError(f"{value!r} is not a {annotation}")
        return list(map(encode, value, kinds))
    if annotation is not Move and not hasattr(annotation, "__dataclass_fields__"):
        return value
    return {
        name: encode(getattr(value, name), kind)
        for name, (kind, default) in _fields(annotation).items()
        if getattr(value, name) != default
    }


def decode(data: Any, annotation: Any, where: str = "") -> Any:
    if annotation in _SCALARS:
        return _decode_scalar(data, annotation, where)
    if choices := _union_members(annotation):
        if data is None and types.NoneType in typing.get_args(annotation):
            return None
        if kind := _untagged(choices, data):
            return decode(data, kind, where)
        return _decode_tagged(data, choices, where)
    if typing.get_origin(annotation) is tuple:
        return _decode_tuple(data, annotation, where)
    if typing.get_origin(annotation) is Literal:
        return _pick(data, {value: value for value in typing.get_args(annotation)}, where)
    if issubclass(annotation, enum.Enum):
        return _pick(data, {member.value: member for member in annotation}, where)
    return _decode_dataclass(data, annotation, where)


def conform(value: T, annotation: Any, where: str = "") -> T:
    """A caller's value exactly as a record would give it back, or Mismatch.

    This keeps out of a game whatever could be played but not saved.
    """
    try:
        data = encode(value, annotation)
    except (AttributeError, TypeError):
        raise Mismatch(
            where,
            f"{excerpt(repr(value), 80)} est mal formé",
            f"{excerpt(repr(value), 80)} is malformed",
        ) from None
    return typing.cast(T, decode(data, annotation, where))


def check_option(value: object, kind: type) -> None:
    """Refuse an optional argument of the wrong type now, rather than in the middle of a game."""
    if value is not None and not isinstance(value, kind):
        raise TypeError(f"expected {kind.__name__}, not {type(value).__name__}")


def _decode_scalar(data: Any, kind: type, where: str) -> Any:
    if kind is bool:
        fits = isinstance(data, bool)
    elif kind is str:
        fits = isinstance(data, str) and (data.isascii() or not re.search("[\ud800-\udfff]", data))
    else:
        numbers = (int, Integral) if kind is int else (float, Real)
        fits = isinstance(data, numbers) and not isinstance(data, bool)
        fits = fits and abs(data) <= MAX_INTEGER
    if not fits:
        fr, en = _SCALARS[kind]
        raise Mismatch(where, f"il faut {fr}", f"expected {en}")
    return kind(data)


def _decode_tuple(data: Any, annotation: Any, where: str) -> tuple[Any, ...]:
    if not isinstance(data, list):
        raise Mismatch(where, "il faut une liste", "expected a list")
    kinds = _item_types(annotation, len(data))
    if len(kinds) != len(data):
        raise Mismatch(where, f"il faut {len(kinds)} éléments", f"expected {len(kinds)} items")
    return tuple(decode(item, kinds[index], f"{where}[{index}]") for index, item in enumerate(data))


def _decode_tagged(data: Any, choices: tuple[Any, ...], where: str) -> Any:
    fields = dict(_object(data, where))
    kind = _pick(fields.pop(_TAG, None), {_tag(kind): kind for kind in choices}, _at(where, _TAG))
    return _decode_dataclass(fields, kind, where)


def _decode_dataclass(data: Any, kind: Any, where: str) -> Any:
    fields, values = _fields(kind), {}
    for name, value in _object(data, where).items():
        if name not in fields:
            shown = excerpt(name)
            raise Mismatch(where, f"champ « {shown} » inconnu", f"unknown field '{shown}'")
        values[name] = decode(value, fields[name][0], _at(where, name))
    for name, (_, default) in fields.items():
        if default is dataclasses.MISSING and name not in values:
            raise Mismatch(where, f"il manque le champ « {name} »", f"'{name}' is missing")
    try:
        return kind(**values)
    except DemoniakError as error:
        raise Mismatch(where, error.message("fr"), error.message("en")) from error


def _untagged(choices: tuple[Any, ...], value: Any) -> Any:
    """The union's member for this value, if it takes no tag to tell."""
    if str in choices and isinstance(value, str):
        return str
    others = [kind for kind in choices if kind is not str] or [str]
    return others[0] if len(others) == 1 else None


def _object(data: Any, where: str) -> dict[str, Any]:
    if not isinstance(data, dict):
        raise Mismatch(where, "il faut un objet", "expected an object")
    return data


def _pick(data: Any, choices: dict[Any, T], where: str) -> T:
    if type(data) in (str, int) and data in choices:
        return choices[data]
    shown, known = excerpt(str(data)), ", ".join(map(str, choices))
    raise Mismatch(
        where, f"« {shown} » n’est pas parmi : {known}", f"'{shown}' is not one of: {known}"
    )


def _at(where: str, name: str) -> str:
    return f"{where}.{name}" if where else name


def _item_types(annotation: Any, count: int) -> tuple[Any, ...]:
    kinds = typing.get_args(annotation)
    return kinds[:1] * count if kinds[-1] is Ellipsis else kinds


@functools.lru_cache(maxsize=256)
def _union_members(annotation: Any) -> tuple[Any, ...]:
    if typing.get_origin(annotation) not in (typing.Union, types.UnionType):
        return ()
    return tuple(kind for kind in typing.get_args(annotation) if kind is not types.NoneType)


@functools.lru_cache(maxsize=256)
def _fields(kind: Any) -> dict[str, tuple[Any, Any]]:
    """Each field's annotation and default."""
    if kind is Move:
        return {name: (hint, dataclasses.MISSING) for name, hint in _MOVE_FIELDS.items()}
    hints = typing.get_type_hints(kind)
    return {f.name: (hints[f.name], f.default) for f in dataclasses.fields(kind) if f.init}


def _tag(kind: type) -> str:
    return re.sub("(?<=.)(?=[A-Z])", "_", kind.__name__).lower()
