"""The base of the games' values. A class's fields are the one declaration of its JSON.

A record holds the fields that are not at their default. `to_dict` gives a frontend every field,
and what the class names in `_also_shown`.
"""

import dataclasses
from abc import ABC
from collections.abc import Callable, Mapping
from enum import Enum
from functools import cache
from numbers import Integral, Real
from typing import TYPE_CHECKING, Annotated, Any, ClassVar, Generic, TypeVar

import msgspec
from msgspec import Meta, Struct

from demoniak_core._core.grid.move import Move
from demoniak_core._errors import InvalidType
from demoniak_core._files.json_shapes import read_shape
from demoniak_core._grid.json_format import read_move
from demoniak_core._referee.findings import Finding
from demoniak_core._referee.lines import Line
from demoniak_core._text import plain_str

T = TypeVar("T")

Json = dict[str, Any]
Whole = Annotated[int, Meta(ge=-(2**63), le=2**63 - 1)]
Seconds = Annotated[float, Meta(ge=-(2.0**64), le=2.0**64)]

if TYPE_CHECKING:
    MoveOrWord = Move | str
else:

    class MoveOrWord(ABC):  # noqa: B024
        """`Move | str`: msgspec takes no union with a class that it does not know."""

    MoveOrWord.register(Move)
    MoveOrWord.register(str)


class OfTheClass(Generic[T]):
    """An attribute worked out once for each class, when its fields are known."""

    def __init__(self, compute: Callable[[Any], T]) -> None:
        self._compute = cache(compute)

    def __get__(self, instance: object, owner: type) -> T:
        return self._compute(owner)


class Stored(Struct, frozen=True, omit_defaults=True, forbid_unknown_fields=True):
    """A default says what older records mean: changing one takes a new version of the record."""

    if not TYPE_CHECKING:
        # For `dataclasses.replace`.
        __dataclass_fields__ = OfTheClass(
            lambda kind: dataclasses.make_dataclass("", kind.__struct_fields__).__dataclass_fields__
        )


class Value(Stored, frozen=True):
    """`to_dict` leaves out `_not_shown`, and takes a key from `_json_<key>` where there is one.

    A key that is a method is given the language.
    """

    _also_shown: ClassVar[tuple[str, ...]] = ()
    _not_shown: ClassVar[tuple[str, ...]] = ()

    def to_dict(self, lang: str = "fr") -> Json:
        """Plain JSON, with any message in French (`"fr"`) or English (`"en"`)."""
        shown = {}
        for key, attribute in json_keys(type(self)):
            item = getattr(self, attribute)
            shown[key] = _plain(item(lang) if callable(item) else item, lang)
        return shown


@cache
def json_keys(kind: type[Value]) -> list[tuple[str, str]]:
    """Each key of `to_dict`, and the attribute that gives it."""
    return [
        (key, f"_json_{key}" if hasattr(kind, f"_json_{key}") else key)
        for key in (*kind.__struct_fields__, *kind._also_shown)
        if key not in kind._not_shown
    ]


def to_stored(value: object) -> Any:
    # Bytes are kept, for `from_stored` to refuse: msgspec would make text of them.
    return msgspec.to_builtins(value, enc_hook=_unbuild, builtin_types=(bytes, bytearray))


def from_stored(data: object, shape: Any) -> Any:
    """Raises InvalidInput, which says where the fault is."""
    return read_shape(data, shape, _build)


def conform(value: object, shape: type[T]) -> T:
    """A caller's value as a record would give it back: what is played can then be saved."""
    conformed: T = from_stored(to_stored(value), shape)
    return conformed


def check_option(value: object, kind: type) -> None:
    """Refuse an optional argument of the wrong type now, rather than in the middle of a game."""
    if value is not None and not isinstance(value, kind):
        raise TypeError(f"expected {kind.__name__}, not {type(value).__name__}")


def _plain(item: Any, lang: str) -> Any:
    if item is None or type(item) in (str, int, bool, float):
        return item
    if isinstance(item, Value | Finding):
        return item.to_dict(lang)
    if isinstance(item, Line):
        return {"kind": item.kind.value, "text": item.text}
    if isinstance(item, tuple | list):
        return [_plain(each, lang) for each in item]
    if isinstance(item, Enum):
        return item.value
    if isinstance(item, Mapping):
        return {key: _plain(each, lang) for key, each in item.items()}
    return _unbuild(item)


def _build(kind: type, data: Any) -> Any:
    return data if kind is not Move and isinstance(data, str) else read_move(data)


def _unbuild(value: Any) -> Any:
    """What msgspec does not know: a move, and look-alikes such as NumPy's numbers."""
    if isinstance(value, Move):
        return value.to_dict()
    if isinstance(value, str):
        return plain_str(value)
    if isinstance(value, Real):
        return int(value) if isinstance(value, Integral) else float(value)
    if hasattr(value, "__len__") and hasattr(value, "__iter__"):
        return list(value)
    name = type(value).__name__
    raise InvalidType(f"une partie ne peut pas contenir de {name}", f"a game cannot hold a {name}")
