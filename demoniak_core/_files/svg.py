"""The cloth, colours and text that every SVG drawing shares.

Styles are attributes, and nothing has an id, so that several drawings can share a web page.
"""

import html
from collections.abc import Iterable
from typing import NamedTuple

from demoniak_core._text import printable

CLOTH, SQUARE, LABEL, CAPTION, ALARM = "#241a33", "#30253f", "#a89bbd", "#f6eedc", "#ff5a52"

_FONTS = "'Avenir Next', 'Segoe UI', 'Noto Sans', 'DejaVu Sans', Helvetica, Arial, sans-serif"


class Look(NamedTuple):
    face: str
    edge: str
    ink: str


LAID = Look("#f6eedc", "#bfae8a", "#2b2135")
NEW = Look("#ffcb47", "#c08a12", "#2b2135")
FAULTY = Look("#d7332f", "#8e1c1c", "#ffffff")


def document(width: int, height: int, title: str, body: Iterable[str]) -> str:
    """A standalone image of some elements on the cloth. Text is centred unless it says not."""
    return "\n".join(
        [
            f'<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}"'
            f' viewBox="0 0 {width} {height}" role="img" font-family="{_FONTS}"'
            ' text-anchor="middle">',
            f"<title>{_escape(title)}</title>",
            f'<rect width="{width}" height="{height}" rx="16" fill="{CLOTH}"/>',
            *body,
            "</svg>\n",
        ]
    )


def text_element(x: int, y: int, text: str, size: int, fill: str, more: str = "") -> str:
    """`text` may be a user's; `more` holds further attributes, and may not."""
    return f'<text x="{x}" y="{y}" font-size="{size}" fill="{fill}"{more}>{_escape(text)}</text>'


def _escape(text: str) -> str:
    """XML text in ASCII, so that it survives being saved in any encoding."""
    return html.escape(printable(text)).encode("ascii", "xmlcharrefreplace").decode()
