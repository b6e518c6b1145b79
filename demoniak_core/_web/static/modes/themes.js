// Help with a theme: its spelling, what it forbids, and ideas.

import { call } from "../desk.js";
import { button, h } from "../ui/dom.js";
import { t, typeset } from "../ui/lang.js";
import { choice } from "../ui/parts.js";
import { openSheet } from "../ui/sheet.js";
import { recall, remember } from "../ui/store.js";
import { chips } from "../ui/verdict.js";

const FIRST_WORDS = 15;
export const LEVELS = {
  child: t("Enfant", "Child"),
  everyday: t("Courant", "Everyday"),
  expert: t("Expert", "Expert"),
};

export const isDoubtful = (reading) => !reading.known || reading.suggestions.length > 0;

export const themeDoubt = ({ text, known, suggestions }, pick, ...more) =>
  h(
    ".card.verdict.doubtful#theme-doubt",
    { tabindex: -1 },
    known
      ? t(
          `L’arbitre ne connaît pas tous les mots de « ${text} ».`,
          `The referee does not know every word of “${text}”.`,
        )
      : t(
          `L’arbitre ne connaît pas « ${text} » : il ne pourra juger ni la racine, ni la traduction, ni le lien.`,
          `The referee does not know “${text}”: it cannot judge roots, translations or links.`,
        ),
    chips(t("Peut-être :", "Perhaps:"), suggestions, pick),
    more,
  );

const inARow = (words) => h("p.words", {}, words.join("\u00a0· "));

function group(title, words) {
  const [first, rest] = [words.slice(0, FIRST_WORDS), words.slice(FIRST_WORDS)];
  const more = t(`Et ${rest.length} de plus`, `And ${rest.length} more`);
  return (
    words.length > 0 &&
    h(
      "section",
      {},
      h("h3", {}, title),
      inARow(first),
      rest.length > 0 && h("details", {}, h("summary.note", {}, more), inARow(rest)),
    )
  );
}

async function showForbidden(theme) {
  const { family, translations, doubtful } = await call("settle.forbidden", { theme });
  openSheet(t(`Interdits pour « ${theme} »`, `Forbidden for “${theme}”`), () => [
    group(t("Même racine, sous toutes leurs formes", "Same root, in all their forms"), family),
    group(t("Traductions", "Translations"), translations),
    group(t("Douteux : à la table de voter", "Doubtful: for the table to vote on"), doubtful),
    !(family.length + translations.length + doubtful.length) &&
      h(
        "p",
        {},
        t(
          "L’arbitre ne connaît aucun mot interdit pour ce thème.",
          "The referee knows of no word that this theme forbids.",
        ),
      ),
  ]);
}

async function showHints(theme) {
  let level, reading, words;
  async function choose(chosen) {
    ({ reading, words } = await call("settle.hints", { theme, level: chosen }));
    remember("level", (level = chosen));
  }
  await choose(recall("level") in LEVELS ? recall("level") : "everyday");
  openSheet(t(`Des idées pour « ${theme} »`, `Ideas for “${theme}”`), () => [
    h("p.note", {}, typeset(reading)),
    choice(t("Niveau", "Level"), LEVELS, level, choose),
    h(
      "#hints",
      { "aria-live": "polite" },
      chips(null, words) || h("p", {}, t("Aucune idée à ce niveau.", "No idea at this level.")),
    ),
  ]);
}

export const themeHelp = (theme) =>
  h(
    ".row.even.tools",
    {},
    button(t("Mots interdits", "Forbidden words"), () => showForbidden(theme), {
      class: "ghost forbidden",
    }),
    button(t("Des idées", "Ideas"), () => showHints(theme), { class: "ghost hints" }),
  );
