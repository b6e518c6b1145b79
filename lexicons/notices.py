"""Writes a pack's notice from what the pack itself says of its sources."""

import textwrap

from demoniak_core._lexicon.pack import Pack

_LICENCE_TEXTS = {
    "MPL-2.0": "https://mozilla.org/MPL/2.0/",
    "CC-BY-SA-4.0": "https://creativecommons.org/licenses/by-sa/4.0/",
    "CC-BY-SA-3.0": "https://creativecommons.org/licenses/by-sa/3.0/",
    "CC0-1.0": "https://creativecommons.org/publicdomain/zero/1.0/",
    "Apache-2.0": "https://www.apache.org/licenses/LICENSE-2.0",
}


def notice(name: str, data: bytes) -> str:
    about = Pack(data, name).about
    paragraphs = [
        f"{name}.pack, part of demoniak-core. Licence: {about['licence']}.",
        "It is adapted from the sources below: entries were selected, corrected and compiled by"
        " the recipes in the lexicons/ folder of the project's source distribution, which also"
        " pins each source. It comes without warranty, and the sources' authors do not endorse it.",
    ]
    paragraphs += [
        f"{source['name']} ({source['version']}). Licence: {source['licence']}."
        f" Credit: {source['credit']}"
        for source in about["sources"]
    ]
    if "notice" in about:
        paragraphs.append(about["notice"])
    named = " ".join(paragraphs)
    paragraphs += [f"{code}: {link}" for code, link in _LICENCE_TEXTS.items() if code in named]
    wrapper = textwrap.TextWrapper(100, break_long_words=False, break_on_hyphens=False)
    return "\n\n".join(map(wrapper.fill, paragraphs)) + "\n"
