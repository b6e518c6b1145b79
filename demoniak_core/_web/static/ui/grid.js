// The grid has no edge. It shows itself whole, closes in on a word being placed, and can be
// pinched, dragged, zoomed by its buttons, and walked with the arrow keys.

import { attempt, button, h, render } from "./dom.js";
import { t } from "./lang.js";
import { facesOf, shown, spoken } from "./tiles.js";

export const STEPS = { right: [0, 1], down: [1, 0], left: [0, -1], up: [-1, 0] };
const KEYS = { ArrowRight: "right", ArrowDown: "down", ArrowLeft: "left", ArrowUp: "up" };
const TURNS = { right: 0, down: 90, left: 180, up: 270 };
const [TINY_PIXELS, EASY_PIXELS, ROOMY_PIXELS, MOST_PIXELS] = [20, 30, 44, 72];
const [DRAG_PIXELS, TOOLS_PIXELS] = [8, 40];

export const squaresOf = ({ word, row, col, direction }) =>
  facesOf(word).map((letter, index) => ({
    letter,
    row: row + STEPS[direction][0] * index,
    col: col + STEPS[direction][1] * index,
  }));

/**
 * `tiles` are {row, col, letter, colour?}. `words`, `move` and `places` are moves: those laid (the
 * last is lit), one that hovers, and those on offer. `faulty` holds [row, col] pairs.
 * `mood` may be "refused". `onTap` gets {row, col}.
 */
export const grid = ({ id = "grid", ...model }) => h("word-grid", { id, model });

const key = ({ row, col }) => `${row},${col}`;
const clamp = (value, low, high) => Math.max(low, Math.min(high, value));

function bounds(squares) {
  const span = (numbers) => (squares.length ? [Math.min(...numbers), Math.max(...numbers) + 1] : [0, 1]);
  const [top, bottom] = span(squares.map(({ row }) => row));
  const [left, right] = span(squares.map(({ col }) => col));
  return { top, bottom, left, right, x: (left + right) / 2, y: (top + bottom) / 2 };
}

function box(squares) {
  const { top, bottom, left, right } = bounds(squares);
  return { x: left + 0.04, y: top + 0.04, width: right - left - 0.08, height: bottom - top - 0.08, rx: 0.16 };
}

const square = (each, flags) =>
  h(
    "g",
    { "data-colour": each.colour, flags },
    h("rect", box([each])),
    h("text", { x: each.col + 0.5, y: each.row + 0.75 }, shown(each.letter)),
  );

/** On the edge by which a word is entered. */
const arrow = ({ row, col, direction }) =>
  h("path.way", {
    d: "M-.72-.22l.34.22-.34.22z",
    transform: `translate(${col + 0.5} ${row + 0.5}) rotate(${TURNS[direction]})`,
  });

class WordGrid extends HTMLElement {
  #model;
  #camera = null; // {x, y, size}, once the player has moved it
  #subject;
  #cursor = null;
  #pointers = new Map();
  #travel = 0;
  #observer = new ResizeObserver(() => this.#draw());

