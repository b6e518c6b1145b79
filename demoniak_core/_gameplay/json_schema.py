"""The JSON Schema of a game's values, and their `TypedDict`s, from the classes themselves."""

import operator
from collections.abc import Mapping
from functools import cache, reduce
from types import UnionType
from typing import Any, Literal, NotRequired, TypedDict, Union, get_args, get_origin, get_type_hints

import msgspec

from demoniak_core._core.grid.move import Move
from demoniak_core._gameplay.events import BaseEvent
from demoniak_core._gameplay.values import (
    Json,
    MoveOrWord,
    Value,
    json_keys,
)
from demoniak_core._grid.json_format import MoveDict
from demoniak_core._referee.findings import Finding
from demoniak_core._referee.lines import Line, LineKind
from demoniak_core._referee.shapes import FindingDict


class LineDict(TypedDict):
    kind: LineKind
    text: str


_FOREIGN: dict[object, Any] = {
    Move: MoveDict,
    MoveOrWord: MoveDict | str,
    Finding: FindingDict,
    Line: LineDict,
}


def schema_of(title: str, *, shown: list[type], events: Any, record: type) -> Json:
    """`$defs` holds each of `shown` as `to_dict` gives it, a client's `Event`, and the `Record`."""
    shapes = [events, record, *map(json_type, shown)]
    (event, *_), definitions = msgspec.json.schema_components(
        shapes, schema_hook=lambda kind: msgspec.json.schema_components([_FOREIGN[kind]])[0][0]
    )
    for kind in get_args(events):
        # A server names the sender itself.
        required = definitions[kind.__name__]["required"]
        required[:] = [key for key in required if key != "player"]
    return {
        "$schema": "https://json-schema.org/draft/2020-12/schema",
        "title": title,
        "$defs": {"Event": {"anyOf": event["anyOf"]}, **definitions},
    }


@cache
def json_type(hint: Any) -> Any:
    """The type of what `to_dict` makes of a value of this type."""
    origin, arguments = get_origin(hint), get_args(hint)
    if origin in (Union, UnionType):
        if all(isinstance(each, type) and issubclass(each, BaseEvent) for each in arguments):
            return _any_event(arguments)
        return reduce(operator.or_, map(json_type, arguments))
    if origin in (tuple, list):
        return list.__class_getitem__(json_type(arguments[0]))
    if origin in (dict, Mapping):
        return dict.__class_getitem__((str, json_type(arguments[1])))
    if isinstance(hint, type) and issubclass(hint, Value):
        keys = {key: json_type(_type_of(hint, attribute)) for key, attribute in json_keys(hint)}
        return _typed_dict(hint.__name__, keys)
    return _FOREIGN.get(hint, hint)


def _type_of(kind: type[Value], attribute: str) -> Any:
    if attribute in kind.__struct_fields__:
        return get_type_hints(kind)[attribute]
    member = getattr(kind, attribute)
    return get_type_hints(getattr(member, "fget", member))["return"]


def _any_event(kinds: tuple[type[BaseEvent], ...]) -> Any:
    """Every key but the type may be absent: a step keeps a ballot or a hidden word back."""
    keys: dict[str, Any] = {}
    for kind in kinds:
        for key in kind.__struct_fields__:
            hint = json_type(_type_of(kind, key))
            keys[key] = str if key in keys and keys[key] != hint else hint
    optional = {key: NotRequired[hint] for key, hint in keys.items()}
    return _typed_dict("Event", {"type": Literal[tuple(kind.type for kind in kinds)], **optional})


def _typed_dict(name: str, keys: dict[str, Any]) -> Any:
    kind = TypedDict(f"{name}Dict", keys)  # type: ignore[misc]
    kind.__doc__ = f"What `to_dict` gives for a value of the class `{name}`."
    return kind
