"""Writes a pack's notice from what the pack itself says of its sources."""

import textwrap

from demoniak_core._lexicon.pack import Pack

_LICENCE_TEXTS = {
    "MPL-2.0": "https://mozilla.org/MPL/2.0/",
    "CC-BY-SA-4.0": "https://creativecommons.org/licenses/by-sa/4.0/",
    "CC-BY-SA-3.0": "https://creativecommons.org/licenses/by-sa/3.0/",
    "CC-BY-3.0": "https://creativecommons.org/licenses/by/3.0/",
    "etalab-2.0": "https://www.etalab.gouv.fr/licence-ouverte-open-licence/",
    "CC0-1.0": "https://creativecommons.org/publicdomain/zero/1.0/",
    "Apache-2.0": "https://www.apache.org/licenses/LICENSE-2.0",
}

_MPL_SOURCE = (
    "The Source Code Form of the MPL-2.0 part is Dicollecte's fr.dic and fr.aff, to be had from"
    " https://grammalecte.net or in Debian's package hunspell-fr-comprehensive. The changes to it"
    " are the recipes and lists in the lexicons/ folder of the source distribution."
)
_LARGER_WORK = (
    "This pack is a Larger Work in the sense of section 3.3 of MPL-2.0: it sets words from"
    " Dicollecte beside data from the other sources. Each part keeps its own licence, and neither"
    " is offered under the other's; whoever passes the pack on must honour both."
)


def notice(name: str, data: bytes) -> str:
    about = Pack(data, name).about
    paragraphs = [
        f"{name}.pack, part of demoniak-core. Licence: {about['licence']}.",
        "It is adapted from the sources below: entries were selected, corrected and compiled by"
        " the recipes in the lexicons/ folder of the project's source distribution, which also"
        " pins each source. It comes without warranty, and the sources' authors do not endorse it.",
    ]
    for source in about["sources"]:
        page = f" Page: {source['page']}" if "page" in source else ""
        paragraphs.append(
            f"{source['name']} ({source['version']}). Licence: {source['licence']}."
            f" Credit: {source['credit']}.{page}"
        )
        if "terms" in source:
            paragraphs.append(source["terms"])
    if "MPL-2.0" in about["licence"]:
        paragraphs.append(_MPL_SOURCE)
        if about["licence"] != "MPL-2.0":
            paragraphs.append(_LARGER_WORK)
    if "notice" in about:
        paragraphs.append(about["notice"])
    named = " ".join(paragraphs)
    paragraphs += [f"{code}: {link}" for code, link in _LICENCE_TEXTS.items() if code in named]
    wrapper = textwrap.TextWrapper(100, break_long_words=False, break_on_hyphens=False)
    return "\n\n".join(map(wrapper.fill, paragraphs)) + "\n"