  set model(model) {
    const hasMoved = JSON.stringify(model.move) !== JSON.stringify(this.#model?.move);
    this.#model = { tiles: [], words: [], places: [], faulty: [], ...model };
    const subject = JSON.stringify([this.#model.tiles.length, model.move?.word]);
    if (subject !== this.#subject || (hasMoved && !this.#shows(model.move))) this.#camera = null;
    this.#subject = subject;
    this.#draw();
  }

  connectedCallback() {
    this.#observer.observe(this);
    this.#draw();
  }

  disconnectedCallback() {
    this.#observer.disconnect();
  }

  #framing(squares, margin) {
    const { top, bottom, left, right, x, y } = bounds(squares);
    const fit = Math.min(
      (this.clientWidth - TOOLS_PIXELS) / (right - left + margin),
      this.clientHeight / (bottom - top + margin),
    );
    const size = clamp(fit, 1, ROOMY_PIXELS);
    return { x: x + TOOLS_PIXELS / 2 / size, y, size };
  }

  get #everything() {
    const { tiles, move, places } = this.#model;
    return [...tiles, ...[...places, move].filter(Boolean).flatMap(squaresOf)];
  }

  get #whole() {
    return this.#framing(this.#everything, 0.6);
  }

  get #view() {
    const [{ move }, whole] = [this.#model, this.#whole];
    if (this.#camera || !move || whole.size >= TINY_PIXELS) return this.#camera ?? whole;
    const close = this.#framing(squaresOf(move), 2);
    return close.size > whole.size ? { ...close, size: Math.min(close.size, EASY_PIXELS) } : whole;
  }

  #shows(move) {
    if (!move || !this.#camera) return true;
    const { x, y, size } = this.#camera;
    const isNear = (gap, pixels) => Math.abs(gap) * size <= pixels / 2;
    return squaresOf(move).every(
      ({ row, col }) => isNear(col + 0.5 - x, this.clientWidth) && isNear(row + 0.5 - y, this.clientHeight),
    );
  }

  #look({ x, y, size }) {
    const { top, bottom, left, right } = bounds(this.#everything);
    this.#camera = { x: clamp(x, left - 2, right + 2), y: clamp(y, top - 2, bottom + 2), size };
    this.#draw();
  }

  #pointAt({ clientX, clientY }) {
    const [frame, { x, y, size }] = [this.getBoundingClientRect(), this.#view];
    return {
      x: x + (clientX - frame.left - frame.width / 2) / size,
      y: y + (clientY - frame.top - frame.height / 2) / size,
    };
  }

  #zoom(factor, around = this.#view) {
    const view = this.#view;
    const size = clamp(view.size * factor, this.#whole.size / 1.5, MOST_PIXELS);
    const towards = (axis) => around[axis] + ((view[axis] - around[axis]) * view.size) / size;
    this.#look({ x: towards("x"), y: towards("y"), size });
  }

  #press = (event) => {
    if (event.isPrimary) {
      this.#pointers.clear();
      this.#travel = 0;
    }
    this.#pointers.set(event.pointerId, event);
    event.currentTarget.setPointerCapture(event.pointerId);
  };

  #drag = (event) => {
    const before = this.#pointers.get(event.pointerId);
    if (!before) return;
    const gap = (a, b) => Math.hypot(a.clientX - b.clientX, a.clientY - b.clientY);
    this.#pointers.set(event.pointerId, event);
    this.#travel += gap(before, event);
    const other = [...this.#pointers.values()].find((each) => each !== event);
    if (other) {
      this.#zoom(gap(event, other) / (gap(before, other) || 1), this.#pointAt(other));
    } else if (this.#travel > DRAG_PIXELS) {
      const [from, to, { x, y, size }] = [this.#pointAt(before), this.#pointAt(event), this.#view];
      this.#look({ x: x + from.x - to.x, y: y + from.y - to.y, size });
    }
  };

  #release = (event) => this.#pointers.delete(event.pointerId);

  #click = (event) => {
    if (this.#travel > DRAG_PIXELS) return;
    const { x, y } = this.#pointAt(event);
    this.#cursor = null;
    const { size } = this.#view;
    // No finger can aim at so small a square, unless the nearest place will do.
    if (size < TINY_PIXELS && !this.#model.places.length) this.#zoom(EASY_PIXELS / size, { x, y });
    else this.#tap({ row: Math.floor(y), col: Math.floor(x) });
  };

  #tap(square) {
    if (this.#model.onTap) attempt(() => this.#model.onTap(square));
  }

  #wheel = (event) => {
    if (!event.ctrlKey) return; // a touchpad's pinch
    event.preventDefault();
    this.#zoom(Math.exp(-clamp(event.deltaY, -30, 30) / 100), this.#pointAt(event));
  };

  #type = (event) => {
    const start = this.#model.move ?? this.#model.tiles[0] ?? { row: 0, col: 0 };
    if (event.key in KEYS) {
      const [down, right] = this.#cursor ? STEPS[KEYS[event.key]] : [0, 0];
      const { row, col } = this.#cursor ?? start;
      this.#cursor = { row: row + down, col: col + right };
      this.#look({ x: col + right + 0.5, y: row + down + 0.5, size: Math.max(this.#view.size, EASY_PIXELS) });
    } else if (["Enter", " "].includes(event.key) && this.#cursor) this.#tap(this.#cursor);
    else return;
    event.preventDefault();
  };

  #describeCursor() {
    if (!this.#cursor) return "";
    const [{ row, col }, { top, left }] = [this.#cursor, bounds(this.#model.tiles)];
    const here = this.#model.tiles.find((each) => key(each) === key(this.#cursor));
    const [line, column] = [row - top + 1, col - left + 1];
    const what = here ? spoken(here.letter) : t("vide", "empty");
    return t(`${what}, ligne ${line}, colonne ${column}`, `${what}, row ${line}, column ${column}`);
  }

  #picture() {
    const { tiles, words, move, mood, places, faulty } = this.#model;
    const { x, y, size } = this.#view;
    const [width, height] = [this.clientWidth / size, this.clientHeight / size];
    const frame = { x: x - width / 2, y: y - height / 2, width, height };
    const latest = new Set(words.slice(-1).flatMap(squaresOf).map(key));
    const laid = new Map(tiles.map((each) => [key(each), each.letter]));
    // A tile that is in the way stays in sight.
    const hovering = (move ? squaresOf(move) : []).filter(
      (each) => (laid.get(key(each)) ?? each.letter) === each.letter,
    );
    const isBackward = ({ direction }) => direction === "left" || direction === "up";
    return h(
      "svg",
      { viewBox: Object.values(frame).join(" "), "aria-hidden": true },
      h("pattern#squares", { width: 1, height: 1, patternUnits: "userSpaceOnUse" }, h("rect", box([]))),
      h("rect", { ...frame, fill: "url(#squares)" }),
      h("g", {}, places.map((each) => h("rect.place", box(squaresOf(each))))),
      h("g.laid", {}, tiles.map((each) => square(each, { latest: latest.has(key(each)) }))),
      h("g.hovering", { class: mood }, hovering.map((each) => square(each))),
      h("g", {}, [...words.filter(isBackward), move].filter(Boolean).map(arrow)),
      h("g", {}, faulty.map(([row, col]) => h("rect.faulty", box([{ row, col }])))),
      this.#cursor && h("rect.cursor", box([this.#cursor])),
    );
  }

  #draw() {
    if (!this.isConnected || !this.#model) return;
    const words = this.#model.words.map(({ word }) => word).join(", ");
    const tool = (sign, label, action) =>
      button(sign, action, { "aria-label": label, "data-repeats": true });
    render(
      this,
      h(
        ".surface",
        {
          tabindex: 0,
          role: "application",
          "aria-label": t(`Grille, à parcourir avec les flèches. ${words}`, `Grid, to walk with the arrows. ${words}`),
          onpointerdown: this.#press,
          onpointermove: this.#drag,
          onpointerup: this.#release,
          onpointercancel: this.#release,
          onclick: this.#click,
          onwheel: this.#wheel,
          onkeydown: this.#type,
        },
        this.#picture(),
      ),
      h(
        ".tools",
        {},
        tool("+", t("Agrandir la grille", "Zoom in"), () => this.#zoom(1.5)),
        tool("−", t("Toute la grille", "The whole grid"), () => this.#look(this.#whole)),
      ),
      h("p.spoken", { "aria-live": "polite" }, this.#describeCursor()),
    );
  }
}

customElements.define("word-grid", WordGrid);
