// The library's `lines`, styled by their kind. Their prose is shown, and never parsed.

import { button, h } from "./dom.js";
import { t, typeset } from "./lang.js";

const APART = ["headline", "suggestions", "page"];

export const lineList = (lines) =>
  h(
    "ul.lines",
    {},
    lines.map(({ kind, text }) => h(`li.${kind}`, {}, typeset(text))),
  );

/** Words to tap, or only to read if there is no `pick`. */
export const chips = (label, words, pick) =>
  words.length > 0 &&
  h(
    ".chips",
    {},
    label,
    words.map((word) =>
      pick ? button(word, () => pick(word), { class: "chip" }) : h("span.chip", {}, word),
    ),
  );

/** `lines` are {kind, text}. `url` is the word's page in a dictionary; `more` goes underneath. */
export function verdict({ ok, lines, suggestions = [], url }, { onSuggestion, id } = {}, ...more) {
  const headline = lines.find(({ kind }) => kind === "headline");
  const isDoubtful = ok && lines.some(({ kind }) => kind === "doubt");
  return h(
    "section.card.verdict",
    { id, flags: { bad: !ok, doubtful: isDoubtful } },
    headline && h("h2", {}, typeset(headline.text)),
    lineList(lines.filter(({ kind }) => !APART.includes(kind))),
    chips(t("Peut-être :", "Perhaps:"), suggestions, onSuggestion),
    url && h("a.note", { href: url, target: "_blank", rel: "noreferrer" }, "Wiktionnaire ↗"),
    more,
  );
}
