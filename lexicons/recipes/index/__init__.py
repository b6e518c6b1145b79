"""index.pack: what the core reads by key number. It is made from the word packs and slurs.txt."""

from collections import Counter
from collections.abc import Sequence

from demoniak_core._core.words.catalog import TRAITS, rank_edges, shape_of
from demoniak_core._lexicon import records
from demoniak_core._lexicon.catalog import numbering, traits_of
from demoniak_core._lexicon.disguises import likely_slip
from demoniak_core._lexicon.entry import Entry
from demoniak_core._lexicon.pack import encode_pack
from demoniak_core._lexicon.record_format import STEPS_PER_ZIPF
from lexicons import sources
from lexicons.progress import step
from lexicons.readers import shipped
from lexicons.recipes.index.slurs import is_slur

_MOST_SHAPES = 255


def build() -> dict[str, bytes]:
    step("numbering the keys")
    keys = records.french_keys()
    traits, frequencies = bytearray(), bytearray()
    slips, shapes = 0, []
    for key, readings in shipped.entries().items():
        is_slip = likely_slip(key, keys, records.entries) is not None
        slips += is_slip
        is_avoided = records.is_offensive(key)
        traits.append(
            traits_of(readings)
            + TRAITS["offensive"] * is_avoided
            + TRAITS["slur"] * (is_avoided and is_slur(readings))
            + TRAITS["likely slip"] * is_slip
        )
        frequencies.append(round(readings[0].frequency * STEPS_PER_ZIPF))
        shapes.append(_sole_shape(readings))
    usual = Counter(shape for shape in shapes if shape is not None).most_common(_MOST_SHAPES)
    numbers: dict[str | None, int] = {shape: place for place, (shape, _) in enumerate(usual, 1)}
    sections = {
        "ranks": rank_edges(keys),
        "traits": bytes(traits),
        "frequencies": bytes(frequencies),
        "shapes": "\n".join(shape for shape, _ in usual).encode(),
        "shape numbers": bytes(numbers.get(shape, 0) for shape in shapes),
    }
    about = {
        **sources.attribution(*sources.WORD_LIST),
        "numbering": numbering(),
        "counts": {"keys": len(traits), "likely slips": slips},
    }
    return {"index": encode_pack("index", sections, about)}


def _sole_shape(readings: Sequence[Entry]) -> str | None:
    spelling = readings[0].spelling
    is_sole = all(entry.spelling == spelling and not entry.is_name for entry in readings)
    # A shape would take a full stop for a letter.
    return shape_of(spelling) if is_sole and "." not in spelling else None
