"""The variants, as modifiers that the engine calls at fixed points.

A game has one progression, which deals the themes and says when it ends, and any number
of other modifiers.
"""

from functools import lru_cache

from demoniak_core.game._setup import Setup, Variant
from demoniak_core.game._variants.constraints import Constraints
from demoniak_core.game._variants.modifier import Modifier
from demoniak_core.game._variants.options import HeadStart, Vetoes
from demoniak_core.game._variants.progression import OwnTheme, Progression, SharedTheme, Speed


def progression_of(setup: Setup) -> Progression:
    return _progression(setup.variants)


def modifiers_of(setup: Setup) -> tuple[Modifier, ...]:
    """The progression comes last, so that it has the last word on points."""
    return _modifiers(setup.variants, setup.head_start)


@lru_cache
def _progression(variants: tuple[Variant, ...]) -> Progression:
    if Variant.SPEED in variants:
        return Speed()
    return OwnTheme() if Variant.OWN_THEME in variants else SharedTheme()


@lru_cache
def _modifiers(variants: tuple[Variant, ...], head_start: bool) -> tuple[Modifier, ...]:
    options = [
        (Constraints, Variant.CONSTRAINTS in variants or Variant.FAMILY in variants),
        (Vetoes, Variant.VETO in variants),
        (HeadStart, head_start),
    ]
    return *(modifier() for modifier, chosen in options if chosen), _progression(variants)
