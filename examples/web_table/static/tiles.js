import { h } from "./dom.js";

export const JOKER = "*";
export const FACES = [..."ABCDEFGHIJKLMNOPQRSTUV", JOKER];
const SYMBOLS = { dragon: "🐉", serpent: "🐍", scorpion: "🦂", lion: "🦁" };

export const lettersOf = (text) =>
  text.toUpperCase().replace(/Œ/g, "OE").replace(/Æ/g, "AE").normalize("NFD").match(/[A-Z]/g) ?? [];

/** The tiles that a text needs. Only for drawing: the server decides. */
export const facesOf = (text) => lettersOf(text).map((letter) => (letter >= "W" ? JOKER : letter));

export const shown = (face) => (face === JOKER ? "★" : face);
export const countsMarks = (view) => ["colours", "symbols"].includes(view.card?.measure);

export function tile({ letter, colour, symbol }, { hasMarks, left, ...properties } = {}) {
  const label = [letter === JOKER ? "joker" : letter, ...(hasMarks ? [colour, symbol] : [])];
  const isButton = Boolean(properties.onclick);
  return h(
    `${isButton ? "button" : "span"}.tile`,
    {
      type: isButton && "button",
      "data-colour": colour,
      "aria-label": label.join(" "),
      ...properties,
    },
    shown(letter),
    hasMarks && h("small.symbol", {}, SYMBOLS[symbol]),
    left > 0 && h("small", {}, left),
  );
}

export const spelt = (word) =>
  h(
    ".spelt",
    { role: "img", "aria-label": word },
    lettersOf(word).map((letter) => tile({ letter })),
  );
