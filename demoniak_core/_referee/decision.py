"""The core's `Decision`, with the types that the referee hands to the core."""

from typing import TYPE_CHECKING

from demoniak_core._core.judge import decision

if TYPE_CHECKING:
    from demoniak_core._grid.grid import Grid
    from demoniak_core._lexicon.lexicon import Lexicon
    from demoniak_core._referee.topics import Topic

    Decision = decision.Decision[Lexicon, Grid, Topic]
else:
    Decision = decision.Decision
