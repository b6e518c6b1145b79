"""Written-out shapes of JSON values: what records store, and what clients send.

A schema names every key, tag and default itself, so no change to a class changes a file.
"""

import re
from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping
from enum import StrEnum
from numbers import Integral, Real
from typing import Any

from demoniak_core._core.grid.move import Move
from demoniak_core._direction import Direction
from demoniak_core._errors import DemoniakError, InvalidInput, InvalidType
from demoniak_core._text import Text, excerpt, plain_str

MAX_NUMBER = 2**64
TAG = "type"
_REQUIRED = object()
_SURROGATE = re.compile("[\ud800-\udfff]")


class Schema(ABC):
    """Its errors are InvalidInput, and start with `where` the value lies."""

    @abstractmethod
    def read(self, data: Any, where: str = "") -> Any:
        """The value that this JSON stands for."""

    def write(self, value: Any) -> Any:
        return value

    def conform(self, value: Any, where: str = "") -> Any:
        """A caller's value as a record would give it back: what is played can then be saved."""
        return self.read(value, where)


class _Boolean(Schema):
    def read(self, data: Any, where: str = "") -> bool:
        if not isinstance(data, bool):
            raise wrong_type(where, Text("true ou false", "true or false"))
        return data


class _Number(Schema):
    def __init__(self, plain: type[int] | type[float], family: type, name: Text) -> None:
        self._plain, self._family, self._name = plain, family, name

    def read(self, data: Any, where: str = "") -> Any:
        kind = type(data)
        if kind is not self._plain and (kind is bool or not issubclass(kind, self._family)):
            raise wrong_type(where, self._name)
        if not -MAX_NUMBER <= data <= MAX_NUMBER:
            fr, en = self._name
            raise _invalid(
                where, f"il faut {fr} de 64 bits au plus", f"expected {en} within 64 bits"
            )
        return self._plain(data)


class _String(Schema):
    def read(self, data: Any, where: str = "") -> str:
        if not isinstance(data, str):
            raise wrong_type(where, Text("un texte", "a string"))
        if not data.isascii() and _SURROGATE.search(data):
            raise _invalid(where, "caractère mal encodé", "a character is badly encoded")
        return data if type(data) is str else plain_str(data)


BOOLEAN = _Boolean()
INTEGER = _Number(int, Integral, Text("un nombre entier", "a whole number"))
NUMBER = _Number(float, Real, Text("un nombre", "a number"))
STRING = _String()


class OneOf(Schema):
    def __init__(self, members: type[StrEnum]) -> None:
        self._members = {member.value: member for member in members}

    def read(self, data: Any, where: str = "") -> Any:
        return _pick(data, self._members, where)

    def write(self, value: StrEnum) -> str:
        return value.value


class Maybe(Schema):
    def __init__(self, schema: Schema) -> None:
        self._schema = schema

    def read(self, data: Any, where: str = "") -> Any:
        return None if data is None else self._schema.read(data, where)

    def write(self, value: Any) -> Any:
        return None if value is None else self._schema.write(value)

    def conform(self, value: Any, where: str = "") -> Any:
        return None if value is None else self._schema.conform(value, where)


class ListOf(Schema):
    """A list in JSON, and a tuple in Python."""

    def __init__(self, item: Schema, *, length: int | None = None) -> None:
        self._item, self._length = item, length

    def read(self, data: Any, where: str = "") -> tuple[Any, ...]:
        if not isinstance(data, list | tuple):
            raise wrong_type(where, Text("une liste", "a list"))
        return self._each(self._item.read, data, where)

    def write(self, value: Any) -> list[Any]:
        return list(map(self._item.write, value))

    def conform(self, value: Any, where: str = "") -> tuple[Any, ...]:
        if isinstance(value, str) or not hasattr(value, "__len__"):
            raise wrong_type(where, Text("une liste", "a list"))
        return self._each(self._item.conform, value, where)

    def _each(self, read: Callable[[Any, str], Any], items: Any, where: str) -> tuple[Any, ...]:
        if self._length not in (None, len(items)):
            raise _invalid(
                where, f"il faut {self._length} éléments", f"expected {self._length} items"
            )
        return tuple([read(item, f"{where}[{index}]") for index, item in enumerate(items)])


