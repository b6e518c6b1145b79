// French and English stand side by side, where they are used.

import { recall, remember } from "./store.js";

export const lang = recall("lang") === "en" ? "en" : "fr";

export function setLang(chosen) {
  remember("lang", chosen);
  location.reload();
}

/** No line may start with a closing guillemet or a colon. */
export const typeset = (text) => text.replace(/ ([»:;!?])/g, "\u00a0$1").replace(/« /g, "«\u00a0");

export const t = (fr, en) => (lang === "fr" ? typeset(fr) : en);

/** count(3, "tuile", "tile"). An English plural that takes more than an s comes last. */
export function count(number, fr, en = fr, plural = `${en}s`) {
  return `${number}\u00a0${t(number > 1 ? `${fr}s` : fr, number === 1 ? en : plural)}`;
}

export const listed = (names) => new Intl.ListFormat(lang).format(names);

/** The library's errors have neither a capital nor a full stop. */
export const sentence = (text) =>
  typeset(text.charAt(0).toUpperCase() + text.slice(1) + (/[.!?…]$/.test(text) ? "" : "."));
