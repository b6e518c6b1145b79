from typing import Any

from demoniak_core._core.judge.decision import Decision
from demoniak_core._core.judge.verdict import VerdictCore

def finding_dict(finding: object, lang: str) -> Any: ...
def gloss_dict(gloss: tuple[object, ...], lang: str) -> Any: ...
def verdict_dict(
    verdict: VerdictCore,
    decision: Decision[Any, Any, Any],
    spelt: tuple[object, ...],
    link: object,
    of_faults: dict[str, Any],
    of_doubts: dict[str, Any],
    lang: str,
) -> Any: ...
