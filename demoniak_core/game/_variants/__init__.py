"""The variants, as parts that the engine calls at fixed points.

A game has one course, which deals the themes and says when it ends, and any number of other parts.
"""

from demoniak_core.game._setup import Setup, Variant
from demoniak_core.game._variants.constraints import Constraints
from demoniak_core.game._variants.courses import Course, OwnTheme, SharedTheme, Speed
from demoniak_core.game._variants.options import HeadStart, Vetoes
from demoniak_core.game._variants.part import Part


def course_of(setup: Setup) -> Course:
    if Variant.SPEED in setup.variants:
        return Speed()
    return OwnTheme() if setup.has_personal_themes else SharedTheme()


def parts_of(setup: Setup) -> list[Part]:
    """The course comes last, so that it has the last word on points."""
    options = [
        (Constraints, setup.has_constraints),
        (Vetoes, Variant.VETO in setup.variants),
        (HeadStart, setup.head_start),
    ]
    return [*(part() for part, chosen in options if chosen), course_of(setup)]
