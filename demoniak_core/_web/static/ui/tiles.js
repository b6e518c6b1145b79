import { button, h } from "./dom.js";
import { t } from "./lang.js";

export const JOKER = "*";
export const FACES = [..."ABCDEFGHIJKLMNOPQRSTUV", JOKER];
const SYMBOLS = { dragon: "🐉", serpent: "🐍", scorpion: "🦂", lion: "🦁" };

export const lettersOf = (text) =>
  text.toUpperCase().replace(/Œ/g, "OE").replace(/Æ/g, "AE").normalize("NFD").match(/[A-Z]/g) ?? [];

/** The tiles that a text shows as. Only for drawing: Python decides. */
export const facesOf = (text) => lettersOf(text).map((letter) => (letter >= "W" ? JOKER : letter));

export const shown = (face) => (face === JOKER ? "★" : face);
export const spoken = (face) => (face === JOKER ? "joker" : face);

/** With an `action` it is a button. `left` counts a stack; `hasMarks` shows the symbol. */
export function tile({ letter, colour, symbol }, { hasMarks, left, action, note, ...more } = {}) {
  const label = [
    spoken(letter),
    ...(hasMarks ? [colour, symbol] : []),
    left > 0 && t(`il en reste ${left}`, `${left} left`),
    note,
  ];
  const content = [
    shown(letter),
    hasMarks && h("small.symbol", {}, SYMBOLS[symbol]),
    left > 0 && h("small", {}, left),
  ];
  const options = {
    class: "tile",
    "data-colour": colour,
    "aria-label": label.filter(Boolean).join(", "),
    ...more,
  };
  return action
    ? button(content, action, { "data-repeats": true, ...options })
    : h("span", { role: "img", ...options }, content);
}

export const spelt = (word) =>
  h(
    ".spelt",
    { role: "img", "aria-label": word },
    lettersOf(word).map((letter) => tile({ letter })),
  );
