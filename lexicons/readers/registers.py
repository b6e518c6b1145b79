"""Lists of names that come as JSON: brands, communes and Pokémon."""

import json

from lexicons import sources
from lexicons.cache import cached

_SOLD_IN_FRANCE = ("fr", "fx", "001")  # France, its mainland, the world


@cached()
def brands() -> set[str]:
    categories = json.loads(sources.read("brands", "*/dist/json/nsi.min.json"))["nsi"]
    return {
        name
        for path, category in categories.items()
        if path.startswith("brands/")
        for item in category["items"]
        if any(place in _SOLD_IN_FRANCE for place in item["locationSet"].get("include", ()))
        if (name := item["tags"].get("brand:fr") or item["tags"].get("brand"))
    }


@cached()
def communes(least_population: int) -> set[str]:
    return {
        commune["nom"]
        for commune in json.loads(sources.read("communes", "*/data/communes.json"))
        if commune["type"] == "commune-actuelle"
        and commune.get("population", 0) >= least_population
    }


def pokemon() -> set[str]:
    return set(json.loads(sources.read("pokemon", "*/data/fr.json")))
