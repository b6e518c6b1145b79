"""Draws a grid as SVG: ivory tiles on a dark cloth, with their coordinates."""

import textwrap
from collections.abc import Collection, Iterable, Iterator

from demoniak_core._errors import InvalidGrid
from demoniak_core._files.svg import (
    ALARM,
    CAPTION,
    FAULTY,
    LABEL,
    LAID,
    NEW,
    SQUARE,
    Look,
    document,
    text_element,
)
from demoniak_core._grid.faces import JOKER, Square
from demoniak_core._grid.layout import Block, Tiles, blocks
from demoniak_core._text import printable

# A lone tile takes 1.5 kB, with its margin and coordinates.
MAX_DRAWN_TILES = 5_000

_PITCH = 46
_TILE = 42
_PADDING = 18
_LABEL_HEIGHT = 20
_DIGIT_WIDTH = 7
_CAPTION_LINE = 22
_CAPTION_CHARACTER = 8.6
_MAX_CAPTION = 1_000
_MIN_CAPTION_WIDTH = 400


def draw_svg(
    tiles: Tiles,
    *,
    new: Iterable[Square] = (),
    faulty: Iterable[Square] = (),
    caption: str | None = None,
) -> str:
    """A standalone image. `new` tiles are gold and dotted; `faulty` squares red and ringed."""
    if len(tiles) > MAX_DRAWN_TILES:
        raise InvalidGrid(
            f"un dessin SVG compte {MAX_DRAWN_TILES} tuiles au plus, et non {len(tiles)}",
            f"an SVG drawing holds {MAX_DRAWN_TILES} tiles at most, not {len(tiles)}",
        )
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
        body.append(text_element(width // 2, top + 14, line, 15, CAPTION))
        top += _CAPTION_LINE
    height = top + (_PADDING if lines else 0)
    return document(width, height, " ".join(lines) or "Demoniak", body)


def _gutter(block: Block) -> int:
    return 10 + _DIGIT_WIDTH * max(len(str(block.rows[0])), len(str(block.rows[-1])))


def _draw_labels(block: Block) -> Iterator[str]:
    digits = max(len(str(block.cols[0])), len(str(block.cols[-1])))
    every = digits * _DIGIT_WIDTH // _PITCH + 1
    for index in range(every - 1, len(block.cols), every):
        yield text_element(index * _PITCH + _TILE // 2, -8, str(block.cols[index]), 11, LABEL)
    for index, row in enumerate(block.rows):
        yield text_element(-8, index * _PITCH + 25, str(row), 11, LABEL, ' text-anchor="end"')


def _draw_squares(
    block: Block, tiles: Tiles, new: Collection[Square], faulty: Collection[Square]
) -> Iterator[str]:
    for down, row in enumerate(block.rows):
        for across, col in enumerate(block.cols):
            square, x, y = (row, col), across * _PITCH, down * _PITCH
            if square in tiles:
                look = FAULTY if square in faulty else NEW if square in new else LAID
                yield _draw_tile(x, y, tiles[square], look, square in new)
            else:
                yield _rectangle(x, y, _TILE, SQUARE)
            if square in faulty:
                yield _rectangle(x, y, _TILE, "none", f' stroke="{ALARM}" stroke-width="2.5"')


def _draw_tile(x: int, y: int, face: str, look: Look, is_new: bool) -> str:
    shapes = _rectangle(x, y, _TILE, look.edge) + _rectangle(x, y, _TILE - 4, look.face)
    if face == JOKER:
        # The joker bears its four letters, one in each corner.
        for index, letter in enumerate("WXYZ"):
            across, down = 15 + 12 * (index % 2), 18 + 12 * (index // 2)
            shapes += text_element(x + across, y + down, letter, 11, look.ink, ' font-weight="700"')
    else:
        shapes += text_element(x + _TILE // 2, y + 28, face, 24, look.ink, ' font-weight="700"')
    if is_new:
        shapes += f'<circle cx="{x + _TILE - 6}" cy="{y + 6}" r="2" fill="{look.ink}"/>'
    return f"<g>{shapes}</g>"


def _rectangle(x: int, y: int, height: int, fill: str, more: str = "") -> str:
    return f'<rect x="{x}" y="{y}" width="{_TILE}" height="{height}" rx="7" fill="{fill}"{more}/>'


def _wrap(caption: str, width: int) -> list[str]:
    if len(caption) > _MAX_CAPTION:
        caption = caption[:_MAX_CAPTION] + "…"
    paragraphs = (printable(line) for line in caption.split("\n"))
    columns = int(width / _CAPTION_CHARACTER)
    return [line for paragraph in paragraphs for line in textwrap.wrap(paragraph, columns)]
