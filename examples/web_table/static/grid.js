// The grid has no edge: the picture frames what is on it, and scrolls once squares get too small.

import { h } from "./dom.js";
import { facesOf, shown } from "./tiles.js";

export const STEPS = { right: [0, 1], down: [1, 0], left: [0, -1], up: [-1, 0] };

export function squaresOf({ word, row, col, direction }) {
  const [down, right] = STEPS[direction];
  return facesOf(word).map((letter, index) => ({
    letter,
    row: row + down * index,
    col: col + right * index,
  }));
}

/** `word` hovers over the grid, `places` are outlined, and no square is under `smallest` pixels. */
export function grid(
  view,
  { word = [], mood = "", places = [], faulty = [], smallest = 14, onTap } = {},
) {
  const all = [...view.grid, ...word, ...places.flat()];
  const [top, rows] = span(
    all.map(({ row }) => row),
    6,
  );
  const [left, cols] = span(
    all.map(({ col }) => col),
    11,
  );
  const last = view.rounds.findLast((round) => round.move);
  const latest = new Set(last ? squaresOf(last.move).map(key) : []);
  const onclick = (event) => {
    const { x, y } = new DOMPoint(event.clientX, event.clientY).matrixTransform(
      event.currentTarget.getScreenCTM().inverse(),
    );
    onTap?.({ row: Math.floor(y), col: Math.floor(x) });
  };
  const words = view.rounds.map((round) => round.word).filter(Boolean);
  return h(
    ".board#board",
    {},
    h(
      "svg",
      {
        viewBox: `${left} ${top} ${cols} ${rows}`,
        onclick,
        flags: { tappable: onTap },
        style: { minWidth: `${cols * smallest}px`, minHeight: `${rows * smallest}px` },
        role: "img",
        "aria-label": `Grille : ${words.join(", ") || "vide"}`,
      },
      h(
        "pattern#squares",
        { width: 1, height: 1, patternUnits: "userSpaceOnUse" },
        h("rect", box({ row: 0, col: 0 })),
      ),
      h("rect", {
        x: left - 40,
        y: top - 40,
        width: cols + 80,
        height: rows + 80,
        fill: "url(#squares)",
      }),
      h(
        "g.laid",
        {},
        view.grid.map((each) => square(each, { latest: latest.has(key(each)) })),
      ),
      h(
        "g",
        {},
        places.map((squares) => h("rect.place", box(squares[0], squares.at(-1)))),
      ),
      h(
        `g.hovering.${mood}`,
        {},
        word.map((each, index) => square(each, { first: index === 0 })),
      ),
      h(
        "g",
        {},
        faulty.map(([row, col]) => h("rect.faulty", box({ row, col }))),
      ),
    ),
  );
}

const key = ({ row, col }) => `${row},${col}`;
const box = (first, last = first) => ({
  x: Math.min(first.col, last.col) + 0.05,
  width: Math.abs(last.col - first.col) + 0.9,
  y: Math.min(first.row, last.row) + 0.05,
  height: Math.abs(last.row - first.row) + 0.9,
  rx: 0.16,
});

const square = (each, flags) =>
  h(
    "g",
    { "data-colour": each.colour, flags },
    h("rect", box(each)),
    h("text", { x: each.col + 0.5, y: each.row + 0.72 }, shown(each.letter)),
  );

function span(numbers, least) {
  const [low, high] = numbers.length ? [Math.min(...numbers), Math.max(...numbers)] : [0, 0];
  const size = Math.max(high - low + 3, least);
  return [Math.ceil((low + high - size + 1) / 2), size];
}

let followed;

/** Scroll to the word in play when it moves, and otherwise leave the scrolling to the player. */
export function followTheWord() {
  const board = document.getElementById("board");
  const word = board?.querySelector(".hovering:has(g)") ?? board?.querySelector(".laid");
  if (!word) return;
  const { x, y, width, height } = word.getBBox();
  const situation = [x, y, width, height, board.clientHeight, board.scrollWidth].join();
  if (situation === followed) return;
  followed = situation;
  const [frame, target] = [board.getBoundingClientRect(), word.getBoundingClientRect()];
  board.scrollBy(
    (target.left + target.right - frame.left - frame.right) / 2,
    (target.top + target.bottom - frame.top - frame.bottom) / 2,
  );
}
