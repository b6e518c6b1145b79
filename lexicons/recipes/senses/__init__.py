"""senses.pack: the nodes of links.pack that each key may mean. Quick, so a new word list is too."""

from array import array

from demoniak_core._core.meaning.network import LAYOUT
from demoniak_core._lexicon.catalog import numbering
from demoniak_core._lexicon.pack import encode_pack, shipped_pack
from demoniak_core._lexicon.records import all_entries
from lexicons import curated, sources
from lexicons.progress import step
from lexicons.recipes.senses.readings import Reader


def build() -> dict[str, bytes]:
    step("finding each key's meanings")
    reader = Reader(all_entries())
    by_key, lists = array("I"), array("I", [0])
    places: dict[tuple[int, ...], int] = {(): 0}
    for _, readings in all_entries():
        senses = reader.senses(readings)
        if senses not in places:
            places[senses] = senses[0] if len(senses) == 1 else LAYOUT["several"] + len(lists)
            if len(senses) > 1:
                lists.extend((*(sense | LAYOUT["more"] for sense in senses[:-1]), senses[-1]))
        by_key.append(places[senses])
    about = {
        **sources.attribution(*sources.WORD_LIST),
        "numbering": numbering(),
        "nodes": shipped_pack("links").about["nodes"],
        "lists": curated.digests("names", "words", "genera"),
        "counts": {"keys with a meaning": sum(map(bool, by_key))},
    }
    sections = {"senses": by_key.tobytes(), "sense lists": lists.tobytes()}
    return {"senses": encode_pack("senses", sections, about)}
