"""Draws a grid as SVG: ivory tiles on a dark cloth, with their coordinates.

Styles are attributes, and nothing has an id, so that several drawings can share a web page.
"""

import html
import textwrap
from collections.abc import Collection, Iterable, Iterator
from typing import NamedTuple

from demoniak_core._grid.layout import Block, Square, Tiles, blocks
from demoniak_core._text import printable

_PITCH = 46
_TILE = 42
_PADDING = 18
_LABEL_HEIGHT = 20
_DIGIT_WIDTH = 7
_CAPTION_LINE = 22
_CAPTION_CHARACTER = 8.6
_MAX_CAPTION = 1_000
_MIN_CAPTION_WIDTH = 400
_FONTS = "'Avenir Next', 'Segoe UI', 'Noto Sans', 'DejaVu Sans', Helvetica, Arial, sans-serif"
_CLOTH, _SQUARE, _LABEL, _CAPTION, _ALARM = "#241a33", "#30253f", "#a89bbd", "#f6eedc", "#ff5a52"


class _Look(NamedTuple):
    face: str
    edge: str
    ink: str


_LAID = _Look("#f6eedc", "#bfae8a", "#2b2135")
_NEW = _Look("#ffcb47", "#c08a12", "#2b2135")
_FAULTY = _Look("#d7332f", "#8e1c1c", "#ffffff")


def draw_svg(
    tiles: Tiles,
    *,
    new: Iterable[Square] = (),
    faulty: Iterable[Square] = (),
    caption: str | None = None,
) -> str:
    """A standalone image. `new` tiles are gold and dotted; `faulty` squares red and ringed."""
    new, faulty = set(new), set(faulty)
    parts = [part.with_margin() for part in blocks({*tiles, *faulty} or {(0, 0)})]
    sizes = [(_gutter(part) + len(part.cols) * _PITCH, len(part.rows) * _PITCH) for part in parts]
    inner = max(*(width for width, _ in sizes), _MIN_CAPTION_WIDTH if caption else 0)
    body, top = [], _PADDING
    for part, (width, height) in zip(parts, sizes, strict=True):
        left = _PADDING + (inner - width) // 2 + _gutter(part)
        body.append(f'<g transform="translate({left} {top + _LABEL_HEIGHT})">')
        body += [*_draw_labels(part), *_draw_squares(part, tiles, new, faulty), "</g>"]
        top += _LABEL_HEIGHT + height + _PADDING
    width = inner + 2 * _PADDING
    lines = _wrap(caption or "", inner)
    for line in lines:
        body.append(_text(width // 2, top + 14, line, 15, _CAPTION))
        top += _CAPTION_LINE
    height = top + (_PADDING if lines else 0)
    return "\n".join(
        [
            f'<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}"'
            f' viewBox="0 0 {width} {height}" role="img" font-family="{_FONTS}"'
            ' text-anchor="middle">',
            f"<title>{_escape(' '.join(lines) or 'Demoniak')}</title>",
            f'<rect width="{width}" height="{height}" rx="16" fill="{_CLOTH}"/>',
            *body,
            "</svg>\n",
        ]
    )


def _gutter(block: Block) -> int:
    return 10 + _DIGIT_WIDTH * max(len(str(block.rows[0])), len(str(block.rows[-1])))


def _draw_labels(block: Block) -> Iterator[str]:
    digits = max(len(str(block.cols[0])), len(str(block.cols[-1])))
    every = digits * _DIGIT_WIDTH // _PITCH + 1
    for index in range(every - 1, len(block.cols), every):
        yield _text(index * _PITCH + _TILE // 2, -8, str(block.cols[index]), 11, _LABEL)
    for index, row in enumerate(block.rows):
        yield _text(-8, index * _PITCH + 25, str(row), 11, _LABEL, ' text-anchor="end"')


def _draw_squares(
    block: Block, tiles: Tiles, new: Collection[Square], faulty: Collection[Square]
) -> Iterator[str]:
    for down, row in enumerate(block.rows):
        for across, col in enumerate(block.cols):
            square, x, y = (row, col), across * _PITCH, down * _PITCH
            if square in tiles:
                look = _FAULTY if square in faulty else _NEW if square in new else _LAID
                yield _draw_tile(x, y, tiles[square], look, square in new)
            else:
                yield _rectangle(x, y, _TILE, _SQUARE)
            if square in faulty:
                yield _rectangle(x, y, _TILE, "none", f' stroke="{_ALARM}" stroke-width="2.5"')


def _draw_tile(x: int, y: int, face: str, look: _Look, is_new: bool) -> str:
    shapes = _rectangle(x, y, _TILE, look.edge) + _rectangle(x, y, _TILE - 4, look.face)
    if face == "*":
        # The joker bears its four letters, one in each corner.
        for index, letter in enumerate("WXYZ"):
            across, down = 14 + 14 * (index % 2), 18 + 13 * (index // 2)
            shapes += _text(x + across, y + down, letter, 12, look.ink, ' font-weight="700"')
    else:
        shapes += _text(x + _TILE // 2, y + 28, face, 24, look.ink, ' font-weight="700"')
    if is_new:
        shapes += f'<circle cx="{x + _TILE - 6}" cy="{y + 6}" r="2" fill="{look.ink}"/>'
    return f"<g>{shapes}</g>"


def _rectangle(x: int, y: int, height: int, fill: str, more: str = "") -> str:
    return f'<rect x="{x}" y="{y}" width="{_TILE}" height="{height}" rx="7" fill="{fill}"{more}/>'


def _text(x: int, y: int, text: str, size: int, fill: str, more: str = "") -> str:
    return f'<text x="{x}" y="{y}" font-size="{size}" fill="{fill}"{more}>{_escape(text)}</text>'


def _wrap(caption: str, width: int) -> list[str]:
    paragraphs = (printable(line) for line in caption[:_MAX_CAPTION].split("\n"))
    columns = int(width / _CAPTION_CHARACTER)
    return [line for paragraph in paragraphs for line in textwrap.wrap(paragraph, columns)]


def _escape(text: str) -> str:
    """XML text in ASCII, so that it survives being saved in any encoding."""
    return html.escape(text).encode("ascii", "xmlcharrefreplace").decode()
