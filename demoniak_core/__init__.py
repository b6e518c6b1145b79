"""A referee for the French word game Demoniak (unofficial).

Whole games are in `demoniak_core.game`, and the scribe's game in `demoniak_core.scribe`.
"""

from demoniak_core._codes import DoubtCode, FaultCode
from demoniak_core._core.base.fold import fold
from demoniak_core._core.grid.move import Move
from demoniak_core._direction import Direction
from demoniak_core._errors import (
    ActionCode,
    DemoniakError,
    IllegalAction,
    InvalidDeck,
    InvalidFile,
    InvalidGrid,
    InvalidInput,
    InvalidMove,
    InvalidPack,
    InvalidRecord,
    InvalidType,
    InvalidWord,
)
from demoniak_core._grid.grid import Grid
from demoniak_core._lexicon.entry import Entry, Kind
from demoniak_core._lexicon.lexicon import Lexicon
from demoniak_core._meaning.levels import WordLevel
from demoniak_core._meaning.links import Link
from demoniak_core._referee.findings import Finding
from demoniak_core._referee.glosses import Gloss
from demoniak_core._referee.house import House
from demoniak_core._referee.lines import Line, LineKind
from demoniak_core._referee.referee import Referee
from demoniak_core._referee.rules import Rules
from demoniak_core._referee.theme import Theme
from demoniak_core._referee.verdict import Batch, IllegalMove, Verdict
from demoniak_core._version import __version__

__all__ = [
    "ActionCode",
    "Batch",
    "DemoniakError",
    "Direction",
    "DoubtCode",
    "Entry",
    "FaultCode",
    "Finding",
    "Gloss",
    "Grid",
    "House",
    "IllegalAction",
    "IllegalMove",
    "InvalidDeck",
    "InvalidFile",
    "InvalidGrid",
    "InvalidInput",
    "InvalidMove",
    "InvalidPack",
    "InvalidRecord",
    "InvalidType",
    "InvalidWord",
    "Kind",
    "Lexicon",
    "Line",
    "LineKind",
    "Link",
    "Move",
    "Referee",
    "Rules",
    "Theme",
    "Verdict",
    "WordLevel",
    "__version__",
    "fold",
]
