"""What a page may ask. A call's fields are its arguments, checked before it is answered."""

from collections.abc import Callable, Iterable
from typing import TYPE_CHECKING, Any, TypeVar

from msgspec import Struct

from demoniak_core import Line

if TYPE_CHECKING:
    from demoniak_core._web.desk.shelf import Shelf

Json = dict[str, Any]


class Call(Struct, forbid_unknown_fields=True):
    def answer(self, shelf: "Shelf", lang: str) -> Json:
        raise NotImplementedError


CALLS: dict[str, type[Call]] = {}
_Kind = TypeVar("_Kind", bound=type[Call])


def named(name: str) -> Callable[[_Kind], _Kind]:
    def register(kind: _Kind) -> _Kind:
        CALLS[name] = kind
        return kind

    return register


def shown(lines: Iterable[Line]) -> list[Json]:
    return [line._asdict() for line in lines]