class Shape(Schema):
    """An object for a class. Each key has a schema, or a schema and the default that is left out.

    Keys are the class's argument and attribute names.
    """

    def __init__(self, kind: type, /, **keys: Schema | tuple[Schema, Any]) -> None:
        self.kind = kind
        self._keys = {
            key: (entry, _REQUIRED) if isinstance(entry, Schema) else entry
            for key, entry in keys.items()
        }

    def __contains__(self, key: str) -> bool:
        return key in self._keys

    def read(self, data: Any, where: str = "") -> Any:
        for key in read_object(data, where):
            if key not in self._keys:
                shown = excerpt(str(key))
                raise _invalid(where, f"champ « {shown} » inconnu", f"unknown field '{shown}'")
        values = {}
        for key, (schema, default) in self._keys.items():
            if key not in data and default is _REQUIRED:
                raise _invalid(where, f"il manque le champ « {key} »", f"'{key}' is missing")
            values[key] = schema.read(data[key], _at(where, key)) if key in data else default
        return self._build(values, where)

    def write(self, value: Any) -> dict[str, Any]:
        return {
            key: schema.write(item)
            for key, (schema, default) in self._keys.items()
            if (item := getattr(value, key)) != default
        }

    def conform(self, value: Any, where: str = "") -> Any:
        if not isinstance(value, self.kind):
            raise wrong_type(where, Text(f"un {self.kind.__name__}", f"a {self.kind.__name__}"))
        values, is_plain = {}, type(value) is self.kind
        for key, (schema, default) in self._keys.items():
            values[key] = item = getattr(value, key)
            if item is not default:
                values[key] = schema.conform(item, _at(where, key))
                is_plain = is_plain and values[key] is item
        return value if is_plain else self._build(values, where)

    def _build(self, values: dict[str, Any], where: str) -> Any:
        try:
            return self.kind(**values)
        except DemoniakError as error:
            raise _invalid(where, error.message("fr"), error.message("en")) from error


class Tagged(Schema):
    """One of several shapes, named by the key "type"."""

    def __init__(self, **shapes: Shape) -> None:
        self.shapes = shapes
        self._by_class = {shape.kind: (tag, shape) for tag, shape in shapes.items()}

    def shape_for(self, data: Any, where: str = "") -> Shape:
        shape: Shape = _pick(read_object(data, where).get(TAG, ""), self.shapes, _at(where, TAG))
        return shape

    def read(self, data: Any, where: str = "") -> Any:
        shape = self.shape_for(data, where)
        return shape.read({key: item for key, item in data.items() if key != TAG}, where)

    def write(self, value: Any) -> dict[str, Any]:
        tag, shape = self._by_class[type(value)]
        return {TAG: tag, **shape.write(value)}

    def conform(self, value: Any, where: str = "") -> Any:
        if type(value) not in self._by_class:
            name = type(value).__name__
            raise InvalidType(
                f"il faut une action de ce jeu, et non {name}",
                f"expected an event of this game, not {name}",
            )
        return self._by_class[type(value)][1].conform(value, where)


class StringOr(Schema):
    def __init__(self, other: Schema) -> None:
        self._other = other

    def read(self, data: Any, where: str = "") -> Any:
        return self._for(data).read(data, where)

    def write(self, value: Any) -> Any:
        return self._for(value).write(value)

    def conform(self, value: Any, where: str = "") -> Any:
        return self._for(value).conform(value, where)

    def _for(self, value: Any) -> Schema:
        return STRING if isinstance(value, str) else self._other


MOVE = Shape(Move, word=STRING, row=INTEGER, col=INTEGER, direction=OneOf(Direction))


def read_object(data: Any, where: str = "") -> Mapping[str, Any]:
    if not isinstance(data, Mapping):
        raise wrong_type(where, Text("un objet", "an object"))
    return data


def member_if_named(members: type[StrEnum], value: Any) -> Any:
    """The member for its string. Anything else is kept, for the game to refuse by name."""
    try:
        return members(value)
    except ValueError:
        return value


def check_option(value: object, kind: type) -> None:
    """Refuse an optional argument of the wrong type now, rather than in the middle of a game."""
    if value is not None and not isinstance(value, kind):
        raise TypeError(f"expected {kind.__name__}, not {type(value).__name__}")


def wrong_type(where: str, expected: Text) -> InvalidType:
    return InvalidType(*_located(where, f"il faut {expected.fr}", f"expected {expected.en}"))


def _invalid(where: str, fr: str, en: str) -> InvalidInput:
    return InvalidInput(*_located(where, fr, en))


def _located(where: str, fr: str, en: str) -> Text:
    return Text(f"{where} : {fr}", f"{where}: {en}") if where else Text(fr, en)


def _pick(data: Any, choices: Mapping[str, Any], where: str) -> Any:
    if isinstance(data, str) and (name := plain_str(data)) in choices:
        return choices[name]
    known = ", ".join(choices)
    if not isinstance(data, str):
        raise wrong_type(where, Text(f"un texte parmi : {known}", f"a string among: {known}"))
    shown = excerpt(name)
    raise _invalid(
        where, f"« {shown} » n’est pas parmi : {known}", f"'{shown}' is not one of: {known}"
    )


def _at(where: str, key: str) -> str:
    return f"{where}.{key}" if where else key
